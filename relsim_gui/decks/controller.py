"""The entry point to decks and lectures. It imports each part when that is first used."""

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

import relsim_data
from relsim_core import InputError
from relsim_gui.decks.recovery import Recovery
from relsim_gui.page import QuestionPage, SlideListPage
from relsim_gui.page_stack import PageStack
from relsim_gui.pages import VIEW_PAGES, entry_for
from relsim_gui.workspace import Workspace

if TYPE_CHECKING:
    from relsim_gui.deck_draft import Draft
    from relsim_gui.decks.deck_file import DeckFile
    from relsim_gui.decks.slide_adder import SlideAdder
    from relsim_gui.lecture.window import LectureWindow

LECTURES = {
    "Relational symmetries": relsim_data.FOLDER / "decks" / "relational-symmetries.json",
    "Symmetric patterns": relsim_data.FOLDER / "decks" / "symmetric-patterns.json",
}


class DeckController(QObject):
    """It is a child of the workspace, which is where the deck's page finds it."""

    export_wanted = Signal(object)
    uncovering = Signal()
    reported = Signal(str)
    failed = Signal(str)

    def __init__(self, window: QWidget, workspace: Workspace, pages: PageStack) -> None:
        super().__init__(workspace)
        self._window, self.workspace, self._pages = window, workspace, pages
        self.is_projected = False
        """Whether the room may be watching the window, which then hides notes and keys."""

    @cached_property
    def draft(self) -> "Draft":
        from relsim_gui.deck_draft import Draft

        return Draft(self.workspace.tasks, self)

    @cached_property
    def file(self) -> "DeckFile":
        from relsim_gui.decks.deck_file import DeckFile

        file = DeckFile(self.draft, self.workspace.tasks, self._window)
        file.opened.connect(self._show_deck)
        file.reported.connect(self.reported)
        file.failed.connect(self.failed)
        return file

    @cached_property
    def adder(self) -> "SlideAdder":
        from relsim_gui.decks.slide_adder import SlideAdder

        # Through `file`, which must exist before the first edit if it is to notice it.
        adder = SlideAdder(self.draft, self.workspace, self.file.preparer.pictures, self._window)
        adder.reported.connect(self.reported)
        adder.failed.connect(self.failed)
        return adder

    @cached_property
    def lecture(self) -> "LectureWindow":
        from relsim_gui.lecture.window import LectureWindow

        # Through `file`, which must notice a slide that is kept from the room.
        lecture = LectureWindow(self.workspace, self.draft, self.file.window)
        lecture.uncovering.connect(self._note_projection)
        return lecture

    @cached_property
    def _single_slide(self) -> "Draft":
        from relsim_gui.deck_draft import Draft

        return Draft(self.workspace.tasks, self)

    def can_open(self, path: Path) -> bool:
        """Only JSON may be either a deck or questions, and pays for the import that tells which."""
        if path.suffix.lower() != ".json":
            return path.suffix.lower() == ".relsim"
        from relsim_core.documents.decks import is_deck

        return is_deck(path)

    def begin(self, named: Path | None = None) -> None:
        """Unsaved work never takes the place of a file that the command line named."""
        if not (recovery := Recovery.abandoned()):
            return
        if named is None:
            self.file.recover(recovery)
        else:
            work = f"changes to {origin.name}" if (origin := recovery.origin) else "work on a deck"
            self.failed.emit(
                f"A window ended with unsaved {work}. Nothing is lost: choose Lecture > Recover "
                "unsaved work."
            )

    def recover(self) -> None:
        if recovery := Recovery.abandoned():
            self.file.recover(recovery)
        else:
            self.reported.emit("There is no unsaved work to recover.")

    def open(self, path: Path) -> None:
        self.file.open(path)

    def may_close(self) -> bool:
        if "file" in vars(self):
            if not self.file.may_replace():
                return False
            self.file.wait_for_writes()
        if "lecture" in vars(self):
            self.lecture.close()
        return True

    def add_shown(self) -> None:
        if isinstance(self._pages.current, SlideListPage):
            self.adder.duplicate()
        else:
            self.adder.add_shown(self._pages.title, self._pages.current)

    def export(self, with_notes: bool = False) -> None:
        if self._prepare_export():
            deck = self.draft.deck
            self.export_wanted.emit(deck if with_notes else deck.without_notes())

    def export_pdf(self) -> None:
        if self._prepare_export():
            from relsim_gui.decks.pdf_export import save_pdf

            tasks = self.workspace.tasks
            save_pdf(self.draft.deck, self._window, tasks, self.reported.emit, self.failed.emit)

    def present(self) -> None:
        if self.draft.deck.slides:
            self._present(self.draft, 0)
        else:
            self.present_shown()

    def present_shown(self) -> None:
        """A question or a view is presented by itself, and the deck is left as it is."""
        title, page = self._pages.title, self._pages.current
        if isinstance(page, SlideListPage) and self.draft.deck.slides:
            self._present(self.draft, page.selected_slide)
            return
        try:
            self.adder.replace_with_shown(self._single_slide, title, page)
        except InputError as error:
            self.failed.emit(f"There is nothing to present. {error}")
        else:
            self._present(self._single_slide, 0)

    def open_gap(self, text: str) -> None:
        self._pages.open(entry_for(QuestionPage).title).paste(text)

    def turn_to(self, title: str) -> None:
        self._pages.turn_to(title)

    def open_view(self, title: str, state: Mapping[str, Any]) -> None:
        if title in VIEW_PAGES:
            self._pages.send(title, lambda page: page.restore_view(state))
        else:
            self.failed.emit(f"This release cannot show a view of “{title}”.")

    def _prepare_export(self) -> bool:
        if not self.draft.deck.slides:
            self.failed.emit("The deck is empty, so there is nothing to hand out.")
            return False
        return self.file.preparer.prepare()

    def _note_projection(self) -> None:
        self.is_projected = True
        self.uncovering.emit()

    def _show_deck(self) -> None:
        self._pages.turn_to(entry_for(SlideListPage).title)

    def _present(self, draft: "Draft", place: int) -> None:
        draft.gather()
        self.lecture.begin(draft, place)
