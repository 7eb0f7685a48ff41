"""Making slides of what the window shows, and of questions that are pasted or in a file."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QInputDialog, QWidget

from relsim_core import InputError, Pair, Question, read_questions
from relsim_core.documents.decks import (
    Deck,
    QuestionSlide,
    SentenceSlide,
    Slide,
    TextSlide,
    ViewSlide,
)
from relsim_core.documents.decks.preparing import without_password
from relsim_core.documents.figures import counted
from relsim_core.text.questions import parse_questions
from relsim_gui.deck_draft import Draft
from relsim_gui.page import Page, QuestionPage, ViewPage
from relsim_gui.page_parts import panel_picture
from relsim_gui.pages import view_pages_in_words
from relsim_gui.widgets.file_dialogs import QUESTIONS, file_to_open
from relsim_gui.widgets.pictures import png_of
from relsim_gui.workspace import Engine, Workspace

_PASTE_PROMPT = (
    "Type or paste questions, in any form that Solve reads. For example, one a line:\n"
    "oar : boat :: sail : wind, pedal : bicycle ✓, wheel : road"
)


def _shown_slide(title: str, page: Page, draft: Draft, workspace: Workspace) -> Slide:
    """The question or the view on a page."""
    engine = _engine(workspace)
    if isinstance(page, QuestionPage) and page.verdict:
        return QuestionSlide(page.verdict.question, draft.method_of(engine))
    if not isinstance(page, ViewPage):
        raise InputError(f"First solve a question, or open a view on {view_pages_in_words()}.")
    if not (state := page.view_state()):
        raise InputError(f"The {title} page has nothing to show yet.")
    return ViewSlide(page.view_heading or title, title, state, without_password(engine.source_name))


def _engine(workspace: Workspace) -> Engine:
    if not workspace.engine:
        raise InputError("The source is not open yet.")
    return workspace.engine


class SlideAdder(QObject):
    reported = Signal(str)
    failed = Signal(str)

    def __init__(self, draft: Draft, workspace: Workspace, window: QWidget) -> None:
        super().__init__(window)
        self._draft, self._workspace, self._window = draft, workspace, window
        self._rejected_text = ""

    def add_shown(self, title: str, page: Page) -> None:
        is_added = self._add(lambda: [_shown_slide(title, page, self._draft, self._workspace)])
        view, tasks = self._draft.slide, self._workspace.tasks
        # A page at work may be half drawn. Its view gets a picture when the deck is saved.
        if (
            is_added
            and isinstance(view, ViewSlide)
            and isinstance(page, ViewPage)
            and not tasks.step
        ):
            image, keep = panel_picture(page), partial(self._draft.keep_picture, view)
            tasks.start(self, "Keeping the view", lambda _: png_of(image), keep, lambda _: None)

    def replace_with_shown(self, other: Draft, title: str, page: Page) -> None:
        """Makes it the only slide of another draft. Raises `InputError` if nothing is shown."""
        other.load(Deck())
        other.add([_shown_slide(title, page, other, self._workspace)])

    def add_text(self) -> None:
        self._add(lambda: [TextSlide("A title")])

    def add_sentence(self) -> None:
        example = SentenceSlide("The ostrich is a large bird.", Pair("ostrich", "bird"))
        self._add(lambda: [example])

    def choose_file(self) -> None:
        if path := file_to_open(self._window, "Add questions", QUESTIONS):
            self.add_file(path)

    def add_file(self, path: Path) -> None:
        self._read(lambda: read_questions(path))

    def ask_for_text(self) -> None:
        """Text that was refused is offered again, to be corrected."""
        text, is_given = QInputDialog.getMultiLineText(
            self._window, "Add questions", _PASTE_PROMPT, self._rejected_text
        )
        if is_given and text.strip():
            self.add_pasted(text)

    def add_pasted(self, text: str) -> None:
        self._rejected_text = text
        self._read(lambda: parse_questions(text))

    def solve_again(self) -> None:
        """With the window's source, preset, encoder and SVM."""
        slide, engine = self._draft.slide, self._workspace.engine
        if isinstance(slide, QuestionSlide) and engine:
            method = self._draft.method_of(engine)
            self._draft.change(QuestionSlide(slide.question, method, notes=slide.notes))
            self._draft.gather()

    def _read(self, read: Callable[[], list[Question]]) -> None:
        def slides_of(questions: list[Question]) -> list[Slide]:
            method = self._draft.method_of(_engine(self._workspace))
            return [QuestionSlide(question, method) for question in questions]

        def add(questions: list[Question]) -> None:
            if self._add(lambda: slides_of(questions)):
                self._rejected_text = ""

        self._workspace.tasks.start(
            read, "Reading questions", lambda _: read(), add, lambda why: self.failed.emit(str(why))
        )

    def _add(self, make: Callable[[], Sequence[Slide]]) -> bool:
        try:
            self._draft.add(slides := make())
        except InputError as error:
            self.failed.emit(str(error))
            return False
        added = f"“{slides[0].heading}”" if len(slides) == 1 else counted(len(slides), "question")
        self.reported.emit(
            f"Added {added}. The deck has {counted(len(self._draft.deck.slides), 'slide')}."
        )
        return True
