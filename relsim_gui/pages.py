"""The pages, by title. All but the first are imported and built only when first wanted."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any

from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from relsim_gui.widgets.lazy_page import LazyPage
from relsim_gui.workspace import Workspace

SOLVE, WORDS, SOURCES, DECK = "Solve", "Words", "Sources", "Deck"
LAZY_PAGES = {
    WORDS: ("relsim_gui.words.page", "WordsPage"),
    "Categories": ("relsim_gui.categories.page", "CategoriesPage"),
    "Benchmark": ("relsim_gui.benchmark.page", "BenchmarkPage"),
    SOURCES: ("relsim_gui.sources.page", "SourcesPage"),
}
"""Each page's module and class, in the order of the tabs."""


class Pages(QStackedWidget):
    def __init__(self, workspace: Workspace, first: QWidget) -> None:
        super().__init__()
        self._workspace = workspace
        self.tabs = QTabBar(expanding=False, usesScrollButtons=False)
        self.tabs.setAccessibleName("Pages")
        self.tabs.currentChanged.connect(self.setCurrentIndex)
        self.titles: list[str] = []
        self._add(SOLVE, first)
        for title, (module, name) in LAZY_PAGES.items():
            self.add_lazily(title, module, partial(self._build, module, name))

    @property
    def title(self) -> str:
        return self.titles[self.currentIndex()]

    @property
    def current(self) -> Any:
        shown = self.currentWidget()
        return shown.page if isinstance(shown, LazyPage) else shown

    def add_lazily(self, title: str, module: str, build: Callable[[], QWidget]) -> None:
        self._add(title, LazyPage(build, module, self._workspace.tasks))

    def turn_to(self, title: str) -> None:
        self.tabs.setCurrentIndex(self.titles.index(title))

    def turn_by(self, steps: int) -> None:
        self.tabs.setCurrentIndex((self.currentIndex() + steps) % self.count())

    def open(self, title: str) -> Any:
        """Turns to the page, and gives it built."""
        self.turn_to(title)
        return self.current

    def _add(self, title: str, page: QWidget) -> None:
        self.titles.append(title)
        self.addWidget(page)
        self.tabs.addTab(title)
        self.tabs.setTabToolTip(self.count() - 1, f"Ctrl+{self.count()}")

    def _build(self, module: str, name: str) -> QWidget:
        return getattr(import_module(module), name)(self._workspace)
