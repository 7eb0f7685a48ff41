"""The pairs that accuracy is checked on, which no model may learn from."""

import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import product
from pathlib import Path

import lemminflect

from relsim_core.analogy.counts.word_knowledge import bundled_knowledge
from relsim_core.errors import InputError
from relsim_core.text.files import read_text
from relsim_core.text.pairs import Pair

_DIGITS = 6


@dataclass(frozen=True)
class ExcludedPairs:
    """A pair is in it in either order, as written or by its words' lemmas. It holds hashes, so
    that a test set can be kept out of training without being disclosed."""

    hashes: frozenset[str] = frozenset()

    @staticmethod
    def read(files: Iterable[Path]) -> "ExcludedPairs":
        hashes = set()
        for file in files:
            for number, line in enumerate(read_text(file).lower().splitlines(), 1):
                if not re.fullmatch(rf"\s*([0-9a-f]{{{_DIGITS}}})?\s*", line):
                    raise InputError(f"{file}, line {number}, is not {_DIGITS} hex digits.")
                hashes.add(line.strip())
        return ExcludedPairs(frozenset(hashes))

    def plus(self, pairs: Iterable[Pair]) -> "ExcludedPairs":
        return ExcludedPairs(self.hashes.union(*map(_hashes, pairs)))

    def remove_from(self, pairs: Iterable[Pair]) -> tuple[Pair, ...]:
        return tuple(pair for pair in pairs if pair not in self)

    def __contains__(self, pair: Pair) -> bool:
        return not self.hashes.isdisjoint(_hashes(pair))


def _hashes(pair: Pair) -> set[str]:
    spellings = (":".join(sorted(words)) for words in product(*map(_lemmas, pair.terms)))
    return {hashlib.sha256(text.encode()).hexdigest()[:_DIGITS] for text in spellings}


@cache
def _lemmas(term: str) -> set[str]:
    """The term itself, and every word that it might be a form of."""
    readings = lemminflect.getAllLemmas(term).values()
    return {term, bundled_knowledge().lexicon.lemma(term)}.union(*readings)
