"""How likely two words are to be opposites: a logistic model over the cues that text gives.

The talk's cue is there, the patterns “from X to Y” and “either X or Y”, beside the other
patterns, dictionary lines and negative affixes. No cue names a word or a vector's axis, so the
same weights serve any pack.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

import relsim_data
from relsim_core.storage.arrays import find, ranges, tally
from relsim_core.storage.formats import Array, Format, load_model, require, save_model, typed
from relsim_core.symmetric.lexicon import Lexicon
from relsim_core.symmetric.published import ANTONYM_PATTERNS, PUBLISHED_PATTERNS
from relsim_core.symmetric.thesaurus import DictionaryLink
from relsim_core.text.pairs import Pair

ANTONYMY_FORMAT = Format("RelSim antonymy model", 1)
ANTONYMY_FILE = "antonymy.npz"
_NEGATIVE_PREFIXES = ("un", "in", "im", "ir", "il", "dis", "non", "anti", "a", "de", "mis")
_SHORTEST_NEGATED = 3
_PATTERN_GROUPS = (("X and Y",), ("X or Y",), ANTONYM_PATTERNS, ("X rather than Y", "X nor Y"))
_GROUPING = np.array(
    [
        *([pattern in group for pattern in PUBLISHED_PATTERNS] for group in _PATTERN_GROUPS),
        [all(pattern not in group for group in _PATTERN_GROUPS) for pattern in PUBLISHED_PATTERNS],
    ]
).T
_CUES = 8 + _GROUPING.shape[1] + len(DictionaryLink)
_PAIRS_AT_ONCE = 10_000


@dataclass(frozen=True)
class Antonymy:
    weights: Array
    intercept: float

    @staticmethod
    def load(path: Path) -> "Antonymy":
        with load_model(path, ANTONYMY_FORMAT) as (fields, arrays):
            require(arrays["weights"].shape == (_CUES,))
            return Antonymy(arrays["weights"], **typed(fields, Antonymy))

    def save(self, path: Path) -> None:
        save_model(path, ANTONYMY_FORMAT, {"intercept": self.intercept}, {"weights": self.weights})

    def score(self, lexicon: Lexicon, first: Array, second: Array) -> Array:
        """From 0 to 1, for equally long arrays of entries. No word is its own opposite."""
        parts = np.array_split(np.array([first, second]), len(first) // _PAIRS_AT_ONCE + 1, axis=1)
        logits = np.concatenate([cues(lexicon, *part) @ self.weights for part in parts])
        return (first != second) / (1 + np.exp(-logits - self.intercept))

    def of_pairs(self, lexicon: Lexicon, pairs: Sequence[Pair]) -> Array:
        """NaN where a word is unknown."""
        return lexicon.score_pairs(pairs, lambda first, second: self.score(lexicon, first, second))


@cache
def bundled_antonymy() -> Antonymy:
    return Antonymy.load(relsim_data.MODELS / ANTONYMY_FILE)


def negated(word: str) -> list[str]:
    """The words that this one would deny by its spelling: `kind` for `unkind`."""
    prefixes = _NEGATIVE_PREFIXES if word.startswith(_NEGATIVE_PREFIXES) else ()
    bases = [word[len(prefix) :].lstrip("-") for prefix in prefixes if word.startswith(prefix)]
    if word.endswith("less"):
        bases.append(word.removesuffix("less") + "ful")
    return [base for base in bases if len(base) >= _SHORTEST_NEGATED]


def cues(lexicon: Lexicon, first: Array, second: Array) -> Array:
    """Shape (pairs, cues). They are the same in either order."""
    first, second = np.maximum(first, second), np.minimum(first, second)
    instances = lexicon.graph.instances(first, second)[:, : len(PUBLISHED_PATTERNS)]
    by_order = instances.sum(axis=1)
    frequencies = np.log(lexicon.counts[np.array([first, second])].astype(float))
    entries, places = np.unique([first, second], return_inverse=True)
    left, right = places.reshape(2, -1)
    window, role = lexicon.window[entries], lexicon.role[entries]
    words = [lexicon.words[entry] for entry in entries.tolist()]
    bases, pairs = list(map(negated, words)), zip(left.tolist(), right.tolist(), strict=True)
    return np.column_stack(
        [
            np.vecdot(window[left], window[right]),
            np.vecdot(role[left], role[right]),
            frequencies.T / 5,
            np.log1p(instances.sum(axis=2) @ _GROUPING) / 2,
            np.log1p(by_order.min(axis=1)) / 2,
            np.log1p(1000 * by_order.sum(axis=1) / np.exp(frequencies.mean(axis=0))) / 2,
            lexicon.thesaurus.between(first, second, len(DictionaryLink)) > 0,
            [words[b] in bases[a] or words[a] in bases[b] for a, b in pairs],
            np.log1p(_shared_synonyms(lexicon, first, second)),
        ]
    )


def _shared_synonyms(lexicon: Lexicon, first: Array, second: Array) -> Array:
    cells, size = lexicon.thesaurus.gather(np.append(first, second)), len(lexicon.words)
    keys, _ = tally(
        (cells.row.astype(np.int64) * size + cells.column)[cells.kind != DictionaryLink.DENIED]
    )
    starts, stops = (np.searchsorted(keys, (first.astype(np.int64) + n) * size) for n in (0, 1))
    pairs = np.repeat(np.arange(len(first)), stops - starts)
    synonyms = keys[ranges(starts, stops - starts)] % size
    shared = find(keys, second[pairs].astype(np.int64) * size + synonyms) >= 0
    return np.bincount(pairs[shared], minlength=len(first))
