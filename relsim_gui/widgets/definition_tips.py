"""What a word means, for a tooltip."""

import re
from textwrap import shorten

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QLineEdit, QToolTip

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


class FieldDefinitions(QObject):
    """Defines the term under the pointer in a field of words or pairs."""

    def __init__(self, field: QLineEdit) -> None:
        super().__init__(field)
        field.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.ToolTip:
            return False
        assert isinstance(watched, QLineEdit) and isinstance(event, QHelpEvent)
        if text := defined(*_terms_at(watched.text(), watched.cursorPositionAt(event.pos()))):
            QToolTip.showText(event.globalPos(), tooltip(text), watched)
        return bool(text)


def _terms_at(text: str, place: int) -> tuple[str, str]:
    """The term at this place, and its partner in a pair or ""."""
    before, after = re.split("[,;]|::", text[:place])[-1], re.split("[,;]|::", text[place:])[0]
    terms, side = [*(before + after).split(":"), ""], before.count(":")
    return terms[side].strip(), terms[1 if side == 0 else 0].strip()
