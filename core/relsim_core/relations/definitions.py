"""What a word means, with the sense that suits the other word of its pair first.

A sense scores for being common, for WordNet's links to a sense of the other word, and for a
definition whose words are that word or are used like it.
"""

import math
import re
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from relsim_core.evidence.opening import bundled_pack
from relsim_core.relations.dictionary import Dictionary, DictionarySense, bundled_dictionary
from relsim_core.storage.formats import Array
from relsim_core.symmetric.vectors import Vectors

_WORD = re.compile(r"[a-z]{3,}")
_COMMON_ENTRIES = 60
"""The pack's commonest words, which say nothing of a sense."""

_LINKED, _NEARLY_LINKED, _SIMILAR_WORDS, _USED_ALIKE = 4.0, 2.0, 9.0, 2.5
_LATER_SENSE, _INFLECTED, _NAME = 0.4, 1.0, 1.5


@dataclass(frozen=True)
class Definition:
    part_of_speech: str
    text: str


@lru_cache(1 << 10)
def definitions(word: str, beside: str = "") -> tuple[Definition, ...]:
    """Every sense of a word or phrase in any inflection, or none if WordNet lacks it. With nothing
    beside it the commonest comes first. Offensive senses always come last. Any thread may call."""
    dictionary = bundled_dictionary()
    senses = dictionary.senses(word)
    glosses = dictionary.glosses(senses)
    scores = _commonness(senses)
    if len(senses) > 1:
        # Few senses occur in WordNet's tagged text, so the corpus's use of the word counts too.
        scores += _USED_ALIKE * _similarities(glosses, senses[0].lemma, word)
    if len(senses) > 1 and beside.strip():
        others = dictionary.senses(beside)
        scores += _link_scores(dictionary, senses, others)
        scores += _SIMILAR_WORDS * _similarities(glosses, senses[0].lemma, beside)
    order = sorted(range(len(senses)), key=lambda n: (senses[n].is_offensive, -scores[n]))
    return tuple(Definition(senses[n].part_of_speech, glosses[n][0]) for n in order)


def _commonness(senses: list[DictionarySense]) -> Array:
    scores, earlier = [], list[tuple[str, str, bool]]()
    for sense in senses:
        kind = sense.lemma, sense.part_of_speech, sense.is_name
        scores.append(
            math.log1p(sense.uses) / 2
            - _LATER_SENSE * math.log1p(earlier.count(kind))
            - (_INFLECTED if sense.lemma != senses[0].lemma else 0)
            - (_NAME if sense.is_name else 0)
        )
        earlier.append(kind)
    return np.array(scores)


def _link_scores(
    dictionary: Dictionary, senses: list[DictionarySense], others: list[DictionarySense]
) -> Array:
    """A link to a rare sense of the other word counts for less, as it is more often chance."""
    scores = np.zeros(len(senses))
    if not others:
        return scores
    commonness = _commonness(others)
    weights = np.exp((commonness - commonness.max()) / 4)
    chains = [[sense.synset, *dictionary.broader(sense.synset)] for sense in senses]
    for other, weight in zip(others, weights, strict=True):
        above = [other.synset, *dictionary.broader(other.synset)]
        linked, inherited = dictionary.linked(above[:1]), dictionary.linked(above[1:3])
        for place, chain in enumerate(chains):
            if other.synset in chain or chain[0] in above or chain[0] in linked:
                scores[place] = max(scores[place], weight * _LINKED)
            elif chain[0] in inherited or {*chain[1:3]} & linked or {*chain[1:2]} & {*above[1:2]}:
                scores[place] = max(scores[place], weight * _NEARLY_LINKED)
    return scores


def _similarities(glosses: list[tuple[str, str]], word: str, beside: str) -> Array:
    """For each gloss, the mean cosine with `beside` of its two words that are most like it."""
    scores, own = np.zeros(len(glosses)), _entries(word)
    if not (wanted := list(_entries(beside))):
        return scores
    entries = [list(_entries(" ".join(gloss)) - own) for gloss in glosses]
    vectors = _window_vectors()
    cosines = (vectors[[n for each in entries for n in each]] @ vectors[wanted].T).max(axis=1)
    for place, each in enumerate(np.split(cosines, np.cumsum([len(e) for e in entries])[:-1])):
        scores[place] = np.sort(each)[-2:].sum() / 2
    return scores


def content_words(text: str) -> dict[str, int]:
    """In order, each with its entry in the bundled pack."""
    forms = bundled_pack().forms
    words = (word for word in _WORD.findall(text.lower()) if word in forms.numbers)
    entries = {word: int(forms.entries[forms.numbers[word]]) for word in words}
    return {word: entry for word, entry in entries.items() if entry >= _COMMON_ENTRIES}


def _entries(text: str) -> set[int]:
    return set(content_words(text).values())


@cache
def _window_vectors() -> Vectors:
    pack = bundled_pack()
    return Vectors(pack.folder, "window", pack.manifest["words"])
