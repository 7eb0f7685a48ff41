"""From a pair to its bridges: the relation models' vector, its fits, and the sentences."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from relsim_core.relations.bridge import BridgeFit, PairBridge
from relsim_core.relations.bridge_model import BridgeModel, PairFits, join_vectors
from relsim_core.relations.bridge_search import BridgeSearch
from relsim_core.relations.encoder import Encoder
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

    def vectors(self, pair: Pair, progress: Progress | None = None) -> list[Array | None]:
        """Each model's, with a row for each order. None where it does not know the pair."""
        offline = self.offline_vectors(pair)
        if not self.encoder:
            return [offline]
        return [offline, self.encoder.encode([pair, pair.reversed()], progress)]

    def offline_vectors(self, pair: Pair) -> Array | None:
        if not (inputs := self.inputs.read(pair)):
            return None
        return self.offline.encode(self.inputs.word_vectors(np.array(inputs.entries)), inputs)


@dataclass(frozen=True)
class BridgeReader:
    """Any thread may use it."""

    model: BridgeModel
    relation_models: RelationModels

    def read(self, pair: Pair, progress: Progress | None = None) -> PairFits | None:
        """None when no model knows the pair."""
        vector = join_vectors(self.relation_models.vectors(pair, progress), self.model.shares)
        return None if vector is None else self.model.read(pair, vector)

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
            examples=tuple(each for each in directed.examples if {*each.terms} != {*pair.terms}),
            wordings=directed.wordings,
        )
