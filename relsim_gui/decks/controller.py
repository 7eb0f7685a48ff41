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
from relsim_gui.page import SlideListPage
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
    reported = Signal(str)
    failed = Signal(str)

    def __init__(self, window: QWidget, workspace: Workspace, pages: PageStack) -> None:
        super().__init__(workspace)
        self._window, self.workspace, self._pages = window, workspace, pages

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
        adder = SlideAdder(self.draft, self.workspace, self.file.window)
        adder.reported.connect(self.reported)
        adder.failed.connect(self.failed)
        return adder

    @cached_property
    def lecture(self) -> "LectureWindow":
        from relsim_gui.lecture.window import LectureWindow

        return LectureWindow(self.workspace.tasks, self._window)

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

    def begin(self) -> None:
        if recovery := Recovery.abandoned():
            self.file.recover(recovery)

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
        self.adder.add_shown(self._pages.title, self._pages.current)

    def export(self, with_notes: bool = False) -> None:
        if not self.draft.deck.slides:
            self.failed.emit("The deck is empty, so there is nothing to hand out.")
        elif self.file.preparer.prepare():
            deck = self.draft.deck
            self.export_wanted.emit(deck if with_notes else deck.without_notes())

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

    def open_view(self, title: str, state: Mapping[str, Any]) -> None:
        if title in VIEW_PAGES:
            self._pages.send(title, lambda page: page.restore_view(state))
        else:
            self.failed.emit(f"This release cannot show a view of “{title}”.")

    def _show_deck(self) -> None:
        self._pages.turn_to(entry_for(SlideListPage).title)

    def _present(self, draft: "Draft", place: int) -> None:
        draft.gather()
        self.lecture.begin(draft, place)
