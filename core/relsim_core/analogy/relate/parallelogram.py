"""The classic picture of an analogy: a:b and c:d as arrows between word vectors."""

from dataclasses import dataclass

import numpy as np

from relsim_core.analogy.relate.projection import flatten, loss_in_words
from relsim_core.errors import InputError
from relsim_core.storage.arrays import unit_rows
from relsim_core.storage.formats import Array
from relsim_core.symmetric.lexicon import Lexicon
from relsim_core.text.pairs import Pair

Place = tuple[float, float]


@dataclass(frozen=True)
class Parallelogram:
    words: tuple[str, ...]
    """A, B, C and D."""
    places: tuple[Place, ...]
    kept: float
    """The share of the variance that the picture keeps."""
    dimensions: int
    angle: float
    """Between the two arrows in all the dimensions, in degrees."""
    flat_angle: float
    nearest: str
    """The word nearest to B − A + C, those three aside."""

    @property
    def predicted(self) -> Place:
        """Where B − A + C lies, and so where D would close the parallelogram."""
        (ax, ay), (bx, by), (cx, cy), _ = self.places
        return bx - ax + cx, by - ay + cy

    @property
    def arithmetic(self) -> str:
        a, b, c, _ = self.words
        return f"{b} − {a} + {c}"

    @property
    def caption(self) -> str:
        return (
            f"{loss_in_words(self.kept, 'four words', self.dimensions)} The arrows are "
            f"{self.flat_angle:.0f}° apart here, but {self.angle:.0f}° in truth; unrelated arrows "
            f"are about 90° apart. The word nearest to {self.arithmetic}, those three aside, is "
            f"“{self.nearest}”."
        )


def parallelogram(first: Pair, second: Pair, lexicon: Lexicon) -> Parallelogram:
    """Of the lexicon's skip-gram vectors."""
    words = (*first.terms, *second.terms)
    found = (*lexicon.entries(first), *lexicon.entries(second))
    space = lexicon.vectors("skipgram")
    for word, entry in zip(words, found, strict=True):
        if entry is None or not space[entry].any():
            raise InputError(f"“{word}” has no word vector, so there is nothing to draw.")
    entries = np.array(found)
    if entries[0] == entries[1] or entries[2] == entries[3]:
        raise InputError("Forms of one word share a vector here, so there is no arrow to draw.")
    vectors = space[entries]
    places, kept = flatten(vectors)
    candidates = np.setdiff1d(lexicon.peers(int(entries[3])), entries[:3])
    if entries[3] not in entries[:3]:
        candidates = np.union1d(candidates, entries[3:])
    nearest = candidates[(space[candidates] @ (vectors[1] - vectors[0] + vectors[2])).argmax()]
    return Parallelogram(
        words,
        tuple((x, y) for x, y in places.tolist()),
        kept,
        space.dimensions,
        _angle(vectors),
        _angle(places),
        lexicon.words[nearest],
    )


def _angle(corners: Array) -> float:
    one, other = unit_rows(corners[1::2] - corners[::2])
    return float(np.degrees(np.arccos(np.clip(one @ other, -1, 1))))
