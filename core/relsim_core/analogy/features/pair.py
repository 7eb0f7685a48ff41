"""All that the default preset's feature groups need to know of one pair, taken by itself."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from relsim_core.analogy.counts.lookup import PairLookup
from relsim_core.analogy.counts.word_knowledge import bundled_knowledge
from relsim_core.analogy.method.pair_counts import PairCounts
from relsim_core.analogy.method.patterns import wording_of
from relsim_core.relations.bridge_model import PairFits
from relsim_core.symmetric.antonymy import bundled_antonymy
from relsim_core.symmetric.lexicon import Lexicon, Sense
from relsim_core.text.pairs import Pair

_BACKGROUND_TOKENS = 1e8
_RAREST_WORDING_COUNT = 200


@dataclass(frozen=True, eq=False)
class PairFeatures:
    pair: Pair
    counts: tuple[PairCounts, PairCounts]
    """In the given order, and reversed."""
    senses: tuple[Sense, Sense] | None
    """None when the lexicon lacks either word."""
    lexicon: Lexicon
    fits: PairFits | None
    """None when no relation model knows the pair."""
    is_readable: bool

    @staticmethod
    def of(pair: Pair, lookup: PairLookup) -> "PairFeatures":
        first, second = lookup.senses(pair)
        counts = lookup.counts(pair), lookup.counts(pair.reversed())
        senses = (first, second) if first and second else None
        lexicon = lookup.knowledge.lexicon
        return PairFeatures(
            pair, counts, senses, lexicon, lookup.fits(pair), lookup.is_readable(pair)
        )

    @cached_property
    def wordings(self) -> tuple[dict[str, float], dict[str, float]]:
        """A unit vector over the wordings of both orders: the square root of each count, times
        how rare the wording is in the bundled pack, which serves as a fixed background."""
        orders = []
        for counts in self.counts:
            frequencies = counts.summary.frequencies
            wordings = list(map(wording_of, frequencies))
            totals = bundled_knowledge().lexicon.pack.wording_totals(wordings)
            rarity = np.log(_BACKGROUND_TOKENS / np.maximum(totals, _RAREST_WORDING_COUNT))
            orders.append(
                (wordings, np.sqrt([count for count, _ in frequencies.values()]) * rarity)
            )
        length = np.sqrt(sum(weights @ weights for _, weights in orders)) or 1.0
        forward, backward = (
            dict(zip(wordings, (weights / length).tolist(), strict=True))
            for wordings, weights in orders
        )
        return forward, backward

    @cached_property
    def sp_measures(self) -> tuple[float, float] | None:
        """The two words' SP cosine, and how often symmetric patterns link them."""
        if not self.senses:
            return None
        graph, entries = self.lexicon.graph, [sense.entry for sense in self.senses]
        return graph.cosine(*entries), graph.links(*entries)

    @cached_property
    def closeness(self) -> tuple[float, float] | None:
        """How alike the two words are in meaning, and how likely to be opposites."""
        return self.senses and sameness_and_antonymy(self.senses, self.lexicon)

    @property
    def occurrences(self) -> float:
        """How often the two words were seen together in either order, borrowing included."""
        return sum(each.summary.cooccurrences.value or 0.0 for each in self.counts)


def sameness_and_antonymy(senses: tuple[Sense, Sense], lexicon: Lexicon) -> tuple[float, float]:
    entries = np.array([[sense.entry] for sense in senses])
    first, second = lexicon.vectors("meaning")[entries[:, 0]]
    return float(first @ second), float(bundled_antonymy().score(lexicon, *entries)[0])
