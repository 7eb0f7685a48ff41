"""Counting one phrase quickly, in the tokens that surround its rarest word.

A question's phrases come in runs about the same few words. So the tokens around every occurrence
of such a word are gathered once, from all segments, and each phrase then scans a small array.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, product
from typing import NamedTuple, cast

import numpy as np

from relsim_core.evidence.index.matching import Matcher
from relsim_core.evidence.index.segment import Segment
from relsim_core.evidence.index.vocabulary import END
from relsim_core.storage.caches import weak_lru_cache
from relsim_core.storage.formats import Array

_REACH = 4
"""Tokens to either side: enough for the paper's patterns, and for `A * * * B`."""
_MOST_OCCURRENCES = 1 << 16
_REMEMBERED_WORDS = 24
"""At most 57 MB."""


class Surroundings:
    def __init__(self, segments: Sequence[Segment]) -> None:
        self._segments = segments
        self._frequency = weak_lru_cache(self._add_runs, 1 << 16)
        self._around = weak_lru_cache(self._gather, _REMEMBERED_WORDS)

    def count(self, matcher: Matcher) -> int | None:
        """Its occurrences. None if it is too long, has a slot for any word, or has no rare word."""
        if None in matcher.tokens:
            return None
        tokens = cast("list[int]", matcher.tokens)
        frequencies = list(map(self._frequency, tokens))
        anchor = frequencies.index(least := min(frequencies))
        if len(tokens) == 1:
            return least
        if least > _MOST_OCCURRENCES or not (layouts := _layouts(tuple(matcher.gaps), anchor)):
            return None
        around, total = self._around(tokens[anchor]), 0
        for (slot, row), others, skipped in layouts:
            found = (around[row] == tokens[slot]).nonzero()[0]
            for slot, row in others:
                if len(found):
                    found = found[around[row][found] == tokens[slot]]
            for row in skipped:
                if len(found):
                    found = found[around[row][found] != END]
            total += len(found)
        return total

    def _add_runs(self, token: int) -> int:
        return sum(stop - start for start, stop in (each.run(token) for each in self._segments))

    def _gather(self, token: int) -> list[Array]:
        """A row for each distance from the token, with a column for each of its occurrences."""
        windows = [
            segment.tokens.windows(segment.places(token).astype(np.int64) - _REACH, 2 * _REACH + 1)
            for segment in self._segments
        ]
        return list(np.concatenate(windows).T)


class _Layout(NamedTuple):
    """Where a phrase's tokens stand in the rows, for one length of each gap."""

    nearest: tuple[int, int]
    """The slot and row of a token next to the anchor, which is compared first."""
    others: list[tuple[int, int]]
    skipped: list[int]


@lru_cache(1 << 10)
def _layouts(gaps: tuple[int, ...], anchor: int) -> list[_Layout]:
    """Empty if the phrase may reach too far."""
    longest = [gap + 1 for gap in gaps[1:-1]]
    if max(sum(longest[:anchor]), sum(longest[anchor:])) > _REACH:
        return []
    layouts = []
    for steps in product(*(range(1, step + 1) for step in longest)):
        rows = list(accumulate(steps, initial=_REACH - sum(steps[:anchor])))
        _, nearest, *others = sorted(enumerate(rows), key=lambda each: abs(each[1] - _REACH))
        skipped = [row for row in range(rows[0], rows[-1]) if row not in rows]
        layouts.append(_Layout(nearest, others, skipped))
    return layouts
