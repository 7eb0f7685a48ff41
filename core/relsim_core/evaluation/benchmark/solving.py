"""A solver's accuracy as it stands, with every comparison made in one pass over the questions."""

from collections.abc import Sequence

import numpy as np

from relsim_core.analogy.features.rows import pattern_share
from relsim_core.analogy.solver import Solver
from relsim_core.analogy.verdict import Verdict
from relsim_core.errors import SourceError
from relsim_core.evaluation.benchmark.answers import (
    AnsweredQuestion,
    ScoredQuestion,
    check_measurable,
    group_columns,
)
from relsim_core.evaluation.benchmark.baselines import baseline_scores
from relsim_core.evaluation.benchmark.own_vectors import check_vectors
from relsim_core.evaluation.benchmark.scorecard import QuestionResult
from relsim_core.evaluation.benchmark.summary import Evaluation, make_scorecard
from relsim_core.evidence.searches import Searches
from relsim_core.storage.formats import Array
from relsim_core.symmetric.imported import ImportedModel
from relsim_core.tasks.progress import Progress
from relsim_core.text.pairs import Question

MOST_FAILURES_IN_A_ROW = 5


def evaluate_analogies(
    solver: Solver,
    questions: Sequence[Question],
    progress: Progress | None = None,
    *,
    vectors: ImportedModel | None = None,
) -> Evaluation:
    """A question with a failed search has no pick. A source that keeps failing ends the run."""
    check_measurable(solver, questions)
    check_vectors(vectors, questions)
    progress = progress or Progress()
    failures: list[str] = []
    answers, in_a_row = [], 0
    for done, question in enumerate(questions):
        progress.report("Solving", done, len(questions))
        searches = Searches(solver.source, progress.quiet())
        verdict = solver.solve(question, progress=searches.progress)
        answers.append(_answer(verdict, solver, searches, vectors))
        failed = verdict.searches.failures + searches.tally.failures
        failures += failed[:1]
        in_a_row = in_a_row + 1 if failed else 0
        if in_a_row == min(MOST_FAILURES_IN_A_ROW, len(questions)):
            raise SourceError(f"Searches keep failing, so nothing was measured. {failed[0]}")
    return Evaluation(
        make_scorecard(answers, solver, failures=failures, vectors=vectors),
        solver.svm.features,
        answers,
    )


def _answer(
    verdict: Verdict, solver: Solver, searches: Searches, vectors: ImportedModel | None
) -> AnsweredQuestion:
    choices = verdict.choices
    features = np.array([list(choice.features.values()) for choice in choices], float)
    symmetries = np.array([choice.symmetries for choice in choices], float)
    decisions = np.array([choice.decision for choice in choices], float)
    scored = ScoredQuestion(verdict.question, symmetries, features, bool(verdict.witnesses))
    forms = np.vstack(list(scored.forms)) if solver.settings.extended else features

    def decide(kept: Array) -> Array:
        """A group that is off takes its training mean, as it does for the contributions."""
        values = solver.svm.values(np.where(kept, forms, np.nan)).reshape(-1, len(choices))
        return np.where(np.isnan(decisions), np.nan, values.mean(axis=0))

    columns = group_columns(solver)
    return AnsweredQuestion(
        scored=scored,
        outcome=QuestionResult(verdict.question, verdict.pick, verdict.confidence, None),
        decisions=decisions,
        from_patterns=np.array([pattern_share(choice.contributions) for choice in choices]),
        baselines=baseline_scores(scored, solver, searches, vectors),
        without_group={group: decide(~kept) for group, kept in columns.items()},
        group_alone={group: decide(kept) for group, kept in columns.items()},
    )
