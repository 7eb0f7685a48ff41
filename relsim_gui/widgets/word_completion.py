"""Offers the source's words while one is being typed in a field."""

import re
from collections.abc import Sequence
from itertools import islice
from typing import ClassVar

from PySide6.QtCore import QEvent, QObject, QStringListModel, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCompleter, QLineEdit

from relsim_gui import theme
from relsim_gui.widgets.definition_tips import define_words

_LAST_WORD = re.compile(r"[^\W\d_]{3,}$")
_MOST_OFFERED = 7
_TAKING_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Tab)


class WordCompleter(QCompleter):
    vocabulary: ClassVar[Sequence[str]] = ()
    """The commonest first. The window sets it when a source opens."""

    def __init__(self, field: QLineEdit) -> None:
        super().__init__(field)
        self._field, self._words = field, QStringListModel(self)
        self.setModel(self._words)
        field.textEdited.connect(self._offer)
        self.activated.connect(self._insert)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Qt would give Esc to the window's Cancel, and Enter to the field, which would submit
        half a word."""
        if isinstance(event, QKeyEvent) and (popup := self.popup()) and popup.isVisible():
            if event.type() == QEvent.Type.ShortcutOverride and event.key() == Qt.Key.Key_Escape:
                event.accept()
                return True
            is_taken = event.type() == QEvent.Type.KeyPress and event.key() in _TAKING_KEYS
            if is_taken and (word := popup.currentIndex().data()):
                popup.hide()
                self._insert(word)
                return True
        return super().eventFilter(watched, event)

    def _begun(self) -> str:
        found = _LAST_WORD.search(self._field.text()[: self._field.cursorPosition()][-40:])
        return found[0] if found else ""

    def _offer(self) -> None:
        begun = self._begun().lower()
        starts = begun, begun.capitalize()
        matches = (word.lower() for word in self.vocabulary if word.startswith(starts))
        words = list(dict.fromkeys(islice(matches, _MOST_OFFERED))) if begun else []
        # Once a common word is whole, the list would only be in the way.
        if words and begun not in words and self._field.hasFocus():
            self._words.setStringList(words)
            self.setWidget(self._field)
            if (popup := self.popup()) and not popup.objectName():
                popup.setObjectName("offered")
                theme.apply_style_sheet(popup)
            self.complete()
        elif self.widget() and (popup := self.popup()):
            popup.hide()

    def _insert(self, word: str) -> None:
        self._field.cursorBackward(True, len(self._begun()))
        self._field.insert(word)


def complete_words(field: QLineEdit) -> None:
    """And defines them, when the pointer rests on one."""
    WordCompleter(field)
    define_words(field)
