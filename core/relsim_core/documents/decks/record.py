"""A verdict as a deck keeps it. It needs no source, SVM or encoder, so no later model can change
it. The eight scores are not stored, but follow from the stored counts by equation 5."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import cast

from msgspec import Struct

from relsim_core.analogy.counts.words import Word
from relsim_core.analogy.method.pair_counts import Occurrence, PairCounts
from relsim_core.analogy.method.symmetries import SymmetryScore, score_symmetries
from relsim_core.analogy.solver import Solver
from relsim_core.analogy.verdict import Verdict
from relsim_core.documents.decks.quotations import Quotations
from relsim_core.documents.decks.recorded_counts import RecordedCounts, record_evidence
from relsim_core.errors import SourceError
from relsim_core.tasks.progress import Progress
from relsim_core.text.pairs import Pair, Question

_LEAST_SCORE, _MOST_SCORE = 1e-100, 1e100
"""Far past any real score but 0. Views take logarithms of their ratios."""


class Record(Struct, frozen=True, dict=True):
    outcome: Verdict
    """Without its scores, and without its words' vectors."""
    pairs: list[RecordedCounts]
    """Each pair of the question, in both orders."""

    def __post_init__(self) -> None:
        outcome, choices = self.outcome, self.outcome.choices
        if tuple(choice.pair for choice in choices) != outcome.question.choices:
            raise ValueError("the evidence is for other choices")
        if outcome.pick is not None and not 0 <= outcome.pick < len(choices):
            raise ValueError("the pick is not a choice")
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
        choices = tuple(replace(c, scores=(), words=_bare(c.words)) for c in verdict.choices)
        return Record(
            replace(verdict, choices=choices, stem_words=_bare(verdict.stem_words)),
            record_evidence(scores, solver.source, progress),
        )

    @cached_property
    def verdict(self) -> Verdict:
        stem = self.outcome.question.stem
        # mypy objects only that `patterns` cannot be assigned to.
        evidence = cast(Callable[[Pair], PairCounts], self.evidence)
        choices = tuple(
            replace(choice, scores=score_symmetries(stem, choice.pair, evidence))
            for choice in self.outcome.choices
        )
        return replace(self.outcome, choices=choices)

    @cached_property
    def quotations(self) -> Quotations:
        return Quotations.of(self.verdict, self.pairs)

    def evidence(self, pair: Pair) -> RecordedCounts:
        for each in self.pairs:
            if each.pair == pair:
                return each
        raise ValueError(f"there is no evidence for {pair}")

    def occurrences(self, score: SymmetryScore, pattern: str) -> list[Occurrence] | None:
        """The first few of each pair. None when this pattern's were not kept."""
        both = [self.evidence(each.pair) for each in (score.given, score.target)]
        if any(pattern not in each.seen for each in both):
            return None
        return [occurrence for each in both for occurrence in each.occurrences(pattern)]


def _bare(words: tuple[Word, Word]) -> tuple[Word, Word]:
    return replace(words[0], sense=None), replace(words[1], sense=None)
