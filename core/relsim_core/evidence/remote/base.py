"""What a remote source adds to `EvidenceSource`: many queries at once, within one piece of work."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from relsim_core.errors import RelSimError, SourceError, UnanswerableError
from relsim_core.evidence.query import Query
from relsim_core.evidence.source import Context, Count, EvidenceSource, SourceInfo
from relsim_core.tasks.progress import Progress

Value = TypeVar("Value")
Other = TypeVar("Other")


@dataclass(frozen=True)
class Reply(Generic[Value]):
    value: Value | RelSimError
    cached: bool = False

    def unwrap(self) -> Value:
        if isinstance(self.value, RelSimError):
            raise self.value
        return self.value

    def read(self, reader: Callable[[Value], Other]) -> "Reply[Other]":
        value = self.value
        return Reply(value if isinstance(value, RelSimError) else reader(value), self.cached)


def caught(search: Callable[..., Reply[Value]], *arguments: object) -> Reply[Value]:
    try:
        return search(*arguments)
    except (SourceError, UnanswerableError) as error:
        return Reply(error)


@dataclass
class RequestState:
    """The requests of one piece of work to one server. The next piece starts afresh."""

    progress: Progress = field(default_factory=Progress)
    uses_cache: bool = True
    requests: int = 0
    failed: dict[str, SourceError] = field(default_factory=dict)
    """By request, so that none is tried again."""
    failures_in_a_row: int = 0
    fatal_error: SourceError | None = None
    """Once it is set, no more requests are sent."""


@dataclass(frozen=True)
class QueryBudget:
    """What one of the eight scores may ask of a source. 0 is no limit."""

    patterns: int = 0
    """How many of the giving pair's patterns are counted for the other pair."""
    totals: int = 0
    """How many of the shared patterns have h(p(C, *)) counted."""


class RemoteSource(ABC):
    info: SourceInfo
    budget: QueryBudget
    batch_size: int
    """How many queries are worth asking at once."""
    counts_from_snippets = False
    """True when so few requests are allowed that counts are read off the contexts if possible."""

    @abstractmethod
    def count_all(
        self, queries: Sequence[Query], enough: int | None, state: RequestState
    ) -> list[Reply[Count]]: ...

    @abstractmethod
    def find_all(
        self, queries: Sequence[Query], limit: int, state: RequestState
    ) -> list[Reply[list[Context]]]:
        """A context for each page or sentence that matches, with its first match."""

    @abstractmethod
    def check(self, state: RequestState) -> str:
        """Asks something that holds none of the user's words, and says what it learnt."""

    def count(self, query: Query, enough: int | None = None) -> Count:
        return self.count_all([query.trimmed()], enough, RequestState())[0].unwrap()

    def contexts(self, query: Query, limit: int) -> list[Context]:
        return self.find_all([query.trimmed()], limit, RequestState())[0].unwrap()


@dataclass(frozen=True, eq=False)
class TwoSources:
    """One finds the patterns, and the other counts them."""

    finder: EvidenceSource
    counter: RemoteSource
    info: SourceInfo

    def count(self, query: Query, enough: int | None = None) -> Count:
        return self.counter.count(query, enough)

    def contexts(self, query: Query, limit: int) -> list[Context]:
        return self.finder.contexts(query, limit)
