"""Where a lecture stands, and how it moves on."""

from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal

from relsim_core.analogy.method.symmetries import SYMMETRIES
from relsim_core.documents.decks import Deck, QuestionSlide, SentenceSlide
from relsim_gui.deck_draft import Draft
from relsim_gui.lecture.canvas import StateChange
from relsim_gui.lecture.slide_state import BRIDGE_STEP, SENTENCE_STEPS, SlideState, steps_of

_PATTERN_MILLISECONDS = 1400


class Navigator(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pattern_timer = QTimer(self, interval=_PATTERN_MILLISECONDS)
        self._pattern_timer.timeout.connect(self._next_pattern)

    def start(self, draft: Draft, place: int) -> None:
        self._draft, self.deck, self.place = draft, draft.deck, place
        self.is_blank = self.wants_live = False
        self._states: dict[int, SlideState] = {}
        self._typed: SlideState | None = None
        """A sentence typed on the spot, which stands in front of the slide until the next move."""
        draft.changed.connect(self._follow)

    def stop(self) -> None:
        self._pattern_timer.stop()
        self._draft.changed.disconnect(self._follow)

    @property
    def state(self) -> SlideState:
        if self._typed:
            return self._typed
        slide, count = self.deck.slides[self.place], len(self.deck.slides)
        state = self._states.get(self.place, SlideState(slide))
        if state.slide is not slide:  # It was solved anew, and may have fewer bridges or none.
            state = replace(state, step=min(state.step, len(steps_of(slide)) - 1), bridge=0)
        return replace(
            state,
            slide=slide,
            place=f"{self.place + 1} / {count}" if count > 1 else "",
            problem=self._draft.problem_of(slide),
        )

    @property
    def next_title(self) -> str:
        state = self.state
        if state.step + 1 < len(steps := steps_of(state.slide)):
            return steps[state.step + 1]
        later = self.deck.slides[self.place + (not self._typed) :]
        return later[0].heading if later else "the end"

    def move(self, by: int) -> None:
        """One step on or back. On a blank screen, it only brings the slide back."""
        state = self.state
        if self.is_blank:
            self.toggle_blank()
        elif self._typed:
            self._typed = None
            self._show(self.state)
        elif 0 <= state.step + by < len(steps_of(state.slide)):
            self._show(replace(state, step=state.step + by))
        elif 0 <= self.place + by < len(self.deck.slides):
            self.go_to(self.place + by, at_end=by < 0)

    def go_to(self, place: int, at_end: bool = False) -> None:
        self.place = min(max(place, 0), len(self.deck.slides) - 1)
        self._typed, self.is_blank, self.wants_live = None, False, False
        state = self.state
        self._show(replace(state, step=len(steps_of(state.slide)) - 1 if at_end else 0, pattern=0))

    def choose(self, change: StateChange) -> None:
        self._show(replace(self.state, **change))  # type: ignore[arg-type]
        self._pattern_timer.stop()

    def choose_number(self, place: int) -> None:
        """Before the evidence it is the audience's guess; later it opens up that choice."""
        state = self.state
        if isinstance(state.slide, QuestionSlide) and place < len(state.slide.question.choices):
            is_guess = state.step_name in ("Question", "Guess")
            self.choose({"choice": place} | ({"guess": place, "step": 1} if is_guess else {}))

    def turn(self, by: int) -> None:
        """To the next bridge or symmetry, or the next pattern of a sentence."""
        state = self.state
        if isinstance(state.slide, SentenceSlide):
            self.choose(
                {"pattern": (state.pattern + by) % len(state.slide.mine_patterns().patterns)}
            )
        elif state.step_name == BRIDGE_STEP:
            assert isinstance(state.slide, QuestionSlide)
            assert state.slide.record
            self.choose({"bridge": (state.bridge + by) % len(state.slide.record.decided.bridges)})
        else:
            self.choose({"symmetry": (state.symmetry + by) % len(SYMMETRIES)})

    def show_typed(self, slide: SentenceSlide) -> None:
        self._typed, self.is_blank = SlideState(slide, len(SENTENCE_STEPS) - 1), False
        self._show(self._typed)

    def toggle_blank(self) -> None:
        self.is_blank = not self.is_blank
        self.changed.emit()

    def toggle_live(self) -> None:
        self.wants_live = not self.wants_live
        self.changed.emit()

    def _follow(self) -> None:
        """Takes evidence that has come since, but not slides that were added, moved or changed."""
        if _outline(self._draft.deck) == _outline(self.deck):
            self.deck = self._draft.deck
            self.changed.emit()

    def _show(self, state: SlideState) -> None:
        if self._typed:
            self._typed = state
        else:
            self._states[self.place] = state
        if isinstance(state.slide, SentenceSlide) and state.step_name == SENTENCE_STEPS[-1]:
            self._pattern_timer.start()
        else:
            self._pattern_timer.stop()
        self.changed.emit()

    def _next_pattern(self) -> None:
        self.turn(1)
        self._pattern_timer.start()


def _outline(deck: Deck) -> list[object]:
    return [slide.question if isinstance(slide, QuestionSlide) else slide for slide in deck.slides]
