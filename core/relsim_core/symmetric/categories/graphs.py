"""The graphs that labels spread over: ours, the talk's, and its baseline of vector cosines.

Each is a symmetric matrix of positive weights, shape (nodes, nodes), with an empty diagonal.
"""

from collections.abc import Callable

import numpy as np
from scipy import sparse

from relsim_core.storage.arrays import unit_rows
from relsim_core.storage.formats import Array
from relsim_core.symmetric.categories.nodes import Nodes
from relsim_core.symmetric.lexicon import ROBERTA_VECTORS, SIMILARITY_VECTORS, Lexicon
from relsim_core.symmetric.matrices import directed_links
from relsim_core.symmetric.ppmi import context_shares, ppmi
from relsim_core.symmetric.wordnet_links import WordNetLink, bundled_links
from relsim_core.tasks.progress import Progress

NEIGHBOURS = 20
LEAST_COUNT = 1
"""In each order. The published threshold is for a corpus thousands of times larger."""

_WINDOW_WEIGHT, _ROLE_WEIGHT = 0.3, 0.05
_BUNDLED_WEIGHTS = {SIMILARITY_VECTORS: 0.35, ROBERTA_VECTORS: 0.3}
_OWN_WEIGHTS = {"window": 0.3, "meaning": 0.35}
"""They take the place of the bundled vectors in a user's own lexicon."""
_FIRST_ORDER_WEIGHT, _SECOND_ORDER_WEIGHT = 0.25, 0.4
_HYPERNYM_WEIGHT, _OWN_STRENGTH = 0.3, 0.7
_FULL_PPMI = 6.0
_HALF_TRUSTED_LINKS = 5
_SHARPNESS = 2.0
_BLOCK = 512


def blended_graph(lexicon: Lexicon, nodes: Nodes, progress: Progress) -> sparse.csr_array:
    """Nearest neighbours by SP links, by the links and hypernyms that two words share,
    and by their vectors."""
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
    further = _BUNDLED_WEIGHTS if lexicon.is_bundled else _OWN_WEIGHTS
    parts = (
        (_WINDOW_WEIGHT, window),
        (_ROLE_WEIGHT, nodes.role),
        *((weight, _vectors(name, lexicon, nodes)) for name, weight in further.items()),
    )
    vectors = np.hstack([weight**0.5 * part for weight, part in parts], dtype=np.float32)
    shared *= _SECOND_ORDER_WEIGHT**0.5
    if lexicon.is_bundled:
        shared = sparse.hstack([shared, _HYPERNYM_WEIGHT**0.5 * _hypernyms(nodes, lexicon)], "csr")
    shared_by_column = shared.T.tocsr()

    def similarities(rows: slice) -> Array:
        return (
            vectors[rows] @ vectors.T
            + _FIRST_ORDER_WEIGHT * direct[rows].toarray()
            + (shared[rows] @ shared_by_column).toarray()
        )

    # Without this local scaling, words in crowded regions would be everyone's neighbours.
    scales = np.maximum(_nearest(similarities, len(nodes), progress)[1].mean(axis=1), 0.05) ** -0.5
    return nearest_graph(
        lambda rows: similarities(rows) * scales[rows, None] * scales,
        len(nodes),
        progress,
        _SHARPNESS,
    )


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
    columns, weights = _nearest(similarities, size, progress)
    starts = np.arange(size + 1) * columns.shape[1]
    chosen = sparse.csr_array((weights.ravel() ** power, columns.ravel(), starts), (size, size))
    graph = sparse.csr_array((chosen + chosen.T) / 2)
    graph.eliminate_zeros()
    return graph


def _nearest(
    similarities: Callable[[slice], Array], size: int, progress: Progress
) -> tuple[Array, Array]:
    """Each node's nearest others, and their similarities. A lone node gets itself, with 0."""
    kept = max(min(NEIGHBOURS, size - 1), 1)
    columns, weights = np.zeros((size, kept), np.int32), np.zeros((size, kept))
    for start in range(0, size, _BLOCK):
        progress.report("Linking the words", start, size)
        rows = slice(start, min(start + _BLOCK, size))
        block = similarities(rows)
        np.fill_diagonal(block[:, rows], -np.inf)
        columns[rows] = np.argpartition(-block, kept - 1, axis=1)[:, :kept]
        weights[rows] = np.maximum(np.take_along_axis(block, columns[rows], axis=1), 0)
    return columns, weights


def _hypernyms(nodes: Nodes, lexicon: Lexicon) -> sparse.csr_array:
    """Unit rows of each word and its hypernyms in WordNet. The rarer in the list count for more."""
    rows: list[int] = []
    columns, strengths = [], []
    for node, entry in enumerate(nodes.entries.tolist()):
        linked, links = bundled_links().of(entry)
        above = links[:, [WordNetLink.HYPERNYM, WordNetLink.HIGHER_HYPERNYM]].max(axis=1)
        columns += [entry, *linked[above > 0]]
        strengths += [_OWN_STRENGTH, *above[above > 0]]
        rows += [node] * (len(columns) - len(rows))
    uses = np.bincount(columns)[columns]
    weights = strengths * np.log(len(nodes) / uses) * (uses > 1)
    weights /= np.sqrt(np.bincount(rows, weights**2) + 1e-12)[rows]
    return sparse.csr_array((weights, (rows, columns)), (len(nodes), len(lexicon.words)))


def _vectors(name: str, lexicon: Lexicon, nodes: Nodes) -> Array:
    """A phrase that the lexicon lacks is the sum of its words, with its head counted twice."""
    vectors = lexicon.vectors(name)
    rows = vectors[nodes.entries]
    for node, sense in enumerate(nodes.senses):
        if sense.is_head_word:
            entries = map(lexicon.entry, sense.term.replace("-", " ").split())
            rows[node] += vectors[[entry for entry in entries if entry is not None]].sum(axis=0)
    return unit_rows(rows)


def _weighted_links(lexicon: Lexicon, entries: Array) -> tuple[sparse.csr_array, Array]:
    """Each entry's SP links with the whole vocabulary as PPMI, and how many it has."""
    directed = directed_links(lexicon.graph)
    links = sparse.csr_array(directed[entries] + directed[:, entries].T)
    totals = links.sum(axis=1)
    shares = context_shares(lexicon.graph.totals)[links.indices]
    links.data[:] = ppmi(links.data, np.repeat(totals, np.diff(links.indptr)), shares)
    return links, totals
