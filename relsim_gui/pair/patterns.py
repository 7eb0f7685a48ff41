"""The patterns that join a pair's words in one order, with their own and borrowed counts."""

from relsim_core import Pair
from relsim_core.analogy.explain.readability import spoken
from relsim_core.analogy.method.pair_counts import PairPattern
from relsim_core.analogy.relate.patterns import is_reversed, own_count
from relsim_core.analogy.relate.profile import PairProfile
from relsim_core.documents.glossary import GLOSSARY
from relsim_gui import theme
from relsim_gui.pair.section import Section
from relsim_gui.widgets.rows import RIGHT, Cell, Column
from relsim_gui.widgets.table import Table

_ROW_HEIGHT = 22
_LENDERS_IN_TIP = 6
_OWN = "How often it joins the pair's own words. The default preset adds up their inflections."


class OrderPatterns(Section):
    _pair: Pair

    def __init__(self, *, reverse: bool) -> None:
        self._reverse = reverse
        columns = [
            Column(self._pattern, "Pattern", "", GLOSSARY["pattern"], 11),
            Column(_own, "Own", "", _OWN, 3, RIGHT),
            Column(_borrowed, "Borrowed", "", GLOSSARY["borrowing"], 5, RIGHT),
        ]
        title = "Reversed" if reverse else "Patterns"
        self.table = Table("Reversed patterns" if reverse else title, columns, _ROW_HEIGHT)
        super().__init__(title, self.table)

    def show_profile(self, profile: PairProfile) -> None:
        pair = self._pair = profile.pair
        patterns = [each for each in profile.patterns if is_reversed(each) == self._reverse]
        slots = [f"X = {pair.first}", f"Y = {pair.second}"]
        self.remark.setText(" … ".join(slots[::-1] if self._reverse else slots))
        self.table.show_rows(patterns)
        none = f"There is none in this order in {profile.source.name}."
        self.state.say("" if patterns else "A search failed." if profile.searches.failed else none)

    def _pattern(self, pattern: PairPattern) -> Cell:
        ink = theme.BORROWED if pattern.borrowed else theme.INK
        return Cell(pattern.pattern, tip=spoken(pattern.pattern, self._pair), ink=ink)


def _own(pattern: PairPattern) -> Cell:
    count = own_count(pattern)
    return Cell(f"{count:,}", ink=theme.INK if count else theme.MUTED, value=float(count))


def _borrowed(pattern: PairPattern) -> Cell:
    if not pattern.borrowed_count:
        return Cell("", value=0.0)
    lenders = ", ".join(map(str, pattern.lenders[:_LENDERS_IN_TIP]))
    return Cell(
        f"≈ {pattern.borrowed_count:,.2f}",
        tip=f"Lent by {lenders}",
        ink=theme.BORROWED,
        size=theme.NOTE,
        value=pattern.borrowed_count,
    )
