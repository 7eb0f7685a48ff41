"""What the relation reader is told of an ordered pair: its words' vectors and its wordings."""

from functools import lru_cache
from math import log, log1p, sqrt
from zlib import crc32

import numpy as np

from relsim_core.storage.formats import Array
from relsim_core.symmetric.lexicon import Lexicon, Sense
from relsim_core.symmetric.thesaurus import DictionaryLink

_BUCKETS = 1024
_PRODUCT_SCALE = 8


def reader_inputs(
    senses: tuple[Sense, Sense],
    wordings: tuple[dict[str, float], dict[str, float]],
    occurrences: float,
    closeness: tuple[float, float],
    lexicon: Lexicon,
) -> Array:
    """A row for each order of the pair. The factors bring each part to about the same size."""
    first, second = senses
    entries, graph = (first.entry, second.entry), lexicon.graph
    skipgram = lexicon.vectors("skipgram")
    vectors = [np.concatenate([each.window, each.role, skipgram[each.entry]]) for each in senses]
    ties = (
        lexicon.thesaurus.between(
            np.array(entries[:1]), np.array(entries[1:]), len(DictionaryLink)
        )[0]
        > 0
    )
    measures = [
        2 * first.window @ second.window,
        2 * first.role @ second.role,
        2 * sqrt(graph.cosine(*entries)),
        log1p(graph.links(*entries)) / 2,
        log1p(occurrences) / 2.5,
        *(4 * each for each in closeness),
        *(2 * ties),
    ]
    shared = np.append(_PRODUCT_SCALE * vectors[0] * vectors[1], measures)
    given, other = (
        np.concatenate([vector, _hashed(order), [log(lexicon.counts[entry]) / 3]])
        for vector, order, entry in zip(vectors, wordings, entries, strict=True)
    )
    return np.array([np.hstack([given, other, shared]), np.hstack([other, given, shared])], "f4")


def _hashed(wordings: dict[str, float]) -> Array:
    """Each wording counts whole and token by token, so `is a large` is near `is a small`."""
    sums = [0.0] * _BUCKETS
    for wording, weight in wordings.items():
        whole, tokens = _buckets(wording)
        sums[whole] += weight**2
        for bucket in tokens:
            sums[bucket] += weight**2 / len(tokens)
    return np.sqrt(sums)


@lru_cache(1 << 15)
def _buckets(wording: str) -> tuple[int, list[int]]:
    whole, *tokens = (crc32(t.encode()) % _BUCKETS for t in (f"={wording}", *wording.split()))
    return whole, tokens
