"""Each word's starting vector: what it means, what it is a kind of, and how it is used."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from functools import cache
from typing import TypeVar

import numpy as np
from scipy import sparse

from relsim_core.building.similarity.senses import Senses
from relsim_core.building.wordnet import SynsetId, WordNet
from relsim_core.storage.arrays import unit_rows
from relsim_core.storage.formats import Array
from relsim_core.symmetric.lexicon import ROBERTA_VECTORS, Lexicon

Encode = Callable[[Sequence[str]], Array]
K = TypeVar("K")

_WEIGHTS = {"meaning": 0.5, "ancestors": 0.12, "roberta": 0.2, "window": 0.1, "skipgram": 0.08}
_DIMENSIONS = 384
_ANCESTOR_DIMENSIONS = 256
_FADING = 0.85
_FEWEST_DESCENDANTS = 5


def starting_vectors(
    lexicon: Lexicon, wordnet: WordNet, senses: Sequence[Senses], encode: Encode
) -> Array:
    synsets = sorted({synset for each in senses for synset in each})
    shares = _matrix(senses, {synset: place for place, synset in enumerate(synsets)})
    words = _centred(encode(lexicon.words))
    defined = unit_rows(shares @ _centred(encode([wordnet.synsets[n].definition for n in synsets])))
    parts = {
        "meaning": unit_rows(words + defined),
        "ancestors": unit_rows(shares @ _ancestor_vectors(synsets, wordnet)),
        "roberta": lexicon.vectors(ROBERTA_VECTORS)[:],
        "window": lexicon.window[:],
        "skipgram": lexicon.vectors("skipgram")[:],
    }
    joined = np.hstack([_WEIGHTS[name] ** 0.5 * parts[name] for name in parts], dtype=np.float32)
    attested = joined[: lexicon.attested_size]
    joined -= attested.mean(axis=0)
    return unit_rows(joined @ np.linalg.eigh(attested.T @ attested)[1][:, -_DIMENSIONS:])


def _ancestor_vectors(synsets: Sequence[SynsetId], wordnet: WordNet) -> Array:
    """A random projection of each synset's hypernyms and category. The rarer count for more."""

    @cache
    def ancestors(synset: SynsetId) -> dict[Hashable, float]:
        found: dict[Hashable, float] = {wordnet.synsets[synset].category: 1.0}
        for pointer in wordnet.synsets[synset].pointers:
            if pointer.symbol.startswith("@"):
                for above, weight in {**ancestors(pointer.target), pointer.target: 1.0}.items():
                    found[above] = max(found.get(above, 0.0), _FADING * weight)
        return found

    columns: defaultdict[Hashable, int] = defaultdict(lambda: len(columns))
    matrix = _matrix([ancestors(synset) for synset in synsets], columns)
    descendants = (matrix > 0).sum(axis=0)
    weights = np.log(len(synsets) / descendants) * (descendants >= _FEWEST_DESCENDANTS)
    axes = np.random.default_rng(0).normal(size=(len(columns), _ANCESTOR_DIMENSIONS))
    return (matrix @ (weights[:, None] * axes)).astype(np.float32)


def _matrix(rows: Sequence[dict[K, float]], columns: dict[K, int]) -> sparse.csr_array:
    places = [columns[key] for row in rows for key in row]
    values = [value for row in rows for value in row.values()]
    starts = np.cumsum([0, *map(len, rows)])
    return sparse.csr_array((values, places, starts), (len(rows), len(columns)), np.float32)


def _centred(vectors: Array) -> Array:
    units = unit_rows(vectors)
    return unit_rows(units - units.mean(axis=0))
