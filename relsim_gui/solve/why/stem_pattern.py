"""The stem's most telling wording, tried on every choice."""

from PySide6.QtCore import Qt

from relsim_core.analogy.explain.stem_pattern import StemPattern, why_no_stem_pattern
from relsim_core.text.pairs import choice_letter
from relsim_gui import theme
from relsim_gui.solve.solution import Solution
from relsim_gui.widgets.empty_state import EmptyState
from relsim_gui.widgets.labels import Label, Paragraph, explained
from relsim_gui.widgets.layouts import Card
from relsim_gui.widgets.rows import Cell, Column
from relsim_gui.widgets.table import Table


class StemPatternTable(Card):
    _stem_pattern: StemPattern

    def __init__(self) -> None:
        self._compared: tuple[int, ...] = ()
        columns = [
            Column(self._phrase, share=40),
            Column(self._finding, share=60, align=Qt.AlignmentFlag.AlignRight),
        ]
        self.table = Table("The stem's wording, tried on each choice", columns, 23)
        self.table.setSelectionMode(self.table.SelectionMode.NoSelection)
        self.opening = Paragraph(size=theme.NOTE, tone="muted")
        self.state = EmptyState(self.table)
        title = Label("The stem's wording, tried on each choice", bold=True)
        super().__init__(explained(title, "pattern"), self.opening, self.state)

    def show_solution(self, solution: Solution, *compared: int) -> None:
        if not solution.stem_pattern:
            self.opening.say("")
            self.state.say(why_no_stem_pattern(solution.verdict))
            return
        self._stem_pattern, self._compared = solution.stem_pattern, compared
        self.opening.say(f"{solution.stem_pattern.opening} Does it say…")
        self.table.show_rows(range(len(solution.stem_pattern.choices)))
        self.state.say("")

    def _phrase(self, place: int) -> Cell:
        text = f"{choice_letter(place)}   “{self._stem_pattern.choices[place].phrase}”?"
        return Cell(
            text, bold=place in self._compared, about=self._stem_pattern.choices[place].pair
        )

    def _finding(self, place: int) -> Cell:
        filled = self._stem_pattern.choices[place]
        ink = theme.BORROWED if filled.hits.borrowed else theme.MUTED
        if filled.hits.value is None:
            ink = theme.ERROR
        return Cell(
            filled.finding,
            ink=theme.ACCENT_DARK if filled.fits else ink,
            bold=filled.fits,
            size=theme.NOTE,
        )
