"""A page that is imported, on a worker, and built only when it is first wanted."""

from collections.abc import Callable
from functools import cached_property
from importlib import import_module
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from relsim_gui.tasks import Tasks
from relsim_gui.widgets.labels import Label
from relsim_gui.widgets.layouts import column

Page = TypeVar("Page", bound=QWidget)


class LazyPage(QWidget, Generic[Page]):
    def __init__(self, build: Callable[[], Page], module: str, tasks: Tasks) -> None:
        super().__init__()
        self._build, self._module, self._tasks = build, module, tasks
        self._stand_in = Label("Opening…", tone="muted")
        self._stand_in.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._layout = column(self._stand_in)
        self.setLayout(self._layout)

    @cached_property
    def page(self) -> Page:
        page = self._build()
        self._stand_in.hide()
        self._layout.addWidget(page)
        page.show()
        return page

    def showEvent(self, event: QShowEvent) -> None:
        def build(_: object) -> None:
            self.page.show()

        if not self._stand_in.isHidden():
            module = self._module
            self._tasks.start(
                self, "Opening the page", lambda _: import_module(module), build, build
            )
