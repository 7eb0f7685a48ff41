"""Which neighbours may lend their counts to a word, and how much each pair of them lends."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from relsim_core.storage.formats import Array
from relsim_core.symmetric.lexicon import Lexicon, Sense
from relsim_core.symmetric.neighbours import Neighbour

HALF_BORROWING_COUNT = 50.0
"""A pair seen together this often borrows half as much as one never seen."""
OFF_BRIDGE_FACTOR = 0.5
"""On the weight of a lender that has none of the wordings of the borrower's bridges."""


def borrowing_rate(own_count: Array | float) -> Array:
    """From 1 for a pair never seen together, down towards 0."""
    return HALF_BORROWING_COUNT / (HALF_BORROWING_COUNT + np.asarray(own_count))


def lender_weights(rate: Array, similarity: Array, lender_counts: Array) -> Array:
    """What one occurrence of each lender counts for. A lender's total grows with the root of its
    count, or one common pair would drown the rest."""
    return rate * similarity / np.sqrt(np.maximum(lender_counts, 1.0))


@dataclass(frozen=True)
class Substitutes:
    """A term, and then the words that may stand in for it, each with its forms and weight."""

    words: list[str]
    forms: list[list[str]]
    weights: Array

    @staticmethod
    def of(
        term: str, partner: str, sense: Sense | None, near: Sequence[Neighbour], lexicon: Lexicon
    ) -> "Substitutes":
        """The partner is never one: that would lend a pair its own reverse."""
        weights = {each.word: min(max(each.score, 0.0), 1.0) ** 2 for each in near}
        if near and sense and sense.is_head_word:
            weights = {sense.word: 1.0, **weights}
        words, forms = [term], [lexicon.inflections(term)]
        taken = {*forms[0], *lexicon.inflections(partner)}
        for word in weights:
            inflections = lexicon.inflections(word)
            if taken.isdisjoint(inflections):
                taken.update(inflections)
                words.append(word)
                forms.append(inflections)
        return Substitutes(words, forms, np.array([1.0, *(weights[word] for word in words[1:])]))
