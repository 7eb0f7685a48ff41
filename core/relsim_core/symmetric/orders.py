"""The talk's models: first-, second- and third-order SP similarity, and its antonym variant.

With V the PPMI vectors over all SPs and A those over the antonym patterns, a word's vector is
M = V − βA, plus α times the M of its N nearest first-order neighbours. Each row is first divided
by the length of its V, or a few common neighbours would outweigh the word's own vector.
"""

from collections.abc import Iterator
from functools import cached_property

import numpy as np
from scipy import sparse

from relsim_core.storage.arrays import unit_rows
from relsim_core.storage.caches import weak_lru_cache
from relsim_core.storage.formats import Array
from relsim_core.symmetric.graph import PatternGraph
from relsim_core.symmetric.lexicon import Lexicon
from relsim_core.symmetric.matrices import (
    antonym_links,
    directed_links,
    ppmi_matrix,
    row_lengths,
    scale_rows,
)
from relsim_core.symmetric.similarity import LexiconModel, best

_SKETCH_DIMENSIONS = 128
_SKETCH_BLOCKS = 4
_SPARE_CANDIDATES = 12


class PatternSpace:
    """The matrices of one set of patterns, made on first use and shared by every tuning."""

    def __init__(self, graph: PatternGraph, attested: int) -> None:
        directed = directed_links(graph)
        links = (directed + directed.T).tocsr()
        scale = 1 / np.sqrt(np.maximum(links.sum(axis=1), 1))
        self.first_order = scale_rows(scale_rows(links, scale).T.tocsr(), scale)
        """S_XY / √(S_X · S_Y)."""
        self.is_linked = np.diff(links.indptr) > 0
        self._graph, self._links, self._attested = graph, links, attested
        self.smoothing = weak_lru_cache(self._smoothing, 3)
        self.products = weak_lru_cache(self._sketched_products, 16)

    @cached_property
    def parts(self) -> sparse.csr_array:
        """V above A, shape (2 × words, words)."""
        similar, opposite = ppmi_matrix(self._links), ppmi_matrix(antonym_links(self._graph))
        scale = 1 / np.maximum(row_lengths(similar), 1.0)
        return sparse.vstack([scale_rows(similar, scale), scale_rows(opposite, scale)], "csr")

    @cached_property
    def _ranks(self) -> Array:
        """The rank of each first-order link among its word's."""
        first = self.first_order
        rows = np.repeat(np.arange(first.shape[0]), np.diff(first.indptr))
        ranks = np.empty(first.nnz, np.int32)
        # Positive floats sort as their bits do, and one key sorts far faster than two.
        keys = (rows.astype(np.int64) << 32) - first.data.view(np.int32)
        ranks[np.argsort(keys, kind="stable")] = np.arange(first.nnz) - first.indptr[rows]
        return ranks

    def _smoothing(self, n: int) -> sparse.csr_array:
        near = self.first_order.copy()
        near.data = (self._ranks < n).astype(np.float32)
        near.eliminate_zeros()
        return near

    def _sketches(self) -> Iterator[list[Array]]:
        """V and A along a few random axes at a time. All at once they would take 90 MB."""
        shape = self._links.shape[0], _SKETCH_DIMENSIONS
        signs = np.random.default_rng(0).integers(0, 2, shape, np.int8) * 2 - 1
        for axes in np.hsplit(signs, _SKETCH_BLOCKS):
            yield np.split(self.parts @ (axes / np.float32(_SKETCH_DIMENSIONS**0.5)), 2)

    def _sketched_products(self, n: int) -> Array:
        """For each attested word, the 4 × 4 products among V, A, and their sums over its N
        neighbours. Its length under any α and β follows from them. Exact ones would take
        seconds, so these are estimated by random projection."""
        near = self.smoothing(n)[: self._attested]
        products = np.zeros((self._attested, 4, 4), np.float32)
        for sketches in self._sketches():
            own = [sketch[: self._attested] for sketch in sketches]
            vectors = [*own, *(near @ sketch for sketch in sketches if n)]
            for i, j in zip(*np.triu_indices(len(vectors)), strict=True):
                products[:, i, j] += np.einsum("wd,wd->w", vectors[i], vectors[j])
                products[:, j, i] = products[:, i, j]
        return products.reshape(self._attested, -1)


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
        # The joint model asks the same again, for every γ.
        self._cosines = weak_lru_cache(self._find_cosines, 1)
        self._estimates = weak_lru_cache(self._estimate, 1)
        self._exact_lengths: dict[int, float] = {}

    def score(self, first: Array, second: Array) -> Array:
        return self._cosines(tuple(first.tolist()), tuple(second.tolist()))

    def scan(self, entry: int, top: int, share: float = 1.0, added: Array | float = 0.0) -> Array:
        """`share` times the cosines, plus `added`: a joint model's leaders must be exact too."""
        peers, (dots, lengths) = self.lexicon.peers(entry), self._estimates(entry)
        lengths, is_exact = lengths.copy(), np.zeros(len(peers), bool)
        while True:
            scores = share * dots / np.where(lengths > 0, lengths, np.inf) + added
            leaders = best(scores, top + _SPARE_CANDIDATES)
            if is_exact[leaders[:top]].all():
                return scores
            lengths[leaders], is_exact[leaders] = self._lengths(peers[leaders].tolist()), True

    def _find_cosines(self, first: tuple[int, ...], second: tuple[int, ...]) -> Array:
        entries, places = np.unique([first, second], return_inverse=True)
        vectors = self._vectors(entries)
        lengths = row_lengths(vectors)
        left, right = places.reshape(2, -1)
        products = vectors[left].multiply(vectors[right]).sum(axis=1)
        scale = lengths[left] * lengths[right]
        return products / np.where(scale > 0, scale, np.nan)

    def _estimate(self, entry: int) -> tuple[Array, Array]:
        """Each peer's product with the entry's unit vector, and roughly its own length."""
        space, peers = self._space, self.lexicon.peers(entry)
        vector = unit_rows(self._vectors(np.array([entry])).toarray()[0])
        similar, opposite = np.split(space.parts @ vector, 2)
        dots = similar - self._beta * opposite
        dots += self._alpha * (space.smoothing(self._n) @ dots)
        mix = np.kron([1, self._alpha], [1, -self._beta])
        squares = space.products(self._n) @ np.outer(mix, mix).astype(np.float32).ravel()
        return dots[peers], np.sqrt(np.maximum(squares[peers], 0))

    def _lengths(self, entries: list[int]) -> list[float]:
        known = self._exact_lengths
        if new := [entry for entry in entries if entry not in known]:
            known.update(zip(new, row_lengths(self._vectors(np.array(new))).tolist(), strict=True))
        return [known[entry] for entry in entries]

    def _vectors(self, entries: Array) -> sparse.csr_array:
        # With wider indices than its own, the large matrix would be copied for each product.
        places = np.array([np.arange(len(entries)), entries], np.int32)
        shape = len(entries), len(self.lexicon.words)
        own = sparse.csr_array((np.ones(len(entries), np.float32), tuple(places)), shape)
        mix = own + np.float32(self._alpha) * self._space.smoothing(self._n)[entries]
        return sparse.hstack([mix, np.float32(-self._beta) * mix], "csr") @ self._space.parts
