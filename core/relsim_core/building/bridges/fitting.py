"""Fitting a bridge model: each bridge's centre and most typical examples."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from relsim_core.building.inventory import BridgeExamples
from relsim_core.relations.bridge import Bridge
from relsim_core.relations.bridge_model import BridgeModel, join_vectors
from relsim_core.relations.bridge_reader import RelationModels
from relsim_core.relations.encoder import DIMENSIONS
from relsim_core.storage.formats import Array
from relsim_core.tasks.progress import Progress
from relsim_core.text.pairs import Pair

OFFLINE_SHARES = {"base": 0.6, "large": 0.25}
"""How much the offline model counts beside each encoder."""
_OFFLINE_PAIRS, _ENCODER_PAIRS = 80, 16
"""How many of a bridge's examples make its centre. The encoder is slow to read them."""
_SHOWN_EXAMPLES = 4


def _spread(pairs: Sequence[Pair], most: int) -> Sequence[Pair]:
    """From all through the examples, whose later ones have rarer words."""
    return pairs[:: max(len(pairs) // most, 1)][:most]


@dataclass(frozen=True)
class BridgeFitter:
    models: RelationModels
    progress: Progress

    def fit(self, inventory: Sequence[BridgeExamples]) -> BridgeModel:
        encoded = [pair for each in inventory for pair in _spread(each.pairs, _ENCODER_PAIRS)]
        vectors = self._vectors(encoded)
        bridges, centres = zip(*(self._centre(each, vectors) for each in inventory), strict=True)
        encoder = self.models.encoder
        return BridgeModel(
            name=f"the {encoder.size} encoder" if encoder else "the offline model",
            bridges=list(bridges),
            shares=self._shares,
            centres=np.array(centres),
            priors=np.log([len(each.pairs) for each in inventory]),
        )

    @property
    def _shares(self) -> list[float]:
        if not (encoder := self.models.encoder):
            return [1.0]
        return [OFFLINE_SHARES[encoder.size], 1 - OFFLINE_SHARES[encoder.size]]

    def _vectors(self, pairs: Sequence[Pair]) -> dict[Pair, Array]:
        if encoder := self.models.encoder:
            encoder.encode([*pairs, *(pair.reversed() for pair in pairs)], self.progress)
        vectors = {}
        for done, pair in enumerate(pairs):
            self.progress.report("Reading the bridges' examples", done, len(pairs))
            if (vector := join_vectors(self.models.vectors(pair), self._shares)) is not None:
                vectors[pair] = vector
        return vectors

    def _centre(self, examples: BridgeExamples, vectors: dict[Pair, Array]) -> tuple[Bridge, Array]:
        """The bridge with its most typical examples, and their mean."""
        pairs = [pair for pair in _spread(examples.pairs, _ENCODER_PAIRS) if pair in vectors]
        offline = (
            self.models.offline_vectors(pair) for pair in _spread(examples.pairs, _OFFLINE_PAIRS)
        )
        sums = [np.sum([each for each in offline if each is not None], axis=0)]
        if self.models.encoder:
            sums.append(np.sum([vectors[pair][:, DIMENSIONS:] for pair in pairs], axis=0))
        if examples.bridge.symmetric:
            sums = [each + each[::-1] for each in sums]
        parts = zip(sums, self._shares, strict=True)
        centre = np.hstack([part * np.sqrt(share) / np.linalg.norm(part) for part, share in parts])
        typical = sorted(pairs, key=lambda pair: -float(np.vdot(vectors[pair], centre)))
        return replace(examples.bridge, examples=tuple(typical[:_SHOWN_EXAMPLES])), centre
