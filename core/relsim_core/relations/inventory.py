"""Reading the model-written inventory: each bridge, with pairs that it is true of."""

from dataclasses import dataclass
from functools import cache

import msgspec

import relsim_data
from relsim_core.relations.bridge import Bridge


@dataclass(frozen=True)
class InventoryEntry:
    """Its pairs stay as written, `a:b c:d`, since making an object of each of them is slow."""

    bridge: Bridge
    pairs: str
    misses: str


def inventory_entries() -> list[InventoryEntry]:
    return [
        InventoryEntry(
            msgspec.convert(row | {"family": file.stem}, Bridge), row["pairs"], row["misses"]
        )
        for file in sorted(relsim_data.BRIDGES.glob("*.jsonl"))
        for row in msgspec.json.Decoder().decode_lines(file.read_bytes())
    ]


@cache
def bridge_families() -> dict[str, str]:
    """Each bridge's name, and its family."""
    return {each.bridge.name: each.bridge.family for each in inventory_entries()}
