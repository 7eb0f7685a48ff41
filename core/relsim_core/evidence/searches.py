"""The searches of one piece of work: asked once, counted, cancellable, and honest on failure."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from relsim_core.errors import InputError, SourceError, UnanswerableError
from relsim_core.evidence.query import Query
from relsim_core.evidence.source import Context, Count, EvidenceSource, Joins, JoinSource, Side
from relsim_core.progress import Progress
from relsim_core.stored import Array

Answer = TypeVar("Answer")
Terms = Sequence[Sequence[str]]


@dataclass(frozen=True)
class SearchTally:
    done: int
    shared: int
    """Queries answered from an earlier, equal one."""
    failed: int
    failures: tuple[str, ...]
    """The different messages of the failed ones."""


class Searches:
    """Each method returns None for a failed search. For one thread at a time."""

    def __init__(self, source: EvidenceSource, progress: Progress | None = None) -> None:
        self.source = source
        self.progress = progress or Progress()
        self._answers: dict[Hashable, Any] = {}
        self._shared = 0
        self._failures: list[str] = []

    @property
    def tally(self) -> SearchTally:
        failed = len(self._failures)
        messages = tuple(dict.fromkeys(self._failures))
        return SearchTally(len(self._answers) - failed, self._shared, failed, messages)

    def raise_failure(self) -> None:
        """For work that has no use for a partial result."""
        if self._failures:
            raise SourceError(self._failures[0])

    def count(self, query: Query, enough: int | None = None) -> Count | None:
        query = query.trimmed()
        try:
            return self._ask(("count", query, enough), lambda: self.source.count(query, enough))
        except UnanswerableError:
            return Count(0, exact=False)  # A true lower bound, and shown as one.

    def contexts(self, query: Query, limit: int) -> list[Context] | None:
        try:
            return self._ask(("contexts", query, limit), lambda: self.source.contexts(query, limit))
        except UnanswerableError:
            return []

    def joins(self, firsts: Terms, seconds: Terms) -> Joins | None:
        key = "joins", _frozen(firsts), _frozen(seconds)
        return self._ask(key, lambda: self._join_source().joins(firsts, seconds))

    def slot_totals(self, terms: Terms, side: Side, wordings: Sequence[str]) -> Array | None:
        key = "totals", _frozen(terms), side, tuple(wordings)
        return self._ask(key, lambda: self._join_source().slot_totals(terms, side, wordings))

    def _join_source(self) -> JoinSource:
        if not isinstance(self.source, JoinSource):
            raise InputError(f"Only the paper preset works on {self.source.info.name}.")
        return self.source

    def _ask(self, key: Hashable, search: Callable[[], Answer]) -> Answer | None:
        self.progress.check()
        if key in self._answers:
            self._shared += 1
            return self._answers[key]
        try:
            self._answers[key] = search()
        except SourceError as error:
            self._answers[key] = None
            self._failures.append(str(error))
        return self._answers[key]


def _frozen(terms: Terms) -> tuple[tuple[str, ...], ...]:
    return tuple(map(tuple, terms))
