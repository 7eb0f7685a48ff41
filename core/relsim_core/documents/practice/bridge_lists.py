"""Which bridges and pairs make clear questions, and which bridges overlap."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

import msgspec

import relsim_data
from relsim_core.relations.bridge import Bridge

_SELF_CONTAINED_FAMILIES = ("grammar", "names")
"""Beside a stem of these, only a choice of the same family could tempt anyone."""


@dataclass(frozen=True)
class BridgeLists:
    kinds: dict[str, frozenset[str]]
    overlaps: dict[str, frozenset[str]]
    unclear: dict[str, str]
    """For a bridge, pairs written as `a:b c:d`."""

    def is_of(self, kinds: Iterable[str], bridge: Bridge) -> bool:
        return any(bridge.name in self.kinds[kind] for kind in kinds)

    def gives_wrong_choices(self, other: Bridge, stems: Bridge) -> bool:
        is_usable = self.is_of(self.kinds, other) or (
            other.family == stems.family and stems.family in _SELF_CONTAINED_FAMILIES
        )
        # A bridge that is in no list overlaps with whatever its broader one does.
        own = {stems.name, stems.broader}
        overlaps = any(other.name in names and own & names for names in self.overlaps.values())
        return is_usable and not (overlaps or other.name in own or other.broader == stems.name)


@cache
def bridge_lists() -> BridgeLists:
    file = relsim_data.QUESTIONS / "practice-bridges.toml"
    return msgspec.toml.decode(file.read_bytes(), type=BridgeLists)
