"""The way in: a source, a preset and its SVM, ready to answer questions."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

import relsim_data
from relsim_core.analogy.candidates import Candidate, find_candidates
from relsim_core.analogy.counts import PairPattern, Sighting
from relsim_core.analogy.features import Comparer, Comparison, feature_groups
from relsim_core.analogy.inquiry import Inquiry, Word, WordKnowledge
from relsim_core.analogy.reasons import judge
from relsim_core.analogy.settings import preset_settings
from relsim_core.analogy.svm import Svm
from relsim_core.analogy.symmetries import Symmetry, SymmetryScore
from relsim_core.analogy.verdict import ChoiceVerdict, UnknownWord, Verdict
from relsim_core.errors import InputError
from relsim_core.evidence.opening import BUNDLED, open_source
from relsim_core.evidence.searches import Searches
from relsim_core.evidence.source import EvidenceSource
from relsim_core.progress import Progress
from relsim_core.relations.reader import READER_FILE, RelationReader
from relsim_core.text.pairs import Pair, Question
from relsim_core.text.questions import parse_pair


def svm_file(preset: str) -> str:
    return f"svm-{preset}.npz"


class Solver:
    """Opening one reads files, so keep it off the GUI thread. Any thread may then use it.

    `source` is "bundled", the folder of an index or a pack, or an `EvidenceSource`. `svm` is a
    model that `relsim train` wrote. `parameters` may hold L, g, G, T, theta, n and neighbours.
    """

    def __init__(
        self,
        source: str | Path | EvidenceSource = BUNDLED,
        preset: str = "default",
        *,
        svm: str | Path | None = None,
        parameters: Mapping[str, int | str] | None = None,
    ) -> None:
        self._settings = preset_settings(preset).changed(parameters or {})
        self._source = open_source(source) if isinstance(source, str | Path) else source
        self._knowledge = WordKnowledge.of(self._source)
        path = Path(svm) if svm else relsim_data.MODELS / svm_file(preset)
        self._svm = Svm.load(path)
        if self._svm.features != list(feature_groups(self._settings)):
            raise InputError(f"{path} was trained for the {self._svm.preset} preset, not {preset}.")
        # An SVM goes with the relation reader that was trained beside it.
        beside = path.with_name(READER_FILE)
        self._reader = RelationReader.load(
            beside if beside.exists() else relsim_data.MODELS / READER_FILE
        )

    def solve(
        self, stem: Question | Pair | str, *choices: Pair | str, progress: Progress | None = None
    ) -> Verdict:
        """Takes a `Question`, or a stem and its choices, each a `Pair` or text like "a:b"."""
        if not isinstance(stem, Question):
            stem = Question(_as_pair(stem), tuple(map(_as_pair, choices)))
        elif choices:
            raise InputError("A Question has its own choices; give no others with it.")
        return self._solve(stem, self._inquiry(progress))

    def patterns(self, pair: Pair | str, progress: Progress | None = None) -> list[PairPattern]:
        """The patterns that the preset uses for a pair, the commonest first."""
        inquiry = self._inquiry(progress)
        patterns = inquiry.evidence(_as_pair(pair)).pair_patterns()
        inquiry.searches.raise_failure()
        return patterns

    def unknown_words(self, pair: Pair | str) -> tuple[UnknownWord, ...]:
        inquiry = self._inquiry(None)
        return _unknown(inquiry.words(_as_pair(pair)), inquiry)

    def sightings(
        self, score: SymmetryScore, pattern: str, progress: Progress | None = None
    ) -> list[Sighting]:
        """The text behind one term of a score: the giving pair's contexts, then the other's."""
        searches = Searches(self._source, progress)
        found = score.giver.sightings(pattern, searches) + score.tried.sightings(pattern, searches)
        searches.raise_failure()
        return found

    def candidates(
        self, symmetry: Symmetry, stem: Pair, choice: Pair, progress: Progress | None = None
    ) -> list[Candidate]:
        """The words that the patterns put in place of the symmetry's hidden word."""
        inquiry = self._inquiry(progress)
        found = find_candidates(symmetry, stem, choice, inquiry)
        inquiry.searches.raise_failure()
        return found

    def _inquiry(self, progress: Progress | None) -> Inquiry:
        return Inquiry(Searches(self._source, progress), self._knowledge, self._settings)

    def _solve(self, question: Question, inquiry: Inquiry) -> Verdict:
        comparer, stem, choices = Comparer(inquiry, self._reader), question.stem, []
        for done, pair in enumerate(question.choices):
            inquiry.searches.progress.report(f"Comparing {pair}", done, len(question.choices))
            choices.append(self._weigh(pair, inquiry.words(pair), comparer.compare(stem, pair)))
        words = [word for pair in (stem, *question.choices) for word in inquiry.words(pair)]
        unknown = _unknown(words, inquiry)
        stem_is_known = comparer.has_seen(stem) or (
            self._settings.pooled and all(word.sense for word in inquiry.words(stem))
        )
        pick, reason = judge(stem, choices, unknown, stem_is_known, self._source.info.name)
        return Verdict(
            question=question,
            pick=pick,
            reason=reason,
            stem_words=inquiry.words(stem),
            choices=tuple(choices),
            baseline=self._svm.baseline,
            unknown=unknown,
            notes=self._notes(words),
            settings=self._settings,
            source=self._source.info,
            searches=inquiry.searches.tally,
        )

    def _weigh(self, pair: Pair, words: tuple[Word, Word], compared: Comparison) -> ChoiceVerdict:
        value = None
        contributions: dict[str, float | None] = dict.fromkeys(self._svm.groups)
        features: dict[str, float | None] = dict.fromkeys(self._svm.features)
        if compared.forms is not None:
            decision = self._svm.decide(compared.forms)
            value = decision.value
            contributions.update(decision.contributions)
            given = zip(self._svm.features, compared.forms[0].tolist(), strict=True)
            features.update((name, each) for name, each in given if not np.isnan(each))
        return ChoiceVerdict(
            pair, words, compared.scores, value, contributions, features, compared.witnesses
        )

    def _notes(self, words: Sequence[Word]) -> tuple[str, ...]:
        info, settings = self._source.info, self._settings
        notes = [
            f"“{word.term}” is not known as a whole, so it is read as a kind of “{sense.word}”."
            for word in words
            if settings.pooled and (sense := word.sense) and sense.is_stand_in
        ]
        if settings.pooled and info.kind != "pack":
            notes.append(
                f"Patterns are counted in {info.name}; neighbours and vectors come from the "
                "bundled pack."
            )
        if info.kind != self._svm.trained_on:
            notes.append(f"The SVM was trained on counts from a {self._svm.trained_on}.")
        if idle := settings.idle_parameters():
            notes.append(f"The {settings.preset} preset makes no use of {' or '.join(idle)}.")
        return tuple(dict.fromkeys(notes))


def _as_pair(pair: Pair | str) -> Pair:
    return pair if isinstance(pair, Pair) else parse_pair(pair)


def _unknown(words: Sequence[Word], inquiry: Inquiry) -> tuple[UnknownWord, ...]:
    terms = dict.fromkeys(word.term for word in words if inquiry.is_unknown(word))
    return tuple(UnknownWord(term, inquiry.knowledge.lexicon.suggestions(term)) for term in terms)
