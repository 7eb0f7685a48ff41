"""A user's vectors as baselines on questions with choices."""

from collections.abc import Sequence

import numpy as np

from relsim_core.errors import InputError
from relsim_core.evaluation.benchmark.scorecard import OWN_VECTORS, VectorCoverage
from relsim_core.evaluation.coverage import unknown_warning
from relsim_core.storage.arrays import unit_rows
from relsim_core.storage.formats import Array
from relsim_core.symmetric.arithmetic import cos_add, cos_mul
from relsim_core.symmetric.imported import ImportedModel
from relsim_core.text.pairs import Pair, Question

_LOWEST = -1.0, -1.0, 0.0
"""The least that each baseline can score."""


def vector_scores(vectors: ImportedModel, question: Question) -> dict[str, Array]:
    """For a:b and each choice c:d. With an unknown word, a choice comes last; with one in the stem,
    all tie."""
    stem, rows = vectors.pair_vectors(question.stem), []
    for choice in map(vectors.pair_vectors, question.choices):
        if stem is None or choice is None:
            rows.append(_LOWEST)
        else:
            (a, b), (c, d) = stem, choice
            offset = float(unit_rows(b - a) @ unit_rows(d - c))
            rows.append((offset, cos_add(a, b, c, d), cos_mul(a, b, c, d)))
    return dict(zip(OWN_VECTORS, np.transpose(rows), strict=True))


def vector_coverage(vectors: ImportedModel, questions: Sequence[Question]) -> VectorCoverage:
    known = (all(vectors.pair_vectors(p) is not None for p in pairs_of(q)) for q in questions)
    return VectorCoverage(vectors.name, sum(known))


def vector_caution(vectors: ImportedModel, questions: Sequence[Question]) -> str:
    words = _words(questions)
    warning = unknown_warning([word for word in words if vectors.row(word) is None], len(words))
    return warning and f"For {vectors.name}: {warning}"


def check_vectors(vectors: ImportedModel | None, questions: Sequence[Question]) -> None:
    if vectors and all(vectors.row(word) is None for word in _words(questions)):
        raise InputError(vector_caution(vectors, questions))


def pairs_of(question: Question) -> tuple[Pair, ...]:
    return question.stem, *question.choices


def _words(questions: Sequence[Question]) -> set[str]:
    return {term for question in questions for pair in pairs_of(question) for term in pair.terms}
