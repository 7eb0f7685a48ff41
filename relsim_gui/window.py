"""The main window: the pages, and the menus, bars and workers that they share."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QContextMenuEvent, QDragEnterEvent, QDropEvent, QPaintEvent
from PySide6.QtWidgets import QMainWindow

from relsim_core.errors import CancelledError, RelSimError
from relsim_core.evidence.opening import BUNDLED
from relsim_gui import preferences, theme
from relsim_gui.decks.controller import Decks
from relsim_gui.exports import Exports
from relsim_gui.files import Files
from relsim_gui.first_models import FirstModels
from relsim_gui.menus import Menus
from relsim_gui.page_bar import PageBar
from relsim_gui.pages import DECK, SOLVE, WORDS, Pages
from relsim_gui.solve.page import SolvePage
from relsim_gui.status import StatusBar
from relsim_gui.tasks import Tasks
from relsim_gui.unexpected import UnexpectedErrors
from relsim_gui.widgets.layouts import LAYOUT, Splitter, column, holder
from relsim_gui.widgets.notice import Notice
from relsim_gui.widgets.word_completion import WordCompleter
from relsim_gui.workspace import SourceChoice, Workspace

if TYPE_CHECKING:
    from relsim_gui.encoder_dialog import EncoderDialog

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
        FirstModels(self.workspace, encoder, svm)
        self._first_file = questions
        self._has_painted = False

        self.notice = Notice()
        self.status = StatusBar(self.workspace)
        self.solve_page = SolvePage(self.workspace)
        self.pages = Pages(self.workspace, self.solve_page)
        self.decks = Decks(self, self.workspace, lambda: (self.pages.title, self.pages.current))
        self.pages.add_lazily(DECK, "relsim_gui.decks.page", self.decks.build_page)
        self.files = Files(self)
        self.exports = Exports(self, self.tasks)
        self.menus = Menus(self)
        self.page_bar = PageBar(self.workspace, self.pages.tabs, self.menus.sources)
        self.setCentralWidget(holder(column(self.page_bar, self.notice, self.pages, gap=0)))
        self.setStatusBar(self.status)
        theme.dress(self)
        self._connect()
        self.setMinimumSize(*theme.LEAST_WINDOW_SIZE)
        self.resize(QSize(*theme.WINDOW_SIZE).boundedTo(self.screen().availableSize() - _FRAME))
        self.restoreGeometry(QByteArray.fromHex(preferences.recall(_GEOMETRY, "").encode()))

    @cached_property
    def encoder_dialog(self) -> "EncoderDialog":
        from relsim_gui.encoder_dialog import EncoderDialog

        return EncoderDialog(self, self.workspace)

    def save_verdict(self) -> None:
        verdict, engine = self.solve_page.verdict, self.solve_page.engine
        if verdict and engine:
            self.exports.save_verdict(verdict, engine.solver)
        else:
            self.notice.say("There is no verdict to save yet. Solve a question first.")

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def reset_layout(self) -> None:
        preferences.forget(LAYOUT)
        for splitter in self.findChildren(Splitter):
            splitter.restore()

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
        self.pages.open(SOLVE).entry.fields.question_pasted.emit(event.mimeData().text())

    def closeEvent(self, event: QCloseEvent) -> None:
        event.ignore()  # First, so that an error in saving does not close the window either.
        if not self.decks.may_close():
            return
        preferences.remember(_GEOMETRY, bytes(self.saveGeometry().data()).hex())
        preferences.flush()
        self.tasks.close()
        event.accept()

    def _connect(self) -> None:
        workspace, pages = self.workspace, self.pages
        workspace.changed.connect(self._offer_words)
        workspace.failed.connect(self._show_refusal)
        self.solve_page.verdict_changed.connect(self._share_question)
        self.errors.repeated.connect(self.status.tell)
        workspace.warned.connect(self.notice.say)
        workspace.word_chosen.connect(lambda *words: pages.open(WORDS).open_word(*words))
        workspace.question_chosen.connect(lambda question: pages.open(SOLVE).ask(question))
        workspace.encoder_offered.connect(lambda: self.encoder_dialog.offer())
        workspace.encoder_loading.failed.connect(self._show_lack_of_encoder)
        self.decks.wanted.connect(lambda: pages.turn_to(DECK))
        self.decks.question_chosen.connect(workspace.question_chosen)
        self.decks.view_chosen.connect(self._show_view)
        self.decks.export_wanted.connect(self.exports.save_deck)
        for part in (self.decks, self.exports):
            part.said.connect(self.status.tell)
            part.failed.connect(self.notice.say)

    def _begin(self) -> None:
        self.workspace.ensure_open()
        self.files.begin(self._first_file)
        self.decks.begin()

    def _show_view(self, title: str, state: object) -> None:
        if title in self.pages.titles and hasattr(page := self.pages.open(title), "restore_view"):
            page.restore_view(state)
        else:
            self.notice.say(f"This release cannot show a view of “{title}”.")

    def _share_question(self) -> None:
        if verdict := self.solve_page.verdict:
            self.workspace.question = verdict.question

    def _offer_words(self) -> None:
        if engine := self.workspace.engine:
            WordCompleter.vocabulary = engine.solver.knowledge.lexicon.words

    def _show_refusal(self, error: RelSimError) -> None:
        if not isinstance(error, CancelledError):
            engine = self.workspace.engine
            kept = f" — Still using {engine.source.info.name}, as before." if engine else ""
            self.notice.say(f"{error}{kept}")

    def _show_lack_of_encoder(self, error: RelSimError) -> None:
        if isinstance(error, CancelledError):
            self.status.tell("The encoder was cancelled.")
        elif not self.encoder_dialog.isVisible():
            self.notice.say(f"The encoder was not loaded. {error}")
