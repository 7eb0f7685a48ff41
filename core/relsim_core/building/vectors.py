"""Compact word vectors: counts of contexts, weighted by PPMI and reduced by SVD.

*Window* vectors count the content words nearby, and so say what a word is about. *Role* vectors
count the tokens in the four nearest places, and so say how it is used. Turney's dual-space model
(2012) draws the same line between domain and function.
"""

from collections.abc import Iterator

import numpy as np
from scipy import sparse

from relsim_core.building.terms import NONE, MarkedSegment, Terms
from relsim_core.evidence.index.vocabulary import END
from relsim_core.storage.arrays import ranges, tally, unit_rows
from relsim_core.storage.formats import Array
from relsim_core.symmetric.matrices import ppmi_matrix, unit_sparse_rows

WINDOW_DIMENSIONS = 256
ROLE_DIMENSIONS = 96
_WINDOW_WEIGHTS = (1.0, 0.7, 0.4)
_WINDOW_CONTEXTS = 30_000
_ROLE_CONTEXTS = 6_000
_ROLE_OFFSETS = (-2, -1, 1, 2)
_DEFINITION_WEIGHT = 5.0
_OVERSAMPLES = 30
_POWER_ITERATIONS = 3
_ROUNDING = 1e-11


def count_matrix(rows: Array, columns: Array, shape: tuple[int, int]) -> sparse.csr_array:
    """How often each row and column occur together, leaving out `NONE`."""
    known = (rows != NONE) & (columns != NONE) & (columns < shape[1])
    keys, counts = tally(rows[known].astype(np.int64) * shape[1] + columns[known])
    places = [part.astype(np.int32) for part in np.divmod(keys, shape[1])]
    return sparse.csr_array((counts.astype(np.float32), tuple(places)), shape)


def reduce(counts: sparse.csr_array, dimensions: int) -> Array:
    """Unit vectors of shape (rows, dimensions), centred so that unrelated words lie near 0."""
    weighted = unit_sparse_rows(ppmi_matrix(counts))
    if not weighted.nnz:
        return np.zeros((counts.shape[0], dimensions), np.float32)
    vectors = np.zeros((counts.shape[0], dimensions), np.float32)
    axes, values = _leading_axes(weighted, dimensions)
    vectors[:, : len(values)] = weighted @ (axes / np.sqrt(values))
    vectors = unit_rows(vectors)
    vectors -= vectors.mean(axis=0)
    vectors[np.diff(weighted.indptr) == 0] = 0
    return unit_rows(vectors)


def _leading_axes(matrix: sparse.csr_array, most: int) -> tuple[Array, Array]:
    """Right singular vectors and their values, by randomised subspace iteration (Halko and
    colleagues, 2011). scikit-learn's takes three times as long, in factorising tall matrices."""
    shape = matrix.shape[1], min(most + _OVERSAMPLES, matrix.shape[1])
    basis = np.random.default_rng(0).standard_normal(shape, np.float32)
    transposed = matrix.T.tocsr()
    for _ in range(_POWER_ITERATIONS):
        basis = transposed @ (matrix @ basis)
        axes, lengths = _principal_axes(basis)
        basis = basis @ (axes / lengths)
    axes, values = _principal_axes(matrix @ basis)
    return basis @ axes[:, :most], values[:most]


def _principal_axes(rows: Array) -> tuple[Array, Array]:
    """The SVD's V and S, without the values that are only rounding."""
    blocks = (block.astype(np.float64) for block in np.array_split(rows, len(rows) // 4096 + 1))
    squares, axes = np.linalg.eigh(sum(block.T @ block for block in blocks))
    kept = np.flatnonzero(squares > _ROUNDING * squares[-1])[::-1]
    return axes[:, kept].astype(np.float32), np.sqrt(squares[kept]).astype(np.float32)


def window_counts(terms: Terms) -> sparse.csr_array:
    """Counts of the content words nearby. A headword is near every word of its definition."""
    shape = len(terms.entries), min(terms.attested_size, _WINDOW_CONTEXTS)
    nearby = sparse.csr_array(shape, dtype=np.float32)
    defining: list[Array] = []
    function_words = terms.function_words
    for text in terms.marked_segments():
        is_content = text.word_entries >= function_words
        places = np.flatnonzero(is_content)
        content, sentences = text.word_entries[places], np.cumsum(text.tokens == END)
        # A sample is plenty for a function word's own vector.
        others = np.flatnonzero((text.word_entries != NONE) & ~is_content)[::20]
        phrases = np.flatnonzero(text.phrase_entries != NONE)
        own = np.concatenate([places, others, phrases])
        entries = np.concatenate([content, text.word_entries[others], text.phrase_entries[phrases]])
        content_so_far = np.cumsum(is_content)
        before = content_so_far[own] - is_content[own]
        after = content_so_far[np.concatenate([places, others, phrases + 1])]
        for distance, weight in enumerate(_WINDOW_WEIGHTS if len(places) else ()):
            beside = np.concatenate([before - 1 - distance, after + distance])
            inside = (beside >= 0) & (beside < len(places))
            beside[~inside] = 0
            inside &= sentences[places[beside]] == np.tile(sentences[own], 2)
            rows = np.tile(entries, 2)[inside]
            nearby += weight * count_matrix(rows, content[beside[inside]], shape)
        defining += _defining_words(text, function_words)
    heads, words = np.concatenate([np.zeros((2, 0), np.int32), *defining], axis=1)
    defined = count_matrix(np.append(heads, words), np.append(words, heads), shape)
    return nearby + _DEFINITION_WEIGHT * defined


def _defining_words(text: MarkedSegment, function_words: int) -> Iterator[Array]:
    """Each headword with its fellow headwords and the content words of its definition."""
    spans = [
        (
            (text.word_entries if len(head) == 1 else text.phrase_entries)[head.start],
            found.headwords[0].start,
            found.body.stop,
        )
        for found in text.definitions
        for head in found.headwords
        if len(head) <= 2
    ]
    if spans:
        heads, starts, stops = np.array(spans).T
        heads = np.repeat(heads, stops - starts)
        words = text.word_entries[ranges(starts, stops - starts)]
        yield np.array([heads, words])[:, (words >= function_words) & (words != heads)]


def role_counts(terms: Terms) -> sparse.csr_array:
    commonest = np.argsort(-terms.token_counts, kind="stable")[:_ROLE_CONTEXTS]
    column = np.full(len(terms.tokens), NONE, np.int32)
    column[commonest] = np.arange(len(commonest))
    shape = len(terms.entries), len(commonest)
    counts = [sparse.csr_array(shape, dtype=np.float32) for _ in _ROLE_OFFSETS]
    for text in terms.marked_segments():
        for length, entries in enumerate((text.word_entries, text.phrase_entries), start=1):
            places = np.flatnonzero(entries != NONE)
            for slot, offset in enumerate(_ROLE_OFFSETS):
                edge = places + (length - 1 if offset > 0 else 0)
                inside = text.tokens[edge + np.sign(offset)] != END
                beside = column[text.tokens[edge[inside] + offset]]
                counts[slot] += count_matrix(entries[places[inside]], beside, shape)
    return sparse.hstack(counts, format="csr")
