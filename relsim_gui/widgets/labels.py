"""Labels and tooltips that never read their text as HTML."""

from html import escape
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QPushButton, QSizePolicy, QWidget

from relsim_core.documents.glossary import GLOSSARY
from relsim_gui import theme

_Widget = TypeVar("_Widget", bound=QWidget)


def tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is HTML, so each is escaped and marked as such."""
    return "<qt>" + escape(text).replace("\n", "<br>") + "</qt>" if text else ""


def literal(text: str) -> str:
    """For a button, tab or menu, where & would mark a shortcut."""
    return text.replace("&", "&&")


def span(text: str, colour: str = "", size: int = theme.BODY, style: str = "") -> str:
    """Escaped HTML, for the views that mix styles within a paragraph."""
    colour = colour or theme.INK
    return f'<span style="color:{colour}; font-size:{size}px; {style}">{escape(text)}</span>'


def explained(widget: _Widget, term: str) -> _Widget:
    """Puts a term's line from the glossary at hand, for the pointer and for a screen reader."""
    widget.setToolTip(tooltip(GLOSSARY[term]))
    widget.setAccessibleDescription(GLOSSARY[term])
    return widget


def set_tone(widget: QWidget, tone: str) -> None:
    """Picks one of the looks that the theme's style sheet gives to this kind of widget."""
    if (widget.property("tone") or "") != tone:
        widget.setProperty("tone", tone)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def button(text: str, tone: str = "", tip: str = "") -> QPushButton:
    made = QPushButton(text)
    made.setProperty("tone", tone)
    made.setToolTip(tooltip(tip))
    return made


class Label(QLabel):
    def __init__(
        self, text: str = "", size: int = theme.BODY, *, bold: bool = False, tone: str = ""
    ) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setFont(theme.font(size, bold))
        self.setProperty("tone", tone)

    def say(self, text: str) -> None:
        """With nothing to say, it takes no room."""
        self.setText(text)
        self.setVisible(bool(text))


class Paragraph(Label):
    """Wraps, may be copied from, and never widens the window."""

    def __init__(self, text: str = "", size: int = theme.BODY, *, tone: str = "") -> None:
        super().__init__(text, size, tone=tone)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setWordWrap(True)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)


class OutcomeLabel(Paragraph):
    """How an action ended, in the tone "good", "bad" or "neutral"."""

    def __init__(self) -> None:
        super().__init__(size=theme.NOTE)

    def say(self, text: str, tone: str = "good") -> None:
        set_tone(self, tone)
        super().say(text)

    def show_error(self, error: Exception) -> None:
        self.say(str(error), "bad")


class ElidedLabel(Label):
    """One line. What does not fit is in its tooltip."""

    def setText(self, text: str) -> None:
        super().setText(text)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setToolTip(tooltip(text))

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), text)
