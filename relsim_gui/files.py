"""Takes each file that is opened, dropped or reopened to where it belongs."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QDropEvent

from relsim_core.storage.formats import MANIFEST
from relsim_gui import preferences
from relsim_gui.pages import SOLVE, SOURCES
from relsim_gui.widgets import file_dialogs

if TYPE_CHECKING:
    from relsim_gui.window import MainWindow

_DRAGS = (QEvent.Type.DragEnter, QEvent.Type.DragMove, QEvent.Type.Drop)
_OPENED_ON = "opened-on"


class Files(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window, self._workspace = window, window.workspace

    def begin(self, first: Path | None) -> None:
        """Opens the file that the command line named, and starts to take drops."""
        self._window.windowHandle().installEventFilter(self)
        is_questions = first and not (first.is_dir() or _is_deck(first))
        self._window.solve_page.begin(first if is_questions else None)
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
        window, pages = self._window, self._window.pages
        window.notice.hide()
        if not path.exists():
            window.notice.say(f"{path} does not exist. It may have been moved or renamed.")
            return
        take = getattr(pages.current, "open_file", None)
        if _is_deck(path):
            window.decks.open(path)
        elif path.suffix == ".npz":
            self._workspace.use_svm(path)
        elif path.name == MANIFEST:
            self._workspace.use_source(path.parent)
        elif take and take(path):
            pass
        elif path.is_dir():
            self._workspace.use_source(path)
        else:
            pages.open(SOLVE).open_questions(path)
        preferences.add_recent_file(path)
        known = preferences.recall(_OPENED_ON, {"": ""}) | {str(path.absolute()): pages.title}
        recent = map(str, preferences.recent_files())
        preferences.remember(_OPENED_ON, {name: known[name] for name in recent if name in known})

    def reopen(self, path: Path) -> None:
        """On the page that took it before: a text file may hold questions, words or vectors."""
        pages = self._window.pages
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
            self._window.status.tell(f"Drop to open {paths[0].name}.")
        elif event.type() == QEvent.Type.Drop:
            QTimer.singleShot(0, self, lambda: self._open_dropped(paths))  # Frees the sender first.
        return True

    def _open_dropped(self, paths: list[Path]) -> None:
        self._window.status.tell("")
        pages, first = self._window.pages, paths[0]
        is_text_folder = first.is_dir() and not (first / MANIFEST).exists()
        if is_text_folder or (pages.title == SOURCES and len(paths) > 1):
            pages.open(SOURCES).open_files(paths)
            return
        self.open(paths[0])
        if len(paths) > 1:
            self._window.notice.say(f"Only {paths[0].name} was opened. Drop one file at a time.")


def _is_deck(path: Path) -> bool:
    """Only JSON may be either a deck or questions, and pays for the import that tells which."""
    if path.suffix.lower() != ".json":
        return path.suffix.lower() == ".relsim"
    from relsim_core.documents.decks import is_deck

    return is_deck(path)
