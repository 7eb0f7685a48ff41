"""A record of each query, for whoever listens. Nothing is kept or written here."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from relsim_core.errors import RelSimError, SourceError
from relsim_core.evidence.query import Query
from relsim_core.evidence.source import Count, EvidenceSource, Joins

PAPER_BOUND = 1064
"""The most queries that the paper needs for a question with five choices."""

State = Literal["asked", "cached", "shared", "failed", "not asked"]


@dataclass(frozen=True)
class QueryRecord:
    source: str
    query: str
    count: int | None
    seconds: float
    state: State
    note: str = ""
    """Why it failed, or what kind of number `count` is."""


Listener = Callable[[QueryRecord], None]
listeners: list[Listener] = []


def listen(listener: Listener) -> Callable[[], None]:
    """The listener runs on the thread that searched. Returns the function that stops it."""
    listeners.append(listener)
    return lambda: listeners.remove(listener)


def tell(source: EvidenceSource, asked: Any, answer: object, state: State, seconds: float) -> None:
    """`asked` is a query, or the terms of a search for many pairs at once."""
    if not isinstance(asked, Query) and not asked:  # An unknown word has no terms to search for.
        return
    text = str(asked) if isinstance(asked, Query) else f"{asked[0][0]} and its neighbours"
    count, note = None, "totals of wordings"
    if isinstance(answer, RelSimError):
        state, note = "failed" if isinstance(answer, SourceError) else "not asked", str(answer)
    elif isinstance(answer, Count):
        count, note = answer.value, answer.hedge
    elif isinstance(answer, Joins):
        count, note = int(answer.cooccurrences.sum()), "wordings of many pairs"
    elif isinstance(answer, list):
        count, note = len(answer), "contexts"
    record = QueryRecord(source.info.name, text, count, seconds, state, note)
    for listener in tuple(listeners):
        listener(record)
