"""Looks words up in the core's models. It is slow, and meant for workers."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from relsim_core.analogy.counts.word_knowledge import UnknownWord
from relsim_core.relations.definitions import definitions
from relsim_core.storage.caches import weak_lru_cache
from relsim_core.symmetric.discovery import MEASURES, ranked
from relsim_core.symmetric.imported import ImportedModel
from relsim_core.symmetric.lexicon import Lexicon
from relsim_core.symmetric.models import MODELS, LinkingPhrase, WordModels
from relsim_core.symmetric.similarity import ScoredWord, SimilarityModel, Tuning
from relsim_core.tasks.progress import Progress
from relsim_core.text.pairs import Pair
from relsim_gui.words.request import LookupRequest, WordSelection

LISTED = 25
_CACHE_SIZE = 256
_models_of = lru_cache(1)(WordModels)
"""Unpacked, they take 200 MB. So the window and the slides share them, and only the lexicon that
was last asked about has any."""


def release_models() -> None:
    """They are unpacked again when next asked for. Any thread may call."""
    _models_of.cache_clear()


@dataclass(frozen=True)
class ModelNeighbours:
    """One model's neighbours of the word, and its scores for the compared words."""

    model: str
    neighbours: list[ScoredWord]
    compared: list[ScoredWord]
    """The score is NaN where the model lacks either word."""


@dataclass(frozen=True)
class PairLink:
    pair: Pair
    antonymy: float
    phrases: list[LinkingPhrase]


@dataclass(frozen=True)
class WordDetails:
    """The part of a result that does not depend on the tuning."""

    read_as: str
    unknown: list[UnknownWord]
    links: list[PairLink]

    def is_unknown(self, term: str) -> bool:
        return any(each.word == term for each in self.unknown)


@dataclass(frozen=True)
class LookupResult:
    request: LookupRequest
    details: WordDetails
    by_model: list[ModelNeighbours]
    meanings: Mapping[str, str]
    """Of the listed words that have a definition. Only one model leaves room for them."""


def _meanings(ranking: ModelNeighbours, beside: str) -> dict[str, str]:
    words = (each.word for each in (*ranking.neighbours, *ranking.compared))
    return {word: senses[0].text for word in words if (senses := definitions(word, beside))}


class WordLookup:
    """One for a source. It caches results, so a slider recomputes only the models it affects."""

    def __init__(self, lexicon: Lexicon, imported: Mapping[str, ImportedModel]) -> None:
        self._lexicon, self._imported = lexicon, imported
        self.explanations = {name: MODELS[name].explanation for name in self._models.names}
        candidates = self._models.discovered()
        self.rankings = {measure: ranked(candidates, measure) for measure in MEASURES}
        self._cached_neighbours = weak_lru_cache(self._neighbours, _CACHE_SIZE)
        self._cached_details = weak_lru_cache(self._details, _CACHE_SIZE)

    @property
    def _models(self) -> WordModels:
        return _models_of(self._lexicon)

    def patterns(self, tuning: Tuning) -> list[str]:
        """Those that the SP models are built from."""
        return self._lexicon.graph_of(tuning.patterns).patterns

    def effective_tuning(self, name: str, tuning: Tuning) -> Tuning:
        """The tuning, with what the model ignores left at its default."""
        kind = MODELS.get(name)
        if not (kind and kind.uses_patterns):
            return Tuning()
        return Tuning(**{field: getattr(tuning, field) for field in (*kind.parameters, "patterns")})

    def model(self, name: str, tuning: Tuning) -> SimilarityModel:
        return self._imported.get(name) or self._models.model(name, tuning)

    def answer(self, request: LookupRequest, progress: Progress) -> LookupResult:
        by_model = []
        for name in request.models:
            progress.check()
            tuning = self.effective_tuning(name, request.tuning)
            by_model.append(self._cached_neighbours(name, tuning, request.selection))
        meanings = _meanings(by_model[0], request.selection.word) if len(by_model) == 1 else {}
        return LookupResult(request, self._cached_details(request.selection), by_model, meanings)

    def precompute(self, patterns: str, steps: Iterable[int], progress: Progress) -> None:
        """The first use of an N is too slow for a slider."""
        for n in steps:
            progress.check()
            model = self._models.model("third-order", Tuning(n=n, patterns=patterns))
            model.neighbours(self._linked_word(patterns), 1)

    def _linked_word(self, patterns: str) -> str:
        return self._lexicon.words[self._lexicon.graph_of(patterns).totals.argmax()].lower()

    def _neighbours(self, name: str, tuning: Tuning, selection: WordSelection) -> ModelNeighbours:
        model = self.model(name, tuning)
        scores = model.similarities([Pair(selection.word, other) for other in selection.others])
        compared = list(map(ScoredWord, selection.others, scores.tolist()))
        found = self._models.with_opposites(
            selection.word, model.neighbours(selection.word, LISTED)
        )
        return ModelNeighbours(name, found, compared)

    def _details(self, selection: WordSelection) -> WordDetails:
        lexicon, models = self._lexicon, self._models
        terms = dict.fromkeys((selection.word, *selection.others))
        pairs = [Pair(selection.word, other) for other in selection.others]
        return WordDetails(
            lexicon.lemma(selection.word),
            [
                UnknownWord(t, lexicon.suggestions(t.lower()))
                for t in terms
                if lexicon.entry(t) is None
            ],
            [
                PairLink(pair, antonymy, models.linking_phrases(pair))
                for pair, antonymy in zip(pairs, models.antonymy(pairs).tolist(), strict=True)
            ],
        )
