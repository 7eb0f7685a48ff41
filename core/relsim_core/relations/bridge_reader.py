"""From a pair to its bridges: the relation models' vector, its fits, and the sentences."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from relsim_core.relations.bridge import BridgeFit, PairBridge
from relsim_core.relations.bridge_model import BridgeModel, PairFits, join_vectors
from relsim_core.relations.bridge_search import BridgeSearch
from relsim_core.relations.encoder import DIMENSIONS, Encoder
from relsim_core.relations.offline_inputs import InputReader
from relsim_core.relations.offline_model import OfflineModel
from relsim_core.relations.sentences import bridge_sentence
from relsim_core.storage.formats import Array
from relsim_core.tasks.progress import Progress
from relsim_core.text.pairs import Pair


@dataclass(frozen=True)
class RelationModels:
    """The offline model, and the encoder if one was chosen."""

    inputs: InputReader
    offline: OfflineModel
    encoder: Encoder | None = None

    def joined_vectors(
        self, pairs: Sequence[Pair], shares: Sequence[float], progress: Progress | None = None
    ) -> list[Array | None]:
        """What `join_vectors` gives for each pair. None for one that no model knows."""
        by_model = [self.offline_vectors(pairs)]
        if self.encoder:
            both_orders = [ordered for pair in pairs for ordered in (pair, pair.reversed())]
            encoded = self.encoder.encode(both_orders, progress)
            by_model.append(list(encoded.reshape(-1, 2, DIMENSIONS)))
        return [join_vectors(each, shares) for each in zip(*by_model, strict=True)]

    def offline_vectors(self, pairs: Sequence[Pair]) -> list[Array | None]:
        known = {pair: inputs for pair in pairs if (inputs := self.inputs.read(pair))}
        if not known:
            return [None] * len(pairs)
        words = np.vstack([self.inputs.pair_vectors(each.entries) for each in known.values()])
        vectors = self.offline.encode(words, list(known.values())).reshape(-1, 2, DIMENSIONS)
        return list(map(dict(zip(known, vectors, strict=True)).get, pairs))


@dataclass(frozen=True)
class BridgeReader:
    """Any thread may use it."""

    model: BridgeModel
    relation_models: RelationModels

    def read(
        self, pairs: Sequence[Pair], progress: Progress | None = None
    ) -> list[PairFits | None]:
        """None for a pair that no model knows."""
        joined = self.relation_models.joined_vectors(pairs, self.model.shares, progress)
        return [
            None if vector is None else self.model.read(pair, vector)
            for pair, vector in zip(pairs, joined, strict=True)
        ]

    def bridges_of(self, pair: Pair, fits: PairFits | None) -> tuple[PairBridge, ...]:
        if fits is None:
            return ()
        return tuple(self._bridge(pair, fits, place) for place in fits.weights)

    def tried_on(
        self, pair: Pair, fits: PairFits | None, places: Sequence[int]
    ) -> tuple[BridgeFit, ...]:
        return tuple(
            BridgeFit(self.sentence(place, pair), float(fits.fits[place]) if fits else None)
            for place in places
        )

    @cached_property
    def search(self) -> BridgeSearch:
        return BridgeSearch(self.model.directed, self.relation_models.inputs.lexicon)

    def sentence(self, place: int, pair: Pair) -> str:
        return bridge_sentence(
            self.model.directed[place], pair, self.relation_models.inputs.lexicon
        )

    def _bridge(self, pair: Pair, fits: PairFits, place: int) -> PairBridge:
        directed = self.model.directed[place]
        return PairBridge(
            *directed.key,
            template=directed.template,
            gloss=directed.gloss,
            sentence=self.sentence(place, pair),
            weight=fits.weights[place],
            fit=float(fits.fits[place]),
            examples=directed.examples_besides(pair),
            wordings=directed.wordings,
        )
