"""How well a pair fits each bridge, and the few bridges that say best what the pair is.

A relation model gives a pair a vector, and each bridge has a centre: the mean vector of its
examples. A fit is the cosine between the two, put on a scale from 0 to 1.
"""

from dataclasses import dataclass

from relsim_core.storage.formats import Array, Format

BRIDGE_FORMAT = Format("RelSim bridge model", 1)


def bridges_file(encoder: str) -> str:
    return f"bridges-{encoder}.npz"


@dataclass(frozen=True)
class PairFits:
    """What the bridges make of one ordered pair. It depends on no other pair."""

    fits: Array
    """To each of the model's directed bridges."""
    weights: dict[int, float]
    """The pair's own bridges by place, heaviest first. They add up to 1."""
    remainder: Array
    """The part of its vector that its own bridges do not account for."""
    is_chosen: bool = False
    """Whether a user chose its bridge."""

    @property
    def first(self) -> int:
        return next(iter(self.weights))

    def score(self, other: "PairFits") -> float:
        """The other pair's bridge score: its fit to each of this pair's bridges, weighted."""
        return sum(weight * float(other.fits[place]) for place, weight in self.weights.items())


@dataclass(frozen=True)
class BridgeModel:
    name: str
