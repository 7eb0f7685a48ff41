"""Where a lecture stands, and how it moves on."""

from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal

from relsim_core.analogy.method.symmetries import SYMMETRIES
from relsim_core.documents.decks import (
    PairSlide,
    QuestionSlide,
    SentenceSlide,
    Slide,
    SlideStep,
    SolvedSlide,
)
from relsim_core.documents.decks.deck import Deck
from relsim_core.documents.decks.show_of_hands import ShowOfHands
from relsim_gui.deck_draft import Draft
from relsim_gui.lecture.canvas import StateChange
from relsim_gui.lecture.slide_state import ASKING_STEPS, SlideState
from relsim_gui.tasks import Tasks

_PATTERN_MILLISECONDS = 1400
_FROM_THE_ROOM = -1
"""The place of a slide that was typed on the spot. It stands in front of the deck's."""


class Navigator(QObject):
    changed = Signal()

    def __init__(self, tasks: Tasks, parent: QObject) -> None:
        super().__init__(parent)
        self.room = Draft(tasks, self)
        """Holds and solves the slide from the room, while there is one."""
        self._pattern_timer = QTimer(self, interval=_PATTERN_MILLISECONDS)
        self._pattern_timer.timeout.connect(self._next_pattern)

    def start(self, draft: Draft, place: int) -> None:
        self._draft, self.deck, self.place = draft, draft.deck, place
        self.is_blank = self.wants_live = False
        self._states: dict[int, SlideState] = {}
        self._furthest: dict[int, int] = {}
        self._remark = ""
        for each in draft, self.room:
            each.changed.connect(self._follow)

    def stop(self) -> None:
        self._pattern_timer.stop()
        for each in self._draft, self.room:
            each.changed.disconnect(self._follow)
        self.room.load(Deck())

    @property
    def state(self) -> SlideState:
        slide, count = self.room.slide or self.deck.slides[self.place], len(self.deck.slides)
        state = self._states.get(self._shown_place, SlideState(slide))
        if state.slide is not slide:  # It was solved anew, and may have fewer bridges or none.
            state = replace(state, step=min(state.step, len(slide.steps) - 1), bridge=0)
        place = f"{self.place + 1} / {count}" if count > 1 else ""
        return replace(
            state,
            slide=slide,
            place="from the room" if self.room.slide else place,
            problem=(self.room if self.room.slide else self._draft).problem_of(slide),
            remark=self._remark,
        )

    @property
    def next_title(self) -> str:
        state = self.state
        if state.step + 1 < len(steps := state.slide.steps):
            return steps[state.step + 1]
        later = self.deck.slides[self.place + (not self.room.slide) :]
        return later[0].heading if later else "the end"

    def move(self, by: int) -> None:
        """One step on or back. On a blank screen, it only brings the slide back."""
        state = self.state
        if self.is_blank:
            self.toggle_blank()
        elif 0 <= state.step + by < len(state.slide.steps):
            self._show(replace(state, step=state.step + by))
        elif self.room.slide:
            self.leave_room()
        elif 0 <= (place := self.place + by) < len(self.deck.slides):
            # Going back never shows a step, such as the answer, that the room has not yet seen.
            self.go_to(place, self._furthest.get(place, 0) if by < 0 else 0)

    def go_to(self, place: int, step: int = 0) -> None:
        self.place = min(max(place, 0), len(self.deck.slides) - 1)
        self.is_blank = self.wants_live = False
        self.room.load(Deck())
        state = self.state
        self._show(replace(state, step=min(step, len(state.slide.steps) - 1), pattern=0))

    def reveal(self) -> None:
        """Goes straight to the answer, unless the lecturer has left that step out."""
        state = self.state
        answer = SlideStep.BRIDGE if isinstance(state.slide, PairSlide) else SlideStep.ANSWER
        if answer in state.slide.steps:
            self._show(replace(state, step=state.slide.steps.index(answer)))
        elif isinstance(state.slide, SolvedSlide):
            self.say("This slide holds back its answer.")

    def choose(self, change: StateChange) -> None:
        """Counted hands decide the room's guess, whatever is pointed at."""
        if self.state.hands.total:
            change = {name: value for name, value in change.items() if name != "guess"}
        self._show(replace(self.state, **change))  # type: ignore[arg-type]
        self._pattern_timer.stop()

    def choose_number(self, place: int) -> None:
        """Before the evidence it is the audience's guess; later it opens up that choice."""
        state = self.state
        if isinstance(state.slide, QuestionSlide) and place < len(state.slide.question.choices):
            guess = {"guess": place, "step": self._voting_step()}
            self.choose({"choice": place} | (guess if state.step_name in ASKING_STEPS else {}))

    def count_hands(self, hands: ShowOfHands) -> None:
        state = self.state
        if isinstance(state.slide, QuestionSlide):
            guess = hands.favourite if len(state.slide.question.choices) > 1 else None
            step = self._voting_step()
            self._show(replace(state, hands=hands, guess=guess, choice=guess or 0, step=step))

    def turn(self, by: int) -> None:
        """To the next bridge or symmetry, or the next pattern of a sentence."""
        state = self.state
        match slide := state.slide:
            case SentenceSlide():
                self.choose({"pattern": (state.pattern + by) % len(slide.mine_patterns().patterns)})
            case QuestionSlide(record=record) if record and state.step_name == SlideStep.BRIDGE:
                self.choose({"bridge": (state.bridge + by) % len(record.decided.bridges)})
            case _:
                self.choose({"symmetry": (state.symmetry + by) % len(SYMMETRIES)})

    def show_from_room(self, slide: Slide) -> None:
        self._states.pop(_FROM_THE_ROOM, None)
        self.is_blank = False
        self.room.replace_deck(Deck("", (slide,)))
        self._show(self.state)

    def leave_room(self) -> None:
        """Back to the deck's slide, at the step where it was left."""
        self.room.load(Deck())
        self._show(self.state)

    def say(self, remark: str) -> None:
        """It stays until the lecture next moves."""
        self._remark = remark
        self.changed.emit()

    def toggle_blank(self) -> None:
        self.is_blank = not self.is_blank
        self.changed.emit()

    def toggle_live(self) -> None:
        self.wants_live = not self.wants_live
        self.changed.emit()

    @property
    def _shown_place(self) -> int:
        return _FROM_THE_ROOM if self.room.slide else self.place

    def _voting_step(self) -> int:
        state = self.state
        is_next = state.step_name == SlideStep.QUESTION and SlideStep.GUESS in state.slide.steps
        return state.step + 1 if is_next else state.step

    def _follow(self) -> None:
        """Takes evidence that has come since, but not slides that were added, moved or changed."""
        slides = self._draft.deck.slides[: len(self.deck.slides)]
        if list(map(_outline, slides)) == list(map(_outline, self.deck.slides)):
            self.deck = Deck(self.deck.title, slides)
        self.changed.emit()

    def _show(self, state: SlideState) -> None:
        place, self._remark = self._shown_place, ""
        self._states[place] = state
        self._furthest[place] = max(state.step, self._furthest.get(place, 0))
        if isinstance(state.slide, SentenceSlide) and state.step_name == SlideStep.PATTERNS:
            self._pattern_timer.start()
        else:
            self._pattern_timer.stop()
        self.changed.emit()

    def _next_pattern(self) -> None:
        self.turn(1)
        self._pattern_timer.start()


def _outline(slide: Slide) -> object:
    return (slide.subject, slide.skipped) if isinstance(slide, SolvedSlide) else slide
