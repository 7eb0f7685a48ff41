"""The page's slow work, for workers. It needs scikit-learn and scipy.stats, which take a second and
70 MB to import, and which opening the page or showing a saved scorecard does without."""

from pathlib import Path
from typing import TYPE_CHECKING

from relsim_core import Solver, read_questions
from relsim_core.documents.benchmark_files import write_rows
from relsim_core.symmetric.imported import ImportedModel
from relsim_core.tasks.progress import Progress

if TYPE_CHECKING:
    from relsim_core.evaluation.benchmark.own_svm import TrainedSvm
    from relsim_core.evaluation.benchmark.summary import Evaluation


def evaluate_file(
    solver: Solver, path: Path, vectors: ImportedModel | None, progress: Progress
) -> "Evaluation":
    from relsim_core.evaluation.benchmark.solving import evaluate_analogies

    return evaluate_analogies(
        solver, read_questions(path, need_answers=True), progress, vectors=vectors
    )


def study_file(
    solver: Solver,
    path: Path,
    vectors: ImportedModel | None,
    folds: int,
    seed: int,
    progress: Progress,
) -> "Evaluation":
    from relsim_core.evaluation.benchmark.study import run_study

    questions = read_questions(path, need_answers=True)
    return run_study(solver, questions, progress, folds=folds, seed=seed, vectors=vectors)


def train_on_file(solver: Solver, path: Path, out: Path, progress: Progress) -> "TrainedSvm":
    from relsim_core.evaluation.benchmark.own_svm import train_svm

    return train_svm(out, solver, read_questions(path, need_answers=True), progress)


def write_questions(path: Path, evaluation: "Evaluation") -> None:
    from relsim_core.evaluation.benchmark.csv_rows import question_rows

    write_rows(path, question_rows(evaluation))


def write_features(path: Path, evaluation: "Evaluation") -> None:
    from relsim_core.evaluation.benchmark.csv_rows import feature_rows

    write_rows(path, feature_rows(evaluation))
