"""The deck being worked on: its edits, their undoing, and the gathering of its evidence."""

from collections import deque
from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from relsim_core import Question, RelSimError, Solver
from relsim_core.documents.decks import Deck, Method, QuestionSlide, Slide, ViewSlide
from relsim_core.documents.decks.preparing import open_solver, without_password
from relsim_core.documents.decks.record import Record
from relsim_core.errors import CancelledError
from relsim_core.tasks.progress import Progress
from relsim_gui.tasks import Tasks
from relsim_gui.workspace import Engine

_UNDO_LIMIT = 100


class Draft(QObject):
    changed = Signal()
    edited = Signal()
    """Not sent when only evidence or a picture has come."""

    def __init__(self, tasks: Tasks, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.deck, self.place = Deck(), 0
        self._tasks = tasks
        self._history: deque[tuple[Deck, int]] = deque(maxlen=_UNDO_LIMIT)
        self._last_edit: object = None
        self._solvers: dict[str, Solver] = {}
        self._problems: dict[tuple[Question, str], str] = {}

    @property
    def slide(self) -> Slide | None:
        """The selected one."""
        return self.deck.slides[self.place] if self.deck.slides else None

    @property
    def can_undo(self) -> bool:
        return bool(self._history)

    @property
    def is_gathering(self) -> bool:
        return self._tasks.is_running(self)

    def problem_of(self, slide: Slide) -> str:
        if isinstance(slide, QuestionSlide) and not slide.record:
            return self._problems.get(_key(slide), "")
        return ""

    def load(self, deck: Deck) -> None:
        self._tasks.drop(self)
        for each in self._history, self._solvers, self._problems:
            each.clear()
        self._last_edit = None
        self._show(deck, 0)

    def select(self, place: int) -> None:
        if place != self.place:
            self._last_edit = None
            self._show(self.deck, place)

    def method_of(self, engine: Engine) -> Method:
        """Questions with this method will be solved by the engine's own solver."""
        svm = str(engine.svm) if engine.svm else None
        source = without_password(engine.source_name)
        method = Method(source, engine.preset, encoder=engine.encoder, svm=svm)
        self._solvers[repr(method)] = engine.solver
        return method

    def add(self, slides: Sequence[Slide]) -> None:
        """After the selected slide. Raises `InputError` when the deck would be too long."""
        old = self.deck.slides
        place = min(self.place + 1, len(old))
        self._edit(self._with(*old[:place], *slides, *old[place:]), place + len(slides) - 1)

    def change(self, slide: Slide, field: str = "") -> None:
        """Changes to one field, one after another, are undone together."""
        slides = list(self.deck.slides)
        slides[self.place] = slide
        self._edit(self._with(*slides), self.place, field or None)

    def rename(self, title: str) -> None:
        self._edit(replace(self.deck, title=title), self.place, "the deck's title")

    def move(self, place: int) -> None:
        slides = list(self.deck.slides)
        if place != self.place and 0 <= place < len(slides):
            slides.insert(place, slides.pop(self.place))
            self._edit(self._with(*slides), place, "order")

    def remove(self) -> None:
        if slides := list(self.deck.slides):
            del slides[self.place]
            self._edit(self._with(*slides), self.place)

    def undo(self) -> None:
        if self._history:
            self._last_edit = None
            self._show(*self._history.pop())
            self.edited.emit()

    def keep_picture(self, view: ViewSlide, picture: bytes) -> None:
        def is_it(slide: Slide) -> bool:
            return isinstance(slide, ViewSlide) and slide.state is view.state

        if any(map(is_it, self.deck.slides)):
            slides = (replace(s, picture=picture) if is_it(s) else s for s in self.deck.slides)
            self._show(self._with(*slides), self.place)

    def gather(self) -> None:
        """Tries again whatever failed or was cancelled."""
        self._problems.clear()
        self._show(self.deck, self.place)

    def _with(self, *slides: Slide) -> Deck:
        return Deck(self.deck.title, slides)

    def _edit(self, deck: Deck, place: int, kind: object = None) -> None:
        if kind is None or kind != self._last_edit:
            self._history.append((self.deck, self.place))
        self._last_edit = kind
        self._show(deck, place)
        self.edited.emit()

    def _show(self, deck: Deck, place: int) -> None:
        self.deck, self.place = deck, max(min(place, len(deck.slides) - 1), 0)
        if not self.is_gathering and (waiting := self._waiting()):
            self._solve(waiting[0])
        self.changed.emit()

    def _waiting(self) -> list[QuestionSlide]:
        return [
            slide
            for slide in self.deck.slides
            if isinstance(slide, QuestionSlide) and not (slide.record or self.problem_of(slide))
        ]

    def _solve(self, slide: QuestionSlide) -> None:
        known = self._solvers.get(repr(slide.method))

        def work(progress: Progress) -> Record:
            return Record.of(slide.question, known or open_solver(slide.method), progress)

        label, keep = (
            f"Gathering the evidence for {slide.heading}",
            partial(self._store_record, slide),
        )
        self._tasks.start(self, label, work, keep, partial(self._record_failure, slide))

    def _store_record(self, solved: QuestionSlide, record: Record) -> None:
        waiting = {id(slide) for slide in self._waiting() if _key(slide) == _key(solved)}
        slides = (replace(s, record=record) if id(s) in waiting else s for s in self.deck.slides)
        self._show(self._with(*slides), self.place)

    def _record_failure(self, slide: QuestionSlide, error: RelSimError) -> None:
        for each in self._waiting() if isinstance(error, CancelledError) else [slide]:
            self._problems[_key(each)] = f"There is no evidence yet. {error}"
        self._show(self.deck, self.place)


def _key(slide: QuestionSlide) -> tuple[Question, str]:
    return slide.question, repr(slide.method)
