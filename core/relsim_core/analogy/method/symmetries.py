"""Section 3.4: the eight symmetries, which are the ways to apply equation 5 to A:B :: C:D.

The stem is A:B and the choice C:D. `from_choice` swaps the two pairs, and `reverse` turns both.
"""

from collections.abc import Callable
from dataclasses import dataclass

from relsim_core.analogy.method.equation_5 import Score, equation_5
from relsim_core.analogy.method.pair_counts import Lender, PairCounts
from relsim_core.evidence.source import Side
from relsim_core.text.pairs import Pair

_AB, _CD = Pair("a", "b"), Pair("c", "d")


@dataclass(frozen=True)
class Place:
    letter: str
    word: str
    is_hidden: bool


@dataclass(frozen=True)
class Symmetry:
    """One pair gives its patterns; the other keeps one word and must recall the hidden one."""

    name: str
    from_choice: bool
    reverse: bool
    kept: Side

    def pairs(self, stem: Pair, choice: Pair) -> tuple[Pair, Pair]:
        """The pair that gives the patterns, and the target that they are tried on."""
        given, target = (choice, stem) if self.from_choice else (stem, choice)
        return (given.reversed(), target.reversed()) if self.reverse else (given, target)

    def describe(self, stem: Pair, choice: Pair) -> str:
        given, target = self.pairs(stem, choice)
        return f"{given} :: " + (
            f"{target.first} : ?" if self.kept is Side.FIRST else f"? : {target.second}"
        )

    def places(self, stem: Pair, choice: Pair) -> tuple[Place, ...]:
        """The four words as they are read out: the given pair's, then the target's."""
        words = [word for pair in self.pairs(stem, choice) for word in pair.terms]
        letters = "".join(term for pair in self.pairs(_AB, _CD) for term in pair.terms).upper()
        return tuple(
            Place(letter, word, is_hidden=place == (3 if self.kept is Side.FIRST else 2))
            for place, (letter, word) in enumerate(zip(letters, words, strict=True))
        )

    @property
    def explanation(self) -> str:
        """Without the paper's A to D, for a view in which letters name the choices."""
        giver, target = ("choice", "stem") if self.from_choice else ("stem", "choice")
        hidden = "first" if (self.kept is Side.FIRST) == self.reverse else "second"
        order = ", with both pairs reversed" if self.reverse else ""
        return f"How well the {giver}'s patterns recall the {target}'s {hidden} word{order}."

    @property
    def form(self) -> str:
        return self.describe(_AB, _CD).upper().replace(" : ", ":")


SYMMETRIES = (
    Symmetry("T1", from_choice=False, reverse=False, kept=Side.FIRST),  # A:B :: C:?
    Symmetry("T2", from_choice=False, reverse=False, kept=Side.SECOND),  # A:B :: ?:D
    Symmetry("T3", from_choice=True, reverse=False, kept=Side.FIRST),  # C:D :: A:?
    Symmetry("T4", from_choice=True, reverse=False, kept=Side.SECOND),  # C:D :: ?:B
    Symmetry("T5", from_choice=False, reverse=True, kept=Side.FIRST),  # B:A :: D:?
    Symmetry("T6", from_choice=False, reverse=True, kept=Side.SECOND),  # B:A :: ?:C
    Symmetry("T7", from_choice=True, reverse=True, kept=Side.FIRST),  # D:C :: B:?
    Symmetry("T8", from_choice=True, reverse=True, kept=Side.SECOND),  # D:C :: ?:A
)

TABLE_4_FORMS = (
    (0, 1, 2, 3, 4, 5, 6, 7),
    (2, 3, 0, 1, 6, 7, 4, 5),
    (4, 5, 6, 7, 0, 1, 2, 3),
    (6, 7, 4, 5, 2, 3, 0, 1),
)
"""The scores' order as given, with the pairs swapped, with both reversed, and with both done."""


@dataclass(frozen=True)
class SymmetryScore(Score):
    symmetry: Symmetry

    def __str__(self) -> str:
        return ("≈" if self.mostly_borrowed or self.is_estimated else "") + score_text(self.value)

    def lenders(self, pattern: str) -> tuple[Lender, ...]:
        of_target = () if self.target.has_second_source else self.target.lenders.get(pattern, ())
        return self.given.lenders.get(pattern, ()) + of_target


def score_symmetries(
    stem: Pair, choice: Pair, counts: Callable[[Pair], PairCounts]
) -> tuple[SymmetryScore, ...]:
    scores = []
    for symmetry in SYMMETRIES:
        given, target = map(counts, symmetry.pairs(stem, choice))
        score = equation_5(given, target, symmetry.kept)
        scores.append(SymmetryScore(**vars(score), symmetry=symmetry))
    return tuple(scores)


def score_text(value: float | None) -> str:
    """A score may be of any power of ten. A missing one is "failed", never 0."""
    if value is None:
        return "failed"
    return (f"{value:.0e}" if 0 < value < 1e-3 else f"{value:.2g}").replace("e-0", "e-")
