"""Which bridges a user means by a family, a name, a few words or a sentence."""

import re

from relsim_core.errors import InputError
from relsim_core.relations.bridge import DirectedBridge
from relsim_core.relations.bridge_reader import BridgeReader
from relsim_core.text.pairs import Pair

_LEAST_LIKENESS = 0.55
_FILLERS = frozenset(("a", "an", "the", "and", "s", "ing", "ed"))


def bridges_meant(text: str, reader: BridgeReader) -> list[DirectedBridge]:
    """An exact match wins, then those that hold all the words, then the nearest sentence."""
    words, directed = _words(text), reader.model.directed
    forward = [each for each in directed if not each.reverse]
    if words and (found := _named(words, directed) or _holding(words, forward, reader)):
        return found
    if set(words) - {"x", "y"}:
        sentence = text if {"x", "y"} <= set(words) else f"X {text} Y"
        matches = reader.search.nearest(sentence, Pair("x", "y"))
        if matches and matches[0].likeness >= _LEAST_LIKENESS:
            return [matches[0].bridge]
    families = ", ".join(dict.fromkeys(each.bridge.family for each in forward))
    raise InputError(
        f"No bridge is like “{text.strip()[:60]}”. Write a sentence such as “X is a part of Y”, "
        f"a word such as “opposite”, or one of these families: {families}."
    )


def _named(words: list[str], directed: list[DirectedBridge]) -> list[DirectedBridge]:
    def names(each: DirectedBridge) -> tuple[str, ...]:
        bridge = each.bridge
        others = () if each.reverse else (bridge.family, bridge.gloss)
        return each.template, *others

    return [each for each in directed if words in map(_words, names(each))]


def _holding(
    words: list[str], forward: list[DirectedBridge], reader: BridgeReader
) -> list[DirectedBridge]:
    if {"x", "y"} <= set(words):
        return []
    named = [each for each in forward if words == _words(each.bridge.name)]
    names = {each.bridge.name for each in named}
    if named:
        return named + [each for each in forward if each.bridge.broader in names]
    lemma = reader.relation_models.inputs.lexicon.lemma
    wanted = set(map(lemma, words))
    return [
        each
        for each in forward
        if wanted <= set(map(lemma, _words(f"{each.bridge.name} {each.gloss} {each.template}")))
    ]


def _words(text: str) -> list[str]:
    return [word for word in re.findall(r"[^\W_]+", text.lower()) if word not in _FILLERS]
