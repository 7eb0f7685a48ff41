"""Two pairs side by side: what only the first has, what both have, and what only the second has."""

from functools import partial

from PySide6.QtWidgets import QWidget

from relsim_core.analogy.relate.difference import ComparedBridge, ComparedWording, PairDifference
from relsim_core.documents.figures import fit_text
from relsim_core.documents.glossary import GLOSSARY
from relsim_gui import theme
from relsim_gui.widgets.empty_state import EmptyState
from relsim_gui.widgets.labels import Paragraph
from relsim_gui.widgets.layouts import ACROSS, Card, Splitter, column
from relsim_gui.widgets.pair_links import PairsLabel
from relsim_gui.widgets.rows import RIGHT, Cell, Column
from relsim_gui.widgets.table import Table

_ROW_HEIGHT = 22
_KEY = (
    "Each row has the first pair's figure, then the second's: a fit for a bridge, as a model "
    "judges it, and a count for a wording. ≈ marks a count borrowed from SP neighbours."
)


class DifferenceView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.groups = (
            _Group("Only the first", (True, False)),
            _Group("Both", (True, True)),
            _Group("Only the second", (False, True)),
        )
        self.summary = Paragraph(size=theme.NOTE, tone="muted")
        groups = Splitter("pair/difference", ACROSS, dict.fromkeys(self.groups, 1))
        layout = column(groups, self.summary)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def show_difference(self, difference: PairDifference) -> None:
        self.summary.setText(f"{difference.summary} {_KEY}")
        for group in self.groups:
            group.show_difference(difference)


class _Group(Card):
    def __init__(self, name: str, holders: tuple[bool, bool]) -> None:
        self._holders = holders
        self.title = PairsLabel(size=theme.TITLE, bold=True)
        self.bridges: Table[ComparedBridge] = Table(
            f"{name}: bridges", [Column(_bridge, "Bridge")], _ROW_HEIGHT
        )
        self.wordings: Table[ComparedWording] = Table(
            f"{name}: wordings", [Column(_wording, "Wording")], _ROW_HEIGHT
        )
        self.bridge_state, self.wording_state = EmptyState(self.bridges), EmptyState(self.wordings)
        parts = column(self.bridge_state, self.wording_state)
        parts.setStretch(0, 2)
        parts.setStretch(1, 3)
        super().__init__(self.title, parts)

    def show_difference(self, difference: PairDifference) -> None:
        pairs = [each.pair for each in difference.profiles]
        if all(self._holders):
            self.title.show_pairs("Both", [])
        else:
            own = pairs[self._holders.index(True)]
            self.title.show_pairs(f"Only  {own}", [own])
        bridges = [each for each in difference.bridges if each.holders == self._holders]
        wordings = [each for each in difference.wordings if each.holders == self._holders]
        sides = list(enumerate(zip(("1st", "2nd"), map(str, pairs), strict=True)))
        fits = [Column(partial(_fit, n), title, "", tip, 2, RIGHT) for n, (title, tip) in sides]
        counts = [Column(partial(_count, n), title, "", tip, 2, RIGHT) for n, (title, tip) in sides]
        self.bridges.show_rows(
            bridges, [Column(_bridge, "Bridge", "", GLOSSARY["bridge"], 10), *fits]
        )
        self.wordings.show_rows(wordings, [Column(_wording, "Wording", share=10), *counts])
        self.bridge_state.say("" if bridges else "No bridge.")
        has_failed = any(each.searches.failed for each in difference.profiles)
        self.wording_state.say(
            "A search failed." if has_failed else "" if wordings else "No wording."
        )


def _bridge(bridge: ComparedBridge) -> Cell:
    tip = "\n".join(f"{each[:-1]}?" for each in bridge.sentences)
    return Cell(bridge.template, tip=tip, size=theme.NOTE)


def _fit(side: int, bridge: ComparedBridge) -> Cell:
    fit, has_it = bridge.fits[side], bridge.holders[side]
    ink = theme.INK if has_it else theme.MUTED
    text = "–" if fit is None else fit_text(fit)
    return Cell(text, ink=ink, bold=has_it, size=theme.NOTE, value=fit)


def _wording(wording: ComparedWording) -> Cell:
    return Cell(wording.pattern, size=theme.NOTE)


def _count(side: int, wording: ComparedWording) -> Cell:
    own, borrowed = wording.own[side], wording.borrowed[side]
    if own or not wording.holders[side]:
        ink = theme.INK if own else theme.MUTED
        return Cell(f"{own:,}", ink=ink, bold=bool(own), size=theme.NOTE, value=float(own))
    return Cell(f"≈{borrowed:.2g}", ink=theme.BORROWED, size=theme.NOTE)
