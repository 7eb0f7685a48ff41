"""Where a question is typed or pasted."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPlainTextEdit, QTabWidget

from relsim_core import InputError, Pair, Question
from relsim_core.text.gaps import GapQuestion, gap_in_fields
from relsim_core.text.lone_pair import lone_pair
from relsim_gui import theme
from relsim_gui.solve.fields import Fields, holds_a_question
from relsim_gui.widgets.labels import ElidedLabel, Paragraph, button
from relsim_gui.widgets.layouts import Card, row

_PASTE_HINT = (
    "Paste a question or a whole worksheet, then press Ctrl+Enter.\n\n"
    "1. OAR : BOAT ::\n(A) sand : beach\n(B) pedal : bike\n\n"
    "oar:boat :: pedal:bike\n\noar:boat :: pedal:?"
)


class QuestionEntry(Card):
    asked = Signal(object)
    """With the `Question` in the fields."""
    gap_asked = Signal(object)
    """With the `GapQuestion` in the fields, when one of them has a “?”."""
    pair_asked = Signal(object)
    """With a `Pair` that was typed alone, or beside “? : ?”."""
    pasted = Signal(str)

    def __init__(self) -> None:
        self.fields = Fields()
        self.paste = QPlainTextEdit(placeholderText=_PASTE_HINT, tabChangesFocus=True)
        self.paste.setAccessibleName("Pasted questions")
        self.tabs = QTabWidget()
        self.tabs.addTab(self.fields, "Question")
        self.tabs.addTab(self.paste, "Paste text")
        self.tabs.setTabToolTip(
            0,
            "A stem and its choices. One choice compares two pairs.\n"
            "Put ? for a word to have it completed. A stem alone opens the Pair page.",
        )
        self.problem = Paragraph(size=theme.NOTE, tone="bad")
        self.solve = button("Solve", "primary", "Enter in a field, or Ctrl+Enter anywhere")
        self.cancel = button("Cancel", tip="Esc")
        clear = button("Clear", tip="Start a new question")
        hint = ElidedLabel("Type one pair alone, or ? for a word", theme.SMALL, tone="muted")
        super().__init__(self.tabs, hint, self.problem, row(self.solve, self.cancel, clear, gap=6))
        self.problem.hide()
        self.solve.clicked.connect(self.submit)
        clear.clicked.connect(self._clear)
        self.fields.submitted.connect(self.submit)
        self.fields.question_pasted.connect(self._take_paste)

    def submit(self) -> None:
        self.problem.say("")
        if pair := self._lone_pair():
            self.pair_asked.emit(pair)
            return
        if self.tabs.currentWidget() is self.paste:
            self.pasted.emit(self.paste.toPlainText())
            return
        texts = [field.text() for field in (self.fields.stem, *self.fields.choices)]
        if whole := next((text for text in texts if holds_a_question(text)), None):
            self._take_paste(whole)
            return
        try:
            question = gap_in_fields(texts) or self.fields.question()
        except InputError as error:
            self.problem.say(str(error))
        else:
            (self.asked if isinstance(question, Question) else self.gap_asked).emit(question)

    def show_question(self, question: Question) -> None:
        self.problem.say("")
        self.fields.show_question(question)
        self.tabs.setCurrentWidget(self.fields)

    def show_gap(self, question: GapQuestion) -> None:
        self.problem.say("")
        self.fields.show_texts(*question.halves())
        self.tabs.setCurrentWidget(self.fields)

    def _lone_pair(self) -> Pair | None:
        if self.tabs.currentWidget() is self.paste:
            return lone_pair(self.paste.toPlainText())
        stem, *choices = (
            field.text().strip() for field in (self.fields.stem, *self.fields.choices)
        )
        return lone_pair(" :: ".join((stem, *filter(None, choices))))

    def _take_paste(self, text: str) -> None:
        self.paste.setPlainText(text)
        self.tabs.setCurrentWidget(self.paste)
        self.submit()

    def _clear(self) -> None:
        self.problem.say("")
        if self.tabs.currentWidget() is self.paste:
            self.paste.clear()
            self.paste.setFocus()
        else:
            self.fields.clear()
            self.fields.stem.setFocus()
