"""How long it takes to derive neighbours and vectors from an index."""

from relsim_core.evidence.index.source import Index
from relsim_core.tasks.time_left import in_words

_SECONDS_TO_START = 2
_SECONDS_FOR_A_MILLION = 12
_GROWTH = 0.85
"""Less than 1, because the number of different words grows more slowly than the text."""


def learning_time(index: Index) -> str:
    """In words. It is fitted to `tests/benchmarks/learning.py`, on two cores."""
    millions = index.manifest.summary["tokens"] / 1e6
    seconds = _SECONDS_TO_START + _SECONDS_FOR_A_MILLION * millions**_GROWTH
    return f"{in_words(seconds)} on two idle cores"
