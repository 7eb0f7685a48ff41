"""What the offline relation model is told of a pair. It all comes from the bundled data, so a pair
reads the same whatever the source of evidence."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from heapq import nlargest
from math import log1p, sqrt
from pathlib import Path
from zlib import crc32

import numpy as np

from relsim_core.relations.grammar import PARTS_OF_SPEECH, word_forms
from relsim_core.storage.caches import weak_lru_cache
from relsim_core.storage.formats import Array, reading
from relsim_core.symmetric.lexicon import ROBERTA_VECTORS, Lexicon
from relsim_core.symmetric.thesaurus import DictionaryLink
from relsim_core.symmetric.vectors import Vectors
from relsim_core.text.pairs import Pair
from relsim_core.text.spelling import shared_end, shared_start

BUCKETS = 4096
MOST_CUES = 32
_SHORTEST_STEM = 3
_WORDINGS_USED = 20


@dataclass(frozen=True)
class PairInputs:
    entries: tuple[int, int]
    measures: Array
    """A row for each order of the pair."""
    cues: tuple[dict[int, float], dict[int, float]]
    """For each order, its wordings and spellings, hashed into buckets."""


class InputReader:
    def __init__(self, lexicon: Lexicon, models: Path) -> None:
        self.lexicon = lexicon
        with reading(models):
            roberta = Vectors(models, ROBERTA_VECTORS, len(lexicon.words))
        further = map(lexicon.vectors, ("skipgram", "meaning"))
        self._spaces = [roberta, lexicon.window, lexicon.role, *further]
        self._space_ends = np.cumsum([space.dimensions for space in self._spaces])
        self.pair_vectors = weak_lru_cache(self._pair_vectors, 32)

    def word_vectors(self, entries: Array) -> Array:
        """Each number is about 1 in size."""
        return np.hstack([space[entries] * sqrt(space.dimensions) for space in self._spaces])

    def _pair_vectors(self, entries: tuple[int, int]) -> Array:
        return self.word_vectors(np.array(entries))

    def read(self, pair: Pair) -> PairInputs | None:
        """None when the lexicon lacks a word."""
        lexicon = self.lexicon
        first, second = lexicon.senses(pair)
        if not (first and second):
            return None
        a, b = entries = first.entry, second.entry
        products = self.pair_vectors(entries).prod(axis=0)
        cosines = [part.mean() for part in np.split(products, self._space_ends[:-1])]
        ties = lexicon.thesaurus.between(np.array([a]), np.array([b]), len(DictionaryLink))[0] > 0
        shared = [
            *(4 * np.array(cosines)),
            *(2 * ties),
            4 * sqrt(lexicon.graph.cosine(a, b)),
            log1p(lexicon.graph.links(a, b)),
        ]
        (given, given_cues), (other, other_cues) = map(
            self._order, (pair, pair.reversed()), entries
        )
        measures = np.array([[*given, *other, *shared], [*other, *given, *shared]], np.float32)
        return PairInputs(entries, measures, (given_cues, other_cues))

    def _order(self, pair: Pair, entry: int) -> tuple[list[float], dict[int, float]]:
        """Measures of the first word and of the pair in this order, and their cues."""
        lexicon, forms = self.lexicon, word_forms(pair.first)
        joins = lexicon.pack.joins(*([lexicon.inflections(term)] for term in pair.terms))
        counts = np.bincount(joins.wording, joins.count)
        cues = defaultdict[int, float](float)
        for place in np.argsort(-counts, kind="stable")[:_WORDINGS_USED].tolist():
            wording, weight = joins.wordings[place], sqrt(counts[place] / (counts.sum() + 1))
            # Each wording counts whole and word by word, so “is a large” is near “is a small”.
            for cue in (f"={wording}", *wording.split()):
                cues[_bucket(cue)] += weight
        for cue in _spelling_cues(pair):
            cues[_bucket(cue)] += 1
        measures = [
            *(2 * forms.share(part) for part in PARTS_OF_SPEECH),
            log1p(lexicon.counts[entry]) / 3 - 2,
            log1p(joins.cooccurrences[0, 0]) / 2,
            float(lexicon.is_name(entry)),
            float(lexicon.words[entry].lower() != pair.first),
        ]
        return measures, dict(nlargest(MOST_CUES, cues.items(), key=lambda cue: cue[1]))


def _spelling_cues(pair: Pair) -> list[str]:
    word, other = pair.terms
    cues = [f"starts:{word[:2]}", f"ends:{word[-3:]}"]
    if (stem := shared_start(word, other)) >= _SHORTEST_STEM:
        cues += ["same:start", f"suffix:{word[stem:][-2:]}", f"suffix:{word[stem:]}"]
    if (stem := shared_end(word, other)) >= _SHORTEST_STEM:
        cues += ["same:end", f"prefix:{word[:-stem]}"]
    if sorted(word) == sorted(other):
        cues.append("same:letters")
    return cues


@lru_cache(1 << 15)
def _bucket(cue: str) -> int:
    return crc32(cue.encode()) % BUCKETS
