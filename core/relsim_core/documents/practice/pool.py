"""The inventory's pairs as arrays, a row for each, to draw questions from."""

from functools import cache

import numpy as np

from relsim_core.analogy.svm.loading import bundled_bridges, bundled_relation_models
from relsim_core.documents.practice.bridge_lists import bridge_lists
from relsim_core.relations.bridge_model import PairFits, bridges_file
from relsim_core.relations.bridge_reader import BridgeReader
from relsim_core.relations.encoder import NO_ENCODER
from relsim_core.relations.inventory import InventoryEntry, inventory_entries
from relsim_core.storage.formats import Array
from relsim_core.text.offensive import is_offensive
from relsim_core.text.pairs import Pair

_LEAST_CLEAR = 40


class PairPool:
    """It holds no pair that is listed as unclear, or that has an offensive or unknown word."""

    def __init__(self, reader: BridgeReader) -> None:
        self.reader = reader
        model, lexicon = reader.model, reader.relation_models.inputs.lexicon
        inventory = [e for e in inventory_entries() if (e.bridge.name, False) in model.places]
        words = (word for each in inventory for word in each.pairs.replace(":", " ").split())
        entries = {
            word: entry
            for word in dict.fromkeys(words)
            if (entry := lexicon.entry(word)) is not None and not is_offensive(word)
        }
        numbers = {word: number for number, word in enumerate(entries)}
        rows = np.concatenate(
            [_rows(each, model.places[each.bridge.name, False], numbers) for each in inventory]
        )
        self.bridges: Array = rows[:, 0]
        """The place in the model of the bridge that each pair is listed under."""
        self.is_loose: Array = rows[:, 1] == 1
        """Whether it comes late in its list, where the examples are less clear."""
        self.words, self._pairs = list(entries), rows[:, 2:]
        known = np.array(list(entries.values()))
        # “Fletcher” is common as a name, which does not make “fletcher” a common word.
        counts = np.where(list(map(lexicon.is_name, known)), 0, lexicon.counts[known])
        self.word_counts: Array = counts[self._pairs].min(axis=1)
        """How often the corpus has each pair's rarer word."""
        self._vectors = lexicon.window[known]
        low, high = np.sort(self._pairs, axis=1).T
        self.identities: Array = np.unique(low * len(known) + high, return_inverse=True)[1]
        """The same number for the same two words, in either order and under any bridge."""

    def pair(self, row: int) -> Pair:
        parts = self.reader.model.bridges[self.bridges[row]].parts.split()
        words = zip((self.words[word] for word in self._pairs[row]), parts, strict=True)
        return Pair(*(word.title() if part == "name" else word for word, part in words))

    def read(self, row: int) -> PairFits | None:
        return self.reader.read([self.pair(row)])[0]

    def topic_likeness(self, row: int) -> Array:
        """For every pair, how near its words are to this pair's words, whatever their relation."""
        likeness = self._vectors @ self._vectors[self._pairs[row]].mean(axis=0)
        return likeness[self._pairs].sum(axis=1)

    def bridge_likeness(self, place: int) -> Array:
        """For every pair, the cosine between this bridge and the nearest one that lists the pair.
        Listing a pair in reverse counts too, so it is 1 for all of the bridge's own words."""
        centres = self.reader.model.centres
        cosines = np.maximum(*(np.tensordot(centres, centres[place, ::way]) for way in (1, -1)))
        nearest = np.full(self.identities.max() + 1, -1.0)
        np.maximum.at(nearest, self.identities, cosines[self.bridges])
        return nearest[self.identities]


def _rows(entry: InventoryEntry, place: int, numbers: dict[str, int]) -> Array:
    """For each usable pair: its bridge, whether it is loose, and its two words' numbers."""
    pairs = entry.pairs.split()
    unclear = bridge_lists().unclear.get(entry.bridge.name, "").split()
    first_loose = max(_LEAST_CLEAR, len(pairs) // 2)
    rows = [
        (place, rank >= first_loose, *(numbers.get(word, -1) for word in pair.split(":")))
        for rank, pair in enumerate(pairs)
        if pair not in unclear
    ]
    return np.array([row for row in rows if -1 not in row], int).reshape(-1, 4)


@cache
def bundled_pool() -> PairPool:
    """Always with the offline model, so that a seed gives everyone the same questions."""
    model = bundled_bridges(bridges_file(NO_ENCODER))
    return PairPool(BridgeReader(model, bundled_relation_models()))
