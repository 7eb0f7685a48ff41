"""The talk's models: first-, second- and third-order SP similarity, and its antonym variant.

With V the PPMI vectors over all SPs and A those over the antonym patterns, a word's vector is
M = V − βA, plus α times the M of its N nearest first-order neighbours. Each row is first divided
by the length of its V, or a few common neighbours would drown the word's own vector.
"""

from functools import cached_property, lru_cache
from threading import Lock

import numpy as np
from scipy import sparse

from relsim_core.stored import Array
from relsim_core.symmetric.graph import PatternGraph
from relsim_core.symmetric.lexicon import Lexicon
from relsim_core.symmetric.matrices import ppmi_matrix, row_lengths, scale_rows
from relsim_core.symmetric.similarity import LexiconModel, best

_SKETCH_DIMENSIONS = 128
_SPARE_CANDIDATES = 12


class PatternSpace:
    """The matrices of one set of patterns, made on first use and shared by every tuning."""

    def __init__(self, graph: PatternGraph, attested: int) -> None:
        links = (graph.directed + graph.directed.T).tocsr()
        scale = 1 / np.sqrt(np.maximum(links.sum(axis=1), 1))
        self.first_order = scale_rows(scale_rows(links, scale).T.tocsr(), scale)
        """S_XY / √(S_X · S_Y)."""
        self.is_linked = np.diff(links.indptr) > 0
        self._graph, self._links, self._attested = graph, links, attested
        self.smoothing = lru_cache(16)(self._smoothing)
        self._lengths = lru_cache(16)(self._sketched_lengths)
        self._lock = Lock()

    @cached_property
    def parts(self) -> tuple[sparse.csr_array, sparse.csr_array]:
        """V and A."""
        similar, opposite = ppmi_matrix(self._links), ppmi_matrix(self._graph.antonym_matrix())
        scale = 1 / np.maximum(row_lengths(similar), 1.0)
        return scale_rows(similar, scale), scale_rows(opposite, scale)

    def products(self, n: int, entries: Array | None = None) -> Array:
        """For each attested word, the products among V, A, and their sums over its N neighbours,
        shape (words, 4, 4). Its length under any α and β follows from them.

        Exact lengths for every word would take seconds, so they are estimated by random
        projection, and made exact for the `entries` that lead.
        """
        with self._lock:
            products, exact = self._lengths(n)
            if entries is not None and len(rows := entries[~exact[entries]]):
                near = self.smoothing(n)[rows]
                vectors = [*(part[rows] for part in self.parts), *(near @ p for p in self.parts)]
                for i, j in zip(*np.triu_indices(len(vectors)), strict=True):
                    product = vectors[i].multiply(vectors[j]).sum(axis=1)
                    products[rows, i, j] = products[rows, j, i] = product
                exact[rows] = True
            return products

    @cached_property
    def _ranks(self) -> Array:
        """The rank of each first-order link among its word's."""
        first = self.first_order
        rows = np.repeat(np.arange(first.shape[0]), np.diff(first.indptr))
        ranks = np.empty(first.nnz, np.int32)
        ranks[np.lexsort((-first.data, rows))] = np.arange(first.nnz) - first.indptr[rows]
        return ranks

    def _smoothing(self, n: int) -> sparse.csr_array:
        near = self.first_order.copy()
        near.data = (self._ranks < n).astype(np.float32)
        near.eliminate_zeros()
        return near

    @cached_property
    def _sketches(self) -> list[Array]:
        shape = self._links.shape[0], _SKETCH_DIMENSIONS
        axes = np.random.default_rng(0).standard_normal(shape, np.float32)
        return [part @ axes / np.float32(_SKETCH_DIMENSIONS**0.5) for part in self.parts]

    def _sketched_lengths(self, n: int) -> tuple[Array, Array]:
        near = self.smoothing(n)[: self._attested]
        own = [sketch[: self._attested] for sketch in self._sketches]
        vectors = [*own, *(near @ sketch for sketch in self._sketches)]
        products = np.empty((self._attested, len(vectors), len(vectors)), np.float32)
        for i, j in zip(*np.triu_indices(len(vectors)), strict=True):
            products[:, i, j] = products[:, j, i] = np.einsum("wd,wd->w", vectors[i], vectors[j])
        return products, np.zeros(self._attested, bool)


class FirstOrder(LexiconModel):
    def __init__(self, lexicon: Lexicon, space: PatternSpace) -> None:
        super().__init__(lexicon)
        self._space = space

    def score(self, first: Array, second: Array) -> Array:
        known = self._space.is_linked[first] & self._space.is_linked[second]
        return np.where(known, self._space.first_order[first, second], np.nan)

    def scan(self, entry: int, top: int) -> Array:
        return self._space.first_order[[entry]].toarray()[0, self.lexicon.peers(entry)]


class HigherOrder(LexiconModel):
    """Second order when α is 0, and with no antonym variant when β is."""

    def __init__(
        self, lexicon: Lexicon, space: PatternSpace, alpha: float = 0, beta: float = 0, n: int = 0
    ) -> None:
        super().__init__(lexicon)
        self._space, self._alpha, self._beta = space, alpha, beta
        self._n = n if alpha else 0

    def score(self, first: Array, second: Array) -> Array:
        entries, places = np.unique([first, second], return_inverse=True)
        vectors = self._vectors(entries)
        lengths = row_lengths(vectors)
        left, right = places.reshape(2, -1)
        products = vectors[left].multiply(vectors[right]).sum(axis=1)
        scale = lengths[left] * lengths[right]
        return products / np.where(scale > 0, scale, np.nan)

    def scan(self, entry: int, top: int, share: float = 1.0, added: Array | float = 0.0) -> Array:
        """`share` times the cosines, plus `added`: a joint model's leaders must be exact too."""
        space, peers = self._space, self.lexicon.peers(entry)
        vector = self._vectors(np.array([entry])).toarray()[0]
        if not vector.any():
            return np.zeros(len(peers)) + added
        vector /= np.linalg.norm(vector)
        dots = space.parts[0] @ vector - self._beta * (space.parts[1] @ vector)
        dots = (dots + self._alpha * (space.smoothing(self._n) @ dots))[peers]
        mix = np.kron([1, self._alpha], [1, -self._beta])
        weights = np.outer(mix, mix).astype(np.float32).ravel()
        leaders, refined = None, set[int]()
        while True:
            products = space.products(self._n, leaders)
            lengths = np.sqrt(np.maximum(products.reshape(len(products), -1) @ weights, 0))[peers]
            scores = share * dots / np.where(lengths > 0, lengths, np.inf) + added
            if refined.issuperset(peers[best(scores, top)].tolist()):
                return scores
            leaders = peers[best(scores, top + _SPARE_CANDIDATES)]
            refined.update(leaders.tolist())

    def _vectors(self, entries: Array) -> sparse.csr_array:
        size = len(self.lexicon.words)
        places = np.arange(len(entries)), entries
        own = sparse.csr_array((np.ones(len(entries), np.float32), places), (len(entries), size))
        mix = own + np.float32(self._alpha) * self._space.smoothing(self._n)[entries]
        similar, opposite = self._space.parts
        return mix @ similar - np.float32(self._beta) * (mix @ opposite)
