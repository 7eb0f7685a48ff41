"""Fitting a bridge model: each bridge's centre and most typical examples."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from relsim_core.building.inventory import BridgeExamples
from relsim_core.relations.bridge import Bridge
from relsim_core.relations.bridge_model import BridgeModel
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
        fitted = []
        for done, examples in enumerate(inventory):
            self.progress.report("Reading the bridges' examples", done, len(inventory))
            fitted.append(self._centre(examples))
        bridges, centres = zip(*fitted, strict=True)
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

    def _centre(self, examples: BridgeExamples) -> tuple[Bridge, Array]:
        """The bridge with its most typical examples, and their mean."""
        pairs = _spread(examples.pairs, _ENCODER_PAIRS)
        joined = self.models.joined_vectors(pairs, self._shares)
        vectors = {pair: each for pair, each in zip(pairs, joined, strict=True) if each is not None}
        offline = self.models.offline_vectors(_spread(examples.pairs, _OFFLINE_PAIRS))
        sums = [np.sum([each for each in offline if each is not None], axis=0)]
        if self.models.encoder:
            sums.append(np.sum([each[:, DIMENSIONS:] for each in vectors.values()], axis=0))
        if examples.bridge.symmetric:
            sums = [each + each[::-1] for each in sums]
        parts = zip(sums, self._shares, strict=True)
        centre = np.hstack([part * np.sqrt(share) / np.linalg.norm(part) for part, share in parts])
        typical = sorted(vectors, key=lambda pair: -float(np.vdot(vectors[pair], centre)))
        return replace(examples.bridge, examples=tuple(typical[:_SHOWN_EXAMPLES])), centre
