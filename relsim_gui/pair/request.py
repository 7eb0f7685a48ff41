"""What the Pair page is asked to show, which its history and a slide both keep."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from relsim_core import InputError, Pair
from relsim_core.text.notation import parse_pair
from relsim_core.text.pairs import MAX_CHOICES
from relsim_gui.widgets.saved_views import completed

OVERVIEW, DIFFERENCE, MAP, PARALLELOGRAM = TABS = "overview", "difference", "map", "parallelogram"
"""Decks store these names."""


@dataclass(frozen=True)
class PairRequest:
    pair: Pair
    others: tuple[Pair, ...] = ()
    """All are on the map, and the first is set beside the pair. With none, its likest pair is."""
    tab: str = OVERVIEW

    def __post_init__(self) -> None:
        if len(self.others) > MAX_CHOICES:
            raise InputError(f"At most {MAX_CHOICES} pairs can be set beside it.")
        if self.tab not in TABS:
            raise InputError(f"Its “tab” must be one of {', '.join(TABS)}.")

    @staticmethod
    def from_json(state: Mapping[str, Any]) -> "PairRequest":
        view = completed(state, {"pair": "", "others": [], "tab": OVERVIEW})
        others = tuple(map(parse_pair, view["others"]))
        return PairRequest(parse_pair(view["pair"]), others, view["tab"])

    def to_json(self) -> dict[str, Any]:
        return {"pair": str(self.pair), "others": list(map(str, self.others)), "tab": self.tab}

    def beside(self, other: Pair) -> "PairRequest":
        """With this pair first among the others."""
        return replace(self, others=tuple(dict.fromkeys((other, *self.others)))[:MAX_CHOICES])

    def corrected(self, wrong: str, word: str) -> "PairRequest":
        pair, *others = (
            Pair(*(word if term == wrong else term for term in each.terms))
            for each in (self.pair, *self.others)
        )
        return PairRequest(pair, tuple(others), self.tab)
