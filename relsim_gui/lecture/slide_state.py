"""One moment of a lecture: a slide, a step of it, and what has been pointed at."""

from dataclasses import dataclass, field

from relsim_core.documents.decks import Slide, SlideStep
from relsim_core.documents.decks.show_of_hands import ShowOfHands

ASKING_STEPS = SlideStep.QUESTION, SlideStep.GUESS
"""These need no evidence, and show none."""


@dataclass(frozen=True)
class SlideState:
    slide: Slide
    step: int = 0
    place: str = ""
    """Where the slide stands in its deck, such as “2 / 9”."""
    guess: int | None = None
    """The audience's."""
    hands: ShowOfHands = field(default_factory=ShowOfHands)
    choice: int = 0
    """The one whose scores are opened up. It never follows the pick or the key."""
    bridge: int = 0
    """Which of the stem's bridges the choices are put into."""
    symmetry: int = 0
    pattern: int = 0
    """The pattern whose words are marked in a sentence."""
    problem: str = ""
    """Why a slide has no evidence or picture, when none is on its way."""
    remark: str = ""
    """The reply to a key, which takes the place of the strip at the foot."""
    is_printed: bool = False
    """A printed slide names no key to press."""

    @property
    def step_name(self) -> SlideStep:
        return self.slide.steps[self.step]
