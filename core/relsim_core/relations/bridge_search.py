"""Finding the bridges nearest to a sentence that a user types."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from math import log

import numpy as np

from relsim_core.errors import InputError
from relsim_core.relations.bridge import DirectedBridge
from relsim_core.relations.grammar import word_forms
from relsim_core.storage.formats import Array
from relsim_core.symmetric.lexicon import Lexicon
from relsim_core.text.pairs import Pair

MAX_SENTENCE_LENGTH = 200
_MATCHES = 5
_LEAST_LIKENESS = 0.35
_SYNONYM_WORTH = 0.85
_INFLECTION_WORTH = 0.9
_UNGRAMMATICAL_WORTH = 0.8
"""Of a bridge for other parts of speech than the stem's."""
_EMPTY_WORDS = ("a", "an", "the", "and")
_SLOTS = ("x", "y")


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
        slots, words = _split(self._with_slots(sentence.lower(), stem))
        if set(slots) != set(_SLOTS) or not words:
            raise InputError(
                f"Write a sentence with X for “{stem.first}” and Y for “{stem.second}”, "
                "such as “X is a part of Y”."
            )
        likeness = {word: self._likeness(word) for word in words}
        matches = [
            BridgeMatch(bridge, self._overlap(likeness, own) * _grammar_worth(bridge, stem))
            if own != words
            else BridgeMatch(bridge, 1.0)
            for bridge, (own_slots, own) in zip(self.bridges, self._templates, strict=True)
            if own and (bridge.bridge.symmetric or own_slots[0] == slots[0])
        ]
        matches.sort(key=lambda match: -match.likeness)
        return [match for match in matches[:_MATCHES] if match.likeness >= _LEAST_LIKENESS]

    def _with_slots(self, text: str, stem: Pair) -> str:
        """Where X or Y is missing, the stem's word is taken for it."""
        # The longer term goes first, as it may hold the other.
        terms = sorted(zip(stem.terms, _SLOTS, strict=True), key=lambda each: -len(each[0]))
        for term, slot in terms:
            if slot not in _split(text)[0]:
                forms = "|".join(map(re.escape, {term, *self.lexicon.inflections(term)}))
                text = re.sub(rf"(?<!\w)({forms})(?!\w)", slot, text, count=1)
        return text

    def _overlap(self, typed: dict[str, dict[str, float]], own: list[str]) -> float:
        """Each word is matched with the likest on the other side, and rare words count most."""
        table = np.array([[row[word] for word in own] for row in typed.values()])
        found = np.average(table.max(axis=1), weights=[self._rarity(word) for word in typed])
        covered = np.average(table.max(axis=0), weights=[self._rarity(word) for word in own])
        return float(2 * found + covered) / 3

    def _likeness(self, word: str) -> dict[str, float]:
        cosines = np.clip(self._vectors @ self._vector(word), 0, 1)
        likeness = dict(zip(self._uses, (_SYNONYM_WORTH * cosines).tolist(), strict=True))
        forms = self.lexicon.inflections(word)
        return likeness | dict.fromkeys(forms, _INFLECTION_WORTH) | {word: 1.0}

    def _rarity(self, word: str) -> float:
        return log(len(self.bridges) / (self._lemma_uses[self.lexicon.lemma(word)] + 10) + 1)

    def _vector(self, word: str) -> Array:
        entry, vectors = (
            self.lexicon.entry(self.lexicon.lemma(word)),
            self.lexicon.vectors("meaning"),
        )
        return np.zeros(vectors.dimensions) if entry is None else vectors[entry]

    @cached_property
    def _templates(self) -> list[tuple[list[str], list[str]]]:
        return [_split(bridge.template.lower()) for bridge in self.bridges]

    @cached_property
    def _uses(self) -> Counter[str]:
        return Counter(word for _, words in self._templates for word in words)

    @cached_property
    def _lemma_uses(self) -> Counter[str]:
        return Counter(map(self.lexicon.lemma, self._uses.elements()))

    @cached_property
    def _vectors(self) -> Array:
        return np.array([self._vector(word) for word in self._uses])


def _split(text: str) -> tuple[list[str], list[str]]:
    """The slots in their order, and the other words."""
    text = re.sub(r"\b([xy])-(s|ing|ed)\b|['’]s\b", r"\1", text)
    tokens = re.findall(r"[^\W\d_]+(?:-[^\W\d_]+)*", text)
    words = [token for token in tokens if token not in (*_SLOTS, *_EMPTY_WORDS)]
    return [token for token in tokens if token in _SLOTS], words


def _grammar_worth(directed: DirectedBridge, stem: Pair) -> float:
    terms = (stem.reversed() if directed.reverse else stem).terms
    parts = zip(terms, directed.bridge.parts.split(), strict=True)
    is_grammatical = all(word_forms(term).share(part) for term, part in parts)
    return 1.0 if is_grammatical else _UNGRAMMATICAL_WORTH
