"""Passes each file that is opened or dropped to the page or setting that takes it."""

from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QWidget

from relsim_core.storage.formats import MANIFEST
from relsim_gui import preferences
from relsim_gui.decks.controller import DeckController
from relsim_gui.page import QuestionPage, SourceListPage
from relsim_gui.page_stack import PageStack
from relsim_gui.pages import entry_for
from relsim_gui.widgets import file_dialogs
from relsim_gui.widgets.notice import Notice
from relsim_gui.workspace import Workspace

_DRAGS = (QEvent.Type.DragEnter, QEvent.Type.DragMove, QEvent.Type.Drop)
_OPENED_ON = "opened-on"


class FileOpener(QObject):
    reported = Signal(str)

    def __init__(
        self,
        window: QWidget,
        workspace: Workspace,
        pages: PageStack,
        decks: DeckController,
        notice: Notice,
    ) -> None:
        super().__init__(window)
        self._window, self._workspace, self._pages = window, workspace, pages
        self._decks, self._notice = decks, notice

    def begin(self, first: Path | None) -> None:
        """Opens the file that the command line named, and starts to take drops."""
        self._window.windowHandle().installEventFilter(self)
        is_questions = first and not (first.is_dir() or self._decks.can_open(first))
        self._pages.page_for(QuestionPage).begin(first if is_questions else None)
        if first and not is_questions:
            self.open(first)
        elif first and first.exists():
            preferences.add_recent_file(first)

    def choose_file(self) -> None:
        kinds = file_dialogs.ANY, file_dialogs.QUESTIONS, file_dialogs.DECKS
        if path := file_dialogs.file_to_open(self._window, "Open", *kinds):
            self.open(path)

    def choose_source(self) -> None:
        title = "Open the folder of an index or a pack"
        if path := file_dialogs.folder_to_open(self._window, title):
            self.open(path)

    def choose_svm(self) -> None:
        if path := file_dialogs.file_to_open(self._window, "Open an SVM", "SVM (*.npz)"):
            self.open(path)

    def open(self, path: Path) -> None:
        pages = self._pages
        self._notice.hide()
        if not path.exists():
            self._notice.say(f"{path} does not exist. It may have been moved or renamed.")
            return
        if self._decks.can_open(path):
            self._decks.open(path)
        elif path.suffix == ".npz":
            self._workspace.use_svm(path)
        elif path.name == MANIFEST:
            self._workspace.use_source(path.parent)
        elif pages.current.open_file(path):
            pass
        elif path.is_dir():
            self._workspace.use_source(path)
        else:
            pages.open(entry_for(QuestionPage).title).open_file(path)
        preferences.add_recent_file(path)
        known = preferences.recall(_OPENED_ON, {"": ""}) | {str(path.absolute()): pages.title}
        recent = map(str, preferences.recent_files())
        preferences.remember(_OPENED_ON, {name: known[name] for name in recent if name in known})

    def reopen(self, path: Path) -> None:
        """On the page that took it before: a text file may hold questions, words or vectors."""
        pages = self._pages
        title = preferences.recall(_OPENED_ON, {"": ""}).get(str(path), "")
        if title in pages.titles:
            pages.turn_to(title)
        self.open(path)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Watches the native window, or a field under the pointer would take a file for text."""
        if event.type() not in _DRAGS or not isinstance(event, QDropEvent):
            return False
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        if not paths:
            return False
        event.setDropAction(Qt.DropAction.CopyAction)  # Moving would let the sender delete it.
        event.accept()
        if event.type() == QEvent.Type.DragEnter:
            self.reported.emit(f"Drop to open {paths[0].name}.")
        elif event.type() == QEvent.Type.Drop:
            QTimer.singleShot(0, self, lambda: self._open_dropped(paths))  # Frees the sender first.
        return True

    def _open_dropped(self, paths: list[Path]) -> None:
        self.reported.emit("")
        pages, first = self._pages, paths[0]
        is_text_folder = first.is_dir() and not (first / MANIFEST).exists()
        sources = entry_for(SourceListPage).title
        if is_text_folder or (pages.title == sources and len(paths) > 1):
            pages.open(sources).open_files(paths)
            return
        self.open(paths[0])
        if len(paths) > 1:
            self._notice.say(f"Only {paths[0].name} was opened. Drop one file at a time.")
