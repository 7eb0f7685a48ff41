"""One question for the student: its choices with the key hidden, then each choice explained."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QPushButton, QScrollArea, QSizePolicy, QWidget

from relsim_core import Pair
from relsim_core.documents.figures import fit_text
from relsim_core.documents.practice.question_set import PracticeItem, QuestionSet
from relsim_core.documents.quizzes.explanation import Explanation, as_typed
from relsim_core.text.pairs import choice_letter
from relsim_gui import theme
from relsim_gui.widgets.definition_tips import HoverText, defined
from relsim_gui.widgets.labels import Label, OutcomeLabel, Paragraph, button, literal, set_tone
from relsim_gui.widgets.layouts import column, holder, row

_PLAIN_WIDTH, _MOST_SCALE = 620, 1.5
_INSTRUCTION = "Which pair is related in the same way? Click it, or type its letter."


class AnswerView(QWidget):
    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.position = Paragraph(size=theme.NOTE, tone="muted")
        self.stem = Paragraph()
        self.instruction = Paragraph(_INSTRUCTION, tone="muted")
        self.outcome, self.bridge, self.note = Paragraph(), Paragraph(), OutcomeLabel()
        self.note.say("", "bad")
        self.hint = button("Hint", tip="Show the stem's bridge (?)")
        self.details = button("Open in Solve", "quiet", "See all that the model weighed")
        self.tally = Label(tone="muted")
        self.next = button("Next", "primary")
        self.next.setAutoDefault(True)
        self.buttons: list[QPushButton] = []
        self.reasons: list[Paragraph] = []
        self._rows = column()
        heading = self.position, self.stem, self.instruction, self.outcome, self.bridge, self.note
        sheet = holder(column(*heading, 4, self._rows, None))
        sheet.setObjectName("sheet")
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll.setWidget(sheet)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setLayout(
            column(self._scroll, row(self.hint, self.details, None, self.tally, self.next))
        )
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAccessibleName("The question")
        self._pairs: Sequence[Pair] = ()
        self._define(self.stem, 0)

    def show_item(self, shown: QuestionSet, explanation: Explanation | None, problem: str) -> None:
        """`explanation` is None while the model works, or after the `problem` stopped it."""
        if not (item := shown.current):
            return
        question, is_answered = item.question, item.choice is not None
        self._pairs = question.stem, *question.choices
        if self.stem.text() != as_typed(question.stem):
            self._scroll.verticalScrollBar().setValue(0)
        mark = f" · {question.group}" if question.is_machine_made else ""
        self.position.setText(f"Question {shown.place + 1:,} of {len(shown.items):,}{mark}")
        self.stem.setText(as_typed(question.stem))
        self.instruction.setVisible(not is_answered)
        self.outcome.say(_outcome(item) if is_answered else "")
        hint = explanation.hint if explanation else ""
        self.bridge.say(hint if is_answered or item.had_hint else "")
        self.note.say(problem or (explanation.note if explanation and is_answered else ""), "bad")
        self._show_choices(item, explanation)
        self.hint.setVisible(not is_answered)
        self.hint.setEnabled(not item.had_hint)
        self.details.setVisible(is_answered)

    def show_next_step(self, shown: QuestionSet, has_missed: bool) -> None:
        is_answered = shown.current is not None and shown.current.choice is not None
        is_last = shown.next_place is None
        after_last = "Practise missed kinds" if has_missed else "Generate more"
        self.next.setText("Skip" if not is_answered else after_last if is_last else "Next")
        self.next.setEnabled(is_answered or not is_last)
        set_tone(self.next, "primary" if is_answered else "")
        right, marked = shown.score
        self.tally.setText(f"{right} of {marked} right" if marked else "")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._size_text()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        typed = event.text().upper()
        shown = [place for place, each in enumerate(self.buttons) if not each.isHidden()]
        if typed in (letters := list(map(choice_letter, shown))):
            self.chosen.emit(letters.index(typed))
        elif typed == "?" and not self.hint.isHidden():
            self.hint.click()
        else:
            super().keyPressEvent(event)

    def _show_choices(self, item: PracticeItem, explanation: Explanation | None) -> None:
        choices = item.question.choices
        while len(self.buttons) < len(choices):
            self._add_row(len(self.buttons))
        for place, (choice, reason) in enumerate(zip(self.buttons, self.reasons, strict=True)):
            choice.setVisible(place < len(choices) and item.choice is None)
            reason.setVisible(place < len(choices) and item.choice is not None)
            if place >= len(choices):
                continue
            choice.setText(literal(f"{choice_letter(place)}    {as_typed(choices[place])}"))
            reason.setText("" if item.choice is None else _reason(item, place, explanation))
            is_missed = place == item.choice and item.is_right is False
            is_key = place == item.question.answer
            set_tone(reason, "good" if is_key else "bad" if is_missed else "neutral")

    def _add_row(self, place: int) -> None:
        choice, reason = button(""), Paragraph()
        choice.setStyleSheet("text-align: left; padding: 10px 12px;")
        choice.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        choice.setAutoDefault(True)
        for widget in choice, reason:
            self._define(widget, place + 1)
        choice.clicked.connect(lambda: self.chosen.emit(place))
        reason.setTextFormat(Qt.TextFormat.RichText)
        self._rows.addWidget(choice)
        self._rows.addWidget(reason)
        self.setTabOrder(self.buttons[-1] if self.buttons else self._scroll, choice)
        self.buttons.append(choice)
        self.reasons.append(reason)
        self._size_text()

    def _define(self, widget: QWidget, place: int) -> None:
        HoverText(widget, lambda _: "".join(map(defined, self._pairs[place : place + 1])))

    def _size_text(self) -> None:
        """The text grows with the window, so that it can be read on a projector."""
        scale = min(max(self.width() / _PLAIN_WIDTH, 1), _MOST_SCALE)
        sizes: tuple[tuple[Sequence[QWidget], int, bool], ...] = (
            ([self.stem], theme.HEADLINE, True),
            ([self.outcome], theme.TITLE, True),
            ([self.bridge, *self.buttons], theme.TITLE, False),
            ([self.instruction, self.note, *self.reasons], theme.BODY, False),
        )
        for widgets, size, is_bold in sizes:
            for widget in widgets:
                widget.setFont(theme.font(round(size * scale), is_bold))


def _outcome(item: PracticeItem) -> str:
    if item.question.answer is None:
        return "Not marked."
    return (
        "Right."
        if item.is_right
        else f"Missed. The answer is {choice_letter(item.question.answer)}."
    )


def _reason(item: PracticeItem, place: int, explanation: Explanation | None) -> str:
    tags = [
        tag
        for tag, owner in (
            ("✓ the answer", item.question.answer),
            ("your choice", item.choice),
            ("the model's pick", explanation.pick if explanation else None),
        )
        if owner == place
    ]
    pair = escape(as_typed(item.question.choices[place]))
    lines = [f"<b>{choice_letter(place)} &nbsp;{pair}</b> &nbsp; <i>{', '.join(tags)}</i>"]
    if explanation:
        reason = explanation.choices[place]
        fit = "" if reason.fit is None else f" (fit&nbsp;{fit_text(reason.fit)})"
        lines += [escape(reason.sentence) + fit, escape(reason.why)]
    return "<br>".join(filter(None, lines))
