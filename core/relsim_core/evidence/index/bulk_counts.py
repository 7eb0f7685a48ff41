"""Counting many queries in one pass over each segment.

Queries that have the same rarest token share one look at what stands beside it. Only the places
where some query's next token stands there are compared in full.
"""

from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise, product
from math import prod

import numpy as np

from relsim_core.evidence.index.matching import Matcher
from relsim_core.evidence.index.segment import Segment
from relsim_core.evidence.index.vocabulary import END
from relsim_core.storage.arrays import ranges
from relsim_core.storage.formats import Array

_MOST_PHRASES = 16
_THREADS = 2
"""About half of the work holds the interpreter's lock, so more would only wait."""
_ANY, _FINISHED = -1, -2
_PLACES_AT_ONCE = 1 << 16
_SIEVE_SIZE = 1 << 19
_FURTHEST = 1 << 8
"""More than the length of any query."""


def suits_bulk_counting(matcher: Matcher) -> bool:
    phrases = prod(gap + 1 for gap in matcher.gaps) if any(matcher.gaps) else 1
    return len(matcher.tokens) > 1 and None not in matcher.tokens and phrases <= _MOST_PHRASES


def count_together(matchers: Sequence[Matcher], segments: Sequence[Segment]) -> list[int]:
    """The occurrences of each. All must pass `suits_bulk_counting`."""
    if not matchers:
        return []
    owners, table = _phrases(matchers)
    counter, totals = _PhraseCounter(table, segments), np.zeros(len(matchers), np.int64)
    with ThreadPoolExecutor(_THREADS) as threads:
        np.add.at(totals, owners, sum(threads.map(counter.count, segments)))
    return totals.tolist()


def _phrases(matchers: Sequence[Matcher]) -> tuple[Array, Array]:
    """A row of tokens for each length that a matcher's gaps may take, and whose each row is."""
    by_gaps = defaultdict(list)
    for number, matcher in enumerate(matchers):
        by_gaps[tuple(matcher.gaps[:-1])].append(number)
    width = max(len(gaps) + sum(gaps) for gaps in by_gaps) + 1
    owners, parts = [], []
    for gaps, numbers in by_gaps.items():
        tokens = np.array([matchers[number].tokens for number in numbers])
        for steps in product(*(range(1, gap + 2) for gap in gaps)):
            columns, part = np.cumsum(steps) - 1, np.full((len(numbers), width), _FINISHED)
            part[:, : columns[-1]] = _ANY
            part[:, columns] = tokens
            owners += numbers
            parts.append(part)
    return np.array(owners), np.concatenate(parts)


def _anchors_and_probes(table: Array, segments: Sequence[Segment]) -> tuple[Array, Array]:
    """The column of each phrase's rarest token, and that of the token nearest to it."""
    is_literal = table >= 0
    tokens, which = np.unique(table[is_literal], return_inverse=True)
    starts, ends = np.sum([segment.runs(tokens) for segment in segments], axis=0)
    frequency = np.full(table.shape, np.inf)
    frequency[is_literal] = (ends - starts)[which]
    anchors = frequency.argmin(axis=1)
    distances = abs(np.arange(table.shape[1]) - anchors[:, None])
    distances[~is_literal | (distances == 0)] = _FURTHEST
    frequency[distances > distances.min(axis=1, keepdims=True)] = np.inf
    return anchors, frequency.argmin(axis=1)


class _PhraseCounter:
    """A *look* is an anchor token and the distance from it at which some phrases have a probe."""

    def __init__(self, table: Array, segments: Sequence[Segment]) -> None:
        self._table, rows = table, np.arange(len(table))
        self._anchor_columns, probe_columns = _anchors_and_probes(table, segments)
        anchors, probes = table[rows, self._anchor_columns], table[rows, probe_columns]
        distances = probe_columns - self._anchor_columns
        wanted = anchors * 2 * _FURTHEST + distances
        _, firsts, looks = np.unique(wanted, return_index=True, return_inverse=True)
        self._anchors, self._distances = anchors[firsts], distances[firsts]
        keys = looks << 32 | probes
        self._order = keys.argsort()
        self._keys = keys[self._order]
        # Most places are turned away by a hash, which is far faster than a search.
        self._salts = (np.arange(len(firsts)) * 0x9E3779B1).astype(np.uint32)
        self._sieve = np.zeros(_SIEVE_SIZE, bool)
        self._sieve[(self._salts[looks] + probes) % _SIEVE_SIZE] = True

    def count(self, segment: Segment) -> Array:
        counts, runs = np.zeros(len(self._table), np.int64), segment.runs(self._anchors)
        blocks = np.cumsum(runs[1] - runs[0]) // _PLACES_AT_ONCE
        for first, stop in pairwise([*np.flatnonzero(np.diff(blocks, prepend=-1)), len(blocks)]):
            phrases, starts = self._candidates(segment, slice(first, stop), runs[:, first:stop])
            for column in self._table.T:
                wanted, found = column[phrases], segment.tokens.take(starts)
                np.add.at(counts, phrases[wanted == _FINISHED], 1)
                fits = (found == wanted) | (wanted == _ANY) & (found != END)
                phrases, starts = phrases[fits], starts[fits] + 1
                if not len(phrases):
                    break
        return counts

    def _candidates(self, segment: Segment, looks: slice, runs: Array) -> tuple[Array, Array]:
        """The phrases whose anchor and probe are found by these looks, and where they start."""
        sizes, spans = runs[1] - runs[0], runs.T.tolist()
        places = np.concatenate([segment.positions.span(a, b) for a, b in spans], dtype=np.int64)
        found = segment.tokens.take(places + self._distances[looks].repeat(sizes))
        hashes = (found + self._salts[looks].repeat(sizes)) & (_SIEVE_SIZE - 1)
        likely = self._sieve.take(hashes).nonzero()[0]
        keys = (looks.start + sizes.cumsum().searchsorted(likely, "right")) << 32 | found[likely]
        low, high = self._keys.searchsorted(keys), self._keys.searchsorted(keys, "right")
        phrases = self._order[ranges(low, high - low)]
        return phrases, places[likely].repeat(high - low) - self._anchor_columns[phrases]
