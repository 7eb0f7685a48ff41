"""The window's way to decks and lectures. What it needs is imported when it is first used."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

import relsim_data
from relsim_core import InputError
from relsim_gui import preferences
from relsim_gui.decks.recovery import Recovery
from relsim_gui.widgets.labels import literal
from relsim_gui.workspace import Workspace

if TYPE_CHECKING:
    from relsim_gui.decks.adding import Adding
    from relsim_gui.decks.draft import Draft
    from relsim_gui.decks.keeping import Keeping
    from relsim_gui.decks.page import DeckPage
    from relsim_gui.lecture.window import LectureWindow

LECTURES = {
    "Relational symmetries": relsim_data.FOLDER / "decks" / "relational-symmetries.json",
    "Symmetric patterns": relsim_data.FOLDER / "decks" / "symmetric-patterns.json",
}


class Decks(QObject):
    """`shown` gives the title of the page in view, and the page."""

    wanted = Signal()
    """The Deck page should come forward."""
    question_chosen = Signal(object)
    view_chosen = Signal(str, object)
    export_wanted = Signal(object)
    said = Signal(str)
    failed = Signal(str)

    def __init__(
        self, window: QWidget, workspace: Workspace, shown: Callable[[], tuple[str, QWidget]]
    ) -> None:
        super().__init__(window)
        self._window, self.workspace, self._shown = window, workspace, shown

    @cached_property
    def draft(self) -> "Draft":
        from relsim_gui.decks.draft import Draft

        return Draft(self.workspace.tasks, self)

    @cached_property
    def keeping(self) -> "Keeping":
        from relsim_gui.decks.keeping import Keeping

        keeping = Keeping(self.draft, self.workspace.tasks, self._window)
        keeping.opened.connect(self.wanted)
        keeping.said.connect(self.said)
        keeping.failed.connect(self.failed)
        return keeping

    @cached_property
    def adding(self) -> "Adding":
        from relsim_gui.decks.adding import Adding

        adding = Adding(self.draft, self.workspace, self.keeping.window)
        adding.said.connect(self.said)
        adding.failed.connect(self.failed)
        return adding

    @cached_property
    def lecture(self) -> "LectureWindow":
        from relsim_gui.lecture.window import LectureWindow

        return LectureWindow(self.workspace.tasks, self._window)

    def build_page(self) -> "DeckPage":
        from relsim_gui.decks.page import DeckPage

        return DeckPage(self)

    def fill_menu(self, menu: QMenu) -> None:
        add = partial(self._add_action, menu)
        add("&Present the deck", "F5", self.present)
        add("Present &this question, view or slide", "Shift+F5", self.present_shown)
        add("A&dd this question or view to the deck", "Ctrl+D", self.add_shown)
        menu.addSeparator()
        add("&New deck", "Ctrl+N", lambda: self.keeping.new())
        add("&Open deck…", "Ctrl+Shift+O", lambda: self.keeping.choose())
        recent = menu.addMenu("&Recent decks")
        recent.aboutToShow.connect(partial(self._list_recent, recent))
        add("&Save deck", "Ctrl+S", lambda: self.keeping.save())
        add("Save deck &as…", "Ctrl+Shift+S", lambda: self.keeping.save_as())
        add("Export a &handout…", "", self.export)
        add("Export a handout &with notes…", "", partial(self.export, with_notes=True))
        menu.addSeparator()
        for title, path in LECTURES.items():
            add(f"Open the lecture “{title}”", "", partial(self.open, path))

    def begin(self) -> None:
        if recovery := Recovery.orphan():
            self.keeping.recover(recovery)

    def open(self, path: Path) -> None:
        self.keeping.open(path)

    def may_close(self) -> bool:
        if "keeping" in vars(self):
            if not self.keeping.may_replace():
                return False
            self.keeping.settle()
        if "lecture" in vars(self):
            self.lecture.close()
        return True

    def add_shown(self) -> None:
        self.adding.add_shown(*self._shown())

    def export(self, with_notes: bool = False) -> None:
        if not self.draft.deck.slides:
            self.failed.emit("The deck is empty, so there is nothing to hand out.")
        elif self.keeping.completing.complete():
            deck = self.draft.deck
            self.export_wanted.emit(deck if with_notes else deck.without_notes())

    def present(self) -> None:
        if self.draft.deck.slides:
            self._present(self.draft, 0)
        else:
            self.present_shown()

    def present_shown(self) -> None:
        """A question or a view is presented by itself, and the deck is left as it is."""
        from relsim_gui.decks.adding import shown_slide
        from relsim_gui.decks.draft import Draft
        from relsim_gui.decks.page import DeckPage

        title, page = self._shown()
        if isinstance(page, DeckPage) and self.draft.deck.slides:
            self._present(self.draft, self.draft.place)
            return
        draft = Draft(self.workspace.tasks)
        try:
            draft.add([shown_slide(title, page, draft, self.workspace)])
        except InputError as error:
            self.failed.emit(f"There is nothing to present. {error}")
        else:
            self._present(draft, 0)

    def _present(self, draft: "Draft", place: int) -> None:
        draft.gather()
        self.lecture.begin(draft, place)

    def _add_action(self, menu: QMenu, text: str, keys: str, act: Callable[[], object]) -> None:
        action = QAction(text, self)
        action.setShortcut(QKeySequence(keys))
        action.triggered.connect(lambda: act())
        menu.addAction(action)
        self._window.addAction(action)

    def _list_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in preferences.recent_files():
            if path.suffix.lower() == ".relsim":
                menu.addAction(literal(path.name), partial(self.open, path))
        if menu.isEmpty():
            menu.addAction("None yet").setEnabled(False)
