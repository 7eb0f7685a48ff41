"""Array operations that numpy lacks."""

import numpy as np

from relsim_core.storage.formats import Array


def ranges(starts: Array, lengths: Array) -> Array:
    """`start, start + 1, …` for each start and length, joined into one array."""
    lengths = lengths.astype(np.int64)
    offsets = (starts - (lengths.cumsum() - lengths)).repeat(lengths)
    return offsets + np.arange(len(offsets))


def find(sorted_keys: Array, wanted: Array) -> Array:
    """The place of each wanted key, or -1."""
    if not len(sorted_keys):
        return np.full(len(wanted), -1)
    places = np.minimum(sorted_keys.searchsorted(wanted), len(sorted_keys) - 1)
    return np.where(sorted_keys[places] == wanted, places, -1)


def look_up(sorted_keys: Array, values: Array, wanted: Array) -> Array:
    """The value of each wanted key, or 0."""
    if not len(sorted_keys):
        return np.zeros(len(wanted), values.dtype)
    places = find(sorted_keys, wanted)
    return np.where(places >= 0, values[places], 0)


def unit_rows(rows: Array) -> Array:
    """Each row scaled to length 1. Zero rows stay zero."""
    return rows / np.maximum(np.linalg.norm(rows, axis=-1, keepdims=True), 1e-12)


def to_bytes(rows: Array, largest: int = 127) -> tuple[Array, Array]:
    """Each row as whole multiples of a step of its own, from −`largest` to `largest`."""
    steps = np.maximum(np.abs(rows).max(axis=-1, keepdims=True), 1e-12) / largest
    return np.rint(rows / steps).astype(np.int8), steps.astype(np.float32)


def from_bytes(multiples: Array, steps: Array) -> Array:
    return multiples.astype(np.float32) * steps


def tally(keys: Array, weights: Array | None = None) -> tuple[Array, Array]:
    """The distinct keys in order, and how often each occurs (or the sum of its weights)."""
    if weights is None:
        keys = np.sort(keys)
    else:
        order = np.argsort(keys, kind="stable")
        keys, weights = keys[order], weights[order]
    is_start = np.ones(len(keys), bool)
    is_start[1:] = keys[1:] != keys[:-1]
    (starts,) = is_start.nonzero()
    if weights is None or not len(keys):
        return keys[starts], np.diff(starts, append=len(keys))
    return keys[starts], np.add.reduceat(weights, starts)


class Tally:
    """Counts non-negative int64 keys that arrive in parts too large to hold at once."""

    def __init__(self) -> None:
        self.keys: Array = np.zeros(0, np.int64)
        self.counts: Array = np.zeros(0, np.int64)

    def add(self, keys: Array) -> None:
        keys, counts = tally(keys)
        self.keys, self.counts = tally(np.append(self.keys, keys), np.append(self.counts, counts))
