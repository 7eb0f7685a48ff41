"""Puts a request to the core's models. Its methods are slow, and meant for workers."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache

from relsim_core.analogy.counts.words import UnknownWord, bundled_knowledge
from relsim_core.storage.caches import weak_lru_cache
from relsim_core.symmetric.dense import ImportedModel
from relsim_core.symmetric.discovery import MEASURES, ranked
from relsim_core.symmetric.lexicon import Lexicon
from relsim_core.symmetric.models import MODELS, LinkingPhrase, WordModels
from relsim_core.symmetric.similarity import ScoredWord, SimilarityModel, Tuning
from relsim_core.tasks.progress import Progress
from relsim_core.text.pairs import Pair
from relsim_gui.words.request import Request, Visit

LISTED = 25
_REMEMBERED = 256
_bundled_models, _latest_models = cache(WordModels), lru_cache(1)(WordModels)
"""Neither a lecture's own page nor a return to the bundled pack need unpack them again."""


def _models_of(lexicon: Lexicon) -> WordModels:
    is_bundled = lexicon is bundled_knowledge().lexicon
    return (_bundled_models if is_bundled else _latest_models)(lexicon)


@dataclass(frozen=True)
class Listing:
    """What one model says of a visit."""

    model: str
    neighbours: list[ScoredWord]
    compared: list[ScoredWord]
    """The score is NaN where the model lacks either word."""


@dataclass(frozen=True)
class Link:
    pair: Pair
    antonymy: float
    phrases: list[LinkingPhrase]


@dataclass(frozen=True)
class Reading:
    """What no tuning changes."""

    read_as: str
    unknown: list[UnknownWord]
    links: list[Link]

    def lacks(self, term: str) -> bool:
        return any(each.word == term for each in self.unknown)


@dataclass(frozen=True)
class Findings:
    request: Request
    reading: Reading
    listings: list[Listing]


class Survey:
    """One for a source. It remembers its answers, so a slider costs only the models it moves."""

    def __init__(self, lexicon: Lexicon, imported: Mapping[str, ImportedModel]) -> None:
        self._lexicon, self._models, self._imported = lexicon, _models_of(lexicon), imported
        self.explanations = {name: MODELS[name].explanation for name in self._models.names}
        candidates = self._models.discovered()
        self.rankings = {measure: ranked(candidates, measure) for measure in MEASURES}
        self._listing = weak_lru_cache(self._list, _REMEMBERED)
        self._reading = weak_lru_cache(self._read, _REMEMBERED)

    def patterns(self, tuning: Tuning) -> list[str]:
        """Those that the SP models rest on."""
        return self._lexicon.graph_of(tuning.patterns).patterns

    def heeded(self, name: str, tuning: Tuning) -> Tuning:
        """The tuning, with what the model ignores left at its default."""
        kind = MODELS.get(name)
        if not kind or (kind.vectors and not kind.parameters):
            return Tuning()
        return Tuning(**{field: getattr(tuning, field) for field in (*kind.parameters, "patterns")})

    def model(self, name: str, tuning: Tuning) -> SimilarityModel:
        return self._imported.get(name) or self._models.model(name, tuning)

    def answer(self, request: Request, progress: Progress) -> Findings:
        listings = []
        for name in request.models:
            progress.check()
            listings.append(self._listing(name, self.heeded(name, request.tuning), request.visit))
        return Findings(request, self._reading(request.visit), listings)

    def warm(self, patterns: str, steps: Iterable[int], progress: Progress) -> None:
        """The first use of an N is too slow for a slider."""
        for n in steps:
            progress.check()
            model = self._models.model("third-order", Tuning(n=n, patterns=patterns))
            model.neighbours(self._linked_word(patterns), 1)

    def _linked_word(self, patterns: str) -> str:
        return self._lexicon.words[self._lexicon.graph_of(patterns).totals.argmax()].lower()

    def _list(self, name: str, tuning: Tuning, visit: Visit) -> Listing:
        model = self.model(name, tuning)
        scores = model.similarities([Pair(visit.word, other) for other in visit.others])
        compared = list(map(ScoredWord, visit.others, scores.tolist()))
        return Listing(name, model.neighbours(visit.word, LISTED), compared)

    def _read(self, visit: Visit) -> Reading:
        lexicon, models = self._lexicon, self._models
        terms = dict.fromkeys((visit.word, *visit.others))
        pairs = [Pair(visit.word, other) for other in visit.others]
        return Reading(
            lexicon.lemma(visit.word),
            [UnknownWord(t, lexicon.suggestions(t)) for t in terms if lexicon.entry(t) is None],
            [
                Link(pair, antonymy, models.linking_phrases(pair))
                for pair, antonymy in zip(pairs, models.antonymy(pairs).tolist(), strict=True)
            ],
        )
