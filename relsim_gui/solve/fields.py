"""A question as fields: the stem, and a pair for each choice."""

import re

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QScrollArea, QWidget

from relsim_core import InputError, Pair, Question
from relsim_core.text.pairs import MAX_CHOICES, choice_letter
from relsim_core.text.questions import parse_pair
from relsim_gui import theme
from relsim_gui.widgets.labels import Label, button, set_tone
from relsim_gui.widgets.layouts import column, holder, row
from relsim_gui.widgets.word_completion import complete_words

_LABEL_WIDTH = 30
_USUAL_CHOICES = 5


def holds_a_question(text: str) -> bool:
    """Rather than the one pair that a field is for."""
    return "\n" in text.strip() or bool(re.search(r"::\s*\S", text))


class PairField(QLineEdit):
    question_pasted = Signal(str)

    def __init__(self, name: str) -> None:
        super().__init__(placeholderText="word : word")
        self.setAccessibleName(name)
        complete_words(self)
        self.textChanged.connect(lambda: set_tone(self, ""))

    def pair(self) -> Pair:
        try:
            return parse_pair(self.text())
        except InputError as error:
            set_tone(self, "bad")
            self.setFocus()
            raise InputError(f"{self.accessibleName()}: {error}") from None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            text = QGuiApplication.clipboard().text()
            if holds_a_question(text):
                self.question_pasted.emit(text)
                return
        super().keyPressEvent(event)


class Fields(QScrollArea):
    submitted = Signal()
    question_pasted = Signal(str)

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self._shown: Question | None = None
        self._rows: list[QWidget] = []
        self._fields: list[PairField] = []
        self._count = _USUAL_CHOICES
        self.stem = self._field("Stem")
        self.stem.setFont(theme.font(bold=True))
        self.add = button("+ Add a choice", "quiet")
        self.add.clicked.connect(self._add_choice)
        self._choices = column()
        sheet = holder(
            column(row(_label("Stem"), self.stem, gap=2), self._choices, row(self.add, None), None)
        )
        sheet.setObjectName("sheet")
        self.setWidget(sheet)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.clear()

    @property
    def choices(self) -> list[PairField]:
        return self._fields[: self._count]

    def question(self) -> Question:
        """Passes over empty choices, and keeps the key of a question that was not edited."""
        stem = self.stem.pair()
        try:
            typed = [field for field in self.choices if field.text().strip()]
            choices = tuple(field.pair() for field in typed or self.choices[:1])
        except InputError:
            self._reveal_focus()
            raise
        if self._shown and (self._shown.stem, self._shown.choices) == (stem, choices):
            return self._shown
        return Question(stem, choices)

    def show_question(self, question: Question) -> None:
        self._shown = question
        self._fill([str(pair) for pair in question.choices], str(question.stem))

    def keep_key(self, question: Question) -> None:
        """Leaves what is being typed alone."""
        self._shown = question

    def show_texts(self, stem: str, *choices: str) -> None:
        self._shown = None
        self._fill(list(choices), stem)

    def clear(self) -> None:
        self.show_texts("", *[""] * max(self._count, 2))

    def _fill(self, choices: list[str], stem: str) -> None:
        while len(self._fields) < len(choices):
            self._build_row(len(self._fields))
        self._count = len(choices)
        for place, each in enumerate(self._rows):
            each.setVisible(place < self._count)
        for field, text in zip([self.stem, *self.choices], [stem, *choices], strict=True):
            if field.text() != text:
                field.setText(text)
                field.setCursorPosition(0)
            set_tone(field, "")
        self.add.setEnabled(self._count < MAX_CHOICES)

    def _build_row(self, place: int) -> None:
        letter = choice_letter(place)
        field = self._field(f"Choice {letter}")
        remove = button("×", "quiet", f"Remove choice {letter}")
        remove.setAccessibleName(f"Remove choice {letter}")
        remove.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        remove.clicked.connect(lambda: self._remove_choice(place))
        self._rows.append(holder(row(_label(letter), field, remove, gap=2)))
        self._choices.addWidget(self._rows[-1])
        self.setTabOrder([self.stem, *self._fields][-1], field)
        self._fields.append(field)

    def _field(self, name: str) -> PairField:
        field = PairField(name)
        field.returnPressed.connect(self.submitted)
        field.question_pasted.connect(self.question_pasted)
        return field

    def _add_choice(self) -> None:
        self._fill([*(field.text() for field in self.choices), ""], self.stem.text())
        self.choices[-1].setFocus()
        self._reveal_focus()

    def _remove_choice(self, place: int) -> None:
        texts = [field.text() for field in self.choices]
        del texts[place]
        self._fill(texts or [""], self.stem.text())

    def _reveal_focus(self) -> None:
        # The rows have their places only after the next pass of the layout.
        QTimer.singleShot(
            30, self, lambda: self.ensureWidgetVisible(self.focusWidget() or self.stem)
        )


def _label(text: str) -> Label:
    label = Label(text, theme.SMALL, tone="muted")
    label.setFixedWidth(_LABEL_WIDTH)
    return label
