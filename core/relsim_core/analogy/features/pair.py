"""All that the default preset's feature groups need to know of one pair, taken by itself."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from relsim_core.analogy.counts.lookup import PairLookup
from relsim_core.analogy.counts.words import bundled_knowledge
from relsim_core.analogy.features.relation_inputs import reader_inputs, sameness_and_antonymy
from relsim_core.analogy.method.pair_counts import PairCounts
from relsim_core.analogy.method.patterns import wording_of
from relsim_core.relations.encoder import Encoder
from relsim_core.relations.reader import RelationReader
from relsim_core.storage.formats import Array
from relsim_core.symmetric.lexicon import Lexicon, Sense
from relsim_core.text.pairs import Pair

_BACKGROUND_TOKENS = 1e8
_RAREST_WORDING_COUNT = 200


@dataclass(frozen=True)
class PairFeatures:
    pair: Pair
    counts: tuple[PairCounts, PairCounts]
    """In the given order, and reversed."""
    senses: tuple[Sense, Sense] | None
    """None when the lexicon lacks either word."""
    lexicon: Lexicon
    reader: RelationReader | None
    """None only while the reader itself is being trained."""
    encoded: Array | None = None
    """The encoder's vectors, in both orders."""

    @staticmethod
    def of(
        pair: Pair,
        lookup: PairLookup,
        reader: RelationReader | None,
        encoder: Encoder | None = None,
    ) -> "PairFeatures":
        first, second = lookup.senses(pair)
        counts = lookup.counts(pair), lookup.counts(pair.reversed())
        senses = (first, second) if first and second else None
        encoded = None
        # An encoder gives a vector for any string, but has nothing to go by in two unknown words.
        if encoder and not all(map(lookup.is_unknown, lookup.words(pair))):
            encoded = encoder.encode([pair, pair.reversed()], lookup.searches.progress)
        return PairFeatures(pair, counts, senses, lookup.knowledge.lexicon, reader, encoded)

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
    def closeness(self) -> tuple[float, float] | None:
        """How alike the two words are in meaning, and how likely to be opposites."""
        return self.senses and sameness_and_antonymy(self.senses, self.lexicon)

    @cached_property
    def reader_inputs(self) -> Array | None:
        """In both orders. The reader knows only the bundled vectors, whatever the source."""
        bundled = bundled_knowledge().lexicon
        is_bundled = self.lexicon is bundled
        first, second = (is_bundled and self.senses) or bundled.senses(self.pair)
        if not (first and second):
            return None
        senses = first, second
        closeness = (is_bundled and self.closeness) or sameness_and_antonymy(senses, bundled)
        return reader_inputs(senses, self.wordings, self.occurrences, closeness, bundled)

    @cached_property
    def relations(self) -> Array | None:
        """The reader's vectors, in both orders."""
        if not self.reader or self.reader_inputs is None:
            return None
        return self.reader.read(self.reader_inputs)

    @property
    def occurrences(self) -> float:
        """How often the two words were seen together in either order, borrowing included."""
        return sum(each.summary.cooccurrences.value or 0.0 for each in self.counts)
