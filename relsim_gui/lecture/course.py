"""Where a lecture stands, and how it moves on."""

from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal

from relsim_core.analogy.method.symmetries import SYMMETRIES
from relsim_core.documents.decks import Deck, QuestionSlide, SentenceSlide
from relsim_gui.deck_draft import Draft
from relsim_gui.lecture.canvas import Choosing
from relsim_gui.lecture.scene import SENTENCE_STEPS, Scene, steps_of

_CUT_MILLISECONDS = 1400


class Course(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._cutter = QTimer(self, interval=_CUT_MILLISECONDS)
        self._cutter.timeout.connect(self._cut_next)

    def start(self, draft: Draft, place: int) -> None:
        self._draft, self.deck, self.place = draft, draft.deck, place
        self.is_blank = self.wants_live = False
        self._scenes: dict[int, Scene] = {}
        self._typed: Scene | None = None
        """A sentence typed on the spot, which stands in front of the slide until the next move."""
        draft.changed.connect(self._follow)

    def stop(self) -> None:
        self._cutter.stop()
        self._draft.changed.disconnect(self._follow)

    @property
    def scene(self) -> Scene:
        if self._typed:
            return self._typed
        slide, count = self.deck.slides[self.place], len(self.deck.slides)
        return replace(
            self._scenes.get(self.place, Scene(slide)),
            slide=slide,
            place=f"{self.place + 1} / {count}" if count > 1 else "",
            problem=self._draft.problem_of(slide),
        )

    @property
    def coming(self) -> str:
        scene = self.scene
        if scene.step + 1 < len(steps := steps_of(scene.slide)):
            return steps[scene.step + 1]
        later = self.deck.slides[self.place + (not self._typed) :]
        return later[0].heading if later else "the end"

    def move(self, by: int) -> None:
        """One step on or back. On a blank screen, it only brings the slide back."""
        scene = self.scene
        if self.is_blank:
            self.toggle_blank()
        elif self._typed:
            self._typed = None
            self._show(self.scene)
        elif 0 <= scene.step + by < len(steps_of(scene.slide)):
            self._show(replace(scene, step=scene.step + by))
        elif 0 <= self.place + by < len(self.deck.slides):
            self.go_to(self.place + by, at_end=by < 0)

    def go_to(self, place: int, at_end: bool = False) -> None:
        self.place = min(max(place, 0), len(self.deck.slides) - 1)
        self._typed, self.is_blank, self.wants_live = None, False, False
        scene = self.scene
        self._show(replace(scene, step=len(steps_of(scene.slide)) - 1 if at_end else 0, cut=0))

    def choose(self, choosing: Choosing) -> None:
        self._show(replace(self.scene, **choosing))  # type: ignore[arg-type]
        self._cutter.stop()

    def choose_number(self, place: int) -> None:
        """Before the evidence it is the audience's guess; later it opens up that choice."""
        scene = self.scene
        if isinstance(scene.slide, QuestionSlide) and place < len(scene.slide.question.choices):
            is_guess = scene.step_name in ("Question", "Guess")
            self.choose({"choice": place} | ({"guess": place, "step": 1} if is_guess else {}))

    def turn(self, by: int) -> None:
        """To the next symmetry, or the next pattern of a sentence."""
        scene = self.scene
        if isinstance(scene.slide, SentenceSlide):
            self.choose({"cut": (scene.cut + by) % len(scene.slide.cut().patterns)})
        else:
            self.choose({"symmetry": (scene.symmetry + by) % len(SYMMETRIES)})

    def show_typed(self, slide: SentenceSlide) -> None:
        self._typed, self.is_blank = Scene(slide, len(SENTENCE_STEPS) - 1), False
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

    def _show(self, scene: Scene) -> None:
        if self._typed:
            self._typed = scene
        else:
            self._scenes[self.place] = scene
        if isinstance(scene.slide, SentenceSlide) and scene.step_name == SENTENCE_STEPS[-1]:
            self._cutter.start()
        else:
            self._cutter.stop()
        self.changed.emit()

    def _cut_next(self) -> None:
        self.turn(1)
        self._cutter.start()


def _outline(deck: Deck) -> list[object]:
    return [slide.question if isinstance(slide, QuestionSlide) else slide for slide in deck.slides]
