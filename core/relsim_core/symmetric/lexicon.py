"""The words that a pack has vectors for, and how a typed term is read as one of them.

Only an unknown word needs rapidfuzz, so this module imports it on first use.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial

import msgspec
import numpy as np

import relsim_data
from relsim_core.evidence.pack.source import Pack
from relsim_core.evidence.pack.table import CountTable
from relsim_core.storage.arrays import unit_rows
from relsim_core.storage.caches import weak_lru_cache
from relsim_core.storage.formats import Array, load_lines, map_array, reading, require
from relsim_core.symmetric.graph import PATTERN_SETS, PatternGraph
from relsim_core.symmetric.thesaurus import DictionaryLink
from relsim_core.symmetric.vectors import Vectors
from relsim_core.text.pairs import Pair
from relsim_core.text.tokens import tokenize

ROBERTA_VECTORS, SIMILARITY_VECTORS = "roberta", "similarity"
"""Only the bundled lexicon has these, as no pack's own text could give them."""
_SUGGESTIONS = 3
_MOST_EDITS = 2


@dataclass(frozen=True)
class Sense:
    """What a term was read as."""

    term: str
    entry: int
    word: str
    """The entry's spelling: a lemma, or a name with its capitals."""
    is_head_word: bool
    """True for a phrase that the lexicon lacks, and reads by its head word."""
    window: Array
    role: Array


class Lexicon:
    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.is_bundled = pack.folder == relsim_data.PACK
        with reading(pack.folder):
            self.words = load_lines(pack.folder / "entries.zst")
            self.counts = map_array(pack.folder / "entry-counts.npy")
            size = len(self.words)
            require(self.counts.shape == (size,) and self.counts.dtype.kind in "iu")
            require((pack.forms.entries < size).all())
            self.window = Vectors(pack.folder, "window", size)
            self.role = Vectors(pack.folder, "role", size)
            self.thesaurus = CountTable(pack.folder, "thesaurus", (size, size, len(DictionaryLink)))
            self.attested_size: int = pack.manifest["attested_words"]
            """Entries run from the commonest. This many are offered as neighbours."""
            require(type(self.attested_size) is int and 0 <= self.attested_size <= size)
            patterns = msgspec.convert(pack.manifest["patterns"], dict[str, Sequence[str]])
            self.graph_of = cache(partial(PatternGraph, pack.folder, size, patterns))
            self.graph = self.graph_of(PATTERN_SETS[0])
        self._further: dict[str, Vectors] = {}
        self.attested = weak_lru_cache(self._attested, 2)

    @cached_property
    def _names(self) -> dict[str, int]:
        return {word.lower(): n for n, word in enumerate(self.words) if word[:1].isupper()}

    def vectors(self, name: str) -> Vectors:
        """The pack's `meaning` vectors, its `skipgram` ones where gensim was at hand, or those
        that only the bundled lexicon has."""
        if name not in self._further:
            is_model = self.is_bundled and name in (ROBERTA_VECTORS, SIMILARITY_VECTORS)
            folder = relsim_data.MODELS if is_model else self.pack.folder
            with reading(folder):
                self._further[name] = Vectors(folder, name, len(self.words))
        return self._further[name]

    def inflections(self, term: str) -> list[str]:
        return self.pack.forms.inflections(" ".join(tokenize(term)))

    def lemma(self, term: str) -> str:
        entry = self.entry(term)
        return term if entry is None else self.words[entry].lower()

    def entry(self, term: str, beside_a_name: bool = False) -> int | None:
        """A word is read as a common word where it is one, unless it stands beside a name and is
        more often a name itself: `turkey` in `ankara : turkey`."""
        forms = self.pack.forms
        written = " ".join(tokenize(term))
        if written not in forms.numbers:
            return None
        entry = int(forms.entries[forms.numbers[written]])
        name = self._names.get(written, entry) if beside_a_name else entry
        return name if self.counts[name] > self.counts[entry] else entry

    def sense(self, term: str, beside_a_name: bool = False) -> Sense | None:
        entry = self.entry(term, beside_a_name)
        if entry is not None:
            return Sense(
                term, entry, self.words[entry], False, self.window[entry], self.role[entry]
            )
        words = term.replace("-", " ").split()
        parts = [part for word in words if (part := self.entry(word)) is not None]
        if len(words) < 2 or len(parts) < len(words):
            return None
        head = parts[words.index("of", 1) - 1 if "of" in words[1:] else -1]
        window = unit_rows(self.window[parts].sum(axis=0) + self.window[head])
        return Sense(term, head, self.words[head], True, window, self.role[head])

    def senses(self, pair: Pair) -> tuple[Sense | None, Sense | None]:
        first, second = (self._is_name(term) for term in pair.terms)
        return self.sense(pair.first, second), self.sense(pair.second, first)

    def entries(self, pair: Pair) -> tuple[int | None, int | None]:
        first, second = (self._is_name(term) for term in pair.terms)
        return self.entry(pair.first, second), self.entry(pair.second, first)

    def score_pairs(self, pairs: Sequence[Pair], score: Callable[[Array, Array], Array]) -> Array:
        """Applies a score over arrays of entries to the pairs it knows; the rest are NaN."""
        entries = [self.entries(pair) for pair in pairs]
        known = [place for place, each in enumerate(entries) if None not in each]
        scores = np.full(len(pairs), np.nan)
        if known:
            scores[known] = score(*np.array([entries[place] for place in known]).T)
        return scores

    def is_name(self, entry: int) -> bool:
        return self.words[entry][:1].isupper()

    def peers(self, entry: int) -> Array:
        """The entries among which this one's neighbours are sought."""
        return self.attested(self.is_name(entry))

    def _attested(self, names: bool) -> Array:
        return np.array([n for n in range(self.attested_size) if self.is_name(n) == names], int)

    def suggestions(self, term: str) -> tuple[str, ...]:
        """Known words a typing slip or two away: the nearest first, then the commonest."""
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        forms = self.pack.forms
        most = min(_MOST_EDITS, len(term) // 3)
        edits = process.cdist([term], forms.written, scorer=OSA.distance, score_cutoff=most)[0]
        near = np.flatnonzero((edits > 0) & (edits <= most))
        ranked = near[np.lexsort((-forms.counts[near], edits[near]))]
        return tuple(forms.written[form] for form in ranked[:_SUGGESTIONS])

    def _is_name(self, term: str) -> bool:
        entry = self.entry(term)
        return entry is not None and self.is_name(entry)
