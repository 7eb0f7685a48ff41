"""A pack's meaning vectors: distributional ones, bent from relatedness toward similarity.

They are the default model of a user's own pack. `similarity/` makes that of the bundled one.

They start as window, role and SP vectors side by side, and are then counter-fitted to the
dictionary's synonyms and the likely opposites.
"""

from collections.abc import Iterator

import numpy as np
from scipy import sparse

from relsim_core.building.counter_fitting import counter_fit
from relsim_core.building.vectors import reduce
from relsim_core.evidence.pack.table import CountTable
from relsim_core.storage.arrays import unit_rows
from relsim_core.storage.formats import Array
from relsim_core.symmetric.antonymy import Antonymy, negated
from relsim_core.symmetric.lexicon import Lexicon
from relsim_core.symmetric.matrices import directed_links
from relsim_core.symmetric.thesaurus import DictionaryLink

DIMENSIONS = 128
_SIDE_WEIGHT = 0.5
_LEAST_ANTONYMY = 0.7
_ROUNDS = 6
_ROWS_AT_ONCE = 4096


def meaning_vectors(lexicon: Lexicon, antonymy: Antonymy) -> Array:
    size, start = len(lexicon.words), _starting_vectors(lexicon)
    ties = lexicon.thesaurus.everything()
    is_synonym = (ties.kind != DictionaryLink.DENIED) & (ties.row < ties.column)
    synonyms = ties.row[is_synonym], ties.column[is_synonym]
    pull = _weights(*synonyms, 1 - antonymy.score(lexicon, *synonyms), size)
    first, second = _tied_pairs(lexicon)
    opposite = antonymy.score(lexicon, first, second)
    first, second, opposite = (a[opposite > _LEAST_ANTONYMY] for a in (first, second, opposite))
    return counter_fit(start, pull, _weights(first, second, opposite**2, size), _ROUNDS)


def _starting_vectors(lexicon: Lexicon) -> Array:
    directed = directed_links(lexicon.graph)
    patterns = reduce((directed + directed.T).tocsr(), DIMENSIONS)

    def joined(size: int) -> Iterator[Array]:
        for rows in np.array_split(np.arange(size), size // _ROWS_AT_ONCE + 1):
            sides = _SIDE_WEIGHT * lexicon.role[rows], _SIDE_WEIGHT * patterns[rows]
            yield np.hstack([lexicon.window[rows], *sides])

    _, axes = np.linalg.eigh(sum(rows.T @ rows for rows in joined(lexicon.attested_size)))
    return unit_rows(np.vstack([rows @ axes[:, -DIMENSIONS:] for rows in joined(len(patterns))]))


def _tied_pairs(lexicon: Lexicon) -> tuple[Array, Array]:
    """Every pair that a pattern, a dictionary line, nearness or a negative affix joins, once."""
    size = len(lexicon.words)
    numbers = {word: number for number, word in enumerate(lexicon.words)}
    spelt = [(n, numbers[b]) for word, n in numbers.items() for b in negated(word) if b in numbers]
    tables = (CountTable(lexicon.pack.folder, name) for name in ("instances", "neighbours"))
    pairs = np.hstack(
        [
            np.array(spelt, np.int64).reshape(-1, 2).T,
            *(table.everything()[:2] for table in (*tables, lexicon.thesaurus)),
        ]
    )
    return np.divmod(np.unique(pairs.max(axis=0) * size + pairs.min(axis=0)), size)


def _weights(first: Array, second: Array, weights: Array, size: int) -> sparse.csr_array:
    """In both orders."""
    matrix = sparse.csr_array((weights, (first, second)), (size, size))
    return (matrix + matrix.T).tocsr()
