"""Section 4.2: fitting an SVM to scored questions, with a grid around the paper's C and γ."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from relsim_core.analogy.solver import Solver
from relsim_core.analogy.svm.fitting import Examples, GridPoint, fit_svm, search_grid
from relsim_core.analogy.svm.model import Svm
from relsim_core.errors import InputError
from relsim_core.storage.formats import Array
from relsim_core.tasks.progress import Progress
from relsim_core.text.pairs import Question

COSTS = (10.0, 1.0, 100.0)
GAMMAS = (0.1, 0.01, 1.0, 0.001)
"""The paper's values come first, and so win a tie."""
FEWEST_STEMS = 4
"""One for each fold of the grid search."""
MOST_QUESTIONS = 3000


def stem_numbers(questions: Sequence[Question]) -> Array:
    """From 0, in order of first appearance. A stem and its reverse are one."""
    numbers: dict[frozenset[str], int] = {}
    return np.array([numbers.setdefault(frozenset(q.stem.terms), len(numbers)) for q in questions])


def check_size(questions: Sequence[Question]) -> None:
    if len(questions) > MOST_QUESTIONS:
        raise InputError(
            f"An SVM is fitted to at most {MOST_QUESTIONS:,} questions, and there are "
            f"{len(questions):,}. Use a sample of them."
        )


def examples_of(questions: Sequence[Question], features: Sequence[Array]) -> Examples:
    sizes = [len(question.choices) for question in questions]
    labels = [place == q.answer for q in questions for place in range(len(q.choices))]
    numbers, stems = np.arange(len(questions)), stem_numbers(questions)
    return Examples(
        np.vstack(features), np.array(labels), numbers.repeat(sizes), stems.repeat(sizes)
    )


def best_point(examples: Examples, progress: Progress, label: str) -> GridPoint:
    grid, points = list(product(COSTS, GAMMAS)), []
    for done, (cost, gamma) in enumerate(grid):
        progress.report(label, done, len(grid))
        points.append(search_grid(examples, [cost], [gamma]))
    return max(points, key=lambda point: point.accuracy)


def fitted(examples: Examples, point: GridPoint, solver: Solver) -> Svm:
    """An SVM for the same features as the solver's own."""
    return fit_svm(
        examples,
        dict(zip(solver.svm.features, solver.svm.groups, strict=True)),
        cost=point.cost,
        gamma=point.gamma,
        sharpness=point.sharpness,
        preset=solver.settings.preset,
        encoder=solver.svm.encoder,
        trained_on=solver.source.info.kind,
    )
