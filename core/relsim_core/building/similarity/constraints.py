"""Pairs of words to draw together or push apart, without any pair that is evaluated on."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from relsim_core.building.exclusions import ExcludedPairs
from relsim_core.building.inventory import read_inventory
from relsim_core.evidence.pack.table import Cells
from relsim_core.storage.formats import Array
from relsim_core.symmetric.antonymy import bundled_antonymy
from relsim_core.symmetric.lexicon import ROBERTA_VECTORS, Lexicon
from relsim_core.symmetric.published import ANTONYM_PATTERNS
from relsim_core.symmetric.thesaurus import DictionaryLink
from relsim_core.symmetric.wordnet_links import STRONGEST, WordNetLink
from relsim_core.text.pairs import Pair

_SYNONYM_LINKS = {WordNetLink.SYNONYM: 1.0, WordNetLink.SIMILAR: 0.5}
_ANTONYM_LINKS = {WordNetLink.ANTONYM: 1.0, WordNetLink.INDIRECT_ANTONYM: 0.7}
_HYPERNYM_WEIGHT, _THESAURUS_WEIGHT = 0.3, 0.4
_LEAST_ANTONYMY = 0.9
_WHOLLY_ALIKE = 0.35


@dataclass(frozen=True)
class Constraints:
    """Symmetric matrices of weights, shape (entries, entries)."""

    synonyms: sparse.csr_array
    similar: sparse.csr_array
    """Hypernyms, and the looser synonyms of the corpus's dictionaries."""
    antonyms: sparse.csr_array


def gather_constraints(lexicon: Lexicon, links: Cells, excluded: ExcludedPairs) -> Constraints:
    def matrix(first: Array, second: Array, weights: Array | float = 1.0) -> sparse.csr_array:
        words, size = lexicon.words, len(lexicon.words)
        pairs = (Pair(words[a], words[b]) for a, b in zip(first, second, strict=True))
        kept = np.array([pair not in excluded for pair in pairs], np.float32)
        one_way = sparse.csr_array((weights * kept, (first, second)), (size, size), np.float32)
        return one_way + one_way.T

    def from_wordnet(weights: dict[WordNetLink, float]) -> sparse.csr_array:
        strengths = np.array([weights.get(link, 0) for link in WordNetLink])[links.kind]
        kept = strengths > 0
        return matrix(
            links.row[kept], links.column[kept], (strengths * links.counts)[kept] / STRONGEST
        )

    def from_bridges(start_of_name: str) -> sparse.csr_array:
        bridges = (each for each in read_inventory() if each.bridge.name.startswith(start_of_name))
        first, second = _entries(lexicon, (pair for each in bridges for pair in each.pairs))
        return matrix(first, second)

    ties = lexicon.thesaurus.everything()
    is_synonym = (ties.kind != DictionaryLink.DENIED) & (ties.row < ties.column)
    first, second = np.unique([ties.row[is_synonym], ties.column[is_synonym]], axis=1)
    dictionaries = from_wordnet({WordNetLink.HYPERNYM: _HYPERNYM_WEIGHT})
    dictionaries += matrix(first, second, _THESAURUS_WEIGHT)
    return Constraints(
        synonyms=_as_used(from_wordnet(_SYNONYM_LINKS), lexicon) + from_bridges("synonym"),
        similar=_as_used(dictionaries, lexicon),
        antonyms=from_wordnet(_ANTONYM_LINKS)
        + from_bridges("opposite")
        + matrix(*_pattern_antonyms(lexicon)),
    )


def _as_used(weights: sparse.csr_array, lexicon: Lexicon) -> sparse.csr_array:
    """A dictionary lists rare senses too, so a tie counts as far as the words are used alike."""
    cells, vectors = weights.tocoo(), lexicon.vectors(ROBERTA_VECTORS)
    likeness = np.clip(np.vecdot(vectors[cells.row], vectors[cells.col]) / _WHOLLY_ALIKE, 0, 1)
    return sparse.csr_array((cells.data * likeness, cells.coords), cells.shape)


def _pattern_antonyms(lexicon: Lexicon) -> Array:
    """The common words that the talk's antonym patterns join, if the antonymy score agrees."""
    cells = lexicon.graph.all_instances(ANTONYM_PATTERNS, both_orders=False)
    pairs = np.unique(np.sort([cells.row, cells.column], axis=0), axis=1)
    is_name = np.array([lexicon.is_name(entry) for entry in range(len(lexicon.words))])
    pairs = pairs[:, ~is_name[pairs].any(axis=0)]
    return pairs[:, bundled_antonymy().score(lexicon, *pairs) > _LEAST_ANTONYMY]


def _entries(lexicon: Lexicon, pairs: Iterable[Pair]) -> Array:
    return np.array([each for each in map(lexicon.entries, pairs) if None not in each]).T
