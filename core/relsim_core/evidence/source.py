"""What every source of evidence answers: the count of a query, and the contexts that match it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Protocol, runtime_checkable

import numpy as np

from relsim_core.evidence.query import Query
from relsim_core.storage.formats import Array


@dataclass(frozen=True)
class SourceInfo:
    kind: str
    name: str
    unit: str
    """What a count counts: occurrences, sentences, documents or pages."""
    has_sentences: bool
    """False when a context is only the phrase from one word of a pair to the other."""
    limits: str
    """What the source cannot answer, for the user to read."""
    hosts: tuple[str, ...] = ()
    """The servers that queries are sent to."""
    counts: str = ""
    """The name of a second source, which counts the patterns that this one finds."""


NONE_RECORDED = "none recorded"


@dataclass(frozen=True)
class Count:
    value: int
    exact: bool = True
    """False when `value` is only a lower bound, or an estimate."""
    estimated: bool = False
    asked: bool = True

    @property
    def is_unrecorded(self) -> bool:
        """A lower bound of 0: the source kept no count, though its text may have had some."""
        return self.asked and not (self.value or self.exact or self.estimated)

    @property
    def hedge(self) -> str:
        if self.is_unrecorded:
            return NONE_RECORDED
        return "" if self.exact else "about" if self.estimated else "at least"

    def __str__(self) -> str:
        if self.is_unrecorded:
            return NONE_RECORDED
        return f"{self.hedge} {self.value:,}".strip() if self.asked else "not asked"


NOT_ASKED = Count(0, exact=False, asked=False)


def form_owners(terms: Sequence[Sequence[str]]) -> Array:
    """For the forms of all the terms in a row, the term that each belongs to."""
    return np.repeat(np.arange(len(terms)), np.array([len(forms) for forms in terms], int))


@dataclass(frozen=True)
class Context:
    """One match of a query, in its sentence or phrase."""

    tokens: tuple[str, ...]
    start: int
    end: int
    """The match is `tokens[start:end]`."""
    text: str
    origin: str
    times: int = 1
    """How many matches this stands for, where a source keeps a phrase once with its count."""


def origin(file: str, line: int, title: str) -> str:
    return f"{file}, “{title}”" if title else f"{file}, line {line}"


class EvidenceSource(Protocol):
    """Safe to call from several threads. A method raises `UnanswerableError` for a query that
    `info.limits` rules out and `SourceError` for a failure, and never returns zero for either."""

    @property
    def info(self) -> SourceInfo: ...

    def count(self, query: Query, enough: int | None = None) -> Count:
        """Counting may stop early, with an inexact count, once it has reached `enough`."""
        ...

    def contexts(self, query: Query, limit: int) -> list[Context]: ...


@runtime_checkable
class BulkSource(Protocol):
    """A local source that counts many queries faster together than one by one."""

    def count_many(self, queries: Sequence[Query]) -> list[Count]: ...


class Side(IntEnum):
    """A term's place in its pair."""

    FIRST = 0
    SECOND = 1


@dataclass(frozen=True)
class Joins:
    """How often each wording joins each of some first terms to each of some second terms.

    A wording is the up to three tokens between two terms, with spaces between them. The six
    row arrays are equally long.
    """

    wordings: list[str]
    first: Array
    second: Array
    wording: Array
    count: Array
    cooccurrences: Array
    """h(A * * * B) for each first and second term, shape (firsts, seconds)."""
    first_form: Array
    second_form: Array
    """Which spelling a row counts: its place among the forms of all the terms on that side."""

    @staticmethod
    def empty(firsts: int, seconds: int) -> "Joins":
        none = np.zeros(0, np.int64)
        return Joins([], none, none, none, none, np.zeros((firsts, seconds)), none, none)


@runtime_checkable
class JoinSource(Protocol):
    """A source that answers many pairs at once, which borrowing needs.

    A term is given as its forms (`mouse`, `mice`), whose counts are added.
    """

    def joins(self, firsts: Sequence[Sequence[str]], seconds: Sequence[Sequence[str]]) -> Joins: ...

    def slot_totals(
        self, terms: Sequence[Sequence[str]], side: Side, wordings: Sequence[str]
    ) -> Array:
        """h(p(C, *)) or h(p(*, D)), shape (terms, wordings). A source may give 0 for a wording
        that `joins` never reports for that term."""
        ...
