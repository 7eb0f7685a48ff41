"""What the relation reader is told of an ordered pair: its words' vectors and its wordings."""

from functools import lru_cache
from math import log, log1p, sqrt
from zlib import crc32

import numpy as np

from relsim_core.stored import Array
from relsim_core.symmetric.lexicon import Lexicon, Sense

_BUCKETS = 1024
_PRODUCT_SCALE = 8


def reader_inputs(
    senses: tuple[Sense, Sense],
    wordings: tuple[dict[str, float], dict[str, float]],
    sightings: float,
    lexicon: Lexicon,
) -> Array:
    """The divisors bring each part to about the same size."""
    first, second = senses
    a, b = (np.concatenate([sense.window, sense.role]) for sense in senses)
    entries, graph = (first.entry, second.entry), lexicon.graph
    measures = [
        2 * first.window @ second.window,
        2 * first.role @ second.role,
        2 * sqrt(graph.cosine(*entries)),
        log1p(graph.links(*entries)) / 2,
        log1p(graph.instances(*np.array([entries]).T)[0, [3, 10]].sum()),
        *(log(lexicon.counts[entry]) / 3 for entry in entries),
        log1p(sightings) / 2.5,
    ]
    parts = [a, b, _PRODUCT_SCALE * a * b, *map(_hashed, wordings), measures]
    return np.concatenate(parts, dtype=np.float32)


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
