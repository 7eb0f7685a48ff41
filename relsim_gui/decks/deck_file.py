"""The draft's file: opening and saving it, and asking before work is lost."""

from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QMessageBox, QWidget

from relsim_core import RelSimError
from relsim_core.documents.decks import Deck, ViewSlide, read_deck, write_deck
from relsim_core.documents.decks.files import SUFFIX
from relsim_core.documents.decks.preparing import lacks_evidence
from relsim_core.documents.figures import counted
from relsim_core.errors import CancelledError
from relsim_core.storage.atomic import writing
from relsim_gui import preferences
from relsim_gui.deck_draft import Draft
from relsim_gui.decks.preparer import DeckPreparer, wait_until
from relsim_gui.decks.recovery import Recovery
from relsim_gui.pages import VIEW_PAGES, PageEntry
from relsim_gui.tasks import Tasks
from relsim_gui.widgets.file_dialogs import DECKS, file_stem, file_to_open, file_to_save

_KINDS = f"RelSim decks (*{SUFFIX})"
_AUTOSAVE_MS = 700
_Button = QMessageBox.StandardButton


class DeckFile(QObject):
    changed = Signal()
    opened = Signal()
    reported = Signal(str)
    failed = Signal(str)

    def __init__(self, draft: Draft, tasks: Tasks, window: QWidget) -> None:
        super().__init__(window)
        self.path: Path | None = None
        self.is_modified = False
        self._draft, self._tasks, self.window = draft, tasks, window
        self.preparer = DeckPreparer(draft, window)
        self._recovery = Recovery()
        # Writes keep their order, and neither Cancel nor quitting cuts one short.
        self._writer = ThreadPoolExecutor(1, "Saving the deck")
        self._autosave_timer = QTimer(self, singleShot=True, interval=_AUTOSAVE_MS)
        self._autosave_timer.timeout.connect(self._autosave)
        draft.edited.connect(lambda: self._set_state(self.path, is_modified=True))
        draft.changed.connect(self._autosave_soon)

    def new(self) -> None:
        if self.may_replace():
            self._replace(Deck(), None)

    def choose(self) -> None:
        if path := file_to_open(self.window, "Open a deck", DECKS):
            self.open(path)

    def open(self, path: Path) -> None:
        def use(deck: Deck) -> None:
            if self.may_replace():
                # Only a deck's own kind of file is ever saved over.
                self._replace(deck, path.absolute() if path.suffix.lower() == SUFFIX else None)

        def read() -> None:
            self._tasks.start(
                self, "Opening the deck", lambda _: read_deck(path), use, self._show_error
            )

        # Saving first may change the very file that is about to be read.
        if path.absolute() != self.path or self.may_replace():
            read()

    def recover(self, recovery: Recovery) -> None:
        def use(deck: Deck) -> None:
            if not self.is_modified:
                self._load(deck)
                self._recovery = recovery
                self._set_state(recovery.origin, is_modified=True)
                self.opened.emit()
                self.reported.emit("Recovered a deck that had not been saved.")

        def show_error(error: RelSimError) -> None:
            if not isinstance(error, CancelledError):
                kept = recovery.set_aside()
                self.failed.emit(f"An unsaved deck could not be recovered. It is kept as {kept}.")

        label = "Recovering the deck"
        self._tasks.start(recovery, label, lambda _: read_deck(recovery.path), use, show_error)

    def save(self) -> bool:
        return self.save_to(self.path) if self.path else self.save_as()

    def save_as(self) -> bool:
        stem = file_stem(self._draft.deck.title) or "lecture"
        name = self.path.name if self.path else stem + SUFFIX
        path = file_to_save(self.window, name, _KINDS)
        return path is not None and self.save_to(path)

    def save_to(self, path: Path) -> bool:
        if not self.preparer.prepare():
            return False
        deck = self._draft.deck
        written = self._writer.submit(write_deck, deck, path)
        wait_until(self.window, written.done, "Saving the deck…", may_cancel=False)
        try:
            written.result()
        except RelSimError as error:
            self.failed.emit(f"{error} The deck is still open, and any old file is unchanged.")
            return False
        self._set_state(path.absolute(), is_modified=self._draft.deck is not deck)
        self.reported.emit(f"Saved {path.name}.")
        if lacking := sum(map(lacks_evidence, deck.slides)):
            self.failed.emit(f"Saved, but {counted(lacking, 'question')} had no evidence to keep.")
        return True

    def may_replace(self) -> bool:
        """Asks about unsaved work. Once it is saved or given up, it counts as unchanged."""
        if not self.is_modified:
            return True
        box = QMessageBox(self.window)
        box.setWindowTitle("Unsaved deck")
        box.setIcon(QMessageBox.Icon.Question)
        box.setTextFormat(Qt.TextFormat.PlainText)
        title = self._draft.deck.title
        box.setText(f"Save the changes to “{title}”?" if title else "Save the changes to the deck?")
        box.setStandardButtons(_Button.Save | _Button.Discard | _Button.Cancel)
        box.setDefaultButton(_Button.Save)
        answer = box.exec()
        box.deleteLater()
        if answer == _Button.Discard:
            self._replace(Deck(), None, announce=False)
            return True
        return answer == _Button.Save and self.save()

    def wait_for_writes(self) -> None:
        """Returns once all that was to be written or removed has been."""
        self._writer.submit(lambda: None).result()

    def _replace(self, deck: Deck, path: Path | None, announce: bool = True) -> None:
        self._set_state(path, is_modified=False)
        self._load(deck)
        if announce:
            self.opened.emit()

    def _load(self, deck: Deck) -> None:
        """Imports the pages of its views on a worker, so that they never stall a lecture."""
        self._draft.load(deck)
        for title in {slide.page for slide in deck.slides if isinstance(slide, ViewSlide)}:
            if (entry := VIEW_PAGES.get(title)) and not entry.is_imported:
                self._import_page(entry)

    def _import_page(self, entry: PageEntry) -> None:
        label = "Preparing the views"
        self._tasks.start(entry, label, lambda _: entry.load(), lambda _: None, self._show_error)

    def _set_state(self, path: Path | None, is_modified: bool) -> None:
        if path and path != self.path:
            preferences.add_recent_file(path)
        if self.is_modified and not is_modified:
            self._autosave_timer.stop()
            self._writer.submit(self._recovery.discard)
        self.path, self.is_modified = path, is_modified
        self._autosave_soon()
        self.changed.emit()

    def _autosave_soon(self) -> None:
        if self.is_modified and not self._autosave_timer.isActive():
            self._autosave_timer.start()

    def _autosave(self) -> None:
        deck, origin, recovery = self._draft.deck, self.path, self._recovery

        def copy() -> None:
            with writing(recovery.path):
                recovery.prepare(origin)
            write_deck(deck, recovery.path)

        def check(copied: Future[None]) -> None:
            if error := copied.exception():
                self.failed.emit(f"Unsaved work is not safe from a crash. {error}")

        self._writer.submit(copy).add_done_callback(check)

    def _show_error(self, error: RelSimError) -> None:
        if not isinstance(error, CancelledError):
            self.failed.emit(str(error))
