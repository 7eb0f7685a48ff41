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
        self._placeholder = Label("Opening…", tone="muted")
        self._placeholder.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._layout = column(self._placeholder)
        self.setLayout(self._layout)

    @cached_property
    def page(self) -> QWidget:
        page = self._built
        self._placeholder.hide()
        self._layout.addWidget(page)
        page.show()
        return page

    @cached_property
    def _built(self) -> QWidget:
        page = self._entry.load()(self._workspace)
        assert isinstance(page, QWidget)
        return page

    def when_ready(self, action: Callable[[QWidget], object]) -> None:
        if self._entry.is_imported:
            action(self.page)
        else:
            self._import_then(action)

    def showEvent(self, event: QShowEvent) -> None:
        if not (self._placeholder.isHidden() or self._workspace.tasks.is_running(self)):
            self._import_then(QWidget.show)

    def _import_then(self, action: Callable[[QWidget], object]) -> None:
        """Building, styling and showing take a turn each, since together they stall the window."""
        self._take_turns(lambda: self._built, self._style, lambda: action(self.page))

    def _take_turns(self, *steps: Callable[[], object]) -> None:
        """Each after the import, which only the first waits for. Cancelling goes to the last."""

        def go_on(_: object) -> None:
            steps[0]()
            if steps[1:]:
                self._take_turns(*steps[1:])

        def finish_at_once(_: object) -> None:
            steps[-1]()

        load = self._entry.load
        self._workspace.tasks.start(
            self, "Opening the page", lambda _: load(), go_on, finish_at_once
        )

    def _style(self) -> None:
        if not self._built.parent():
            self._built.setParent(self)
            self._built.ensurePolished()
