"""The draft's file: opening and saving it, and asking before work is lost."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, Qt, Signal
from PySide6.QtWidgets import QMessageBox, QWidget

from relsim_core import RelSimError
from relsim_core.documents.decks import Deck, ViewSlide, read_deck
from relsim_core.documents.decks.deck import merge_versions
from relsim_core.documents.decks.files import SUFFIX
from relsim_core.documents.decks.preparing import lacks_evidence
from relsim_core.documents.decks.versions import DeckChangedError, DeckVersion, free_name_beside
from relsim_core.documents.figures import counted
from relsim_core.errors import CancelledError
from relsim_gui import preferences
from relsim_gui.deck_draft import Draft
from relsim_gui.decks.autosave import Autosave
from relsim_gui.decks.conflict import Remedy, ask_for_remedy
from relsim_gui.decks.preparer import DeckPreparer, wait_until
from relsim_gui.decks.recovery import Recovery
from relsim_gui.pages import VIEW_PAGES, PageEntry
from relsim_gui.tasks import Tasks
from relsim_gui.widgets.file_dialogs import DECKS, file_stem, file_to_open, file_to_save

_KINDS = f"RelSim decks (*{SUFFIX})"
_Button = QMessageBox.StandardButton


class DeckFile(QObject):
    changed = Signal()
    opened = Signal()
    reported = Signal(str)
    failed = Signal(str)

    def __init__(self, draft: Draft, tasks: Tasks, window: QWidget) -> None:
        super().__init__(window)
        self.is_modified = False
        self._version: DeckVersion | None = None
        self._outdated: DeckVersion | None = None
        self._draft, self._tasks, self.window = draft, tasks, window
        self.preparer = DeckPreparer(draft, window)
        # Writes keep their order, and neither Cancel nor quitting cuts one short.
        self._writer = ThreadPoolExecutor(1, "Saving the deck")
        self.autosave = Autosave(draft, self._writer, tasks.pausable(), self)
        self.autosave.failed.connect(self.failed)
        self._watcher = QFileSystemWatcher(self)
        self._watcher.fileChanged.connect(self._check_disk)
        draft.edited.connect(lambda: self._set_state(self._version, is_modified=True))

    @property
    def path(self) -> Path | None:
        return self._version.path if self._version else None

    @property
    def is_outdated(self) -> bool:
        """Whether the file is known to have been changed by someone else."""
        return self._version is not None and self._version is self._outdated

    def new(self) -> None:
        if self.may_replace():
            self._replace(Deck(), None)

    def choose(self) -> None:
        if path := file_to_open(self.window, "Open a deck", DECKS):
            self.open(path)

    def open(self, path: Path) -> None:
        def use(version: DeckVersion) -> None:
            if self.may_replace():
                # Only a deck's own kind of file is ever saved over.
                self._replace(version.deck, version if path.suffix.lower() == SUFFIX else None)

        # Saving first may change the very file that is about to be read.
        if path.absolute() != self.path or self.may_replace():
            label = "Opening the deck"
            self._tasks.start(self, label, lambda _: DeckVersion.read(path), use, self._show_error)

    def recover(self, recovery: Recovery) -> None:
        """Like any opening, this gives way to a deck that is opened after it."""

        def use(deck: Deck) -> None:
            if self.may_replace():
                self._load(deck)
                self.autosave.recovery, origin = recovery, recovery.origin
                version = DeckVersion(origin, recovery.digest) if origin else None
                self._set_state(version, is_modified=True)
                self.opened.emit()
                self.reported.emit("Recovered a deck that had not been saved.")

        def show_error(error: RelSimError) -> None:
            if not isinstance(error, CancelledError):
                kept = recovery.set_aside()
                self.failed.emit(f"An unsaved deck could not be recovered. It is kept as {kept}.")

        label = "Recovering the deck"
        self._tasks.start(self, label, lambda _: read_deck(recovery.path), use, show_error)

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
        self._watch(None)
        written = self._writer.submit(DeckVersion.write, deck, path, self._version)
        wait_until(self.window, written.done, "Saving the deck…", may_cancel=False)
        self._watch(self.path)
        try:
            version = written.result()
        except DeckChangedError:
            return self._resolve_conflict(path)
        except RelSimError as error:
            self.failed.emit(f"{error} The deck is still open, and any old file is unchanged.")
            return False
        self._set_state(version, is_modified=self._draft.deck is not deck)
        self.reported.emit(f"Saved {path.name}.")
        if lacking := sum(map(lacks_evidence, deck.slides)):
            self.failed.emit(f"Saved, but {counted(lacking, 'slide')} had no evidence to keep.")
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

    def _resolve_conflict(self, path: Path) -> bool:
        assert self._version
        base, ours, copy = self._version.deck, self._draft.deck, free_name_beside(path)

        def merge(_: object) -> tuple[DeckVersion, Deck]:
            theirs = DeckVersion.read(path)
            return theirs, merge_versions(base, ours, theirs.deck)

        def use(merged: tuple[DeckVersion, Deck]) -> None:
            if self._draft.deck is not ours:
                self.failed.emit("The deck was edited during the merge. Save it again to merge.")
            else:
                self._draft.replace_deck(merged[1])
                self._set_state(merged[0], is_modified=True)
                self.opened.emit()
                self.reported.emit(
                    f"Merged the changes in {path.name}. Check the deck and save it."
                )

        remedy = ask_for_remedy(self.window, path, copy)
        if remedy is Remedy.MERGE:
            self._tasks.start(self, "Merging the decks", merge, use, self._show_error)
        return remedy is Remedy.KEEP_BOTH and self.save_to(copy)

    def _check_disk(self) -> None:
        def report(is_outdated: bool) -> None:
            if is_outdated and version and version is self._version and not self.is_outdated:
                self._outdated = version
                self.changed.emit()
                self.failed.emit(
                    f"{version.path.name} has been changed by another window or program. Open it "
                    "again to see that version, or save yours to keep both or merge them."
                )

        self._watch(self.path)  # A file that is replaced is no longer watched.
        if (version := self._version) is not None:
            label, check = "Checking the deck’s file", version.is_outdated
            self._tasks.start(self._watcher, label, lambda _: check(), report, self._show_error)

    def _watch(self, path: Path | None) -> None:
        self._tasks.drop(self._watcher)
        if watched := self._watcher.files():
            self._watcher.removePaths(watched)
        if path and path.exists():
            self._watcher.addPath(str(path))

    def _replace(self, deck: Deck, version: DeckVersion | None, announce: bool = True) -> None:
        self._set_state(version, is_modified=False)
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

    def _set_state(self, version: DeckVersion | None, is_modified: bool) -> None:
        if version and version.path != self.path:
            preferences.add_recent_file(version.path)
        if version is not self._version:
            self._watch(version.path if version else None)
        self._version, self.is_modified = version, is_modified
        self.autosave.follow(version, is_modified)
        self.changed.emit()

    def _show_error(self, error: RelSimError) -> None:
        if not isinstance(error, CancelledError):
            self.failed.emit(str(error))
