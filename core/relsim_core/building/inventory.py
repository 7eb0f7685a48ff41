"""The inventory as training data: each bridge, with pairs that it is true of and near misses."""

from dataclasses import dataclass, replace

from relsim_core.building.exclusions import ExcludedPairs
from relsim_core.building.relation_sets import Relation
from relsim_core.relations.bridge import Bridge
from relsim_core.relations.inventory import inventory_entries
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
        BridgeExamples(each.bridge, _pairs(each.pairs), _pairs(each.misses))
        for each in inventory_entries()
    ]


def _pairs(text: str) -> tuple[Pair, ...]:
    return tuple(Pair(*pair.split(":")) for pair in text.split())
