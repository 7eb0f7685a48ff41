"""The boxes in which the lecturer types: a show of hands, a question or a sentence."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRegularExpression, Qt, Signal
from PySide6.QtGui import QKeyEvent, QRegularExpressionValidator
from PySide6.QtWidgets import QGridLayout, QLayout, QLineEdit, QSizePolicy, QWidget

from relsim_core import InputError
from relsim_core.documents.decks import SentenceSlide, Slide, SlideStep
from relsim_core.documents.decks.show_of_hands import ShowOfHands
from relsim_core.text.pairs import MAX_CHOICES
from relsim_core.text.questions import parse_pair
from relsim_gui.lecture.canvas import BODY, LEAST_WIDTH, SMALL
from relsim_gui.widgets.labels import Label, Paragraph, set_tone
from relsim_gui.widgets.layouts import Card, row

_COUNTS_A_ROW = 9
_MOST_SCALE = 1.2


class LectureEntry(Card):
    closed = Signal()
    hint = ""

    def __init__(self, layout: QLayout, fields: Sequence[QLineEdit], parent: QWidget) -> None:
        self.message = Paragraph(self.hint, tone="muted")
        super().__init__(layout, self.message)
        self.setParent(parent)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        self._fields = fields
        self.hide()

    def open_in(self, window: QWidget) -> None:
        """At the window's foot, in type that suits its size."""
        scale = min(window.width() / LEAST_WIDTH, _MOST_SCALE)
        self.setStyleSheet(
            f"QLineEdit {{ font-size: {round(BODY * scale)}px; }}"
            f"QLabel {{ font-size: {round(SMALL * 0.9 * scale)}px; }}"
        )
        layout = window.layout()
        assert layout
        layout.addWidget(self)
        self._say(self.hint, "muted")
        self.show()
        window.activateWindow()
        self._focus(self._fields[0])

    def dismiss(self) -> None:
        self.hide()
        self.closed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keeps what the fields pass over, such as Enter, from moving the lecture on."""
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()

    def focusNextPrevChild(self, forward: bool) -> bool:
        shown = [field for field in self._fields if not field.isHidden()]
        place = next((n for n, field in enumerate(shown) if field is self.focusWidget()), 0)
        self._focus(shown[(place + (1 if forward else -1)) % len(shown)])
        return True

    def _focus(self, field: QLineEdit) -> None:
        field.setFocus()
        field.selectAll()

    def _say(self, text: str, tone: str) -> None:
        set_tone(self.message, tone)
        self.message.setText(text)


class _SlideEntry(LectureEntry):
    typed = Signal(object)
    """With a `Slide`."""

    def _submit(self, make: Callable[[], Slide]) -> None:
        try:
            slide = make()
        except InputError as error:
            self._say(str(error), "bad")
        else:
            self.dismiss()
            self.typed.emit(slide)


class RoomEntry(_SlideEntry):
    hint = (
        "A question (oar : boat :: sail : wind, pedal : bike), a gap (bird : nest :: bee : ?) "
        "or a pair (oar : boat). Enter asks it, and Esc goes back."
    )

    def __init__(self, read: Callable[[str], Slide], parent: QWidget) -> None:
        self.text = QLineEdit(placeholderText="From the room")
        self.text.setAccessibleName("A question, a gap or a pair from the room")
        super().__init__(row(self.text), [self.text], parent)
        self.text.returnPressed.connect(lambda: self._submit(lambda: read(self.text.text())))


class SentenceEntry(_SlideEntry):
    hint = "Enter cuts it into patterns. Esc goes back."

    def __init__(self, parent: QWidget) -> None:
        self.sentence = QLineEdit(placeholderText="Type a sentence")
        self.pair = QLineEdit(placeholderText="word : word")
        fields = row(self.sentence, Label("Pair", tone="muted"), self.pair)
        fields.setStretch(0, 5)
        fields.setStretch(2, 2)
        super().__init__(fields, [self.sentence, self.pair], parent)
        for field, name in (self.sentence, "Sentence"), (self.pair, "Its pair of words"):
            field.setAccessibleName(name)
            field.returnPressed.connect(lambda: self._submit(self._slide))

    def _slide(self) -> Slide:
        if not self.pair.text().strip():
            self.pair.setFocus()
            raise InputError("Give two of its words as the pair, such as ostrich : bird.")
        sentence, pair = self.sentence.text().strip(), parse_pair(self.pair.text())
        return SentenceSlide(sentence, pair, skipped=(SlideStep.SENTENCE, SlideStep.SLOTS))


class HandsEntry(LectureEntry):
    counted = Signal(object)
    """With the `ShowOfHands` so far."""
    hint = "Type how many hands are up. Enter goes to the next choice, and Esc closes."

    def __init__(self, parent: QWidget) -> None:
        self.counts = [QLineEdit(placeholderText="0") for _ in range(MAX_CHOICES)]
        self._labels = [Label(bold=True) for _ in self.counts]
        self._options = 0
        grid = QGridLayout()
        super().__init__(grid, self.counts, parent)
        digits = QRegularExpressionValidator(QRegularExpression("[0-9]{0,4}"), self)
        for place, (label, count) in enumerate(zip(self._labels, self.counts, strict=True)):
            line, across = divmod(place, _COUNTS_A_ROW)
            grid.addWidget(label, line, 2 * across)
            grid.addWidget(count, line, 2 * across + 1)
            count.setValidator(digits)
            count.textEdited.connect(self._count)
            count.returnPressed.connect(self._go_on)

    def offer(self, options: Sequence[str], hands: ShowOfHands) -> None:
        self._options = len(options)
        for place, (label, count) in enumerate(zip(self._labels, self.counts, strict=True)):
            label.say(options[place] if place < len(options) else "")
            count.setVisible(place < len(options))
            count.setAccessibleName(f"Hands for {label.text()}")
            count.setText(str(hands.counts[place]) if place < len(hands.counts) else "")

    def _count(self) -> None:
        counts = (int(count.text() or 0) for count in self.counts[: self._options])
        self.counted.emit(ShowOfHands(tuple(counts)))

    def _go_on(self) -> None:
        if self.focusWidget() is self.counts[self._options - 1]:
            self.dismiss()
        else:
            self.focusNextPrevChild(True)
