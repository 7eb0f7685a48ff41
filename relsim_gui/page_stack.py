"""The pages behind their tabs. Each is imported on a worker, and built when it is first shown."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from relsim_gui.pages import PAGES, PageEntry, entry_for
from relsim_gui.widgets.labels import Label
from relsim_gui.widgets.layouts import column
from relsim_gui.workspace import Workspace


class PageStack(QStackedWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.pair_chosen = workspace.pair_chosen
        """Where `open_pair` ends up, from any widget on a page."""
        self.tabs = QTabBar(expanding=False, usesScrollButtons=False)
        self.tabs.setAccessibleName("Pages")
        self.tabs.currentChanged.connect(self.setCurrentIndex)
        self._holders = {entry.title: _PageHolder(entry, workspace) for entry in PAGES}
        self.titles = list(self._holders)
        for place, (title, holder) in enumerate(self._holders.items()):
            self.addWidget(holder)
            self.tabs.addTab(title)
            self.tabs.setTabToolTip(place, f"Ctrl+{place + 1}")

    @property
    def title(self) -> str:
        return self.titles[self.currentIndex()]

    @property
    def current(self) -> Any:
        return self._holders[self.title].page

    def page_for(self, protocol: type) -> Any:
        """The page that follows a protocol, whether or not it is in view."""
        return self._holders[entry_for(protocol).title].page

    def turn_to(self, title: str) -> None:
        self.tabs.setCurrentIndex(self.titles.index(title))

    def turn_by(self, steps: int) -> None:
        self.tabs.setCurrentIndex((self.currentIndex() + steps) % self.count())

    def open(self, title: str) -> Any:
        """Turns to the page and gives it built, even if the window must wait for its import."""
        self.turn_to(title)
        return self.current

    def send(self, title: str, action: Callable[[Any], object]) -> None:
        """Turns to the page, and calls `action` with it as soon as it has been imported."""
        self.turn_to(title)
        self._holders[title].when_ready(action)


class _PageHolder(QWidget):
    def __init__(self, entry: PageEntry, workspace: Workspace) -> None:
        super().__init__()
        self._entry, self._workspace = entry, workspace
        self._built: QWidget | None = None
        self._placeholder = Label("Opening…", tone="muted")
        self._placeholder.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._layout = column(self._placeholder)
        self.setLayout(self._layout)

    @cached_property
    def page(self) -> QWidget:
        page = self._build()
        self._placeholder.hide()
        self._layout.addWidget(page)
        page.show()
        return page

    def _build(self) -> QWidget:
        if self._built is None:
            page = self._entry.load()(self._workspace)
            assert isinstance(page, QWidget)
            self._built = page
        return self._built

    def when_ready(self, action: Callable[[QWidget], object]) -> None:
        if self._entry.is_imported:
            action(self.page)
        else:
            self._import_then(action)

    def showEvent(self, event: QShowEvent) -> None:
        if not (self._placeholder.isHidden() or self._workspace.tasks.is_running(self)):
            self._import_then(QWidget.show)

    def _import_then(self, action: Callable[[QWidget], object]) -> None:
        """Building, styling and showing take a turn each, since together they stall the window.
        Cancelling skips to the action."""
        tasks, load = self._workspace.tasks, self._entry.load

        def in_next_turn(step: Callable[[object], None]) -> None:
            tasks.start(self, "Opening the page", lambda _: load(), step, act)

        def build(_: object) -> None:
            with tasks.paused():
                self._build()
            in_next_turn(style)

        def style(_: object) -> None:
            with tasks.paused():
                self._style()
            in_next_turn(act)

        def act(_: object) -> None:
            action(self.page)

        in_next_turn(build)

    def _style(self) -> None:
        if not (page := self._build()).parent():
            page.setParent(self)
            page.ensurePolished()
