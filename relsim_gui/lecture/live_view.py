"""A page's main panel, enlarged for the back row and still answering to the pointer."""

from typing import Any

from PySide6.QtCore import QObject, QRectF, Qt
from PySide6.QtGui import QPainter, QResizeEvent, QTransform
from PySide6.QtWidgets import QGraphicsProxyWidget, QGraphicsScene, QGraphicsView, QWidget

from relsim_core.documents.decks import ViewSlide
from relsim_core.documents.decks.preparing import is_local
from relsim_gui import theme
from relsim_gui.pages import VIEW_PAGES
from relsim_gui.tasks import Tasks
from relsim_gui.workspace import Workspace


class LiveView(QGraphicsView):
    """It has pages of its own, so that a lecture leaves the window's as they were."""

    def __init__(self, tasks: Tasks, parent: QWidget) -> None:
        super().__init__(parent)
        self._tasks = tasks
        self._pages: dict[tuple[str, str], tuple[Any, QGraphicsProxyWidget]] = {}
        self.page: Any = None
        self._shown: tuple[object, ...] = ()
        self.setScene(QGraphicsScene(self))
        self.setFrameShape(self.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)

    @staticmethod
    def can_show(view: ViewSlide) -> bool:
        """Whether its page and its source are on this computer."""
        return view.page in VIEW_PAGES and is_local(view.source)

    def show_view(self, view: ViewSlide) -> bool:
        key = view.page, view.source
        if not self.can_show(view):
            return False
        if self._shown != (key, view.state):
            self._shown = key, view.state
            if key not in self._pages:
                self._discard_idle_pages()
                self._pages[key] = self._build(*key)
            for each, (_, proxy) in self._pages.items():
                proxy.setVisible(each == key)
            self.page = self._pages[key][0]
            self._fit()
            self.page.restore_view(view.state)
        return True

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _build(self, name: str, source: str) -> tuple[Any, QGraphicsProxyWidget]:
        workspace = Workspace(self._tasks, source, "default")
        page: Any = VIEW_PAGES[name].load()(workspace)
        page.setParent(self)
        page.hide()
        workspace.setParent(page)
        _empty_when_destroyed(page)
        panel = page.panel
        panel.setParent(None)
        theme.apply_style_sheet(panel)
        return page, self.scene().addWidget(panel)

    def _discard_idle_pages(self) -> None:
        """Each holds a source. While any work runs they stay, since it may report to them."""
        if self._tasks.step is None:
            for page, proxy in self._pages.values():
                proxy.hide()
                proxy.deleteLater()
                page.deleteLater()
            self._pages.clear()

    def _fit(self) -> None:
        for page, proxy in self._pages.values():
            if proxy.isVisible():
                least = proxy.minimumSize().expandedTo(page.panel_size)
                scale = min(self.width() / least.width(), self.height() / least.height())
                proxy.setGeometry(QRectF(0, 0, self.width() / scale, self.height() / scale))
                self.setSceneRect(proxy.geometry())
                self.setTransform(QTransform.fromScale(scale, scale))


def _empty_when_destroyed(page: QObject) -> None:
    """A page's callbacks refer to it, so its models would otherwise wait for a full collection."""
    attributes = vars(page)
    page.destroyed.connect(lambda: attributes.clear())
