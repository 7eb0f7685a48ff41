"""An SVM trained on a user's own questions."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from relsim_core.analogy.method.symmetries import TABLE_4_FORMS
from relsim_core.analogy.solver import Solver
from relsim_core.analogy.svm.model import Svm
from relsim_core.errors import InputError
from relsim_core.evaluation.benchmark.answers import ScoredQuestion, check_measurable
from relsim_core.evaluation.benchmark.scoring import score_together
from relsim_core.evaluation.benchmark.tuning import (
    FEWEST_STEMS,
    best_point,
    check_size,
    examples_of,
    fitted,
    stem_numbers,
)
from relsim_core.evidence.searches import Searches
from relsim_core.tasks.progress import Progress
from relsim_core.text.pairs import Question


@dataclass(frozen=True)
class TrainedSvm:
    model: str
    preset: str
    encoder: str
    questions: int
    cost: float
    gamma: float
    support_vectors: int
    cross_validated_accuracy: float
    """Forced, and of the best grid point, so a little flattering."""


def train_svm(
    path: Path, solver: Solver, questions: Sequence[Question], progress: Progress | None = None
) -> TrainedSvm:
    """Saves an SVM for the solver's preset and encoder. T is counted as it will be in solving."""
    check_measurable(solver, questions)
    check_size(questions)
    _check_replaceable(path)
    if (stems := stem_numbers(questions).max() + 1) < FEWEST_STEMS:
        raise InputError(
            f"Training needs at least {FEWEST_STEMS} questions with different stems, and there "
            f"are {stems}. A few hundred give a far better SVM."
        )
    progress, settings = progress or Progress(), solver.settings
    scored: list[ScoredQuestion] = []
    for done, question in enumerate(questions):
        progress.report("Scoring the questions", done, len(questions))
        searches = Searches(solver.source, progress.quiet())
        scored += score_together([question], solver, settings, searches)
    if not any(each.has_evidence for each in scored):
        raise InputError(
            f"There is no evidence for any of these questions in {solver.source.info.name}, so "
            "there is nothing to learn from."
        )
    features = [each.features for each in scored]
    if settings.extended:
        # Solving takes the mean over Table 4's forms, so the questions take them in turn.
        features = [each.forms[number % len(TABLE_4_FORMS)] for number, each in enumerate(scored)]
    examples = examples_of(questions, features)
    point = best_point(examples, progress, "Searching for C and γ")
    svm = fitted(examples, point, solver)
    progress.check()
    svm.save(path)
    return TrainedSvm(
        model=str(path),
        preset=settings.preset,
        encoder=svm.encoder,
        questions=len(questions),
        cost=point.cost,
        gamma=point.gamma,
        support_vectors=len(svm.coefficients),
        cross_validated_accuracy=point.accuracy,
    )


def _check_replaceable(path: Path) -> None:
    try:
        if path.exists():
            Svm.load(path)
    except InputError:
        raise InputError(f"{path} exists and is not an SVM. Name a new file.") from None
