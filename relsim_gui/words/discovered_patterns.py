"""The candidate patterns ranked by M, and the selected one's pairs that do and don't reverse."""

from collections.abc import Mapping, Sequence

from PySide6.QtWidgets import QRadioButton, QWidget

from relsim_core.symmetric.discovery import MEASURES, Discovered, Example
from relsim_core.text.lone_pair import lone_pair
from relsim_gui import theme
from relsim_gui.widgets.empty_state import EmptyState
from relsim_gui.widgets.labels import ElidedLabel, Label
from relsim_gui.widgets.layouts import column, holder, row
from relsim_gui.widgets.rows import RIGHT, Cell, Column
from relsim_gui.widgets.table import Table

_COUNTED = dict(zip(MEASURES, ("distinct pairs", "occurrences", "words"), strict=True))


class _ExamplePairs(EmptyState):
    def __init__(self, title: str, empty_text: str) -> None:
        self.table: Table[Example] = Table(title, [Column(lambda _: Cell(""), title)])
        super().__init__(self.table)
        self._title, self._empty_text = title, empty_text

    def show_pairs(self, pattern: str, pairs: Sequence[Example]) -> None:
        def phrase(pair: Example) -> Cell:
            slots = {"X": pair[0], "Y": pair[1]}
            phrase = " ".join(slots.get(token, token) for token in pattern.split())
            return Cell(phrase, about=lone_pair(f"{pair[0]} : {pair[1]}") or "")

        self.table.show_rows(
            pairs,
            [
                Column(phrase, self._title, f"in “{pattern}”", share=9),
                Column(lambda pair: Cell(f"{pair[2]:,}"), "Seen", "as shown", "", 4, RIGHT),
                Column(lambda pair: Cell(f"{pair[3]:,}"), "Seen", "reversed", "", 4, RIGHT),
            ],
        )
        self.say("" if pairs else f"{self._empty_text} in “{pattern}”. Select another pattern.")


class DiscoveredPatterns(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._rankings: Mapping[str, Sequence[Discovered]] = {}
        self._in_use: Sequence[str] = ()
        self.selected = ""
        self.measures = {name: QRadioButton(name.capitalize()) for name in MEASURES}
        self.measures[MEASURES[0]].setChecked(True)
        self._meaning = ElidedLabel(size=theme.NOTE, tone="muted")
        self.table: Table[Discovered] = Table("Patterns", self._columns(MEASURES[0], 1))
        self.reversing = _ExamplePairs("Pairs that reverse", "No pair reverses")
        self.one_way = _ExamplePairs("Pairs that don’t", "Every pair reverses")
        heading = row(Label("Rank by M over"), *self.measures.values(), None)
        tables = row(self.table, column(self.reversing, self.one_way), gap=2 * theme.GAP)
        for place in range(2):
            tables.setStretch(place, 1)
        self.state = EmptyState(holder(column(heading, tables, self._meaning)))
        self.setLayout(column(self.state))
        self.table.row_selected.connect(self._show_pairs)
        for choice in self.measures.values():
            choice.clicked.connect(self._rank)

    @property
    def measure(self) -> str:
        return next(name for name, choice in self.measures.items() if choice.isChecked())

    def choose(self, measure: str, pattern: str) -> None:
        self.measures[measure].setChecked(True)
        self.selected = pattern
        if self._rankings:
            self._rank()

    def say(self, message: str) -> None:
        self._rankings = {}
        self.state.say(message)

    def show_patterns(
        self, rankings: Mapping[str, Sequence[Discovered]], in_use: Sequence[str]
    ) -> None:
        self._rankings, self._in_use = rankings, in_use
        self._rank()

    def _rank(self) -> None:
        measure = self.measure
        if not (ranking := self._rankings[measure]):
            self.state.say(
                "This source has too little text to discover patterns. Open a larger one."
            )
            return
        self._meaning.setText(
            f"M is the share of a pattern’s {_COUNTED[measure]} that are seen in both orders."
        )
        self.table.show_rows(ranking, self._columns(measure, ranking[0].symmetry[measure] or 1))
        patterns = [each.pattern for each in ranking]
        self.table.selectRow(patterns.index(self.selected) if self.selected in patterns else 0)
        self.state.say("")
        self.table.scrollTo(self.table.currentIndex())

    def _show_pairs(self, place: int) -> None:
        chosen = self.table.rows.rows[place]
        self.selected = chosen.pattern
        self.reversing.show_pairs(chosen.pattern, chosen.reversing)
        self.one_way.show_pairs(chosen.pattern, chosen.one_way)

    def _columns(self, measure: str, best: float) -> list[Column[Discovered]]:
        def pattern(each: Discovered) -> Cell:
            if (text := each.pattern) in self._in_use:
                return Cell(f"{text}  ✓", ink=theme.ACCENT_DARK, bold=True, value=text)
            return Cell(each.pattern)

        def symmetry(each: Discovered) -> Cell:
            m = each.symmetry[measure]
            fill = theme.ACCENT if each.pattern in self._in_use else theme.EDGE
            return Cell(f"{m:.3f}", fill=fill, bar=(0, m / best), value=m)

        return [
            Column(pattern, "Pattern", "✓ the models use it", share=9),
            Column(symmetry, "M", f"over {measure}", share=7),
            Column(lambda each: Cell(f"{each.instances:,}"), "Seen", "times", "", 5, RIGHT),
        ]
