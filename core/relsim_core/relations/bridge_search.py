"""Finding the bridges nearest to a sentence that a user types."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from math import log

import numpy as np

from relsim_core.errors import InputError
from relsim_core.relations.bridge import DirectedBridge
from relsim_core.storage.formats import Array
from relsim_core.symmetric.lexicon import Lexicon
from relsim_core.text.pairs import Pair

MAX_SENTENCE_LENGTH = 200
_MATCHES = 5
_LEAST_LIKENESS = 0.35
_SYNONYM_WORTH = 0.85
_ARTICLES = ("a", "an", "the")


@dataclass(frozen=True)
class BridgeMatch:
    bridge: DirectedBridge
    likeness: float
    """1 for the bridge's own words."""


@dataclass(frozen=True)
class BridgeSearch:
    bridges: list[DirectedBridge]
    lexicon: Lexicon

    def nearest(self, sentence: str, stem: Pair) -> list[BridgeMatch]:
        """The sentence has X and Y, or the stem's own words. The nearest come first."""
        if len(sentence) > MAX_SENTENCE_LENGTH:
            raise InputError(f"The sentence is longer than {MAX_SENTENCE_LENGTH} characters.")
        text = sentence.lower()
        for term, letter in zip(stem.terms, "xy", strict=True):
            forms = "|".join(map(re.escape, {term, *self.lexicon.inflections(term)}))
            if not re.search(rf"\b{letter}\b", text):
                text = re.sub(rf"\b({forms})\b", letter, text, count=1)
        slots, words = self._split(text)
        if set(slots) != {"x", "y"} or not words:
            raise InputError(
                f"Write a sentence with X for “{stem.first}” and Y for “{stem.second}”, "
                "such as “X is a part of Y”."
            )
        likeness = {word: self._likeness(word) for word in words}
        matches = [
            BridgeMatch(bridge, self._overlap(likeness, own))
            for bridge, (own_slots, own) in zip(self.bridges, self._templates, strict=True)
            if bridge.bridge.symmetric or own_slots[0] == slots[0]
        ]
        matches.sort(key=lambda match: -match.likeness)
        return [match for match in matches[:_MATCHES] if match.likeness >= _LEAST_LIKENESS]

    def _overlap(self, typed: dict[str, dict[str, float]], own: list[str]) -> float:
        """Each word is matched with the likest on the other side, and rare words count most."""
        table = np.array([[row[word] for word in own] for row in typed.values()])
        found = np.average(table.max(axis=1), weights=[self._rarity(word) for word in typed])
        covered = np.average(table.max(axis=0), weights=[self._rarity(word) for word in own])
        return float(2 * found + covered) / 3

    def _likeness(self, word: str) -> dict[str, float]:
        cosines = np.clip(self._vectors @ self._vector(word), 0, 1)
        return dict(zip(self._uses, (_SYNONYM_WORTH * cosines).tolist(), strict=True)) | {word: 1.0}

    def _rarity(self, word: str) -> float:
        return log(len(self.bridges) / (self._uses[word] + 10) + 1)

    def _split(self, text: str) -> tuple[list[str], list[str]]:
        """The slots in their order, and the lemmas of the other words."""
        tokens = re.findall(r"[^\W\d_]+", re.sub(r"\b([xy])-(s|ing|ed)\b", r"\1", text))
        words = [self.lexicon.lemma(each) for each in tokens if each not in ("x", "y", *_ARTICLES)]
        return [token for token in tokens if token in ("x", "y")], words

    def _vector(self, word: str) -> Array:
        entry, vectors = self.lexicon.entry(word), self.lexicon.vectors("meaning")
        return np.zeros(vectors.dimensions) if entry is None else vectors[entry]

    @cached_property
    def _templates(self) -> list[tuple[list[str], list[str]]]:
        return [self._split(bridge.template.lower()) for bridge in self.bridges]

    @cached_property
    def _uses(self) -> Counter[str]:
        return Counter(word for _, words in self._templates for word in words)

    @cached_property
    def _vectors(self) -> Array:
        return np.array([self._vector(word) for word in self._uses])
