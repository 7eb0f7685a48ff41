"""The corpus's wordings that go with a bridge, and each pair's count of them."""

from functools import partial

from relsim_core import Verdict
from relsim_core.analogy.explain.bridge_wordings import BridgeWording, bridge_wordings
from relsim_core.analogy.explain.stem_pattern import FilledPattern
from relsim_core.relations.bridge import PairBridge
from relsim_core.text.pairs import choice_letter
from relsim_gui import theme
from relsim_gui.widgets.empty_state import EmptyState
from relsim_gui.widgets.labels import ElidedLabel, Label, Paragraph
from relsim_gui.widgets.layouts import Card, row
from relsim_gui.widgets.rows import Cell, Column
from relsim_gui.widgets.table import Table

_ROW_HEIGHT = 23


class Wordings(Card):
    """A row is a choice's place, or None for the stem."""

    _verdict: Verdict

    def __init__(self) -> None:
        self._pairs = Column(self._pair, "Pair", share=8)
        self.table = Table("The bridge's wordings in the corpus", [self._pairs], _ROW_HEIGHT)
        self.table.setSelectionMode(self.table.SelectionMode.NoSelection)
        self.state = EmptyState(self.table)
        self._remark = ElidedLabel(size=theme.SMALL, tone="muted")
        self.against = Paragraph(size=theme.NOTE, tone="bad")
        heading = row(Label("What the corpus says", bold=True), self._remark)
        heading.setStretch(1, 1)
        super().__init__(heading, self.state, self.against)

    def show_bridge(self, verdict: Verdict, bridge: PairBridge) -> None:
        self._verdict = verdict
        wordings = bridge_wordings(verdict, bridge)
        columns = (
            Column(partial(self._finding, each), each.pattern, share=10) for each in wordings
        )
        self.table.show_rows([None, *range(len(verdict.choices))], [self._pairs, *columns])
        self.state.say("" if wordings else "No readable wording goes with this bridge.")
        self._remark.setText(
            f"Wordings that go with this bridge. A quoted phrase occurs in {verdict.source.name} "
            "word for word."
        )
        self.against.say(_against(verdict, wordings))

    def _pair(self, place: int | None) -> Cell:
        if place is None:
            stem = self._verdict.question.stem
            return Cell(str(stem), bold=True, size=theme.NOTE, about=stem)
        pair = self._verdict.choices[place].pair
        text = f"{choice_letter(place)}  {pair}"
        is_pick = place == self._verdict.pick
        ink = theme.ACCENT_DARK if is_pick else theme.INK
        return Cell(text, ink=ink, bold=is_pick, size=theme.NOTE, about=pair)

    def _finding(self, wording: BridgeWording, place: int | None) -> Cell:
        filled = wording.stem if place is None else wording.choices[place]
        text, tip, fill = _brief(filled), f"{filled.pair}: {filled.finding}", ""
        if filled.fits:
            is_against = place in wording.against(self._verdict.pick)
            ink, fill = theme.INK, theme.ERROR_TINT if is_against else theme.ACCENT_TINT
            tip = f"{text}\nThis speaks against the pick." if is_against else text
        elif filled.hits.value is None:
            ink = theme.ERROR
        else:
            ink = theme.BORROWED if filled.hits.borrowed else theme.MUTED
        return Cell(text, tip=tip, ink=ink, fill=fill, size=theme.NOTE)


def _brief(filled: FilledPattern) -> str:
    if filled.quote and not filled.quote.is_borrowed:
        return f"{filled.quote.count:,} × “{filled.quote.phrase}”"
    return "similar words only" if filled.hits.only_borrowed else filled.finding


def _against(verdict: Verdict, wordings: list[BridgeWording]) -> str:
    rivals = sorted({place for each in wordings for place in each.against(verdict.pick)})
    if not rivals:
        return ""
    return (
        f"Against the pick: the stem shares a wording with {', '.join(map(choice_letter, rivals))} "
        "in which the pick was not seen."
    )
