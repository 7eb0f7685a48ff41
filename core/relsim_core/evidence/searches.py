"""The searches of one piece of work: asked once, counted, cancellable, and honest on failure."""

import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, Literal

from relsim_core.errors import InputError, SourceError, UnanswerableError
from relsim_core.evidence import log
from relsim_core.evidence.query import Query
from relsim_core.evidence.remote.base import RemoteSource, Reply, RequestState, TwoSources, caught
from relsim_core.evidence.source import (
    NOT_ASKED,
    BulkSource,
    Context,
    Count,
    EvidenceSource,
    Joins,
    JoinSource,
    Side,
)
from relsim_core.storage.formats import Array
from relsim_core.tasks.progress import Progress

Terms = Sequence[Sequence[str]]
_Kind = tuple[EvidenceSource, Literal["count", "contexts"], Any]
"""Who is asked, for what, and with which `enough` or limit."""
_LEAST_BULK, MOST_BULK = 20, 10_000


@dataclass(frozen=True)
class SearchTally:
    done: int
    shared: int
    """Queries answered from an earlier, equal one."""
    failed: int
    failures: tuple[str, ...]
    """The different messages of the failed ones."""
    cached: int = 0
    """Of those done."""
    requests: int = 0
    """Sent to a server, retries included."""


class Searches:
    """Each method gives None for a failed search. For one thread at a time."""

    def __init__(self, source: EvidenceSource, progress: Progress | None = None) -> None:
        self.source = source.finder if isinstance(source, TwoSources) else source
        self.counter = source.counter if isinstance(source, TwoSources) else None
        self.remote = self.source if isinstance(self.source, RemoteSource) else None
        self.progress = progress or Progress()
        self._answers: dict[tuple[Any, ...], Any] = {}
        self._states = defaultdict[RemoteSource, RequestState](partial(RequestState, self.progress))
        self._unread: set[tuple[Any, ...]] = set()
        self._done = self._shared = self._cached = 0
        self._failures: list[str] = []

    @property
    def tally(self) -> SearchTally:
        failed, messages = len(self._failures), tuple(dict.fromkeys(self._failures))
        requests = sum(state.requests for state in self._states.values())
        return SearchTally(self._done, self._shared, failed, messages, self._cached, requests)

    def raise_failure(self) -> None:
        """For work that has no use for a partial result."""
        if self._failures:
            raise SourceError(self._failures[0])

    def answer(self, query: Query) -> Count:
        """For a query of the user's own: it raises what went wrong."""
        return self.answers([query])[0].unwrap()

    def answers(self, queries: Sequence[Query]) -> list[Reply[Count]]:
        return list(
            map(Reply, self._ask_all((self.counter or self.source, "count", None), queries))
        )

    def count(self, query: Query, enough: int | None = None) -> Count | None:
        return self.counts([query], enough)[0]

    def counts(
        self, queries: Sequence[Query], enough: int | None = None, by: RemoteSource | None = None
    ) -> list[Count | None]:
        """Of the source of the contexts, unless `by` is the `counter`."""
        lower_bound = Count(0, exact=False)
        if_unanswerable = NOT_ASKED if by or self.remote else lower_bound
        answers = self._ask_all((by or self.source, "count", enough), queries)
        return [_usable(answer, if_unanswerable) for answer in answers]

    def contexts(self, query: Query, limit: int) -> list[Context] | None:
        return self.samples([query], limit)[0]

    def samples(self, queries: Sequence[Query], limit: int) -> list[list[Context] | None]:
        answers = self._ask_all((self.source, "contexts", limit), queries)
        return [_usable(answer, []) for answer in answers]

    def joins(self, firsts: Terms, seconds: Terms) -> Joins | None:
        key = "joins", _frozen(firsts), _frozen(seconds)
        return self._ask(key, lambda source: source.joins(firsts, seconds))

    def slot_totals(self, terms: Terms, side: Side, wordings: Sequence[str]) -> Array | None:
        key = "totals", _frozen(terms), side, tuple(wordings)
        return self._ask(key, lambda source: source.slot_totals(terms, side, wordings))

    def prefetch_counts(
        self, queries: Sequence[Query], enough: int | None = None, by: RemoteSource | None = None
    ) -> None:
        """Sends a server these queries together, and keeps the answers for `counts`."""
        if server := by or self.remote:
            self._send((server, "count", enough), [query.trimmed() for query in queries])

    def prefetch_contexts(self, queries: Sequence[Query], limit: int) -> None:
        self._send((self.source, "contexts", limit), [query.trimmed() for query in queries])

    def _ask(self, key: tuple[Any, ...], search: Callable[[JoinSource], object]) -> Any:
        self.progress.check()
        if key not in self._answers:
            source, start = self._joining, time.perf_counter()
            self._keep(self.source, key, caught(lambda: Reply(search(source))), start)
        return _usable(self._read(self.source, key), None)

    @cached_property
    def _joining(self) -> JoinSource:
        if not isinstance(self.source, JoinSource):
            raise InputError(f"Only the paper preset works on {self.source.info.name}.")
        return self.source

    def _ask_all(self, kind: _Kind, queries: Sequence[Query]) -> list[Any]:
        self.progress.check()
        source, queries = kind[0], [query.trimmed() for query in queries]
        self._send(kind, queries)
        return [self._read(source, (kind, query)) for query in queries]

    def _send(self, kind: _Kind, queries: Sequence[Query]) -> None:
        source, what, bound = kind
        new = [query for query in dict.fromkeys(queries) if (kind, query) not in self._answers]
        batch_size = (
            source.batch_size
            if isinstance(source, RemoteSource)
            else _local_batch_size(kind, len(new))
        )
        for first in range(0, len(new), batch_size):
            self.progress.check()
            batch, start = new[first : first + batch_size], time.perf_counter()
            if isinstance(source, RemoteSource):
                ask = source.count_all if what == "count" else source.find_all
                replies: Sequence[Reply[Any]] = ask(batch, bound, self._states[source])
            else:
                replies = _search_locally(kind, batch)
            for query, reply in zip(batch, replies, strict=True):
                self._keep(source, (kind, query), reply, start)

    def _keep(self, source: EvidenceSource, key: Any, reply: Reply[Any], start: float) -> None:
        self._answers[key] = reply.value
        self._unread.add(key)
        if isinstance(reply.value, SourceError):
            self._failures.append(str(reply.value))
        elif not isinstance(reply.value, UnanswerableError):
            self._done += 1
            self._cached += reply.cached
        if log.listeners:
            state: log.State = "cached" if reply.cached else "asked"
            log.tell(source, key[1], reply.value, state, time.perf_counter() - start)

    def _read(self, source: EvidenceSource, key: Any) -> Any:
        answer = self._answers[key]
        if key in self._unread:
            self._unread.remove(key)
        elif not isinstance(answer, UnanswerableError):
            self._shared += 1
            if log.listeners and not isinstance(answer, SourceError):
                log.tell(source, key[1], answer, "shared", 0.0)
        return answer


def _local_batch_size(kind: _Kind, queries: int) -> int:
    source, what, bound = kind
    is_bulk = queries >= _LEAST_BULK and what == "count" and bound is None
    return MOST_BULK if is_bulk and isinstance(source, BulkSource) else 1


def _search_locally(kind: _Kind, batch: list[Query]) -> list[Reply[Any]]:
    source, what, bound = kind
    if len(batch) > 1 and isinstance(source, BulkSource):
        found = caught(lambda: Reply(source.count_many(batch))).value
        return list(map(Reply, found if isinstance(found, list) else [found] * len(batch)))
    return [caught(lambda: Reply(getattr(source, what)(batch[0], bound)))]


def _usable(answer: Any, if_unanswerable: object) -> Any:
    if isinstance(answer, UnanswerableError):
        return if_unanswerable
    return None if isinstance(answer, SourceError) else answer


def _frozen(terms: Terms) -> tuple[tuple[str, ...], ...]:
    return tuple(map(tuple, terms))
