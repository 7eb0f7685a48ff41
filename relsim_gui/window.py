"""The main window: the pages, and the menus, bars and workers that they share."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QSize, QTimer
from PySide6.QtGui import QAction, QCloseEvent, QKeySequence, QPaintEvent
from PySide6.QtWidgets import (
    QFileDialog,
    QMainWindow,
    QMenu,
    QMenuBar,
    QSizePolicy,
    QStackedWidget,
    QWidget,
)

from relsim_core.errors import CancelledError, RelSimError
from relsim_core.evidence.opening import BUNDLED
from relsim_gui import theme
from relsim_gui.categories.page import CategoriesPage
from relsim_gui.page_bar import PageBar
from relsim_gui.solve.page import SolvePage
from relsim_gui.status import StatusBar
from relsim_gui.tasks import Tasks
from relsim_gui.widgets.layouts import column, holder
from relsim_gui.widgets.lazy_page import LazyPage
from relsim_gui.widgets.notice import Notice
from relsim_gui.workspace import SourceChoice, Workspace

if TYPE_CHECKING:
    from relsim_gui.words.page import WordsPage


class MainWindow(QMainWindow):
    def __init__(
        self, source: SourceChoice = BUNDLED, preset: str = "default", questions: Path | None = None
    ) -> None:
        super().__init__()
        self.setWindowTitle("RelSim Explorer")
        self.tasks = Tasks(self)
        self.workspace = Workspace(self.tasks, source, preset)
        self._first_questions = questions
        self._has_painted = False

        self.page_bar = PageBar(self.workspace, *self._menus())
        self.notice = Notice()
        self._pages = QStackedWidget()
        self.status = StatusBar(self.workspace)
        self.setCentralWidget(holder(column(self.page_bar, self.notice, self._pages, gap=0)))
        self.setStatusBar(self.status)
        self.page_bar.tabs.currentChanged.connect(self._pages.setCurrentIndex)
        self.workspace.failed.connect(self._show_refusal)

        self.workspace.warned.connect(self.notice.say)
        self.workspace.word_chosen.connect(self._open_word)
        self.workspace.question_chosen.connect(self._open_question)

        self.solve_page = SolvePage(self.workspace)
        self._add_page("Solve", self.solve_page)
        self.words = LazyPage(self._build_words_page)
        self._add_page("Words", self.words)
        self.solve_page.results.neighbours.word_chosen.connect(self._open_word)
        self.categories_page = CategoriesPage(self.workspace)
        self._add_page("Categories", self.categories_page)
        self.setMinimumSize(*theme.LEAST_WINDOW_SIZE)
        self.resize(QSize(*theme.WINDOW_SIZE).boundedTo(self.screen().availableSize()))

    def event(self, event: QEvent) -> bool:
        if event.type() != QEvent.Type.UpdateRequest:
            return super().event(event)
        with self.tasks.paused():
            return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._has_painted:  # Workers started any sooner would delay the first paint.
            self._has_painted = True
            QTimer.singleShot(0, self, self._begin)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.tasks.close()
        super().closeEvent(event)

    def _begin(self) -> None:
        self.workspace.ensure_open()
        self.solve_page.begin(self._first_questions)

    def _add_page(self, title: str, page: QWidget) -> None:
        self._pages.addWidget(page)
        self.page_bar.tabs.addTab(title)

    def _build_words_page(self) -> "WordsPage":
        from relsim_gui.words.page import WordsPage

        return WordsPage(self.workspace)

    def _open_word(self, word: str, coming_from: str) -> None:
        self.words.page.open_word(word, coming_from)
        self.page_bar.tabs.setCurrentIndex(self._pages.indexOf(self.words))

    def _open_question(self, question: object) -> None:
        self.page_bar.tabs.setCurrentIndex(0)
        self.solve_page.ask(question)

    def _menus(self) -> tuple[QMenuBar, QMenu]:
        bar, sources = QMenuBar(), QMenu(self)
        bar.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        sources.addAction(self._action("Open &index or pack…", "Ctrl+I", self._choose_source))
        sources.addAction(self._action("Use the &bundled pack", "Ctrl+B", self._use_bundled))
        file = bar.addMenu("&File")
        file.addAction(self._action("&Open questions…", "Ctrl+O", self._choose_questions))
        file.addSeparator()
        file.addActions(sources.actions())
        file.addSeparator()
        file.addAction(self._action("&Quit", "Ctrl+Q", self.close))
        self._action("Cancel", "Esc", self.tasks.cancel)
        return bar, sources

    def _action(self, text: str, keys: str, act: Callable[[], object]) -> QAction:
        action = QAction(text, self)
        action.setShortcut(QKeySequence(keys))
        action.triggered.connect(lambda: act())
        self.addAction(action)
        return action

    def _choose_questions(self) -> None:
        if name := QFileDialog.getOpenFileName(self, "Open questions")[0]:
            self.page_bar.tabs.setCurrentIndex(self._pages.indexOf(self.solve_page))
            self.solve_page.open_questions(Path(name))

    def _choose_source(self) -> None:
        if name := QFileDialog.getExistingDirectory(self, "Open the folder of an index or a pack"):
            self.notice.hide()
            self.workspace.use_source(Path(name))

    def _use_bundled(self) -> None:
        self.notice.hide()
        self.workspace.use_source(BUNDLED)

    def _show_refusal(self, error: RelSimError) -> None:
        if not isinstance(error, CancelledError):
            engine = self.workspace.engine
            kept = f" — Still using {engine.source.info.name}." if engine else ""
            self.notice.say(f"{error}{kept}")
