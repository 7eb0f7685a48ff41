"""The wordings that join many terms at once, read off the index."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from relsim_core.evidence.index.frames import RUNNING_TEXT, framed, over_frames
from relsim_core.evidence.index.matching import Matcher, compile_spellings
from relsim_core.evidence.index.segment import Segment
from relsim_core.evidence.index.vocabulary import END, Vocabulary
from relsim_core.evidence.query import MAX_GAP, Query
from relsim_core.evidence.source import Joins, Side, form_owners
from relsim_core.storage.arrays import find, look_up, ranges
from relsim_core.storage.formats import Array
from relsim_core.text.tokens import tokenize

_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)
_SIEVE_BITS = 16
_SIEVE_SHIFT = np.uint64(64 - _SIEVE_BITS)


@dataclass(frozen=True)
class IndexJoins:
    segments: list[Segment]
    vocabulary: Vocabulary
    has_ngrams: bool

    def joins(self, firsts: Sequence[Sequence[str]], seconds: Sequence[Sequence[str]]) -> Joins:
        by_frame: dict[int, Counter[tuple[int, int, tuple[int, ...]]]] = defaultdict(Counter)
        first_matchers, second_matchers = (
            self._matchers([[form] for forms in terms for form in forms])
            for terms in (firsts, seconds)
        )
        for segment in self.segments:
            ends, first_terms = _inner_edges(segment, first_matchers, Side.FIRST)
            starts, second_terms = _inner_edges(segment, second_matchers, Side.SECOND)
            low = np.searchsorted(starts, ends + 1)
            near = np.searchsorted(starts, ends + MAX_GAP + 2) - low
            left, right = np.repeat(np.arange(len(ends)), near), ranges(low, near)
            gaps = starts[right] - ends[left] - 1
            following = segment.tokens[ends[left, None] + np.arange(1, MAX_GAP + 1)]
            columns = (first_terms[left], second_terms[right], gaps, following)
            for frame, chosen, times in framed(segment, ends[left]):
                seen, picked = by_frame[frame], (*(c[chosen] for c in columns), times)
                for first, second, gap, tokens, n in zip(
                    *(c.tolist() for c in picked), strict=True
                ):
                    if END not in tokens[:gap]:
                        seen[first, second, tuple(tokens[:gap])] += n
        rows = over_frames(by_frame)
        numbers: dict[tuple[int, ...], int] = {}
        table = np.array(
            [(i, j, numbers.setdefault(w, len(numbers)), n) for (i, j, w), n in rows.items()],
            np.int64,
        ).reshape(-1, 4)
        first_form, second_form, wording, count = table.T
        first, second = form_owners(firsts)[first_form], form_owners(seconds)[second_form]
        cooccurrences = np.zeros((len(firsts), len(seconds)))
        np.add.at(cooccurrences, (first, second), count)
        wordings = [" ".join(map(self.vocabulary.token, tokens)) for tokens in numbers]
        return Joins(
            wordings, first, second, wording, count, cooccurrences, first_form, second_form
        )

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
        size = len(terms) * len(keys)
        by_frame: dict[int, Array] = defaultdict(lambda: np.zeros(size))
        # Most fingerprints are turned away by their top bits, which is far faster than a search.
        sieve = np.zeros(1 << _SIEVE_BITS, bool)
        sieve[keys >> _SIEVE_SHIFT] = True
        matchers = self._matchers(terms)
        for segment in self.segments:
            edges, owners = _inner_edges(segment, matchers, side)
            prints = np.zeros(len(edges), np.uint64)
            for distance in range(1, MAX_GAP + 2):
                likely = np.flatnonzero(sieve[prints >> _SIEVE_SHIFT])
                places = find(keys, prints[likely])
                cells = (owners[likely] * len(keys) + places)[places >= 0]
                for frame, chosen, times in framed(segment, edges[likely[places >= 0]]):
                    by_frame[frame] += np.bincount(cells[chosen], times, size)
                beside = segment.tokens[edges + step * distance]
                prints = (prints + beside + np.uint64(1)) * _MULTIPLIER
        totals = by_frame.pop(RUNNING_TEXT, 0) + np.max([np.zeros(size), *by_frame.values()], 0)
        totals = totals.reshape(len(terms), len(keys))
        return totals[:, look_up(keys, np.arange(len(keys)), wanted)]

    def _matchers(self, terms: Sequence[Sequence[str]]) -> list[tuple[int, Matcher]]:
        """One for each form that the index has, with its term's number."""
        return [
            (owner, matcher)
            for owner, forms in enumerate(terms)
            for form in forms
            for matcher in compile_spellings(
                Query(tokenize(form)), self.vocabulary, in_ngrams=self.has_ngrams
            )
        ]


def _inner_edges(
    segment: Segment, matchers: list[tuple[int, Matcher]], side: Side
) -> tuple[Array, Array]:
    """The sorted places where the terms face their partner, and which term is at each."""
    keys = [np.zeros(0, np.int64)]
    for owner, matcher in matchers:
        for matches in matcher.blocks(segment):
            keys.append((matches.last if side is Side.FIRST else matches.first) << 24 | owner)
    packed = np.sort(np.concatenate(keys))
    return packed >> 24, packed & (1 << 24) - 1


def _fingerprint(tokens: list[int]) -> int:
    value = 0
    for token in tokens:
        value = (value + token + 1) * int(_MULTIPLIER) % (1 << 64)
    return value
