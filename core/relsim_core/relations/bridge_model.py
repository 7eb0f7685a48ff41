"""How well a pair fits each bridge, and the few bridges that say best what the pair is.

A relation model gives a pair a vector, and each bridge has a centre: the mean vector of its
examples. A fit is the cosine between the two, put on a scale from 0 to 1.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import msgspec
import numpy as np

from relsim_core.relations.bridge import Bridge, DirectedBridge
from relsim_core.relations.encoder import DIMENSIONS
from relsim_core.relations.grammar import PARTS_OF_SPEECH, are_spelt_alike, word_forms
from relsim_core.storage.arrays import from_bytes, to_bytes, unit_rows
from relsim_core.storage.formats import Array, Format, load_model, require, save_model, typed
from relsim_core.text.pairs import Pair

BRIDGE_FORMAT = Format("RelSim bridge model", 1)
MOST_BRIDGES = 3
_TEMPERATURE = 0.06
_PRIOR_WEIGHT = 0.025
_BROADER_SHARE = 0.55
_PART_PENALTY, _SPELLING_PENALTY = 0.15, 0.5
_LEAST_COSINE, _LEAST_WEIGHT = 0.42, 0.05
"""Of a second or third bridge."""
_MIDPOINT, _STEEPNESS = 0.58, 7.0
"""Of the scale of fits. The midpoint is the cosine that best parts the development questions' stems
from their wrong choices. A steeper scale would hide the differences among poor fits."""
_PARTS = (*PARTS_OF_SPEECH, "name", "any")


def bridges_file(encoder: str) -> str:
    return f"bridges-{encoder}.npz"


@dataclass(frozen=True)
class PairFits:
    """What the bridges make of one ordered pair. It depends on no other pair."""

    fits: Array
    """To each of the model's directed bridges."""
    weights: dict[int, float]
    """The pair's own bridges by place, heaviest first. They add up to 1."""
    vector: Array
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

    def likeness_beyond_bridges(self, other: "PairFits") -> float:
        """The part of the two pairs' cosine that their bridges do not account for."""
        return (
            float(np.vdot(self.remainder, other.vector) + np.vdot(other.remainder, self.vector)) / 2
        )


