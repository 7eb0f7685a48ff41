"""Further pairs like `a:b`, from the examples of its bridges.

One example says little of what a right word is like, and eighty say much more, as in the 3CosAvg
and LRCos methods (Drozd, Gladkova and Matsuoka, 2016). A pair that begins with `c` is left out, or
the ranker would learn only to look the answer up.
"""

from dataclasses import dataclass
from itertools import islice

import numpy as np

from relsim_core.analogy.completion.ranker import softmax
from relsim_core.analogy.completion.word_features import Features
from relsim_core.analogy.counts.lookup import PairLookup
from relsim_core.analogy.counts.word_knowledge import bundled_knowledge
from relsim_core.relations.inventory_index import bundled_inventory_index
from relsim_core.storage.arrays import unit_rows
from relsim_core.storage.formats import Array
from relsim_core.symmetric.lexicon import ROBERTA_VECTORS, SIMILARITY_VECTORS
from relsim_core.text.pairs import Pair

_MOST_PAIRS = 80
_TEMPERATURE = 0.08
_NEARNESS_WEIGHT = 8.0
_SPACES = "window", "skipgram", SIMILARITY_VECTORS, ROBERTA_VECTORS


@dataclass(frozen=True)
class BridgeNeighbours:
    firsts: Array
    seconds: Array
    """Entries of the bundled lexicon."""
    weights: Array
    """By each pair's likeness to `a:b`."""
    nearness: Array
    """Of each first word to `c`."""
    kept: int
    fit: float
    """Of `a:b` to its first bridge."""

    @staticmethod
    def of(example: Pair, kept: int, lookup: PairLookup) -> "BridgeNeighbours":
        """If no relation model knows the example, `c:c` stands alone for the pairs."""
        lexicon, fits = bundled_knowledge().lexicon, lookup.fits(example)
        found = (
            bundled_inventory_index().nearest(fits, lookup.bridges.model)
            if fits and lookup.bridges
            else ()
        )
        rows = [
            (*entries, each.score)
            for each in islice(found, _MOST_PAIRS)
            if None not in (entries := lexicon.entries(each.pair))
            and lexicon.lemma(each.pair.first) != lexicon.words[kept].lower()
        ]
        firsts, seconds, scores = map(np.array, zip(*rows or [(kept, kept, 0.0)], strict=True))
        spaces = [lexicon.vectors(name) for name in _SPACES]
        nearness = np.mean([each[firsts] @ each[kept] for each in spaces], axis=0)
        fit = float(fits.fits[fits.first]) if fits else 0.0
        return BridgeNeighbours(
            firsts, seconds, softmax(scores / _TEMPERATURE), nearness, kept, fit
        )

    @property
    def near_weights(self) -> Array:
        """These also favour the pairs whose first word is like `c`."""
        return softmax(np.log(self.weights) + _NEARNESS_WEIGHT * self.nearness)

    def expected(self, space: str) -> Array:
        """Where the answer should lie: at `c`, plus the pairs' mean offset and typical answer."""
        vectors = bundled_knowledge().lexicon.vectors(space)
        first, second = (self.weights @ vectors[side] for side in (self.firsts, self.seconds))
        return vectors[self.kept] + 2 * second - first

    def features(self, entries: Array) -> Features:
        yield "bridge fit", self.fit
        is_second = np.equal.outer(entries, self.seconds)
        yield "bridge seconds that are d", np.sqrt(is_second @ self.weights)
        yield "bridge near seconds that are d", np.sqrt(is_second @ self.near_weights)
        yield "bridge nearest first with d", (is_second * self.nearness).max(axis=1)
        for space in _SPACES:
            vectors = bundled_knowledge().lexicon.vectors(space)
            x, y, c, d = (vectors[n] for n in (self.firsts, self.seconds, self.kept, entries))
            offset = unit_rows(self.weights @ (y - x))
            cosines = {
                "d·seconds": d @ unit_rows(self.weights @ y),
                "d·near seconds": d @ unit_rows(self.near_weights @ y),
                "d·offset": d @ offset,
                "mean offsets": unit_rows(d - c) @ offset,
                "c·firsts": c @ unit_rows(self.weights @ x),
                "usual closeness less d·c": self.weights @ np.vecdot(x, y) - d @ c,
            }
            yield from ((f"bridge {space} {name}", cosine) for name, cosine in cosines.items())
