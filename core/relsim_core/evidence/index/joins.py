"""The wordings that join many terms at once, read off the index."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from relsim_core.arrays import find, look_up, ranges
from relsim_core.evidence.index.matching import Matcher
from relsim_core.evidence.index.segment import Segment
from relsim_core.evidence.index.vocabulary import END, Vocabulary
from relsim_core.evidence.query import MAX_GAP, Query
from relsim_core.evidence.source import Joins, Side
from relsim_core.stored import Array
from relsim_core.text.tokens import tokenize

_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)


@dataclass(frozen=True)
class IndexJoins:
    segments: list[Segment]
    vocabulary: Vocabulary

    def joins(self, firsts: Sequence[Sequence[str]], seconds: Sequence[Sequence[str]]) -> Joins:
        rows: Counter[tuple[int, int, tuple[int, ...]]] = Counter()
        for segment in self.segments:
            ends, first_terms = self._inner_edges(segment, firsts, Side.FIRST)
            starts, second_terms = self._inner_edges(segment, seconds, Side.SECOND)
            low = np.searchsorted(starts, ends + 1)
            near = np.searchsorted(starts, ends + MAX_GAP + 2) - low
            left, right = np.repeat(np.arange(len(ends)), near), ranges(low, near)
            gaps = starts[right] - ends[left] - 1
            following = segment.tokens[ends[left, None] + np.arange(1, MAX_GAP + 1)]
            columns = (first_terms[left], second_terms[right], gaps, following)
            for first, second, gap, tokens in zip(*(c.tolist() for c in columns), strict=True):
                if END not in tokens[:gap]:
                    rows[first, second, tuple(tokens[:gap])] += 1
        numbers: dict[tuple[int, ...], int] = {}
        table = np.array(
            [(i, j, numbers.setdefault(w, len(numbers)), n) for (i, j, w), n in rows.items()],
            np.int64,
        ).reshape(-1, 4)
        first, second, wording, count = table.T
        cooccurrences = np.zeros((len(firsts), len(seconds)))
        np.add.at(cooccurrences, (first, second), count)
        wordings = [" ".join(map(self.vocabulary.token, tokens)) for tokens in numbers]
        return Joins(wordings, first, second, wording, count, cooccurrences)

    def slot_totals(
        self, terms: Sequence[Sequence[str]], side: Side, wordings: Sequence[str]
    ) -> Array:
        """Compares 64-bit fingerprints of the tokens beside each term with the wordings'."""
        step = 1 if side is Side.FIRST else -1
        # No token has the vocabulary's length for a number, so an unknown one matches nothing.
        numbered = [
            [self.vocabulary.number(token) or len(self.vocabulary) for token in wording.split()]
            for wording in wordings
        ]
        wanted = np.array([_fingerprint(tokens[::step]) for tokens in numbered], np.uint64)
        keys = np.unique(wanted)
        totals = np.zeros((len(terms), len(keys)))
        for segment in self.segments:
            edges, owners = self._inner_edges(segment, terms, side)
            prints = np.zeros(len(edges), np.uint64)
            for distance in range(1, MAX_GAP + 2):
                places = find(keys, prints)
                np.add.at(totals, (owners[places >= 0], places[places >= 0]), 1.0)
                beside = segment.tokens[edges + step * distance]
                prints = (prints + beside + np.uint64(1)) * _MULTIPLIER
        return totals[:, look_up(keys, np.arange(len(keys)), wanted)]

    def _inner_edges(
        self, segment: Segment, terms: Sequence[Sequence[str]], side: Side
    ) -> tuple[Array, Array]:
        """The sorted places where the terms face their partner, and which term is at each."""
        edges, owners = [np.zeros(0, np.int64)], [np.zeros(0, np.int64)]
        for owner, forms in enumerate(terms):
            for form in forms:
                matcher = Matcher.compile(Query(tokenize(form)), self.vocabulary)
                for matches in matcher.blocks(segment) if matcher else ():
                    edges.append(matches.last if side is Side.FIRST else matches.first)
                    owners.append(np.full(len(matches.first), owner))
        places = np.concatenate(edges)
        order = np.argsort(places, kind="stable")
        return places[order], np.concatenate(owners)[order]


def _fingerprint(tokens: list[int]) -> int:
    value = 0
    for token in tokens:
        value = (value + token + 1) * int(_MULTIPLIER) % (1 << 64)
    return value
