"""Rows, columns, cards and splitters with the theme's spacing."""

from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QSplitter,
    QVBoxLayout,
    QWidget,
)

from relsim_gui import theme

Part = QWidget | QLayout | int | None
"""A number is that much space, and None is space that stretches."""
_Box = TypeVar("_Box", bound=QBoxLayout)


def row(*parts: Part, gap: int = theme.GAP) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, gap)


def column(*parts: Part, gap: int = theme.GAP // 2) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, gap)


def holder(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def splitter(direction: Qt.Orientation, shares: dict[QWidget, int]) -> QSplitter:
    """Its parts keep their shares of the room as the window grows."""
    made = QSplitter(direction, handleWidth=theme.GAP, childrenCollapsible=False)
    for widget in shares:
        made.addWidget(widget)
    made.setSizes([100 * share for share in shares.values()])
    return made


class Card(QFrame):
    def __init__(self, *parts: Part) -> None:
        super().__init__()
        self.setObjectName("card")
        layout = column(*parts)
        layout.setContentsMargins(theme.PADDING, theme.GAP, theme.PADDING, theme.GAP)
        self.setLayout(layout)


def _filled(layout: _Box, parts: tuple[Part, ...], gap: int) -> _Box:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(gap)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, int):
            layout.addSpacing(part)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    return layout
