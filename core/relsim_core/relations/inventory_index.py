"""The bridges' example pairs with their offline vectors, searched for those most like a pair."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import numpy as np

import relsim_data
from relsim_core.relations.bridge import DirectedBridge
from relsim_core.relations.bridge_model import BridgeModel, PairFits
from relsim_core.relations.encoder import DIMENSIONS
from relsim_core.storage.arrays import from_bytes, to_bytes, unit_rows
from relsim_core.storage.formats import Array, Format, load_model, require, save_model, typed
from relsim_core.text.pairs import Pair

INVENTORY_INDEX_FORMAT = Format("RelSim inventory index", 1)
INVENTORY_INDEX_FILE = "inventory-index.npz"
_SEARCHED_BRIDGES = 12
_OWN_BRIDGE_SHARE = 0.1


@dataclass(frozen=True, eq=False)
class Example:
    """One of the inventory's pairs, turned the way of the pair that it was found for."""

    pair: Pair
    bridge: DirectedBridge
    score: float
    vector: Array
    """As `offline_part` gives it."""


@dataclass(frozen=True)
class InventoryIndex:
    pairs: dict[str, str]
    """Each bridge's name, and its pairs as `a:b|c:d`."""
    codes: Array
    """A row of small whole numbers for each pair, in that order."""
    basis: Array
    """The vectors' principal axes. A row of `codes` times this has a pair's direction."""

    @staticmethod
    def load(path: Path) -> "InventoryIndex":
        with load_model(path, INVENTORY_INDEX_FORMAT) as (fields, arrays):
            basis = from_bytes(arrays["basis"], arrays["steps"])
            index = InventoryIndex(
                **typed(fields, InventoryIndex), codes=arrays["codes"], basis=basis
            )
            rows = sum(text.count("|") + 1 for text in index.pairs.values())
            require(index.codes.shape == (rows, len(basis)) and basis.shape[1] == 2 * DIMENSIONS)
            return index

    def save(self, path: Path) -> None:
        basis, steps = to_bytes(self.basis)
        arrays = {"codes": self.codes, "basis": basis, "steps": steps}
        save_model(path, INVENTORY_INDEX_FORMAT, {"pairs": self.pairs}, arrays)

    def nearest(self, fits: PairFits, model: BridgeModel) -> Iterator[Example]:
        """The examples of the bridges that fit best, the likest first. A score is the mean of the
        two pairs' cosine and the fit to the example's bridge. A tenth of it is that bridge's
        weight for the pair instead, since the heaviest bridge is the likeliest to be true."""
        best = np.argsort(-fits.fits, kind="stable")[:_SEARCHED_BRIDGES].tolist()
        found: list[tuple[DirectedBridge, bool, str]] = []
        scores, vectors, own = [], [], offline_part(fits)
        for place in dict.fromkeys([*fits.weights, *best]):
            directed = model.directed[place]
            if directed.bridge.name not in self.pairs:
                continue
            texts, rows = self._examples(directed.bridge.name)
            for reverse in (False, True) if directed.bridge.symmetric else (directed.reverse,):
                vectors.append(np.roll(rows, DIMENSIONS, axis=1) if reverse else rows)
                fit = fits.fits[place]
                # An encoder may know a pair that the offline model does not.
                likeness = (vectors[-1] @ own + fit) / 2 if own.any() else np.full(len(rows), fit)
                weight = fits.weights.get(place, 0.0)
                scores.append((1 - _OWN_BRIDGE_SHARE) * likeness + _OWN_BRIDGE_SHARE * weight)
                found += [(directed, reverse, text) for text in texts]
        if not found:
            return
        all_scores, all_vectors = np.concatenate(scores), np.concatenate(vectors)
        for row in np.argsort(-all_scores, kind="stable").tolist():
            directed, reverse, text = found[row]
            pair = Pair(*text.split(":")[:: -1 if reverse else 1])
            yield Example(pair, directed, float(all_scores[row]), all_vectors[row])

    def _examples(self, bridge: str) -> tuple[Sequence[str], Array]:
        texts, start = self.pairs[bridge].split("|"), self._starts[bridge]
        return texts, unit_rows(self.codes[start : start + len(texts)] @ self.basis)

    @cached_property
    def _starts(self) -> dict[str, int]:
        sizes = [text.count("|") + 1 for text in self.pairs.values()]
        return dict(zip(self.pairs, np.cumsum([0, *sizes]).tolist(), strict=False))


def offline_part(fits: PairFits) -> Array:
    """The offline model's vectors for a pair's two orders, as one unit vector or all zeros."""
    return unit_rows(fits.vector[:, :DIMENSIONS].ravel())


@cache
def bundled_inventory_index() -> InventoryIndex:
    return InventoryIndex.load(relsim_data.MODELS / INVENTORY_INDEX_FILE)
