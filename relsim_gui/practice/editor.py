"""Changing a question's pairs and its key. Each change is applied as its field is left."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QRadioButton, QScrollArea, QWidget

from relsim_core import InputError, Question
from relsim_core.documents.quizzes.explanation import Explanation, as_typed
from relsim_core.text.pairs import MAX_CHOICES, choice_letter
from relsim_gui import theme
from relsim_gui.solve.fields import PairField
from relsim_gui.widgets.labels import Label, OutcomeLabel, Paragraph, button
from relsim_gui.widgets.layouts import column, holder, row

_LABEL_WIDTH = 44
_HELP = (
    "The marked choice is the key. Empty a field to drop its choice, or fill the last to add one. "
    "A change applies when you press Enter or leave the field."
)


class QuestionEditor(QWidget):
    edited = Signal(object)
    """With the new `Question`."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: Question | None = None
        self.stem = self._field("Stem")
        self.stem.setFont(theme.font(bold=True))
        self.choices: list[PairField] = []
        self.keys = QButtonGroup(self)
        self.keys.idClicked.connect(self.apply)
        self._rows: list[QWidget] = []
        self._row_layout = column()
        self.problem, self.check = OutcomeLabel(), OutcomeLabel()
        self.problem.say("")
        self.check.say("")
        self.remove = button("Remove this question")
        label = Label("Stem", tone="muted")
        label.setFixedWidth(_LABEL_WIDTH)
        help_text = Paragraph(_HELP, theme.NOTE, tone="muted")
        parts = help_text, row(label, self.stem), self._row_layout, self.problem, self.check
        sheet = holder(column(*parts, None, gap=theme.GAP))
        sheet.setObjectName("sheet")
        scroll = QScrollArea(widgetResizable=True)
        scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroll.setWidget(sheet)
        self.setLayout(column(scroll, row(self.remove, None)))

    def show_question(self, question: Question, explanation: Explanation | None) -> None:
        """What is being typed stays, unless this is another question."""
        if question is not self._shown:
            self._fill(question)
        if explanation is None:
            self.check.say("")
        elif explanation.note:
            self.check.say(explanation.note, "bad")
        else:
            self.check.say(f"The model picks the key. {explanation.hint}", "neutral")

    def apply(self) -> None:
        if not (old := self._shown):
            return
        try:
            new = self._typed()
        except InputError as error:
            self.problem.say(f"{error} The question is unchanged.", "bad")
            return
        self.problem.say("")
        if _as_written(new) != _as_written(old):
            self.edited.emit(new)

    def _typed(self) -> Question:
        filled = [place for place, field in enumerate(self.choices) if field.text().strip()]
        stem, key = self.stem.pair(), self.keys.checkedId()
        choices = tuple(self.choices[place].pair() for place in filled)
        if len(choices) < 2:
            raise InputError("A question needs two choices or more.")
        if len(set(choices)) < len(choices):
            raise InputError("Two choices are the same.")
        if key >= 0 and key not in filled:
            raise InputError("The key is an empty choice. Fill it, or mark another.")
        return Question(stem, choices, filled.index(key) if key >= 0 else None)

    def _fill(self, question: Question) -> None:
        self._shown = None  # Hiding a field that has the focus would apply it.
        count = min(len(question.choices) + 1, MAX_CHOICES)
        while len(self.choices) < count:
            self._add_row(len(self.choices))
        self.stem.setText(as_typed(question.stem))
        self.keys.setExclusive(False)
        for place, field in enumerate(self.choices):
            is_choice = place < len(question.choices)
            field.setText(as_typed(question.choices[place]) if is_choice else "")
            self.keys.button(place).setChecked(place == question.answer)
            self._rows[place].setVisible(place < count)
        self.keys.setExclusive(True)
        self.problem.say("")
        self._shown = question

    def _add_row(self, place: int) -> None:
        letter = choice_letter(place)
        field, key = self._field(f"Choice {letter}"), QRadioButton(letter)
        key.setAccessibleName(f"Make {letter} the key")
        key.setFixedWidth(_LABEL_WIDTH)
        self.keys.addButton(key, place)
        self._rows.append(holder(row(key, field)))
        self._row_layout.addWidget(self._rows[-1])
        self.setTabOrder([self.stem, *self.choices][-1], key)
        self.setTabOrder(key, field)
        self.choices.append(field)

    def _field(self, name: str) -> PairField:
        field = PairField(name)
        field.editingFinished.connect(self.apply)
        return field


def _as_written(question: Question) -> tuple[list[str], int | None]:
    return list(map(as_typed, (question.stem, *question.choices))), question.answer
