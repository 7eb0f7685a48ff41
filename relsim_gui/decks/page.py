"""The Deck page: the slides in order, a preview of each step, and the selected slide's fields."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QLineEdit, QPushButton, QStackedWidget, QTabBar, QWidget

from relsim_core.documents.decks import (
    CompletionSlide,
    PairSlide,
    QuestionSlide,
    ViewSlide,
    is_deck,
)
from relsim_core.documents.decks.typed_slides import as_typed
from relsim_gui import theme
from relsim_gui.decks.clipboard import SlideClipboard
from relsim_gui.decks.controller import LECTURES, DeckController
from relsim_gui.decks.deck_menus import add_menu, export_menu
from relsim_gui.decks.form import SlideForm
from relsim_gui.decks.slide_list import SlideList
from relsim_gui.lecture.slide_state import SlideState
from relsim_gui.lecture.slide_widget import SlideWidget
from relsim_gui.page_parts import lay_out_page
from relsim_gui.pages import view_pages_in_words
from relsim_gui.widgets.labels import ElidedLabel, Label, button
from relsim_gui.widgets.layouts import DOWN, Card, Splitter, column, holder, row
from relsim_gui.workspace import Workspace

_WELCOME = (
    "A deck holds a lecture’s questions, your notes and their evidence,\n"
    "so that it shows the same on any computer, with no network.\n\n"
    f"On Solve, {view_pages_in_words()}, Ctrl+D adds what you are looking at."
)
_COVERED = "The room may still be watching this screen."


class DeckPage(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        decks = workspace.findChild(DeckController)
        assert decks
        self._decks, self._draft, self._file = decks, decks.draft, decks.file
        draft = self._draft
        self.title = QLineEdit(placeholderText="The deck’s title")
        self.title.setAccessibleName("The deck’s title")
        self.title.setFont(theme.font(theme.TITLE, bold=True))
        self.save_status = ElidedLabel(size=theme.NOTE, tone="muted")
        self.clipboard = SlideClipboard(draft, decks.adder, workspace.tasks)
        self.slides, self.form = SlideList(draft, self.clipboard), SlideForm(draft)
        self.steps = QTabBar(expanding=False)
        self.steps.setFont(theme.font(theme.NOTE))
        self.steps.setAccessibleName("Step")
        self.slide_widget = SlideWidget(workspace.tasks)
        self.save = _button("Save", self._file.save, "Ctrl+S")
        self.up = _button("↑", lambda: self._move(-1), "Move up (Alt+Up)", "quiet")
        self.down = _button("↓", lambda: self._move(1), "Move down (Alt+Down)", "quiet")
        self.remove = _button("Remove", draft.remove, "Delete", "quiet")
        self.undo = _button("Undo", draft.undo, "Ctrl+Z", "quiet")
        self.redo = _button("Redo", draft.redo, "Ctrl+Shift+Z or Ctrl+Y", "quiet")
        self.copy = _button("Copy", self.clipboard.copy, "The selected slides (Ctrl+C)", "quiet")
        self.uncover = _button("Show the notes and the key", self._uncover)
        self._form_or_cover = QStackedWidget()
        self._contents = QStackedWidget()
        self._lay_out()
        self._connect()
        self._refresh()

    @property
    def selected_slide(self) -> int:
        return self._draft.place

    def open_file(self, path: Path) -> bool:
        """A picture or a file of questions that is opened or dropped here joins the deck."""
        if is_mine := path.is_file() and not is_deck(path):
            self._decks.adder.add_file(path)
        return is_mine

    def _lay_out(self) -> None:
        decks, add, export = self._decks, button("Add"), button("Export")
        add.setMenu(add_menu(decks, add))
        export.setMenu(export_menu(decks, export))
        for arrow, name in (self.up, "Move up"), (self.down, "Move down"):
            arrow.setAccessibleName(name)
        saving = row(self.save, export, None)
        paste = _button("Paste", self.clipboard.paste, "Slides, a picture or questions", "quiet")
        edits = row(self.up, self.down, None, self.copy, paste, self.remove, gap=0)
        adding = row(add, None, self.undo, self.redo, gap=0)
        side = Card(self.title, self.save_status, saving, adding, self.slides, edits)

        commands = row(
            self.steps,
            None,
            _button("From here", decks.present_shown, "Present from this slide (Shift+F5)"),
            _button("Present", decks.present, "Full screen, from the start (F5)", "primary"),
        )
        preview = Card(commands, self.slide_widget)
        self._contents.addWidget(self._welcome())
        covered = Label(_COVERED, tone="muted")
        self._form_or_cover.addWidget(self.form)
        self._form_or_cover.addWidget(Card(row(None, covered, self.uncover, None)))
        shares: dict[QWidget, int] = {preview: 77, self._form_or_cover: 23}
        self._contents.addWidget(Splitter("deck/slide", DOWN, shares))
        lay_out_page(self, "deck", {side: 22, self._contents: 78})

    def _welcome(self) -> QWidget:
        decks = self._decks
        words = [Label("Prepare a lecture", theme.HEADLINE, bold=True), Label(_WELCOME)]
        words.append(Label("Or start from a lecture on either paper:", tone="muted"))
        for label in words:
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        starts = row(
            None,
            _button("Type or paste questions…", decks.adder.ask_for_text, tone="primary"),
            _button("Questions from a file…", decks.adder.choose_file),
            _button("Open a deck…", self._file.choose),
            None,
        )
        lectures = [_button(title, partial(decks.open, path)) for title, path in LECTURES.items()]
        parts = words[0], words[1], starts, theme.GAP, words[2], row(None, *lectures, None)
        return Card(holder(column(None, *parts, None, gap=2 * theme.GAP)))

    def _connect(self) -> None:
        self._draft.changed.connect(self._refresh)
        self._file.changed.connect(self._refresh)
        self._decks.uncovering.connect(self._cover)
        self.title.textEdited.connect(self._draft.rename)
        self.steps.currentChanged.connect(lambda: self._preview())
        self.slide_widget.chosen.connect(self._choose)
        self.form.open.clicked.connect(self._open_slide)
        self.form.again.clicked.connect(self._decks.adder.renew)
        for keys, pressed in {
            "Alt+Up": self.up,
            "Alt+Down": self.down,
            "Ctrl+Z": self.undo,
            "Ctrl+Shift+Z": self.redo,
            "Ctrl+Y": self.redo,
        }.items():
            QShortcut(QKeySequence(keys), self).activated.connect(pressed.click)

    def _cover(self) -> None:
        self.steps.setCurrentIndex(0)
        self._refresh()

    def _uncover(self) -> None:
        self._decks.is_projected = False
        self._refresh()

    def _refresh(self) -> None:
        draft, path = self._draft, self._file.path
        count = len(draft.deck.slides)
        if self.title.text() != draft.deck.title:
            self.title.setText(draft.deck.title)
        state = "Unsaved changes" if self._file.is_modified else "Saved" if path else "No file yet"
        if self._file.is_outdated:
            state = "Changed on disk"
        self.save_status.setText(f"{state} · {path.name}" if path else state)
        self.up.setEnabled(draft.place > 0)
        self.down.setEnabled(draft.place + len(draft.places) < count)
        self.remove.setEnabled(count > 0)
        self.copy.setEnabled(count > 0)
        self.redo.setEnabled(draft.can_redo)
        self._form_or_cover.setCurrentIndex(self._decks.is_projected)
        self.undo.setEnabled(draft.can_undo)
        self._contents.setCurrentIndex(count > 0)
        self.slides.refresh()
        self.form.refresh()
        self._preview()

    def _preview(self) -> None:
        if not (slide := self._draft.slide):
            return
        names = list(map(str, slide.steps))
        if names != [self.steps.tabText(tab) for tab in range(self.steps.count())]:
            with QSignalBlocker(self.steps):
                while self.steps.count():
                    self.steps.removeTab(0)
                for name in names:
                    self.steps.addTab(name)
        problem = self._draft.problem_of(slide)
        self.slide_widget.show_state(SlideState(slide, self.steps.currentIndex(), problem=problem))

    def _choose(self, change: dict[str, int]) -> None:
        if state := self.slide_widget.state:
            self.slide_widget.show_state(replace(state, **change))  # type: ignore[arg-type]

    def _move(self, by: int) -> None:
        self._draft.move(self._draft.place + by)

    def _open_slide(self) -> None:
        match slide := self._draft.slide:
            case QuestionSlide():
                self._decks.workspace.question_chosen.emit(slide.question)
            case CompletionSlide():
                self._decks.open_gap(as_typed(slide))
            case PairSlide():
                self._decks.workspace.pair_chosen.emit(slide.pair)
            case ViewSlide():
                self._decks.open_view(slide.page, slide.state)


def _button(text: str, act: Callable[[], object], tip: str = "", tone: str = "") -> QPushButton:
    made = button(text, tone, tip)
    made.clicked.connect(lambda: act())
    return made
