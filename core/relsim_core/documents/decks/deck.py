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
    old, new = _numbered(base), _numbered(theirs)
    slides, place = _numbered(ours), 0
    for slide in new:
        if slide in slides:
            place = slides.index(slide) + 1
        elif slide not in old:
            slides.insert(place, slide)
            place += 1
    kept = (each[0] for each in slides if each in new or each not in old)
    return Deck(theirs.title if ours.title == base.title else ours.title, tuple(kept))


def _numbered(deck: Deck) -> list[tuple[Slide, int]]:
    """Each slide with how many equal ones come before it, so that a copy counts as another."""
    return [(slide, deck.slides[:place].count(slide)) for place, slide in enumerate(deck.slides)]
