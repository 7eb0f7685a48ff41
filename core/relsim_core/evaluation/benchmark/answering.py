"""One question's part of a benchmark. Workers import this, so it does without the statistics."""

import numpy as np

from relsim_core.analogy.features.rows import pattern_share
from relsim_core.analogy.solver import Solver
from relsim_core.evaluation.benchmark.answers import (
    AnsweredQuestion,
    ScoredQuestion,
)
from relsim_core.evaluation.benchmark.baselines import baseline_scores
from relsim_core.evaluation.benchmark.scorecard import QuestionResult
from relsim_core.evidence.searches import Searches
from relsim_core.tasks.progress import Progress
from relsim_core.text.pairs import Question


def answer_question(
    solver: Solver, question: Question, progress: Progress | None = None
) -> tuple[AnsweredQuestion, tuple[str, ...]]:
    """With the messages of its failed searches."""
    verdict, searches = solver.scorer.score(question, progress), Searches(solver.source, progress)
    choices = verdict.choices
    features = np.array([list(choice.features.values()) for choice in choices], float)
    symmetries = np.array([choice.symmetries for choice in choices], float)
    decisions = np.array([choice.decision for choice in choices], float)
    scored = ScoredQuestion(question, symmetries, features, bool(verdict.witnesses))
    forms = scored.forms.swapaxes(0, 1) if solver.settings.extended else features[:, None]
    ablations = np.stack([solver.svm.ablations(rows) for rows in forms], axis=-1)
    without, alone = np.where(np.isnan(decisions), np.nan, ablations)
    groups = dict.fromkeys(solver.svm.groups)
    answer = AnsweredQuestion(
        scored=scored,
        outcome=QuestionResult(question, verdict.pick, verdict.confidence, None),
        decisions=decisions,
        from_patterns=np.array([pattern_share(choice.contributions) for choice in choices]),
        baselines=baseline_scores(scored, solver, searches),
        without_group=dict(zip(groups, without, strict=True)),
        group_alone=dict(zip(groups, alone, strict=True)),
    )
    return answer, verdict.searches.failures + searches.tally.failures
