"""What a word means, for a tooltip."""

import re
from collections.abc import Callable
from textwrap import shorten

from PySide6.QtCore import QEvent, QObject, QPoint
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QLineEdit, QToolTip, QWidget

from relsim_core import Pair
from relsim_core.relations.definitions import definitions
from relsim_gui.widgets.labels import tooltip

_SENSES = 2
_LONGEST_SENSE = 160


def defined(subject: Pair | str, beside: str = "") -> str:
    """Plain text: the senses that suit a word, or each word of a pair. Empty if there is none."""
    if isinstance(subject, Pair):
        both = defined(*subject.terms), defined(*subject.reversed().terms)
        return "\n".join(filter(None, both))
    senses = definitions(subject, beside)[:_SENSES] if subject else ()
    return "\n".join(
        f"{subject} ({each.part_of_speech}): {shorten(each.text, _LONGEST_SENSE, placeholder='…')}"
        for each in senses
    )


def with_definitions(tip: str, subject: Pair | str, beside: str = "") -> str:
    return "\n\n".join(filter(None, (tip, defined(subject, beside))))


class HoverText(QObject):
    """Gives a widget a tooltip that is worked out only when the pointer rests on it. Where the text
    is empty, the widget's own tooltip stands."""

    def __init__(self, widget: QWidget, text_at: Callable[[QPoint], str]) -> None:
        super().__init__(widget)
        self._text_at = text_at
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.ToolTip:
            return False
        assert isinstance(watched, QWidget) and isinstance(event, QHelpEvent)
        if text := self._text_at(event.pos()):
            QToolTip.showText(event.globalPos(), tooltip(text), watched)
        return bool(text)


def define_words(field: QLineEdit) -> None:
    HoverText(field, lambda point: defined(*_terms_at(field.text(), field.cursorPositionAt(point))))


def _terms_at(text: str, place: int) -> tuple[str, str]:
    """The term at this place, and its partner in a pair or ""."""
    before, after = re.split("[,;]|::", text[:place])[-1], re.split("[,;]|::", text[place:])[0]
    terms, side = [*(before + after).split(":"), ""], before.count(":")
    return terms[side].strip(), terms[1 if side == 0 else 0].strip()
