"""Naming a pair's relation, by the known pairs whose vectors are nearest its own."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from relsim_core.errors import InputError
from relsim_core.relations.reading import UNCLEAR, Agreement, Reading
from relsim_core.storage.arrays import from_bytes, to_bytes, unit_rows
from relsim_core.storage.formats import Array, Format, load_model, require, save_model, typed
from relsim_core.text.pairs import Pair

KNOWN_FORMAT = Format("RelSim known pairs", 1)
_SHOWN_PAIRS = 3


def known_file(encoder: str) -> str:
    return f"known-{encoder}.npz"


@dataclass(frozen=True)
class KnownPairs:
    model: str
    roles: list[list[str]]
    """For each relation, what its first and its second word are; one name if it is symmetric."""
    pairs: list[list[str]]
    relations: Array
    vectors: Array
    least_fit: float
    """A pair that is less near than this to every relation's centre gets no name."""
    least_kinship: float
    """Two pairs this near are said to share a relation, even if its names differ."""

    @staticmethod
    def load(path: Path) -> "KnownPairs":
        with load_model(path, KNOWN_FORMAT) as (fields, arrays):
            vectors = from_bytes(arrays["vectors"], arrays["steps"])
            relations = arrays["relations"]
            known = KnownPairs(**typed(fields, KnownPairs), relations=relations, vectors=vectors)
            require(vectors.ndim == 2 and relations.shape == (len(vectors),) == (len(known.pairs),))
            require(all(len(pair) == 2 for pair in known.pairs))
            require(relations.min() >= 0 and relations.max() < len(known.roles))
            return known

    def save(self, path: Path) -> None:
        names = ("model", "roles", "pairs", "least_fit", "least_kinship")
        vectors, steps = to_bytes(self.vectors, 31)
        arrays = {"relations": self.relations, "vectors": vectors, "steps": steps}
        save_model(path, KNOWN_FORMAT, {name: getattr(self, name) for name in names}, arrays)

    def fits(self, vectors: Array) -> Array:
        """How near a pair is to each relation, shape (its two orders, relations)."""
        if vectors.shape[-1] != self.vectors.shape[1]:
            raise InputError("The SVM's known pairs are for another model. Train it again.")
        return vectors @ self._centres.T

    def read(self, pair: Pair, vectors: Array) -> Reading:
        """`vectors` are the pair's, in the given order and reversed."""
        fits = self.fits(vectors)
        order, relation = np.unravel_index(fits.argmax(), fits.shape)
        if fits.max() < self.least_fit:
            return Reading(UNCLEAR, (), self.model)
        step, members = -1 if order else 1, np.flatnonzero(self.relations == relation)
        ranked = members[np.argsort(-self.vectors[members] @ vectors[order])][: _SHOWN_PAIRS + 1]
        nearest = [Pair(*self.pairs[row][::step]) for row in ranked]
        others = [each for each in nearest if set(each.terms) != set(pair.terms)]
        name = " and ".join(self.roles[relation][::step])
        return Reading(name, tuple(others[:_SHOWN_PAIRS]), self.model)

    def agreement(self, stem: Array, choice: Array) -> Agreement | None:
        """None when either has no name and they are not near: the model cannot tell."""
        same, crossed = likeness(stem, choice)
        (stem_order, relation), (order, other) = (
            divmod(int(self.fits(each).argmax()), len(self.roles)) for each in (stem, choice)
        )
        named = min(self.fits(stem).max(), self.fits(choice).max()) >= self.least_fit
        if named and relation == other:
            return "same" if order == stem_order or len(self.roles[relation]) == 1 else "reversed"
        if max(same, crossed) < self.least_kinship:
            return "other" if named else None
        return "reversed" if same < self.least_kinship else "same"

    @cached_property
    def _centres(self) -> Array:
        members = self.relations == np.arange(len(self.roles))[:, None]
        return unit_rows(members.astype(np.float32) @ self.vectors)


def likeness(stem: Array, choice: Array) -> tuple[float, float]:
    """Two pairs' mean cosine over both orders, as they stand and with one of them reversed."""
    same, crossed = (
        sum(float(left @ right) for left, right in zip(stem, order, strict=True)) / 2
        for order in (choice, choice[::-1])
    )
    return same, crossed
