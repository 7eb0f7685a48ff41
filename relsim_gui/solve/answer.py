"""What comes first: the stem's bridge, each choice in that sentence, and the SVM's bars."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QSizePolicy, QTabBar

from relsim_core import Verdict
from relsim_core.analogy.explain.headline import stem_sentence
from relsim_core.analogy.explain.stem_pattern import StemPattern
from relsim_core.relations.bridge import fit_in_words
from relsim_gui import theme
from relsim_gui.solve.choice_table import (
    BRIDGE_SCORE,
    DECISION,
    PAIR,
    ChoiceRow,
    ChoiceTable,
    in_bridge,
)
from relsim_gui.solve.solution import Solution
from relsim_gui.widgets.definition_tips import HoverText, defined
from relsim_gui.widgets.empty_state import EmptyState
from relsim_gui.widgets.labels import Label, Paragraph, explained, literal, tooltip
from relsim_gui.widgets.layouts import Card, holder, row
from relsim_gui.widgets.rows import Cell, Column


class Answer(Card):
    choice_selected = Signal(int)

    _verdict: Verdict

    def __init__(self) -> None:
        self._place = 0
        self.sentence = Paragraph()
        self.sentence.setFont(theme.font(theme.HEADLINE, bold=True))
        HoverText(
            self.sentence, lambda _: self.sentence.text() and defined(self._verdict.question.stem)
        )
        self.outcome = Paragraph()
        self.table = ChoiceTable("The choices and their decisions")
        self.state = EmptyState(self.table)
        self.bridges = QTabBar(usesScrollButtons=False, expanding=False)
        self.bridges.setObjectName("bridges")
        self.bridges.setAccessibleName("The stem's bridges")
        self.bridges.setElideMode(Qt.TextElideMode.ElideRight)
        self.bridges.setFont(theme.font(theme.NOTE))
        self.bridges.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        label = explained(Label("Bridges, by weight", theme.NOTE, tone="muted"), "bridge score")
        layout = row(label, self.bridges)
        layout.setStretch(1, 1)
        self._bridge_row = holder(layout)
        self.reason = Paragraph(size=theme.SMALL, tone="muted")
        super().__init__(self.sentence, self.outcome, self.state, self._bridge_row, self.reason)
        self.bridges.currentChanged.connect(self._show_bridge)
        self.table.row_selected.connect(self._select_row)

    def show_solution(self, solution: Solution) -> None:
        verdict = self._verdict = solution.verdict
        self._place = verdict.pick or 0
        self.state.say("")
        self._bridge_row.setVisible(bool(verdict.bridges))
        headline = verdict.headline or verdict.reason
        self.reason.say("" if verdict.reason in headline else verdict.reason)
        if verdict.bridges:
            self.outcome.say(headline.removeprefix(stem_sentence(verdict)).strip())
            self._list_bridges()
            self._show_bridge(0)
            return
        self.outcome.say(headline)
        pattern = solution.stem_pattern
        self.sentence.say(pattern.opening if pattern else "")
        columns = [PAIR, _tried(pattern)] if pattern else [replace(PAIR, share=60)]
        self.table.show_choices(verdict, *columns, DECISION)

    def select_choice(self, place: int) -> None:
        self._place = place
        self.table.select_choice(place)

    def say(self, message: str) -> None:
        self.state.say(message)
        for each in (self.sentence, self.outcome, self._bridge_row, self.reason):
            each.hide()

    def event(self, event: QEvent) -> bool:
        # A splitter leaves no room for text that wraps, and would cut the table short.
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest) and (
            layout := self.layout()
        ):
            least = layout.minimumHeightForWidth(self.contentsRect().width())
            self.setMinimumHeight(least + 2 * self.frameWidth())
        return super().event(event)

    def _list_bridges(self) -> None:
        with QSignalBlocker(self.bridges):
            while self.bridges.count():
                self.bridges.removeTab(0)
            for each in self._verdict.bridges:
                tab = self.bridges.addTab(literal(f"{each.weight:.2f}  {each.sentence}"))
                fit = f"The stem's own fit: {fit_in_words(each.fit)}, {each.fit:.2f}."
                self.bridges.setTabToolTip(tab, tooltip(f"{each.sentence}\n({each.gloss})\n{fit}"))

    def _show_bridge(self, place: int) -> None:
        verdict = self._verdict
        other = f"Another bridge: “{verdict.bridges[place].sentence}”"
        self.sentence.say(other if place else stem_sentence(verdict))
        self.table.show_choices(verdict, *in_bridge(place, 52), BRIDGE_SCORE, DECISION)
        self.table.select_choice(self._place)

    def _select_row(self, number: int) -> None:
        if (place := self.table.rows.rows[number].place) != self._place:
            self._place = place
            self.choice_selected.emit(place)


def _tried(pattern: StemPattern) -> Column[ChoiceRow]:
    def cell(row: ChoiceRow) -> Cell:
        filled = pattern.choices[row.place]
        return Cell(filled.question, ink=theme.INK if filled.fits else theme.MUTED)

    tip = "This is one pattern of many, so it may favour a choice that loses."
    return Column(cell, "Does it say the same of this pair?", tip=tip, share=52)
