"""The list of questions, with where they come from and where they can go. It shows no key."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QLineEdit

from relsim_core import Question
from relsim_core.documents.practice.question_set import PracticeItem, QuestionSet
from relsim_core.documents.quizzes.explanation import as_typed
from relsim_gui import theme
from relsim_gui.practice.generator_form import GeneratorForm
from relsim_gui.widgets.labels import Label, OutcomeLabel, Paragraph, button
from relsim_gui.widgets.layouts import Card, row
from relsim_gui.widgets.rows import RIGHT, Cell, Column
from relsim_gui.widgets.table import Table

_LEAST_WIDTH = 262
_Numbered = tuple[int, PracticeItem]


class SetCard(Card):
    def __init__(self) -> None:
        self.open = button("Open…", "quiet", "Any file of questions, or a saved deck")
        self.from_deck = button("From the deck", "quiet", "The questions of the open deck")
        self.form = GeneratorForm()
        self.origin = Paragraph(size=theme.NOTE, tone="muted")
        self.table = Table[_Numbered](
            "Questions", [Column(_stem_cell, share=9), Column(_mark_cell, align=RIGHT)]
        )
        self.table.opens_pairs = False  # The Pair page would give the bridge away.
        self.title = QLineEdit(placeholderText="A title for the handout")
        self.title.setAccessibleName("Title")
        self.save = button("Save…", tip="As a file of questions that every page can open")
        self.to_deck = button("Add to deck", tip="Add these questions to the deck, as slides")
        self.hand_out = button("Hand out", tip="As a worksheet, a self-marking page or GIFT")
        self.undo = button("Undo", "quiet", "Bring back the questions as they were")
        self.outcome = OutcomeLabel()
        origin = row(self.origin, self.undo, gap=0)
        origin.setStretch(0, 1)
        super().__init__(
            row(Label("Questions", bold=True), None, self.open, self.from_deck, gap=0),
            self.form,
            origin,
            self.table,
            self.title,
            row(self.save, self.to_deck, gap=4),
            self.hand_out,
            self.outcome,
        )
        self.setMinimumWidth(_LEAST_WIDTH)
        self.outcome.say("")
        self._items: tuple[PracticeItem, ...] = ()

    @property
    def questions(self) -> list[Question]:
        return [item.question for item in self._items]

    def show_set(self, shown: QuestionSet, can_undo: bool) -> None:
        self.origin.setText(shown.origin + (", edited" if shown.is_edited else ""))
        self.undo.setVisible(can_undo)
        for control in (self.title, self.save, self.to_deck, self.hand_out):
            control.setEnabled(bool(shown.items))
        with QSignalBlocker(self.table):
            if shown.items is not self._items:
                self._items, scrolled = shown.items, self.table.verticalScrollBar().value()
                self.table.show_rows(list(enumerate(shown.items, 1)))
                self.table.verticalScrollBar().setValue(scrolled)
            self.table.selectRow(shown.place)


def _stem_cell(numbered: _Numbered) -> Cell:
    number, item = numbered
    return Cell(f"{number}. {as_typed(item.question.stem)}", about=item.question.stem)


def _mark_cell(numbered: _Numbered) -> Cell:
    _, item = numbered
    if item.choice is None:
        return Cell("")
    if item.is_right is None:
        return Cell("not marked", mark="·", ink=theme.MUTED)
    if item.is_right:
        return Cell("right", mark="✓", ink=theme.ACCENT)
    return Cell("missed", mark="×", ink=theme.ERROR, bold=True)
