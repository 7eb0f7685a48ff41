"""Making slides: of what the window shows, of what is typed or pasted, and of files."""

from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QInputDialog, QWidget

from relsim_core import InputError, Pair, Question
from relsim_core.documents.decks import (
    Deck,
    Method,
    PictureSlide,
    QuestionSlide,
    SentenceSlide,
    Slide,
    SolvedSlide,
    TextSlide,
    ViewSlide,
    is_deck,
    read_deck,
)
from relsim_core.documents.decks.typed_slides import slide_in, slides_in
from relsim_core.documents.figures import counted
from relsim_core.text.files import TextFile, read_file
from relsim_gui.deck_draft import Draft
from relsim_gui.decks import picture_files
from relsim_gui.decks.shown_slide import open_engine, picture_view, shown_slide
from relsim_gui.decks.view_pictures import ViewPictures
from relsim_gui.page import Page
from relsim_gui.widgets.file_dialogs import DECKS, QUESTIONS, file_to_open
from relsim_gui.workspace import Workspace

_PASTE_PROMPT = (
    "Type or paste questions, in any form that Solve reads. For example, one a line:\n"
    "oar : boat :: sail : wind, pedal : bicycle ✓, wheel : road"
)
_GAP_PROMPT = "Three words and a question mark, as in  bird : nest :: bee : ?"
_PAIR_PROMPT = "Two words, as in  ostrich : bird"


class SlideAdder(QObject):
    reported = Signal(str)
    failed = Signal(str)

    def __init__(
        self, draft: Draft, workspace: Workspace, pictures: ViewPictures, window: QWidget
    ) -> None:
        super().__init__(window)
        self._draft, self._workspace, self._window = draft, workspace, window
        self._pictures = pictures
        self._rejected_text = ""

    def add_shown(self, title: str, page: Page) -> None:
        if self._add(lambda: [shown_slide(title, page, self._draft, self._workspace)]):
            is_at_work = self._workspace.tasks.step is not None
            picture_view(self._draft.slide, page, self._pictures, is_at_work)

    def replace_with_shown(self, other: Draft, title: str, page: Page) -> None:
        """Makes it the only slide of another draft. Raises `InputError` if nothing is shown."""
        other.load(Deck())
        other.add([shown_slide(title, page, other, self._workspace)])

    def add_questions(self, questions: Sequence[Question]) -> None:
        self._add(lambda: [QuestionSlide(question, self._method()) for question in questions])

    def add_text(self) -> None:
        self._add(lambda: [TextSlide("A title")])

    def add_sentence(self) -> None:
        example = SentenceSlide("The ostrich is a large bird.", Pair("ostrich", "bird"))
        self._add(lambda: [example])

    def add_image(self, image: QImage) -> None:
        self.add_read(lambda: [PictureSlide("", picture_files.stored_picture(image))])

    def duplicate(self) -> None:
        self._add(lambda: self._draft.selected)

    def choose_file(self) -> None:
        self._choose("Add questions", QUESTIONS)

    def choose_picture(self) -> None:
        if path := file_to_open(self._window, "Add a picture", picture_files.PICTURES):
            self._add_picture(path)

    def choose_deck(self) -> None:
        self._choose("Add the slides of another deck", DECKS)

    def add_file(self, path: Path) -> None:
        """A picture, another deck, or questions with choices or gaps."""

        def read(method: Method) -> Sequence[Slide]:
            return read_deck(path).slides if is_deck(path) else slides_in(read_file(path), method)

        if path.suffix.lower() in picture_files.SUFFIXES:
            self._add_picture(path)
        else:
            self._add_solvable(read)

    def ask_for_text(self) -> None:
        """Text that was refused is offered again, to be corrected."""
        text, is_given = QInputDialog.getMultiLineText(
            self._window, "Add questions", _PASTE_PROMPT, self._rejected_text
        )
        if is_given and text.strip():
            self.add_pasted(text)

    def ask_for_gap(self) -> None:
        self._ask_for_line("Add a completion", _GAP_PROMPT)

    def ask_for_pair(self) -> None:
        self._ask_for_line("Add a pair", _PAIR_PROMPT)

    def add_pasted(self, text: str) -> None:
        self._rejected_text = text
        self._add_solvable(lambda method: slides_in(TextFile(text), method))

    def add_read(self, read: Callable[[], Sequence[Slide]]) -> None:
        """`read` runs on a worker."""

        def add(slides: Sequence[Slide]) -> None:
            if self._add(lambda: slides):
                self._rejected_text = ""

        self._workspace.tasks.start(
            read, "Reading slides", lambda _: read(), add, lambda why: self.failed.emit(str(why))
        )

    def renew(self) -> None:
        """Solves the slide again with the window's method, or takes a view's picture again."""
        slide = self._draft.slide
        if isinstance(slide, SolvedSlide) and self._workspace.engine:
            self._draft.change(replace(slide, method=self._method(), record=None))
            self._draft.gather()
        elif isinstance(slide, ViewSlide):
            self._draft.change(view := replace(slide, picture=b""))
            self._pictures.take(view)

    def _method(self) -> Method:
        return self._draft.method_of(open_engine(self._workspace))

    def _choose(self, title: str, kinds: str) -> None:
        if path := file_to_open(self._window, title, kinds):
            self.add_file(path)

    def _add_picture(self, path: Path) -> None:
        self.add_read(lambda: [PictureSlide("", picture_files.read_picture(path))])

    def _ask_for_line(self, title: str, prompt: str) -> None:
        text, is_given = QInputDialog.getText(self._window, title, prompt)
        if is_given and text.strip():
            self._add(lambda: [slide_in(text, self._method())])

    def _add_solvable(self, read: Callable[[Method], Sequence[Slide]]) -> None:
        try:
            method = self._method()
        except InputError as error:
            self.failed.emit(str(error))
        else:
            self.add_read(lambda: read(method))

    def _add(self, make: Callable[[], Sequence[Slide]]) -> bool:
        try:
            if not (slides := make()):
                raise InputError("There is no slide to add.")
            self._draft.add(slides)
        except InputError as error:
            self.failed.emit(str(error))
            return False
        added = f"“{slides[0].heading}”" if len(slides) == 1 else counted(len(slides), "slide")
        self.reported.emit(
            f"Added {added}. The deck has {counted(len(self._draft.deck.slides), 'slide')}."
        )
        return True
