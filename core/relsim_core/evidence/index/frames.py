"""Counting in n-grams, which overlap: one “large cat” in a book is in four of its 5-grams.

A *frame* is a length of n-gram and a place within it. No occurrence is counted twice in one frame,
so each frame's total is a lower bound on the true count, and the greatest is the best.
"""

from collections import Counter
from collections.abc import Hashable, Iterator
from typing import TypeVar

import numpy as np

from relsim_core.evidence.index.segment import MARGIN, Segment
from relsim_core.storage.formats import Array

RUNNING_TEXT = 0
"""The frame of whatever is not in an n-gram. Its counts add to the best frame's."""
_PLACES = 1 << 24
Key = TypeVar("Key", bound=Hashable)


def whole_row(length: int) -> int:
    return length * _PLACES


def framed(segment: Segment, places: Array) -> Iterator[tuple[int, Array | slice, Array]]:
    """Each frame, which of the places lie in it, and what each of those counts for."""
    if segment.times is None:
        yield RUNNING_TEXT, slice(None), np.ones(len(places), np.int64)
        return
    rows = segment.sentences_at(places)
    ends = segment.sentence_ends.whole()
    starts = np.where(rows > 0, ends[rows - 1].astype(np.int64) + 1, MARGIN)
    times = segment.times[rows]
    frames = (ends[rows] - starts) * _PLACES + places - starts
    frames[times == 0] = RUNNING_TEXT
    for frame in np.unique(frames).tolist():
        chosen = frames == frame
        yield frame, chosen, np.maximum(times[chosen], 1)


def over_frames(by_frame: dict[int, Counter[Key]]) -> Counter[Key]:
    best: Counter[Key] = Counter()
    for frame, counts in by_frame.items():
        if frame != RUNNING_TEXT:
            best |= counts
    best.update(by_frame.get(RUNNING_TEXT, ()))
    return best
