"""The fields for a sentence typed during a lecture."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from relsim_core import InputError
from relsim_core.documents.decks import SentenceSlide
from relsim_core.text.questions import parse_pair
from relsim_gui.lecture.canvas import BODY, SMALL
from relsim_gui.widgets.labels import Label, Paragraph, set_tone
from relsim_gui.widgets.layouts import Card, row

_HINT = "Enter cuts it into patterns. Esc goes back."


class SentenceEntry(Card):
    typed = Signal(object)
    """With a `SentenceSlide`."""
    closed = Signal()

    def __init__(self, parent: QWidget) -> None:
        self.sentence = QLineEdit(placeholderText="Type a sentence")
        self.pair = QLineEdit(placeholderText="word : word")
        self.message = Paragraph(_HINT, tone="muted")
        label = Label("Pair", tone="muted")
        fields = row(self.sentence, label, self.pair)
        fields.setStretch(0, 5)
        fields.setStretch(2, 2)
        super().__init__(fields, self.message)
        self.setParent(parent)
        for field, name in (self.sentence, "Sentence"), (self.pair, "Its pair of words"):
            field.setAccessibleName(name)
            field.returnPressed.connect(self._submit)
        self.hide()

    def ask(self, pair: str) -> None:
        self.pair.setText(pair or self.pair.text())
        self._say(_HINT, "muted")
        self.show()
        self.raise_()
        self.sentence.selectAll()
        self.sentence.setFocus()

    def fit(self, width: int, height: int, scale: float) -> None:
        self.setStyleSheet(
            f"QLineEdit {{ font-size: {round(BODY * scale)}px; }}"
            f"QLabel {{ font-size: {round(SMALL * scale)}px; }}"
        )
        tall = round(150 * scale)
        self.setGeometry(0, height - tall, width, tall)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keeps what the fields pass over, such as Enter, from moving the lecture on."""
        if event.key() == Qt.Key.Key_Escape:
            self._close()

    def _submit(self) -> None:
        try:
            if not self.pair.text().strip():
                self.pair.setFocus()
                raise InputError("Give two of its words as the pair, such as ostrich : bird.")
            slide = SentenceSlide(self.sentence.text().strip(), parse_pair(self.pair.text()))
        except InputError as error:
            self._say(str(error), "bad")
        else:
            self._close()
            self.typed.emit(slide)

    def _close(self) -> None:
        self.hide()
        self.closed.emit()

    def _say(self, text: str, tone: str) -> None:
        set_tone(self.message, tone)
        self.message.setText(text)
