"""Which bridges a user means by a family, a name, a few words or a sentence."""

import re
from collections import Counter
from dataclasses import replace
from functools import cached_property

from relsim_core.errors import InputError
from relsim_core.relations.bridge import DirectedBridge
from relsim_core.relations.bridge_reader import BridgeReader
from relsim_core.text.pairs import Pair

_LEAST_LIKENESS = 0.5
_FILLERS = frozenset(("a", "an", "the", "and", "s", "ing", "ed"))
_SCHOOL_TERMS = {
    "antonym": "opposite",
    "type": "kind",
    "category": "kind",
    "worker": "person",
    "characteristic": "quality",
    "function": "purpose",
    "location": "place",
    "intensity": "degree",
}
"""What teachers call a relation, and what the inventory calls it."""
_SLOTS = {"x", "y"}


class BridgeChooser:
    def __init__(self, reader: BridgeReader) -> None:
        self._reader, self._directed = reader, reader.model.directed
        self._forward = [each for each in self._directed if not each.reverse]

    def meant_by(self, text: str) -> list[DirectedBridge]:
        """An exact match wins, then those that hold all the words, then the nearest sentence."""
        words = self._words(text)
        if set(words) - _SLOTS and (
            found := self._exact(words) or self._holding(words) or self._nearest(text, words)
        ):
            return found
        families = ", ".join(dict.fromkeys(each.bridge.family for each in self._forward))
        raise InputError(
            f"No bridge is like “{text.strip()[:60]}”. Write a sentence such as “X is a part of "
            f"Y”, a word such as “opposite”, or one of these families: {families}."
        )

    def _exact(self, words: list[str]) -> list[DirectedBridge]:
        """A sentence means that bridge alone, and a name means its narrower ones too."""
        forward, own = self._forward, self._words
        if family := [each for each in forward if words == own(each.bridge.family)]:
            return family
        if sentence := [each for each in self._directed if words == own(each.template)]:
            return sentence
        names = {
            each.bridge.name
            for each in forward
            if words in (own(each.bridge.name), own(each.gloss), own(each.template)[1:-1])
        }
        return [each for each in forward if {each.bridge.name, each.bridge.broader} & names]

    def _holding(self, words: list[str]) -> list[DirectedBridge]:
        """In their names, or else in their glosses."""
        forward, wanted = self._forward, set(words)
        by_name = [each for each in forward if wanted <= {*self._words(each.bridge.name)}]
        return by_name or [each for each in forward if wanted <= {*self._words(each.gloss)}]

    def _nearest(self, text: str, words: list[str]) -> list[DirectedBridge]:
        """It looks first among the bridges that have the most telling word, such as “cut”."""
        sentence = text if set(words) >= _SLOTS else f"X {text} Y"
        telling = min(filter(self._uses.get, words), key=self._uses.__getitem__, default="")
        with_it = [each for each in self._directed if telling in self._words(each.template)]
        for bridges in filter(None, (with_it, self._directed)):
            matches = replace(self._reader.search, bridges=bridges).nearest(
                sentence, Pair("x", "y")
            )
            if matches and matches[0].likeness >= _LEAST_LIKENESS:
                return [matches[0].bridge]
        return []

    @cached_property
    def _uses(self) -> Counter[str]:
        return Counter(word for each in self._forward for word in self._words(each.template))

    def _words(self, text: str) -> list[str]:
        lemma = self._reader.relation_models.inputs.lexicon.lemma
        typed = [word for word in re.findall(r"[^\W_]+", text.lower()) if word not in _FILLERS]
        lemmas = (word if word in _SLOTS else lemma(word) for word in typed)
        return [_SCHOOL_TERMS.get(word, word) for word in lemmas]
