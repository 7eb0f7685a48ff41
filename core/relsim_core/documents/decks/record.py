"""A verdict as a deck keeps it. It needs no source, SVM or encoder, so no later model can change
it. The eight scores are not stored, but follow from the stored counts by equation 5."""

from dataclasses import dataclass, replace
from functools import cached_property

from relsim_core.analogy.method.contexts import X, Y
from relsim_core.analogy.method.pair_counts import Occurrence
from relsim_core.analogy.method.symmetries import SymmetryScore, score_symmetries
from relsim_core.analogy.solver import Solver
from relsim_core.analogy.verdict import Verdict
from relsim_core.documents.decks.quotations import Quotations
from relsim_core.documents.decks.recorded_counts import RecordedCounts, record_counts
from relsim_core.errors import SourceError
from relsim_core.evidence.source import SourceInfo
from relsim_core.tasks.progress import Progress
from relsim_core.text.pairs import Pair, Question

_LEAST_SCORE, _MOST_SCORE = 1e-100, 1e100
"""Far past any real score but 0. Views take logarithms of their ratios."""


@dataclass(frozen=True)
class Record:
    decided: Verdict
    """The verdict without its scores."""
    pairs: list[RecordedCounts]
    """Each pair of the question, in both orders."""

    def __post_init__(self) -> None:
        decided, choices = self.decided, self.decided.choices
        if tuple(choice.pair for choice in choices) != decided.question.choices:
            raise ValueError("the evidence is for other choices")
        if decided.pick is not None and not 0 <= decided.pick < len(choices):
            raise ValueError("the pick is not a choice")
        _check_bridges(decided)
        scores = (score.value for choice in self.verdict.choices for score in choice.scores)
        if not all(_LEAST_SCORE < score < _MOST_SCORE for score in scores if score):
            raise ValueError("its counts give an impossible score")
        self.quotations  # noqa: B018  Faulty evidence fails now, and not in a lecture.

    @staticmethod
    def of(question: Question, solver: Solver, progress: Progress | None = None) -> "Record":
        verdict = solver.solve(question, progress=progress)
        if failures := verdict.searches.failures:
            raise SourceError(failures[0])
        scores = [score for choice in verdict.choices for score in choice.scores]
        choices = tuple(replace(choice, scores=()) for choice in verdict.choices)
        counts = record_counts(scores, solver.scorer.lookup(progress))
        return Record(replace(verdict, choices=choices), counts)

    @cached_property
    def verdict(self) -> Verdict:
        stem = self.decided.question.stem
        choices = tuple(
            replace(choice, scores=score_symmetries(stem, choice.pair, self.counts))
            for choice in self.decided.choices
        )
        return replace(self.decided, choices=choices)

    @cached_property
    def quotations(self) -> Quotations:
        return Quotations.of(self.verdict, self.pairs)

    @property
    def source(self) -> SourceInfo:
        return self.decided.source

    @property
    def preset(self) -> str:
        return self.decided.settings.preset

    def counts(self, pair: Pair) -> RecordedCounts:
        for each in self.pairs:
            if each.summary.pair == pair:
                return each
        raise ValueError(f"there is no evidence for {pair}")

    def occurrences(self, score: SymmetryScore, pattern: str) -> list[Occurrence] | None:
        """The first few of each pair. None when this pattern's were not kept."""
        both = [self.counts(each.pair) for each in (score.given, score.target)]
        if any(pattern not in each.seen for each in both):
            return None
        return [occurrence for each in both for occurrence in each.occurrences(pattern)]


def _check_bridges(verdict: Verdict) -> None:
    if any(len(choice.bridges) != len(verdict.bridges) for choice in verdict.choices):
        raise ValueError("a choice is not tried in each bridge")
    shares = [share for each in verdict.bridges for share in (each.weight, each.fit)]
    shares += [each.fit or 0.0 for choice in verdict.choices for each in choice.bridges]
    if not all(0 <= share <= 1 for share in shares):
        raise ValueError("a bridge's weight or fit is not between 0 and 1")
    wordings = (wording for each in verdict.bridges for wording in each.wordings)
    if not all(wording.count(X) == wording.count(Y) == 1 for wording in wordings):
        raise ValueError("a bridge's wording does not have one X and one Y")
