"""Counting the instances of symmetric patterns in the corpus."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

from relsim_core.building.terms import NONE, MarkedSegment, Terms
from relsim_core.building.vectors import count_matrix
from relsim_core.evidence.pack.table import Cells
from relsim_core.storage.formats import Array


def count_instances(terms: Terms, patterns: Sequence[str]) -> list[sparse.csr_array]:
    """For each pattern, how often each entry fills X while each other entry fills Y."""
    size = len(terms.entries)
    numbers = {token: number for number, token in enumerate(terms.tokens)}
    counts = [sparse.csr_array((size, size), dtype=np.float32) for _ in patterns]
    for text in terms.marked_segments():
        for row, pattern in enumerate(patterns):
            before, rest = pattern.split("X")
            parts = [[numbers.get(t, NONE) for t in p.split()] for p in (before, *rest.split("Y"))]
            x, y = _fillers(text, *parts)
            content = (np.minimum(x, y) >= terms.function_words) & (x != y)
            counts[row] += count_matrix(x[content], y[content], (size, size))
    return counts


def instance_cells(instances: list[sparse.csr_array]) -> Cells:
    """Each instance twice, under each of its words, so that a word's row holds all of its own."""
    ordered = [matrix.tocoo() for each in instances for matrix in (each, each.T)]
    cells = np.hstack(
        [[m.row, m.col, np.full(m.nnz, kind), m.data] for kind, m in enumerate(ordered)]
    ).astype(np.int32)
    return Cells(*cells[:, np.lexsort(cells[2::-1])])


def _fillers(
    text: MarkedSegment, before: list[int], between: list[int], after: list[int]
) -> tuple[Array, Array]:
    """A phrase fills a slot in place of its word: `ice cream and cake` is not about cream."""

    def holds(places: Array, tokens: list[int]) -> Array:
        fits = np.ones(len(places), bool)
        for offset, token in enumerate(tokens):
            fits &= text.tokens[places + offset] == token
        return fits

    middle = np.flatnonzero(text.tokens == between[0])
    middle = middle[holds(middle, between)]
    y_start = middle + len(between)
    x_phrase, y_phrase = text.phrase_entries[middle - 2], text.phrase_entries[y_start]
    x = np.where(x_phrase != NONE, x_phrase, text.word_entries[middle - 1])
    y = np.where(y_phrase != NONE, y_phrase, text.word_entries[y_start])
    fits = holds(middle - 1 - (x_phrase != NONE) - len(before), before)
    fits &= holds(y_start + 1 + (y_phrase != NONE), after)
    return x[fits], y[fits]
