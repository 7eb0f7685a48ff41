"""The model-written inventory: each bridge, with pairs that it is true of and near misses."""

from dataclasses import dataclass, replace

import msgspec

import relsim_data
from relsim_core.building.exclusions import ExcludedPairs
from relsim_core.building.relation_sets import Relation
from relsim_core.relations.bridge import Bridge
from relsim_core.text.pairs import Pair


@dataclass(frozen=True)
class BridgeExamples:
    bridge: Bridge
    pairs: tuple[Pair, ...]
    misses: tuple[Pair, ...]

    def without(self, excluded: ExcludedPairs) -> "BridgeExamples":
        return replace(
            self,
            pairs=excluded.remove_from(self.pairs),
            misses=excluded.remove_from(self.misses),
        )

    def as_relation(self) -> Relation:
        bridge = self.bridge
        return Relation(
            bridge.name, "bridges", bridge.symmetric, self.pairs, bridge.broader, self.misses
        )


def read_inventory() -> list[BridgeExamples]:
    return [
        BridgeExamples(
            msgspec.convert(row | {"family": file.stem}, Bridge),
            _pairs(row["pairs"]),
            _pairs(row["misses"]),
        )
        for file in sorted(relsim_data.BRIDGES.glob("*.jsonl"))
        for row in msgspec.json.Decoder().decode_lines(file.read_bytes())
    ]


def _pairs(text: str) -> tuple[Pair, ...]:
    return tuple(Pair(*pair.split(":")) for pair in text.split())
