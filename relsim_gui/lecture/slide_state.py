"""One moment of a lecture: a slide, a step of it, and what has been pointed at."""

from dataclasses import dataclass

from relsim_core.documents.decks import QuestionSlide, SentenceSlide, Slide

BRIDGE_STEP = "Bridge"
_ASKING_STEPS = "Question", "Guess"
_ANSWERING_STEPS = "Contexts", "Patterns", "Symmetries", "SVM", "Answer"
SENTENCE_STEPS = "Sentence", "Slots", "Patterns"


def steps_of(slide: Slide) -> tuple[str, ...]:
    if isinstance(slide, QuestionSlide):
        bridge = (BRIDGE_STEP,) if slide.record and slide.record.decided.bridges else ()
        return *_ASKING_STEPS, *bridge, *_ANSWERING_STEPS
    return SENTENCE_STEPS if isinstance(slide, SentenceSlide) else ("",)


@dataclass(frozen=True)
class SlideState:
    slide: Slide
    step: int = 0
    place: str = ""
    """Where the slide stands in its deck, such as “2 / 9”."""
    guess: int | None = None
    """The audience's."""
    choice: int = 0
    """The one whose scores are opened up. It never follows the pick or the key."""
    bridge: int = 0
    """Which of the stem's bridges the choices are put into."""
    symmetry: int = 0
    pattern: int = 0
    """The pattern whose words are marked in a sentence."""
    problem: str = ""
    """Why a question has no evidence, when none is on its way."""

    @property
    def step_name(self) -> str:
        return steps_of(self.slide)[self.step]
