"""Offers the source's words while one is being typed in a field."""

import re
from collections.abc import Callable, Sequence

from PySide6.QtCore import QStringListModel, Qt
from PySide6.QtWidgets import QCompleter, QLineEdit

_LAST_WORD = re.compile(r"[^\W\d_]{3,}$")


class WordCompleter(QCompleter):
    suggest: Callable[[str], Sequence[str]] = staticmethod(lambda _: ())
    """The words that begin with some letters. The window sets it when a source opens."""

    def __init__(self, field: QLineEdit) -> None:
        super().__init__(field)
        self._field, self._words = field, QStringListModel(self)
        self.setModel(self._words)
        self.setCompletionMode(self.CompletionMode.UnfilteredPopupCompletion)
        self.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.setWidget(field)
        field.textEdited.connect(self._offer)
        self.activated.connect(self._insert)

    def _begun(self) -> str:
        found = _LAST_WORD.search(self._field.text()[: self._field.cursorPosition()][-40:])
        return found[0] if found else ""

    def _offer(self) -> None:
        begun = self._begun()
        words = list(WordCompleter.suggest(begun)) if begun else []
        if words and words != [begun] and self._field.hasFocus():
            self._words.setStringList(words)
            self.complete()
        elif self._words.rowCount() and (popup := self.popup()):
            popup.hide()

    def _insert(self, word: str) -> None:
        self._field.cursorBackward(True, len(self._begun()))
        self._field.insert(word)


def complete_words(field: QLineEdit) -> None:
    WordCompleter(field)
