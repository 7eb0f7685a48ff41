"""How long it takes to derive neighbours and vectors from an index."""

from relsim_core.evidence.index.source import Index
from relsim_core.tasks.time_left import in_words

_SECONDS_TO_START = 2
_SECONDS_FOR_A_MILLION = 14


def learning_time(index: Index) -> str:
    """In words. `tests/benchmarks/learning.py` measures the pace."""
    millions = index.manifest.summary["tokens"] / 1e6
    seconds = _SECONDS_TO_START + _SECONDS_FOR_A_MILLION * millions
    return f"{in_words(seconds)} on two idle cores"
