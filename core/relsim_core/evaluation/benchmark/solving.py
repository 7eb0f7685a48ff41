"""A solver's accuracy as it stands, with every comparison made in one pass over the questions."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace

from relsim_core.analogy.solver import Solver
from relsim_core.errors import SourceError
from relsim_core.evaluation.benchmark.answering import answer_question
from relsim_core.evaluation.benchmark.answers import (
    check_measurable,
)
from relsim_core.evaluation.benchmark.own_vectors import check_vectors, vector_scores
from relsim_core.evaluation.benchmark.summary import Evaluation, make_scorecard
from relsim_core.symmetric.imported import ImportedModel
from relsim_core.tasks.progress import Progress
from relsim_core.tasks.workers import Workers
from relsim_core.text.pairs import Question

MOST_FAILURES_IN_A_ROW = 5


def evaluate_analogies(
    solver: Solver,
    questions: Sequence[Question],
    progress: Progress | None = None,
    *,
    vectors: ImportedModel | None = None,
    workers: Workers[Solver] | None = None,
) -> Evaluation:
    """A question with a failed search has no pick. A source that keeps failing ends the run."""
    check_measurable(solver, questions)
    check_vectors(vectors, questions)
    progress = progress or Progress()
    failures: list[str] = []
    answers, in_a_row = [], 0
    results = (
        workers.map(answer_question, solver, questions)
        if workers
        else (answer_question(solver, question, progress.quiet()) for question in questions)
    )
    with closing(results):
        for done, question in enumerate(questions):
            progress.report("Solving", done, len(questions))
            answer, failed = next(results)
            own = vector_scores(vectors, question) if vectors else {}
            answers.append(replace(answer, baselines=own | answer.baselines))
            failures += failed[:1]
            in_a_row = in_a_row + 1 if failed else 0
            if in_a_row == min(MOST_FAILURES_IN_A_ROW, len(questions)):
                raise SourceError(f"Searches keep failing, so nothing was measured. {failed[0]}")
    return Evaluation(
        make_scorecard(answers, solver, failures=failures, vectors=vectors),
        solver.svm.features,
        answers,
    )
