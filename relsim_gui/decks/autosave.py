"""Keeping a copy of unsaved work, a moment after each change."""

from concurrent.futures import Executor, Future

from PySide6.QtCore import QObject, QTimer, Signal

from relsim_core.documents.decks import write_deck
from relsim_core.documents.decks.versions import DeckVersion
from relsim_core.storage.atomic import writing
from relsim_core.tasks.progress import Progress
from relsim_gui.deck_draft import Draft
from relsim_gui.decks.recovery import Recovery

_DELAY_MS = 700


class Autosave(QObject):
    failed = Signal(str)

    def __init__(self, draft: Draft, writer: Executor, progress: Progress, parent: QObject) -> None:
        super().__init__(parent)
        self.recovery = Recovery()
        self._draft, self._writer, self._progress = draft, writer, progress
        self._origin: DeckVersion | None = None
        self._is_on = False
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self._copy)
        draft.changed.connect(self._copy_soon)

    def follow(self, origin: DeckVersion | None, is_modified: bool) -> None:
        if self._is_on and not is_modified:
            self._timer.stop()
            self._writer.submit(self.recovery.discard)
        self._origin, self._is_on = origin, is_modified
        self._copy_soon()

    def _copy_soon(self) -> None:
        if self._is_on and not self._timer.isActive():
            self._timer.start()

    def _copy(self) -> None:
        deck, origin, recovery = self._draft.deck, self._origin, self.recovery

        def copy() -> None:
            with writing(recovery.path):
                recovery.prepare(*((origin.path, origin.digest) if origin else (None, "")))
            write_deck(deck, recovery.path, self._progress)

        def check(copied: Future[None]) -> None:
            if error := copied.exception():
                self.failed.emit(f"Unsaved work is not safe from a crash. {error}")

        self._writer.submit(copy).add_done_callback(check)
