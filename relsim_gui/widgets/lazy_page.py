"""A page that is imported and built only when it is first wanted."""

from collections.abc import Callable
from functools import cached_property
from typing import Generic, TypeVar

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from relsim_gui.widgets.layouts import column

Page = TypeVar("Page", bound=QWidget)


class LazyPage(QWidget, Generic[Page]):
    def __init__(self, build: Callable[[], Page]) -> None:
        super().__init__()
        self._build, self._layout = build, column()
        self.setLayout(self._layout)

    @cached_property
    def page(self) -> Page:
        page = self._build()
        self._layout.addWidget(page)
        return page

    def showEvent(self, event: QShowEvent) -> None:
        self.page.show()