@dataclass(frozen=True)
class BridgeModel:
    name: str
    """Of the relation model, such as “the large encoder”."""
    bridges: list[Bridge]
    shares: list[float]
    """How much each relation model counts: the offline one, and then the encoder if any."""
    centres: Array
    """Shape (bridges, a pair's two orders, dimensions)."""
    priors: Array
    """The logarithm of each bridge's number of examples, which is larger for a common relation."""

    @staticmethod
    def load(path: Path) -> "BridgeModel":
        with load_model(path, BRIDGE_FORMAT) as (fields, arrays):
            centres = from_bytes(arrays["centres"], arrays["steps"])
            model = BridgeModel(
                **typed(fields, BridgeModel), centres=centres, priors=arrays["priors"]
            )
            require(centres.ndim == 3 and centres.shape[:2] == (len(model.bridges), 2))
            require(model.priors.shape == (len(model.bridges),) and len(model.opposites))
            return model

    def save(self, path: Path) -> None:
        names = "name", "bridges", "shares"
        centres, steps = to_bytes(self.centres)
        fields = msgspec.to_builtins({name: getattr(self, name) for name in names})
        save_model(
            path, BRIDGE_FORMAT, fields, {"centres": centres, "steps": steps, "priors": self.priors}
        )

    @cached_property
    def directed(self) -> list[DirectedBridge]:
        """Every bridge, and then each that is not symmetric in reverse."""
        backward = [DirectedBridge(each, True) for each in self.bridges if not each.symmetric]
        return [*(DirectedBridge(each, False) for each in self.bridges), *backward]

    @cached_property
    def places(self) -> dict[tuple[str, bool], int]:
        return {each.key: place for place, each in enumerate(self.directed)}

    @cached_property
    def opposites(self) -> list[int]:
        """The place of each directed bridge's reverse. A symmetric one is its own."""
        return [self._place(each.bridge.name, not each.reverse) for each in self.directed]

    def read(self, pair: Pair, vector: Array) -> PairFits:
        """`vector` is what `join_vectors` gives for the pair."""
        centres, penalties = self._directed_centres, self._penalties(pair)
        cosines = centres @ vector.ravel() - penalties
        first = self._likeliest(cosines, is_apt=penalties == 0)
        weights = self._mix(first, vector.ravel(), (penalties == 0) & (cosines >= _LEAST_COSINE))
        mix = unit_rows(np.array([*weights.values()]) @ centres[list(weights)])
        remainder = vector - (mix @ vector.ravel()) * mix.reshape(vector.shape)
        fits = 1 / (1 + np.exp(_STEEPNESS * (_MIDPOINT - cosines)))
        return PairFits(fits, weights, vector, remainder)

    def reversed(self, fits: PairFits) -> PairFits:
        """What `read` gives for the reversed pair."""
        weights = {self.opposites[place]: weight for place, weight in fits.weights.items()}
        return PairFits(fits.fits[self.opposites], weights, fits.vector[::-1], fits.remainder[::-1])

    def _likeliest(self, cosines: Array, is_apt: Array) -> int:
        """A broader bridge shares in its narrower ones' odds, so it leads if none stands out."""
        scores = cosines + self._directed_priors
        odds = np.exp((scores - scores.max()) / _TEMPERATURE)
        narrower, broader = self._narrower_and_broader
        odds += _BROADER_SHARE * np.bincount(broader, odds[narrower], len(odds)) * is_apt
        return int(odds.argmax())

    def _mix(self, first: int, vector: Array, may_join: Array) -> dict[int, float]:
        """Adds the bridges that best make up what the first leaves out of the pair's vector
        (orthogonal least squares). None may outweigh the first, the likeliest to be true."""
        places = np.flatnonzero(may_join | (np.arange(len(may_join)) == first))
        centres = self._directed_centres[places].astype(float)
        rests, chosen, weights = centres, [int(places.searchsorted(first))], np.ones(1)
        while len(chosen) < min(MOST_BRIDGES, len(places)):
            last = unit_rows(rests[chosen[-1]])
            rests = rests - np.outer(rests @ last, last)
            gains = rests @ vector / np.sqrt(np.maximum(np.vecdot(rests, rests), 1e-12))
            gains[chosen] = -np.inf
            best = int(gains.argmax())
            mixed = centres[[*chosen, best]]
            tried = np.linalg.solve(mixed @ mixed.T, mixed @ vector)
            tried[0] = tried.max()
            if tried.min() <= _LEAST_WEIGHT * abs(tried.sum()):
                break
            chosen, weights = [*chosen, best], tried
        ranked = np.argsort(-weights, kind="stable").tolist()
        return {int(places[chosen[rank]]): float(weights[rank] / weights.sum()) for rank in ranked}

    def _penalties(self, pair: Pair) -> Array:
        """On the bridges for other parts of speech, and on those about grammar for unlike words."""
        first, second = (
            np.array([word_forms(term).share(part) > 0 for part in _PARTS]) for term in pair.terms
        )
        penalties = _PART_PENALTY * ~(first[self._parts[:, 0]] & second[self._parts[:, 1]])
        if are_spelt_alike(*pair.terms):
            return penalties
        return penalties + _SPELLING_PENALTY * self._is_about_grammar

    @cached_property
    def _is_about_grammar(self) -> Array:
        return np.array([each.bridge.family == "grammar" for each in self.directed])

    def _place(self, name: str, reverse: bool) -> int:
        return self.places.get((name, reverse), self.places[name, False])

    @cached_property
    def _directed_centres(self) -> Array:
        has_direction = [not each.symmetric for each in self.bridges]
        both = np.concatenate([self.centres, self.centres[has_direction, ::-1]])
        return both.reshape(len(both), -1)

    @cached_property
    def _directed_priors(self) -> Array:
        return (
            _PRIOR_WEIGHT
            * self.priors[[self.places[each.bridge.name, False] for each in self.directed]]
        )

    @cached_property
    def _parts(self) -> Array:
        rows = (each.bridge.parts.split()[:: -1 if each.reverse else 1] for each in self.directed)
        return np.array([[_PARTS.index(part) for part in row] for row in rows])

    @cached_property
    def _narrower_and_broader(self) -> Array:
        rows = [
            (place, self._place(each.bridge.broader, each.reverse))
            for place, each in enumerate(self.directed)
            if each.bridge.broader
        ]
        return np.array(rows, int).reshape(-1, 2).T


def join_vectors(vectors: Sequence[Array | None], shares: Sequence[float]) -> Array | None:
    """The relation models' vectors side by side, shape (a pair's two orders, dimensions). Its
    product with a centre is the models' mean cosine, over those that know the pair."""
    known = sum(share for each, share in zip(vectors, shares, strict=True) if each is not None)
    if not known:
        return None
    parts = [
        np.zeros((2, DIMENSIONS)) if each is None else each * np.sqrt(share / 2) / known
        for each, share in zip(vectors, shares, strict=True)
    ]
    return np.hstack(parts, dtype=np.float32)
