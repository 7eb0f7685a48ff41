"""Completing a:b :: c:? by arithmetic on unit vectors (Levy and Goldberg, 2014).

    3CosAdd   cos(d, b − a + c)
    3CosMul   near(d, b) × near(d, c) / (near(d, a) + ε), where near = (1 + cos) / 2

Both need only each word's cosines with a, b and c. A test set asks thousands of questions about a
few hundred words, so a batch of questions shares one table of its words' cosines with every row.
"""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Literal

import numpy as np

from relsim_core.errors import InputError
from relsim_core.storage.arrays import unit_rows
from relsim_core.storage.formats import Array

if TYPE_CHECKING:  # Every command lists the methods, and few need the readers of vector files.
    from relsim_core.symmetric.imported import ImportedModel

Arithmetic = Literal["3cosadd", "3cosmul"]
ARITHMETIC: dict[Arithmetic, str] = {"3cosadd": "3CosAdd", "3cosmul": "3CosMul"}
"""Each method's title."""
Triple = tuple[int, int, int]
"""The rows of a, b and c."""

_EPSILON = 1e-6
"""gensim's. The paper has 0.001."""
_TABLE_CELLS = 1 << 25


def arithmetic_named(name: str) -> Arithmetic:
    for method in ARITHMETIC:
        if method == str(name).lower():
            return method
    raise InputError(f"“{name}” is not a method. Use {' or '.join(ARITHMETIC)}.")


def gap_scores(
    model: "ImportedModel", triples: Iterable[Triple], method: Arithmetic
) -> Iterator[Array]:
    """For each triple, every row's score as d. The three given words score minus infinity, in
    whatever case they are spelt."""
    for batch, places in _batches(triples, max(3, _TABLE_CELLS // len(model.words))):
        given = {row: model.rows_in_any_case(model.words[row]) or [row] for row in places}
        found = _batch_scores(model.vectors, batch, places, method)
        for (a, b, c), scores in zip(batch, found, strict=True):
            for row in (*given[a], *given[b], *given[c]):
                scores[row] = -np.inf
            if len(model.zero_rows):
                scores[model.zero_rows] = -np.inf
            yield scores


def cos_add(a: Array, b: Array, c: Array, d: Array) -> float:
    return float(_target(a, b, c) @ d)


def cos_mul(a: Array, b: Array, c: Array, d: Array) -> float:
    return float(_product(*(_nearness(each @ d) for each in (a, b, c))))


def _batch_scores(
    vectors: Array, batch: list[Triple], places: dict[int, int], method: Arithmetic
) -> Iterable[Array]:
    if method == "3cosadd" and len(batch) <= len(places):  # Nothing would be saved by a table.
        return _target(*vectors[np.transpose(batch)]) @ vectors.T
    table = vectors[list(places)] @ vectors.T
    if method == "3cosmul":
        table = _nearness(table)
        return (_product(*(table[places[row]] for row in triple)) for triple in batch)
    return _sums(table, batch, places)


def _sums(table: Array, batch: list[Triple], places: dict[int, int]) -> Iterator[Array]:
    """The table also holds the cosines among a, b and c, which give the length of b − a + c."""
    rows = np.transpose(batch)
    a, b, c = np.array([[places[row] for row in triple] for triple in batch]).T
    squares = 3 + 2 * (table[b, rows[2]] - table[a, rows[1]] - table[a, rows[2]])
    scales = np.maximum(squares, 1e-12) ** -0.5
    for one, two, three, scale in zip(a.tolist(), b.tolist(), c.tolist(), scales, strict=True):
        scores = table[two] - table[one]
        scores += table[three]
        scores *= scale
        yield scores


def _batches(
    triples: Iterable[Triple], most_words: int
) -> Iterator[tuple[list[Triple], dict[int, int]]]:
    """Runs of triples, each with the place of every one of its rows in its table."""
    batch: list[Triple] = []
    places: dict[int, int] = {}
    for triple in triples:
        if len(places) + len(triple) > most_words and batch:
            yield batch, places
            batch, places = [], {}
        batch.append(triple)
        for row in triple:
            places.setdefault(row, len(places))
    if batch:
        yield batch, places


def _target(a: Array, b: Array, c: Array) -> Array:
    return unit_rows(b - a + c)


def _nearness(cosines: Array) -> Array:
    return (1 + cosines) / 2


def _product(a: Array, b: Array, c: Array) -> Array:
    return b * c / (a + _EPSILON)
