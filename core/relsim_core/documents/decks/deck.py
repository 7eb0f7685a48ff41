"""A deck, and the joining of two versions of one."""

from msgspec import Struct, structs

from relsim_core.documents.decks.slides import QuestionSlide, Slide
from relsim_core.errors import InputError
from relsim_core.text.pairs import Question

MAX_SLIDES = 200


class Deck(Struct, frozen=True):
    title: str = ""
    slides: tuple[Slide, ...] = ()

    def __post_init__(self) -> None:
        if len(self.slides) > MAX_SLIDES:
            raise InputError(
                f"A deck holds at most {MAX_SLIDES} slides, and this would have "
                f"{len(self.slides):,}."
            )

    @property
    def questions(self) -> list[Question]:
        return [slide.question for slide in self.slides if isinstance(slide, QuestionSlide)]

    def without_notes(self) -> "Deck":
        return Deck(self.title, tuple(structs.replace(slide, notes="") for slide in self.slides))


def merge_versions(base: Deck, ours: Deck, theirs: Deck) -> Deck:
    """Our deck, with what they added, changed and removed since `base`. A slide that both changed
    is kept in both forms. The order is ours, and a slide of theirs follows the one before it."""
    slides, place = list(ours.slides), 0
    for slide in theirs.slides:
        if slide in slides:
            place = slides.index(slide) + 1
        elif slide not in base.slides:
            slides.insert(place, slide)
            place += 1
    kept = (slide for slide in slides if slide in theirs.slides or slide not in base.slides)
    return Deck(theirs.title if ours.title == base.title else ours.title, tuple(kept))
