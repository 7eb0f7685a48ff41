"""Headings for the eight scores beside lettered choices, where A to D cannot also name words."""

from relsim_core.analogy.method.symmetries import Symmetry
from relsim_core.text.pairs import Pair

HALVES = "Pairs as given", "Both pairs reversed"
"""Over T1 to T4, and over T5 to T8."""
_ANY_CHOICE = Pair("1st word", "2nd word")


def hidden_word(symmetry: Symmetry, stem: Pair) -> str:
    """The stem's own word, or else which word of each choice."""
    return next(place.word for place in symmetry.places(stem, _ANY_CHOICE) if place.is_hidden)
