"""A word's cosines with the whole bundled vocabulary, by which candidates are found."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from relsim_core.analogy.counts.word_knowledge import bundled_knowledge
from relsim_core.storage.formats import Array
from relsim_core.symmetric.lexicon import ROBERTA_VECTORS, SIMILARITY_VECTORS

_SCANNED = ("skipgram", SIMILARITY_VECTORS, ROBERTA_VECTORS)


@lru_cache(8)
def cosines_with(entry: int) -> Array:
    """With every well-attested word, shape (the scanned spaces, words)."""
    return scan(lambda space: bundled_knowledge().lexicon.vectors(space)[entry])


def scan(vector_in: Callable[[str], Array]) -> Array:
    lexicon = bundled_knowledge().lexicon
    size = lexicon.attested_size
    return np.array([lexicon.vectors(name).products(vector_in(name), size) for name in _SCANNED])
