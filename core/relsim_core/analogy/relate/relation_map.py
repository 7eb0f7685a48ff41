"""Some pairs among the inventory's pairs that are nearest to them, laid flat."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np

from relsim_core.analogy.counts.lookup import PairLookup
from relsim_core.analogy.relate.projection import flatten, loss_in_words
from relsim_core.errors import InputError
from relsim_core.relations.bridge_model import BridgeModel, PairFits
from relsim_core.relations.inventory_index import Example, bundled_inventory_index, offline_part
from relsim_core.relations.sentences import bridge_sentence
from relsim_core.text.pairs import Pair

_KNOWN_PAIRS = 180
_OF_ONE_BRIDGE = 15


@dataclass(frozen=True)
class MapPoint:
    pair: Pair
    x: float
    y: float
    cosine: float
    """With the first pair asked for, in all the dimensions."""
    family: str = ""
    sentence: str = ""
    """A known pair's bridge has these. A pair that was asked for has neither."""


@dataclass(frozen=True)
class RelationMap:
    asked: tuple[MapPoint, ...]
    known: tuple[MapPoint, ...]
    kept: float
    """The share of the variance that the picture keeps."""
    dimensions: int
    missing: tuple[Pair, ...]
    """Those asked for that the offline model does not know."""

    @property
    def families(self) -> list[str]:
        """The commonest first."""
        return [name for name, _ in Counter(each.family for each in self.known).most_common()]

    @property
    def caption(self) -> str:
        pairs = f"{len(self.asked) + len(self.known)} pairs"
        parts = [loss_in_words(self.kept, pairs, self.dimensions)]
        first, *others = self.asked
        if len(others) > 1:
            nearest = max(others, key=lambda point: point.cosine)
            parts.append(
                f"Before flattening, the nearest to {first.pair} of the others is {nearest.pair}."
            )
        if self.missing:
            parts.append(f"Unknown, and so not shown: {', '.join(map(str, self.missing))}.")
        return " ".join(parts)


def map_relations(pairs: Sequence[Pair], lookup: PairLookup) -> RelationMap:
    """Places come from the offline model's vectors, which are all that known pairs have."""
    assert lookup.bridges
    model, lexicon = lookup.bridges.model, lookup.bridges.relation_models.inputs.lexicon
    lookup.read_ahead(pairs)
    read = {p: fits for p in pairs if (fits := lookup.fits(p)) and offline_part(fits).any()}
    if pairs[0] not in read:
        raise InputError(f"The offline model does not know {pairs[0]}, so it has no place.")
    found: dict[Pair, Example] = {}
    for fits in read.values():
        lookup.searches.progress.check()
        near = (each for each in _varied(fits, model, len(read)) if each.pair not in read)
        found |= {each.pair: each for each in islice(near, _KNOWN_PAIRS // len(read))}
    vectors = np.array([*map(offline_part, read.values()), *(e.vector for e in found.values())])
    places, kept = flatten(vectors)
    numbers = np.column_stack([places, vectors @ vectors[0]]).tolist()
    asked = (MapPoint(pair, *row) for pair, row in zip(read, numbers, strict=False))
    known = (
        MapPoint(
            pair,
            x,
            y,
            cosine,
            each.bridge.bridge.family,
            bridge_sentence(each.bridge, pair, lexicon),
        )
        for (pair, each), (x, y, cosine) in zip(found.items(), numbers[len(read) :], strict=True)
    )
    missing = tuple(pair for pair in pairs if pair not in read)
    return RelationMap(tuple(asked), tuple(known), kept, vectors.shape[1], missing)


def _varied(fits: PairFits, model: BridgeModel, among: int) -> Iterator[Example]:
    """The nearest, but only a few of each bridge, so that the bridges around it show too."""
    taken: Counter[str] = Counter()
    for example in bundled_inventory_index().nearest(fits, model):
        taken[example.bridge.bridge.name] += 1
        if taken[example.bridge.bridge.name] <= _OF_ONE_BRIDGE / among**0.5:
            yield example
