"""The deck being worked on: its edits, their undoing, and the gathering of its evidence."""

from collections import deque
from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from relsim_core import RelSimError, Solver
from relsim_core.documents.decks import Deck, Method, Slide, SolvedSlide, ViewSlide
from relsim_core.documents.decks.preparing import open_solver, without_password
from relsim_core.errors import CancelledError
from relsim_core.tasks.progress import Progress
from relsim_gui.tasks import Tasks
from relsim_gui.workspace import Engine

_UNDO_LIMIT = 100
_Moment = tuple[Deck, tuple[int, ...]]
"""A deck and its selection."""


class Draft(QObject):
    changed = Signal()
    edited = Signal()
    """Not sent when only evidence or a picture has come."""

    def __init__(self, tasks: Tasks, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.deck = Deck()
        self.places: tuple[int, ...] = ()
        """Of the selected slides, in order. Only an empty deck has none."""
        self._tasks = tasks
        self._history: deque[_Moment] = deque(maxlen=_UNDO_LIMIT)
        self._undone: deque[_Moment] = deque()
        self._last_edit: object = None
        self._solvers: dict[str, Solver] = {}
        self._problems: dict[tuple[object, str], str] = {}

    @property
    def place(self) -> int:
        return self.places[0] if self.places else 0

    @property
    def selected(self) -> list[Slide]:
        return [self.deck.slides[place] for place in self.places]

    @property
    def slide(self) -> Slide | None:
        """The first that is selected."""
        return self.deck.slides[self.place] if self.deck.slides else None

    @property
    def can_undo(self) -> bool:
        return bool(self._history)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    @property
    def is_gathering(self) -> bool:
        return self._tasks.is_running(self)

    def problem_of(self, slide: Slide) -> str:
        if isinstance(slide, SolvedSlide) and not slide.record:
            return self._problems.get(_key(slide), "")
        return ""

    def load(self, deck: Deck) -> None:
        self._tasks.drop(self)
        for each in self._history, self._undone, self._solvers, self._problems:
            each.clear()
        self._last_edit = None
        self._show(deck, (0,))

    def select(self, *places: int) -> None:
        if places and places != self.places:
            self._last_edit = None
            self._show(self.deck, places)

    def method_of(self, engine: Engine) -> Method:
        """Questions with this method will be solved by the engine's own solver."""
        svm = str(engine.svm) if engine.svm else None
        source = without_password(engine.source_name)
        method = Method(source, engine.preset, encoder=engine.encoder, svm=svm)
        self._solvers[repr(method)] = engine.solver
        return method

    def add(self, slides: Sequence[Slide], at_end: bool = False) -> None:
        """After the selected slides. Raises `InputError` when the deck would be too long."""
        old = self.deck.slides
        place = len(old) if at_end else max(self.places, default=-1) + 1
        self._edit(self._with(*old[:place], *slides, *old[place:]), (place + len(slides) - 1,))

    def change(self, slide: Slide, field: str = "") -> None:
        """Changes to one field, one after another, are undone together."""
        slides = list(self.deck.slides)
        slides[self.place] = slide
        self._edit(self._with(*slides), self.places, field or None)

    def share_steps(self) -> None:
        """Gives every slide of the selected one's kind its choice of steps."""
        if model := self.slide:
            slides = (
                replace(slide, skipped=model.skipped) if type(slide) is type(model) else slide
                for slide in self.deck.slides
            )
            self._edit(self._with(*slides), self.places)

    def replace_deck(self, deck: Deck) -> None:
        """Unlike `load`, this can be undone."""
        self._edit(deck, (self.place,))

    def rename(self, title: str) -> None:
        self._edit(replace(self.deck, title=title), self.places, "the deck's title")

    def move(self, place: int) -> None:
        """Brings the selected slides together, the first of them at this place."""
        moved, others = self.selected, self._unselected()
        if moved and place != self.place and 0 <= place <= len(others):
            deck = self._with(*others[:place], *moved, *others[place:])
            self._edit(deck, range(place, place + len(moved)), "order")

    def remove(self) -> None:
        if self.deck.slides:
            self._edit(self._with(*self._unselected()), (self.place,))

    def undo(self) -> None:
        self._travel(self._history, self._undone)

    def redo(self) -> None:
        self._travel(self._undone, self._history)

    def keep_picture(self, view: ViewSlide, picture: bytes) -> None:
        def is_it(slide: Slide) -> bool:
            return isinstance(slide, ViewSlide) and slide.state is view.state

        if any(map(is_it, self.deck.slides)):
            slides = (replace(s, picture=picture) if is_it(s) else s for s in self.deck.slides)
            self._show(self._with(*slides), self.places)

    def gather(self) -> None:
        """Tries again whatever failed or was cancelled."""
        self._problems.clear()
        self._show(self.deck, self.places)

    def _with(self, *slides: Slide) -> Deck:
        return Deck(self.deck.title, slides)

    def _unselected(self) -> list[Slide]:
        return [slide for place, slide in enumerate(self.deck.slides) if place not in self.places]

    def _edit(self, deck: Deck, places: Sequence[int], kind: object = None) -> None:
        if kind is None or kind != self._last_edit:
            self._history.append((self.deck, self.places))
        self._last_edit = kind
        self._undone.clear()
        self._show(deck, places)
        self.edited.emit()

    def _travel(self, to: deque[_Moment], back: deque[_Moment]) -> None:
        if to:
            self._last_edit = None
            back.append((self.deck, self.places))
            self._show(*to.pop())
            self.edited.emit()

    def _show(self, deck: Deck, places: Sequence[int]) -> None:
        last = len(deck.slides) - 1
        self.deck = deck
        self.places = tuple(sorted({min(max(n, 0), last) for n in places or (0,)} - {-1}))
        if not self.is_gathering and (waiting := self._waiting()):
            self._solve(waiting[0])
        self.changed.emit()

    def _waiting(self) -> list[SolvedSlide]:
        return [
            slide
            for slide in self.deck.slides
            if isinstance(slide, SolvedSlide) and not (slide.record or self.problem_of(slide))
        ]

    def _solve(self, slide: SolvedSlide) -> None:
        known = self._solvers.get(repr(slide.method))

        def work(progress: Progress) -> object:
            return slide.solve(known or open_solver(slide.method), progress)

        label, keep = (
            f"Gathering the evidence for {slide.heading}",
            partial(self._store_record, slide),
        )
        self._tasks.start(self, label, work, keep, partial(self._record_failure, slide))

    def _store_record(self, solved: SolvedSlide, record: object) -> None:
        waiting = {id(slide) for slide in self._waiting() if _key(slide) == _key(solved)}
        slides = (replace(s, record=record) if id(s) in waiting else s for s in self.deck.slides)
        self._show(self._with(*slides), self.places)

    def _record_failure(self, slide: SolvedSlide, error: RelSimError) -> None:
        for each in self._waiting() if isinstance(error, CancelledError) else [slide]:
            self._problems[_key(each)] = f"There is no evidence yet. {error}"
        self._show(self.deck, self.places)


def _key(slide: SolvedSlide) -> tuple[object, str]:
    return slide.subject, repr(slide.method)
