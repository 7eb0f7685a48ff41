"""A page's results, enlarged for the back row and still answering to the pointer."""

from importlib import import_module
from typing import Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QResizeEvent, QTransform
from PySide6.QtWidgets import QGraphicsProxyWidget, QGraphicsScene, QGraphicsView, QWidget

from relsim_core.documents.decks import ViewSlide
from relsim_core.documents.decks.preparing import is_at_hand
from relsim_gui.tasks import Tasks
from relsim_gui.workspace import Workspace

PAGES = {
    "Words": ("relsim_gui.words.page", "WordsPage"),
    "Categories": ("relsim_gui.categories.page", "CategoriesPage"),
    "Benchmark": ("relsim_gui.benchmark.page", "BenchmarkPage"),
}
VIEW_WIDTH, VIEW_HEIGHT = 900, 480
"""The least room that a page's results are laid out in, before they are enlarged."""


class LiveView(QGraphicsView):
    """It has pages of its own, so that a lecture leaves the window's as they were."""

    def __init__(self, tasks: Tasks, parent: QWidget) -> None:
        super().__init__(parent)
        self._tasks = tasks
        self._pages: dict[tuple[str, str], tuple[Any, QGraphicsProxyWidget]] = {}
        self._shown: tuple[object, ...] = ()
        self.setScene(QGraphicsScene(self))
        self.setFrameShape(self.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)

    def show_view(self, view: ViewSlide) -> bool:
        """False when its page or its source is not on this computer."""
        key = view.page, view.source
        if view.page not in PAGES or not is_at_hand(view.source):
            return False
        if self._shown != (key, view.state):
            self._shown = key, view.state
            if key not in self._pages:
                self._pages[key] = self._build(*key)
            for each, (_, proxy) in self._pages.items():
                proxy.setVisible(each == key)
            self._pages[key][0].restore_view(view.state)
            self._fit()
        return True

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _build(self, name: str, source: str) -> tuple[Any, QGraphicsProxyWidget]:
        module, kind = PAGES[name]
        workspace = Workspace(self._tasks, source, "default")
        page = getattr(import_module(module), kind)(workspace)
        page.setParent(self)
        page.hide()
        workspace.setParent(page)
        page.results.setParent(None)
        return page, self.scene().addWidget(page.results)

    def _fit(self) -> None:
        for _, proxy in self._pages.values():
            if proxy.isVisible():
                least = proxy.minimumSize()
                scale = min(
                    self.width() / max(VIEW_WIDTH, least.width()),
                    self.height() / max(VIEW_HEIGHT, least.height()),
                )
                proxy.setGeometry(QRectF(0, 0, self.width() / scale, self.height() / scale))
                self.setSceneRect(proxy.geometry())
                self.setTransform(QTransform.fromScale(scale, scale))
