"""Matching a query in a segment: start at its rarest token and grow to both sides."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from relsim_core.evidence.corpus.ngrams import with_hyphens_apart
from relsim_core.evidence.index.segment import Segment
from relsim_core.evidence.index.vocabulary import END, Vocabulary
from relsim_core.evidence.query import Query, Wildcard
from relsim_core.storage.formats import Array

_BLOCK = 1 << 16


@dataclass(frozen=True)
class Matches:
    """The places of each match's first and last token."""

    first: Array
    last: Array


class Matcher(NamedTuple):
    tokens: list[int | None]
    """None stands for any word."""
    gaps: list[int]
    """The most tokens that may come before each of `tokens`."""
    is_word: Array

    @staticmethod
    def compile(query: Query, vocabulary: Vocabulary) -> "Matcher | None":
        """None when the index lacks one of the query's tokens."""
        tokens: list[int | None] = []
        gaps = [0]
        for slot in query.trimmed().slots:
            number = None
            if isinstance(slot, str):
                if (number := vocabulary.number(slot)) is None:
                    return None
            elif slot is Wildcard.OPTIONAL:
                gaps[-1] += 1
                continue
            tokens.append(number)
            gaps.append(0)
        return Matcher(tokens, gaps, vocabulary.is_word) if tokens else None

    def blocks(self, segment: Segment) -> Iterator[Matches]:
        """The matches, a block at a time, so that a caller can stop early."""
        everywhere = 0, len(segment.positions)
        runs = [everywhere if token is None else segment.run(token) for token in self.tokens]
        anchor = min(range(len(runs)), key=lambda slot: runs[slot][1] - runs[slot][0])
        begin, end = runs[anchor]
        for start in range(begin, end, _BLOCK):
            first = segment.positions.span(start, min(start + _BLOCK, end)).astype(np.int64)
            if self.tokens[anchor] is None:
                first = first[self.is_word[segment.tokens[first]]]
            last = first
            for slot in range(anchor + 1, len(runs)):
                last, first = self._grow(segment, last, first, slot, self.gaps[slot], 1)
            for slot in reversed(range(anchor)):
                first, last = self._grow(segment, first, last, slot, self.gaps[slot + 1], -1)
            if len(first):
                yield Matches(first, last)

    def _grow(
        self, segment: Segment, edge: Array, other_edge: Array, slot: int, gap: int, step: int
    ) -> tuple[Array, Array]:
        """Moves `edge` to each place within `gap` where the slot's token stands."""
        token = self.tokens[slot]
        edges, other_edges = [], []
        for skipped in range(gap + 1):
            edge = edge + step
            found = segment.tokens[edge]
            hit = self.is_word[found] if token is None else found == token
            edges.append(edge[hit])
            other_edges.append(other_edge[hit])
            if skipped < gap:
                edge, other_edge = edge[found != END], other_edge[found != END]
        if not gap:
            return edges[0], other_edges[0]
        return np.concatenate(edges), np.concatenate(other_edges)


def compile_spellings(query: Query, vocabulary: Vocabulary, *, in_ngrams: bool) -> list[Matcher]:
    """N-grams may write a hyphen as a token of its own."""
    spellings = dict.fromkeys(
        [query.slots, (with_hyphens_apart(query) if in_ngrams else query).slots]
    )
    return [found for slots in spellings if (found := Matcher.compile(Query(slots), vocabulary))]
