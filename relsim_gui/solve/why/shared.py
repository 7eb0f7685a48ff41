"""A choice's patterns in two colours: those it shares with the stem, and the rest."""

from relsim_core import Pair
from relsim_core.analogy.sharing import ChoicePattern
from relsim_gui import theme
from relsim_gui.widgets.empty_state import EmptyState
from relsim_gui.widgets.labels import ElidedLabel, span
from relsim_gui.widgets.layouts import Card
from relsim_gui.widgets.paragraph_list import ParagraphList
from relsim_gui.widgets.rows import Cell

_Group = tuple[bool, list[ChoicePattern]]
"""Whether they are shared, and the patterns."""
_MOST_SHOWN = 6


class SharedPatterns(Card):
    def __init__(self, name: str) -> None:
        self.title = ElidedLabel(bold=True)
        self.view = ParagraphList(name, _cell)
        self.state = EmptyState(self.view)
        super().__init__(self.title, self.state)

    def show_patterns(self, pair: Pair, patterns: list[ChoicePattern]) -> None:
        shared = [each for each in patterns if each.is_shared]
        rest = [each for each in patterns if each.is_settled and not each.is_shared]
        untried = sum(not each.is_settled for each in patterns)
        self.title.setText(f"Patterns of {pair}" + f" ({untried} not tried)" * bool(untried))
        self.view.rows.show([(True, shared), (False, rest)])
        self.state.say("" if patterns else f"This source and preset give {pair} no pattern.")


def _cell(group: _Group) -> Cell:
    is_shared, patterns = group
    ink, fill = (
        (theme.ACCENT_DARK, theme.ACCENT_TINT) if is_shared else (theme.ERROR, theme.ERROR_TINT)
    )
    heading = f"{'Shared with the stem' if is_shared else 'Not shared'}: {len(patterns) or 'none'}"
    phrases = ["≈ " * each.is_borrowed + each.phrase for each in patterns]
    chips = (
        span(f" {phrase} ".replace(" ", "\xa0"), ink, theme.NOTE, f"background-color:{fill}")
        for phrase in phrases[:_MOST_SHOWN]
    )
    more = span("…", theme.MUTED) * (len(phrases) > _MOST_SHOWN)
    html = (
        f'<div style="line-height:120%"><b>{span(heading, ink, theme.NOTE)}</b>&nbsp; '
        f"{'&nbsp; '.join(chips)} {more}</div>"
    )
    tip = "\n".join(["≈ marks what is only borrowed from neighbours.", *phrases[:30]])
    return Cell(heading, "; ".join(phrases), tip, html=html)
