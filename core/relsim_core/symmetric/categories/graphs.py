"""The graphs that labels spread over: ours, the talk's, and its baseline of vector cosines.

Each is a symmetric matrix of positive weights, shape (nodes, nodes), with an empty diagonal.
"""

from collections.abc import Callable

import numpy as np
from scipy import sparse

from relsim_core.storage.arrays import unit_rows
from relsim_core.storage.formats import Array
from relsim_core.symmetric.categories.nodes import Nodes
from relsim_core.symmetric.lexicon import Lexicon
from relsim_core.symmetric.matrices import directed_links
from relsim_core.symmetric.ppmi import context_shares, ppmi
from relsim_core.tasks.progress import Progress

NEIGHBOURS = 20
LEAST_COUNT = 1
"""In each order. The published threshold is for a corpus thousands of times larger."""

_WINDOW_WEIGHT, _ROLE_WEIGHT, _MEANING_WEIGHT = 0.5, 0.15, 0.35
_FIRST_ORDER_WEIGHT, _SECOND_ORDER_WEIGHT = 0.25, 0.4
_FULL_PPMI = 6.0
_HALF_TRUSTED_LINKS = 5
_SHARPNESS = 2.5
_BLOCK = 512


def blended_graph(lexicon: Lexicon, nodes: Nodes, progress: Progress) -> sparse.csr_array:
    """Nearest neighbours by SP links, by the links that two words share, and by their vectors."""
    links, totals = _weighted_links(lexicon, nodes.entries)
    direct = links[:, nodes.entries]
    direct = ((direct + direct.T) / (2 * _FULL_PPMI)).minimum(1).tocsr()
    lengths = np.sqrt(links.multiply(links).sum(axis=1))
    shared = (sparse.diags_array(1 / np.maximum(lengths, 1e-12)) @ links).tocsr()
    # The words beside it in SPs pull a word's vector towards its kind and away from its topic.
    partners = np.unique(links.indices)
    linked_mean = unit_rows(shared[:, partners] @ lexicon.window[partners])
    window = unit_rows(
        nodes.window + linked_mean * (totals / (totals + _HALF_TRUSTED_LINKS))[:, None]
    )
    parts = (
        (_WINDOW_WEIGHT, window),
        (_ROLE_WEIGHT, nodes.role),
        (_MEANING_WEIGHT, _meaning(lexicon, nodes)),
    )
    vectors = np.hstack([weight**0.5 * part for weight, part in parts], dtype=np.float32)
    shared_by_column = shared.T.tocsr()

    def similarities(rows: slice) -> Array:
        return (
            vectors[rows] @ vectors.T
            + _FIRST_ORDER_WEIGHT * direct[rows].toarray()
            + _SECOND_ORDER_WEIGHT * (shared[rows] @ shared_by_column).toarray()
        )

    return nearest_graph(similarities, len(nodes), progress, _SHARPNESS)


def pattern_graph(lexicon: Lexicon, nodes: Nodes, progress: Progress) -> sparse.csr_array:
    return both_ways(directed_links(lexicon.graph)[nodes.entries][:, nodes.entries], LEAST_COUNT)


def cosine_graph(lexicon: Lexicon, nodes: Nodes, progress: Progress) -> sparse.csr_array:
    window = nodes.window
    return nearest_graph(lambda rows: window[rows] @ window.T, len(nodes), progress)


def both_ways(counts: sparse.csr_array, least: int) -> sparse.csr_array:
    """The talk's graph: an edge where both orders are seen `least` times, weighted by the
    geometric mean of the two counts."""
    frequent = counts.multiply(counts >= least)
    return sparse.csr_array(frequent.multiply(frequent.T).sqrt())


def nearest_graph(
    similarities: Callable[[slice], Array], size: int, progress: Progress, power: float = 1
) -> sparse.csr_array:
    """Joins each node to its nearest. An edge that only one end chose has half its weight."""
    kept = min(NEIGHBOURS, size - 1)
    if kept < 1:
        return sparse.csr_array((size, size))
    columns, weights = np.zeros((size, kept), np.int32), np.zeros((size, kept))
    for start in range(0, size, _BLOCK):
        progress.report("Linking the words", start, size)
        rows = slice(start, min(start + _BLOCK, size))
        block = similarities(rows)
        np.fill_diagonal(block[:, rows], -np.inf)
        columns[rows] = np.argpartition(-block, kept - 1, axis=1)[:, :kept]
        weights[rows] = np.maximum(np.take_along_axis(block, columns[rows], axis=1), 0) ** power
    starts = np.arange(size + 1) * kept
    chosen = sparse.csr_array((weights.ravel(), columns.ravel(), starts), (size, size))
    graph = sparse.csr_array((chosen + chosen.T) / 2)
    graph.eliminate_zeros()
    return graph


def _meaning(lexicon: Lexicon, nodes: Nodes) -> Array:
    """A phrase that the lexicon lacks is the sum of its words, with its head counted twice."""
    vectors = lexicon.vectors("meaning")
    meaning = vectors[nodes.entries]
    for node, sense in enumerate(nodes.senses):
        if sense.is_head_word:
            entries = map(lexicon.entry, sense.term.replace("-", " ").split())
            meaning[node] += vectors[[entry for entry in entries if entry is not None]].sum(axis=0)
    return unit_rows(meaning)


def _weighted_links(lexicon: Lexicon, entries: Array) -> tuple[sparse.csr_array, Array]:
    """Each entry's SP links with the whole vocabulary as PPMI, and how many it has."""
    directed = directed_links(lexicon.graph)
    links = sparse.csr_array(directed[entries] + directed[:, entries].T)
    totals = links.sum(axis=1)
    shares = context_shares(lexicon.graph.totals)[links.indices]
    links.data[:] = ppmi(links.data, np.repeat(totals, np.diff(links.indptr)), shares)
    return links, totals
