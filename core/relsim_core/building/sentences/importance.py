"""How much a pair deserves a sentence. Only WordNet and the corpus decide, never a benchmark."""

from collections.abc import Iterator, Mapping
from itertools import pairwise

import numpy as np

from relsim_core.building.sentences.mentions import pair_keys
from relsim_core.building.wordnet import Synset, WordNet
from relsim_core.storage.arrays import find
from relsim_core.storage.formats import Array
from relsim_core.symmetric.lexicon import Lexicon

_SENSES = 3
_BROADER, _PARTS, _OTHER_LINKS = ("@", "@i"), ("%p", "%s", "%m"), ("!", "&", "=", ">", "*")
_THINGS = {5, 6, 8, 13, 17, 18, 20, 27}
"""WordNet's animals, artifacts, body parts, foods, natural objects, people, plants, substances."""
_LEAST_COSINE = 0.25
_COSINE, _LINKED, _DEFINED, _CONCRETE, _NAME, _FAMILIAR = 4.0, 2.5, 1.0, 1.0, -2.0, 0.5
_FAMILIAR_COUNT = 30


def pair_importance(
    keys: Array, plain_counts: Array, terms: Mapping[str, int], lexicon: Lexicon, wordnet: WordNet
) -> Array:
    """In points, for sorted `pair_keys`; NaN for an unrelated pair. `plain_counts` says how often
    each entry occurs in plain writing, which tells everyday words from technical ones."""
    first, second = keys >> 32, keys & 0xFFFFFFFF
    linked, defined = (find(each, keys) >= 0 for each in _wordnet_pairs(wordnet, terms))
    cosines = _cosines(first, second, lexicon)
    is_name = np.array([word[:1].isupper() for word in lexicon.words])
    is_thing = np.array([_is_thing(word, wordnet) for word in lexicon.words])
    familiarity = np.log1p(np.minimum(plain_counts, _FAMILIAR_COUNT)).astype(np.float32)
    points = (
        _COSINE * cosines
        + np.where(linked, _LINKED, _DEFINED * defined)
        + _CONCRETE * (is_thing[first] & is_thing[second])
        + _NAME * (is_name[first] | is_name[second])
        + _FAMILIAR * np.minimum(familiarity[first], familiarity[second])
    )
    return np.where(linked | defined | (cosines >= _LEAST_COSINE), points, np.nan)


def _cosines(first: Array, second: Array, lexicon: Lexicon) -> Array:
    vectors, cosines = lexicon.window[:].astype(np.float32), np.zeros(len(first), np.float32)
    for start, end in pairwise([*np.flatnonzero(np.diff(first, prepend=-1)), len(first)]):
        cosines[start:end] = vectors[second[start:end]] @ vectors[first[start]]
    return cosines


def _is_thing(word: str, wordnet: WordNet) -> bool:
    senses = wordnet.senses.get(word, [])[:_SENSES]
    return any(wordnet.synsets[sense.synset].category in _THINGS for sense in senses)


def _wordnet_pairs(wordnet: WordNet, terms: Mapping[str, int]) -> list[Array]:
    """The pairs that WordNet links, and those in which one word helps to define the other."""
    linked, defined = list[tuple[int, int]](), list[tuple[int, int]]()
    for word in terms.keys() & wordnet.senses.keys():
        senses = sorted(wordnet.senses[word], key=lambda sense: -sense.uses)[:_SENSES]
        synsets = [wordnet.synsets[sense.synset] for sense in senses]
        words = {w.lower() for each in synsets for s in _linked(each, wordnet) for w in s.words}
        defining = {w.strip(",;()") for each in synsets for w in each.definition.split()}
        for pairs, others in (linked, words), (defined, defining):
            pairs += [(terms[word], terms[other]) for other in others if other in terms]
    return [
        np.unique(pair_keys(*np.array(pairs, int).reshape(-1, 2).T)) for pairs in (linked, defined)
    ]


def _linked(synset: Synset, wordnet: WordNet) -> Iterator[Synset]:
    """Itself, its opposites, all that it is a kind of, and the parts of each of those."""
    yield from _targets(synset, _OTHER_LINKS, wordnet)
    level, seen = [synset], set[str]()
    while level := [each for each in level if each.gloss not in seen]:
        seen.update(each.gloss for each in level)
        yield from level
        yield from (part for each in level for part in _targets(each, _PARTS, wordnet))
        level = [broader for each in level for broader in _targets(each, _BROADER, wordnet)]


def _targets(synset: Synset, symbols: tuple[str, ...], wordnet: WordNet) -> list[Synset]:
    return [wordnet.synsets[each.target] for each in synset.pointers if each.symbol in symbols]
