"""The main window: the pages, and the menus, bars and workers that they share."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QContextMenuEvent, QDragEnterEvent, QDropEvent, QPaintEvent
from PySide6.QtWidgets import QMainWindow

from relsim_core import Pair, Question
from relsim_core.errors import CancelledError, RelSimError
from relsim_core.evidence.opening import BUNDLED
from relsim_core.relations.definitions import definitions
from relsim_gui import preferences, theme
from relsim_gui.decks.controller import DeckController
from relsim_gui.file_report_bar import FileReportBar
from relsim_gui.page import QuestionPage, RelatingPage, WordPage
from relsim_gui.page_stack import PageStack
from relsim_gui.pages import entry_for
from relsim_gui.tasks import Tasks
from relsim_gui.widgets.layouts import LAYOUT, column, holder
from relsim_gui.widgets.notice import Notice
from relsim_gui.widgets.word_completion import WordCompleter
from relsim_gui.window.encoder_dialog import EncoderDialog
from relsim_gui.window.exporter import Exporter
from relsim_gui.window.file_opener import FileOpener
from relsim_gui.window.menus import Menus
from relsim_gui.window.page_bar import PageBar
from relsim_gui.window.startup_models import StartupModels
from relsim_gui.window.status_bar import StatusBar
from relsim_gui.window.unexpected_errors import UnexpectedErrors
from relsim_gui.workspace import SourceChoice, Workspace

_GEOMETRY = f"{LAYOUT}/window"
_FRAME = QSize(8, 40)
"""Room for the title bar and borders, whose size is not known before the window is shown."""


class MainWindow(QMainWindow):
    def __init__(
        self,
        source: SourceChoice = BUNDLED,
        preset: str = "default",
        questions: Path | None = None,
        encoder: str | None = None,
        svm: Path | None = None,
    ) -> None:
        """With no `encoder` named, the one last chosen is used."""
        super().__init__()
        self.setWindowTitle("RelSim Explorer")
        self.setWindowIcon(theme.icon())
        self.setAcceptDrops(True)
        self.errors = UnexpectedErrors(self)
        self.tasks = Tasks(self)
        self.workspace = Workspace(self.tasks, source, preset)
        StartupModels(self.workspace, encoder, svm)
        self._first_file = questions
        self._has_painted = False

        self.notice = Notice()
        self.status = StatusBar(self.workspace)
        self.pages = PageStack(self.workspace)
        self.solve_page: QuestionPage = self.pages.page_for(QuestionPage)
        self.decks = DeckController(self, self.workspace, self.pages)
        self.files = FileOpener(self, self.workspace, self.pages, self.decks, self.notice)
        self.file_report = FileReportBar(self.tasks, self.files.reopen)
        self.exports = Exporter(self, self.tasks)
        self.menus = Menus(
            self, self.workspace, self.pages, self.decks, self.files, self.exports, self.errors
        )
        self.menus.add_encodings(self.file_report.encodings)
        self.page_bar = PageBar(self.workspace, self.pages.tabs, self.menus.sources)
        parts = self.page_bar, self.notice, self.file_report, self.pages
        self.setCentralWidget(holder(column(*parts, gap=0)))
        self.setStatusBar(self.status)
        theme.apply_style_sheet(self)
        self._connect()
        self.setMinimumSize(*theme.LEAST_WINDOW_SIZE)
        self.resize(QSize(*theme.WINDOW_SIZE).boundedTo(self.screen().availableSize() - _FRAME))
        self.restoreGeometry(QByteArray.fromHex(preferences.recall(_GEOMETRY, "").encode()))

    @cached_property
    def encoder_dialog(self) -> EncoderDialog:
        return EncoderDialog(self, self.workspace)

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

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_key = event.reason() == QContextMenuEvent.Reason.Keyboard
        widget = self.focusWidget() if by_key else self.childAt(event.pos())
        self.exports.offer(widget, event.globalPos())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.setAccepted(event.mimeData().hasText())

    def dropEvent(self, event: QDropEvent) -> None:
        """Text that no field has taken is read as questions."""
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.pages.open(entry_for(QuestionPage).title).paste(event.mimeData().text())

    def closeEvent(self, event: QCloseEvent) -> None:
        event.ignore()  # First, so that an error in saving does not close the window either.
        if not self.decks.may_close():
            return
        preferences.remember(_GEOMETRY, bytes(self.saveGeometry().data()).hex())
        preferences.flush()
        self.tasks.close()
        event.accept()

    def _connect(self) -> None:
        workspace = self.workspace
        workspace.changed.connect(self._offer_words)
        workspace.failed.connect(self._show_source_error)
        self.errors.repeated.connect(self.status.show_message)
        workspace.warned.connect(self.notice.say)
        workspace.word_chosen.connect(self._show_word)
        workspace.question_chosen.connect(self._show_question)
        workspace.pair_chosen.connect(lambda pair: self._show_pairs([pair]))
        workspace.map_wanted.connect(self._show_pairs)
        workspace.page_wanted.connect(self.pages.turn_to)
        self.tasks.changed.connect(self._open_dictionary)
        self.pages.currentChanged.connect(self.file_report.hide)
        workspace.slide_wanted.connect(self.decks.add_shown)
        workspace.export_wanted.connect(self.menus.exports.popup)
        workspace.encoder_offered.connect(lambda: self.encoder_dialog.offer())
        workspace.encoder_loading.failed.connect(self._show_encoder_error)
        self.menus.source_chosen.connect(self.notice.hide)
        self.files.reported.connect(self.status.show_message)
        self.decks.export_wanted.connect(self.exports.save_deck)
        for part in (self.decks, self.exports):
            part.reported.connect(self.status.show_message)
            part.failed.connect(self.notice.say)

    def _begin(self) -> None:
        self.workspace.ensure_open()
        self.files.begin(self._first_file)
        self.decks.begin(self._first_file)

    def _show_word(self, word: str, coming_from: str) -> None:
        self.pages.send(entry_for(WordPage).title, lambda page: page.open_word(word, coming_from))

    def _show_pairs(self, pairs: Sequence[Pair]) -> None:
        here = self.pages.title
        self.pages.send(entry_for(RelatingPage).title, lambda page: page.open_pairs(pairs, here))

    def _open_dictionary(self) -> None:
        """When the first work is over, or the first tooltip would stall the window."""
        if self.tasks.step or not self.workspace.engine:
            return
        self.tasks.changed.disconnect(self._open_dictionary)
        self.tasks.start(
            definitions,
            "Opening the dictionary",
            lambda _: definitions("word", "meaning"),
            lambda _: None,
            lambda _: None,
            in_background=True,
        )

    def _show_question(self, question: Question) -> None:
        self.pages.open(entry_for(QuestionPage).title).ask(question)

    def _offer_words(self) -> None:
        if engine := self.workspace.engine:
            WordCompleter.vocabulary = engine.solver.knowledge.lexicon.words

    def _show_source_error(self, error: RelSimError) -> None:
        if not isinstance(error, CancelledError):
            engine = self.workspace.engine
            kept = f" — Still using {engine.source.info.name}, as before." if engine else ""
            self.notice.say(f"{error}{kept}")

    def _show_encoder_error(self, error: RelSimError) -> None:
        if isinstance(error, CancelledError):
            self.status.show_message("The encoder was cancelled.")
        elif not self.encoder_dialog.isVisible():
            self.notice.say(f"The encoder was not loaded. {error}")
