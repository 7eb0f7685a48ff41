"""Questions to step through: the examples, those opened or pasted, and those already solved."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import astuple
from operator import index
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTabWidget

from relsim_core import InputError, Pair, Question
from relsim_core.documents.figures import counted
from relsim_gui import preferences, theme
from relsim_gui.widgets.empty_state import EmptyState
from relsim_gui.widgets.layouts import Card
from relsim_gui.widgets.rows import Cell, Column
from relsim_gui.widgets.table import Table

_HISTORY = "solve/history"
_MOST_HISTORY = 100


class QuestionList(EmptyState):
    chosen = Signal(object)

    def __init__(self, title: str, when_empty: str, *, numbered: bool = False) -> None:
        self.table: Table[int] = Table(title, [Column(self._cell)], theme.TALL_ROW_HEIGHT + 2)
        super().__init__(self.table, when_empty)
        self.title = title
        self.table.opens_pairs = False
        self.questions: Sequence[Question] = ()
        self._numbered = numbered
        self.table.row_selected.connect(lambda row: self.chosen.emit(self.questions[row]))

    def show_questions(self, questions: Sequence[Question]) -> None:
        self.questions = questions
        self.table.show_rows(range(len(questions)))
        self.say("")

    def deselect_unless(self, question: Question | None) -> None:
        row = self.table.selected_row
        if row is not None and self.questions[row] != question:
            self.table.clearSelection()

    def _cell(self, place: int) -> Cell:
        question = self.questions[place]
        choices = question.choices
        size = counted(len(choices), "choice") if len(choices) > 1 else f"against {choices[0]}"
        number = f"{place + 1}.  " if self._numbered else ""
        detail = " · ".join(filter(None, [question.group, size]))
        return Cell(f"{number}{question.stem}", detail, about=question.stem)


class QuestionLists(Card):
    chosen = Signal(object)

    def __init__(self) -> None:
        self.examples = QuestionList("Examples", "Reading the examples…")
        self.opened = QuestionList(
            "Opened",
            "Paste several questions, or open a file of them (Ctrl+O), to step through them here.",
            numbered=True,
        )
        self.history = QuestionList("History", "Questions that you solve are listed here.")
        self._lists = self.examples, self.opened, self.history
        self.tabs = QTabWidget(usesScrollButtons=False)
        super().__init__(self.tabs)
        for each in self._lists:
            self.tabs.addTab(each, each.title)
            each.chosen.connect(self.chosen)
        if remembered := _recall_history():
            self.history.show_questions(remembered)

    def open(self, questions: Sequence[Question]) -> None:
        """Lists the questions, and chooses the first."""
        self.opened.show_questions(questions)
        self.tabs.setCurrentWidget(self.opened)
        self.opened.table.selectRow(0)

    def deselect_others(self, question: Question | None) -> None:
        for each in self._lists:
            each.deselect_unless(question)

    def remember(self, question: Question) -> None:
        if question not in self.history.questions:
            questions = [question, *self.history.questions][:_MOST_HISTORY]
            self.history.show_questions(questions)
            preferences.remember(_HISTORY, [astuple(each) for each in questions])


def _recall_history() -> list[Question]:
    """A damaged entry is passed over."""
    questions = []
    for entry in preferences.recall(_HISTORY, list[Any]())[:_MOST_HISTORY]:
        with suppress(InputError, TypeError, ValueError, AttributeError):
            stem, choices, key, group = entry
            pairs = tuple(Pair(*choice) for choice in choices)
            key, group = None if key is None else index(key), group and str(group)
            questions.append(Question(Pair(*stem), pairs, key, group or None))
    return questions
