"""A drop-down list of a question's choices."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox

from relsim_core import Question
from relsim_core.text.pairs import choice_letter


class ChoiceBox(QComboBox):
    chosen = Signal()
    """Only when the user chooses."""

    def __init__(self, name: str, letters: int = 18, *, optional: bool = False) -> None:
        super().__init__()
        self._optional = optional
        self.setAccessibleName(name)
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(letters)
        self.activated.connect(lambda: self.chosen.emit())

    @property
    def place(self) -> int | None:
        return self.currentData()

    def offer(self, question: Question, place: int | None) -> None:
        self.clear()
        if self._optional:
            self.addItem("–", None)
        for each, pair in enumerate(question.choices):
            letter = choice_letter(each)
            self.addItem(letter if self._optional else f"{letter}  {pair}", each)
        self.setCurrentIndex(0 if place is None else place + self._optional)
