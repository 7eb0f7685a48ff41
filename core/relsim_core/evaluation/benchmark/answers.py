"""What is kept of each question while a benchmark runs. A failed value is NaN throughout."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from relsim_core.analogy.method.symmetries import TABLE_4_FORMS
from relsim_core.analogy.solver import Solver
from relsim_core.analogy.verdict import forced_credit, leaders
from relsim_core.errors import InputError
from relsim_core.evaluation.benchmark.scorecard import MEAN, TYPES, QuestionResult
from relsim_core.storage.formats import Array
from relsim_core.text.pairs import Question


@dataclass(frozen=True)
class ScoredQuestion:
    """A question before any SVM has seen it."""

    question: Question
    symmetries: Array
    """Shape (choices, 8)."""
    features: Array
    """Shape (choices, features). NaN also where a group has no value."""
    has_evidence: bool

    @property
    def forms(self) -> Array:
        """The features in each of Table 4's forms, shape (4, choices, features)."""
        rest = range(len(TYPES), self.features.shape[1])
        return np.array([self.features[:, [*order, *rest]] for order in TABLE_4_FORMS])

    @property
    def rankings(self) -> dict[str, Array]:
        by_type = dict(zip(TYPES, self.symmetries.T, strict=True))
        return {MEAN: self.symmetries.mean(axis=1), **by_type}

    def credit(self, values: Array) -> float:
        """1/k when the key is among the k choices that tie for the highest value."""
        if np.isnan(values).any():
            return 0.0
        return forced_credit(values.tolist(), self.question.answer)


@dataclass(frozen=True)
class AnsweredQuestion:
    """Each array has a value for each choice."""

    scored: ScoredQuestion
    outcome: QuestionResult
    decisions: Array
    from_patterns: Array
    """What the groups made of patterns contribute to the decisions."""
    baselines: dict[str, Array]
    without_group: dict[str, Array]
    group_alone: dict[str, Array]


def best_of(values: Array) -> list[int]:
    return [] if np.isnan(values).any() else leaders(values.tolist())


def group_columns(solver: Solver) -> dict[str, Array]:
    """For each group, whether each feature is in it."""
    groups = solver.svm.groups
    return {group: np.array(groups) == group for group in groups}


def refuse_made_up(solver: Solver) -> None:
    if solver.source.info.kind == "teaching":
        raise InputError(
            "The teaching corpus is made up, so nothing is measured or trained on it. "
            "Choose another source."
        )


def check_measurable(solver: Solver, questions: Sequence[Question]) -> None:
    refuse_made_up(solver)
    if not questions:
        raise InputError("There are no questions.")
    for number, question in enumerate(questions, start=1):
        if question.answer is None:
            raise InputError(f"Question {number}, {question.stem}, has no answer, and needs one.")
        if len(question.choices) < 2:
            raise InputError(
                f"Question {number}, {question.stem}, has only one choice, so it cannot be missed. "
                "Give it some wrong choices."
            )
