"""The two ways to read a gap: if a:b :: c:d holds, so does a:c :: b:d.

In man:king :: woman:?, no one relation joins man to king. It is man:woman :: king:? that is meant.
"""

from dataclasses import dataclass

from relsim_core.text.gaps import GapQuestion
from relsim_core.text.pairs import Pair


@dataclass(frozen=True)
class Arrangement:
    example: Pair
    kept: str
    """The gap's partner. It plays the part of the example's first word."""
    is_swapped: bool = False

    def completed(self, word: str) -> Pair:
        return Pair(self.kept, word)


def arrangements_of(question: GapQuestion) -> list[Arrangement]:
    """The given one first. It is the only one if the kept word is also in the example."""
    (a, b), c = question.example.terms, question.kept
    given = Arrangement(question.example, c)
    return [given] if c in (a, b) else [given, Arrangement(Pair(a, c), b, is_swapped=True)]
