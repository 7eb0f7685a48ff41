"""A choice's patterns in two colours: those it shares with the stem, and the rest."""

from dataclasses import dataclass

from PySide6.QtGui import QResizeEvent

from relsim_core import Pair
from relsim_core.analogy.explain.shared_patterns import choice_patterns
from relsim_core.analogy.verdict import ChoiceVerdict
from relsim_gui import theme
from relsim_gui.widgets.empty_state import EmptyState
from relsim_gui.widgets.labels import span
from relsim_gui.widgets.layouts import Card
from relsim_gui.widgets.pair_links import PairsLabel
from relsim_gui.widgets.paragraph_list import ParagraphList
from relsim_gui.widgets.rows import Cell

_Group = tuple[bool, list[str]]
"""Whether they are shared with the stem, and the phrases."""
_LEAST_SHOWN = 6
_PIXELS_FOR_EACH = 13_000
"""Of the card's area, for one more pattern in each group."""


@dataclass(frozen=True)
class Phrases:
    """A choice's patterns in words. They take too long to word on the GUI thread."""

    shared: list[str]
    rest: list[str]
    untried: int

    @staticmethod
    def of(choice: ChoiceVerdict) -> "Phrases":
        patterns = choice_patterns(choice)
        return Phrases(
            [str(each) for each in patterns if each.is_shared],
            [str(each) for each in patterns if each.is_settled and not each.is_shared],
            sum(not each.is_settled for each in patterns),
        )


class SharedPatterns(Card):
    def __init__(self, name: str) -> None:
        self.title = PairsLabel(bold=True)
        self._most = _LEAST_SHOWN
        self.view: ParagraphList[_Group] = ParagraphList(name, lambda each: _cell(each, self._most))
        self.state = EmptyState(self.view)
        super().__init__(self.title, self.state)

    def show_patterns(self, pair: Pair, phrases: Phrases) -> None:
        shared, rest, untried = phrases.shared, phrases.rest, phrases.untried
        remark = f" ({untried} not tried)" if untried else ""
        self.title.show_pairs(f"Patterns of {pair}{remark}", [pair])
        self.view.rows.show([(True, shared), (False, rest)])
        has_any = shared or rest or untried
        self.state.say("" if has_any else f"This source and preset give {pair} no pattern.")

    def resizeEvent(self, event: QResizeEvent) -> None:
        most = max(self.width() * self.height() // _PIXELS_FOR_EACH, _LEAST_SHOWN)
        if most != self._most:
            self._most = most
            self.view.rows.show(self.view.rows.rows)


def _cell(group: _Group, most: int) -> Cell:
    is_shared, phrases = group
    ink, fill = (
        (theme.ACCENT_DARK, theme.ACCENT_TINT) if is_shared else (theme.ERROR, theme.ERROR_TINT)
    )
    heading = f"{'Shared with the stem' if is_shared else 'Not shared'}: {len(phrases) or 'none'}"
    chips = (
        span(f" {phrase} ".replace(" ", "\xa0"), ink, theme.NOTE, f"background-color:{fill}")
        for phrase in phrases[:most]
    )
    more = span("…", theme.MUTED) if len(phrases) > most else ""
    html = (
        f'<div style="line-height:120%"><b>{span(heading, ink, theme.NOTE)}</b>&nbsp; '
        f"{'&nbsp; '.join(chips)} {more}</div>"
    )
    tip = "\n".join(["≈ marks what is only borrowed from neighbours.", *phrases[:30]])
    return Cell(heading, "; ".join(phrases), tip, html=html)
