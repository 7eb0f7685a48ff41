"""Two words: how opposite they are, and the phrases that link them in each order."""

from math import isnan

from relsim_core.symmetric.models import LinkingPhrase
from relsim_gui import theme
from relsim_gui.widgets.empty_state import EmptyState
from relsim_gui.widgets.labels import Label, explained
from relsim_gui.widgets.layouts import Card, row
from relsim_gui.widgets.pair_links import PairsLabel
from relsim_gui.widgets.rows import RIGHT, Cell, Column
from relsim_gui.widgets.table import Table
from relsim_gui.words.lookup import PairLink


class LinkCard(Card):
    def __init__(self) -> None:
        self.title = PairsLabel(bold=True)
        self.antonymy = explained(Label(size=theme.SMALL, bold=True), "antonymy")
        self.table: Table[LinkingPhrase] = Table("Linking phrases", _columns("X", "Y"), 24)
        self.state = EmptyState(self.table)
        self._legend = Label("⇄ symmetric", theme.SMALL, tone="muted")
        super().__init__(self.title, self.state, row(self._legend, None, self.antonymy, gap=0))

    def show_link(self, link: PairLink) -> None:
        first, second = link.pair.terms
        is_known = not isnan(link.antonymy)
        self.title.show_pairs(str(link.pair), [link.pair])
        self.antonymy.setText(f"antonymy {link.antonymy:.2f}")
        self.antonymy.setVisible(is_known)
        self.table.show_rows(link.phrases, _columns(first, second))
        self._legend.setVisible(bool(link.phrases))
        why = "No phrase that links the two is recorded." if is_known else "A word is unknown."
        self.state.say("" if link.phrases else f"{why} Click a neighbour to compare it instead.")

    def say(self, message: str) -> None:
        self.title.show_pairs("Linking phrases", ())
        self.antonymy.hide()
        self._legend.hide()
        self.state.say(message)


def _columns(first: str, second: str) -> list[Column[LinkingPhrase]]:
    def pattern(phrase: LinkingPhrase) -> Cell:
        if phrase.is_symmetric:
            text = phrase.pattern
            return Cell(f"{text}  ⇄", ink=theme.ACCENT_DARK, bold=True, value=text)
        return Cell(phrase.pattern)

    def order(x: str, y: str, is_forward: bool) -> Column[LinkingPhrase]:
        def cell(phrase: LinkingPhrase) -> Cell:
            count = phrase.forward if is_forward else phrase.backward
            words = " ".join({"X": x, "Y": y}.get(each, each) for each in phrase.pattern.split())
            ink = theme.INK if count else theme.MUTED
            return Cell(f"{count:,}", tip=f"“{words}”: {count:,}", ink=ink)

        return Column(cell, x, "first", f"Times seen with “{x}” as X.", 4, RIGHT)

    phrases = Column(pattern, "Phrase", "between them", "Rare phrases may be missing.", 8)
    return [phrases, order(first, second, True), order(second, first, False)]
