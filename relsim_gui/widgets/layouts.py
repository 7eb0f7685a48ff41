"""Rows, columns, cards and splitters with the theme's spacing."""

from typing import TypeVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QSplitter,
    QVBoxLayout,
    QWidget,
)

from relsim_gui import preferences, theme
from relsim_gui.widgets.splitter_keys import STORED_KEYS

LAYOUT = "layout"
"""The group of preferences that resetting the layout forgets."""
ACROSS, DOWN = Qt.Orientation.Horizontal, Qt.Orientation.Vertical
_SETTLE_MS = 200

Part = QWidget | QLayout | int | None
"""A number is that much space, and None is space that stretches."""
_Box = TypeVar("_Box", bound=QBoxLayout)


def row(*parts: Part, gap: int = theme.GAP) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, gap)


def column(*parts: Part, gap: int = theme.GAP // 2, margin: int = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, gap, margin)


def holder(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


class Splitter(QSplitter):
    """Its parts keep their shares as the window grows. It remembers where it was dragged to."""

    def __init__(self, name: str, direction: Qt.Orientation, shares: dict[QWidget, int]) -> None:
        super().__init__(direction, handleWidth=theme.GAP, childrenCollapsible=False)
        for widget in shares:
            self.addWidget(widget)
        self._key = f"{LAYOUT}/{STORED_KEYS.get(name, name)}"
        self._shares = list(shares.values())
        self.restore()
        settled = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        settled.timeout.connect(self._remember)
        self.splitterMoved.connect(lambda: settled.start())

    def restore(self) -> None:
        sizes = preferences.recall(self._key, self._shares)
        if not all(isinstance(size, int) and 0 < size < 100_000 for size in sizes):
            sizes = self._shares
        self.setSizes([100 * size for size in sizes])

    def _remember(self) -> None:
        preferences.remember(self._key, self.sizes())


class Card(QFrame):
    def __init__(self, *parts: Part) -> None:
        super().__init__()
        self.setObjectName("card")
        layout = column(*parts)
        layout.setContentsMargins(theme.PADDING, theme.GAP, theme.PADDING, theme.GAP)
        self.setLayout(layout)


def _filled(layout: _Box, parts: tuple[Part, ...], gap: int, margin: int = 0) -> _Box:
    layout.setContentsMargins(margin, margin, margin, margin)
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
