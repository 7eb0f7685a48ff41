"""Accuracy on questions with keys: the SVM's, each symmetry type's alone, and their mean's."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from relsim_core.analogy.solver import Solver
from relsim_core.analogy.symmetries import SYMMETRIES
from relsim_core.analogy.verdict import leaders
from relsim_core.errors import SourceError
from relsim_core.progress import Progress
from relsim_core.text.pairs import Question


@dataclass(frozen=True)
class AnalogyScore:
    questions: int
    accuracy: float
    """No pick counts as wrong."""
    forced_accuracy: float
    """A tie among k choices that include the key counts as 1/k, as if one had to guess."""
    ci95: tuple[float, float]
    """The exact binomial interval of `accuracy`."""
    abstained: int
    chance: float
    by_type: dict[str, float]
    """Forced accuracy of each symmetry type alone."""
    mean_baseline: float
    """Forced accuracy of the mean of the eight scores."""
    picks: list[int | None]


def forced_credit(values: list[float | None], key: int | None) -> float:
    best = leaders(values)
    return 1 / len(best) if key in best else 0.0


def exact_interval(right: int, total: int) -> tuple[float, float]:
    from scipy.stats import binomtest  # Slow to import.

    interval = binomtest(right, total).proportion_ci(0.95, method="exact")
    return float(interval.low), float(interval.high)


def evaluate_analogies(
    solver: Solver, questions: Sequence[Question], progress: Progress | None = None
) -> AnalogyScore:
    picks, credits = [], []
    for done, question in enumerate(questions):
        (progress or Progress()).report("Solving", done, len(questions))
        verdict = solver.solve(question)
        if verdict.searches.failures:
            raise SourceError(verdict.searches.failures[0])
        picks.append(verdict.pick)
        rows = [[choice.decision, choice.mean, *choice.symmetries] for choice in verdict.choices]
        credits.append([forced_credit(list(v), question.answer) for v in zip(*rows, strict=True)])
    forced, mean_baseline, *by_type = map(fmean, zip(*credits, strict=True))
    right = sum(pick == each.answer for pick, each in zip(picks, questions, strict=True))
    return AnalogyScore(
        questions=len(questions),
        accuracy=right / len(questions),
        forced_accuracy=forced,
        ci95=exact_interval(right, len(questions)),
        abstained=picks.count(None),
        chance=fmean(1 / len(question.choices) for question in questions),
        by_type={each.name: value for each, value in zip(SYMMETRIES, by_type, strict=True)},
        mean_baseline=mean_baseline,
        picks=picks,
    )
