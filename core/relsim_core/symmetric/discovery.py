"""Davidov and Rappoport's discovery of symmetric patterns in plain text, with no list given.

A candidate is three to five tokens: two slots for content words, the rest frequent words. Its
graph has an edge from X to Y for each instance, and M is the share of that graph that also runs
the other way. The published cut-offs on M assume billions of words, so candidates are ranked.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from relsim_core.storage.arrays import Tally, find, look_up
from relsim_core.storage.formats import Array
from relsim_core.tasks.progress import Progress

MEASURES = ("edges", "instances", "vertices")
FREQUENT_WORDS = 1023
_SHAPES = [
    (before, between, after)
    for between in (1, 2, 3)
    for before in range(4 - between)
    for after in range(4 - between - before)
]
"""How many frequent words stand before X, between the slots and after Y."""
_EXAMPLES = 8

Example = tuple[str, str, int, int]
"""X, Y, and the counts in that order and the other."""


@dataclass(frozen=True)
class Discovered:
    pattern: str
    instances: int
    edges: int
    symmetry: dict[str, float]
    """M by each of `MEASURES`: the share of edges, of instances and of words that go both ways."""
    reversing: list[Example]
    one_way: list[Example]


@dataclass(frozen=True)
class SlottedText:
    """At each place, the number of a frequent word from 1 (or 0), and of a content word (or -1).
    A word of middling frequency may be both."""

    frequent: Array
    content: Array


def discover(
    texts: Sequence[SlottedText],
    frequent_words: Sequence[str],
    content_words: Sequence[str],
    least_edges: int,
    progress: Progress,
) -> list[Discovered]:
    """Every candidate with at least `least_edges` edges."""
    found, size = [], len(content_words)
    for done, shape in enumerate(_SHAPES):
        progress.report("Discovering symmetric patterns", done, len(_SHAPES))
        instances = [_instances(text, shape) for text in texts]
        seen, edges = Tally(), Tally()
        for keys, _, _ in instances:
            seen.add(keys)
        common = seen.keys[seen.counts >= least_edges]
        for keys, x, y in instances:
            number = find(common, keys)
            edges.add(((number * size + x) * size + y)[number >= 0])
        bounds = np.searchsorted(edges.keys, np.arange(len(common) + 1) * size**2)
        for key, (start, stop) in zip(common.tolist(), pairwise(bounds), strict=True):
            if stop - start >= least_edges:
                pattern = _spell(key, shape, frequent_words)
                pairs = edges.keys[start:stop] % size**2
                found.append(_measure(pattern, pairs, edges.counts[start:stop], content_words))
    return found


def ranked(candidates: Sequence[Discovered], measure: str = MEASURES[0]) -> list[Discovered]:
    """By falling M, without a pattern that only adds words to a symmetric one: `both X and Y`
    finds nothing that `X and Y` does not."""
    m = {each.pattern: each.symmetry[measure] for each in candidates}
    kept = [
        each
        for each in candidates
        if not any(2 * m.get(inner, -1) >= m[each.pattern] for inner in contained(each.pattern))
    ]
    return sorted(kept, key=lambda each: (-m[each.pattern], -each.instances, each.pattern))


def contained(pattern: str) -> Iterator[str]:
    """The shorter patterns that this one extends."""
    tokens = pattern.split()
    for start in range(tokens.index("X") + 1):
        for stop in range(tokens.index("Y") + 1, len(tokens) + 1):
            if stop - start < len(tokens):
                yield " ".join(tokens[start:stop])


def _instances(text: SlottedText, shape: tuple[int, int, int]) -> tuple[Array, Array, Array]:
    """The key of each instance's candidate, its X and its Y."""
    before, between, after = shape
    places = np.flatnonzero(text.content >= 0)
    places = places[text.content[places + between + 1] >= 0]
    keys = np.zeros(len(places), np.int64)
    y_place = between + 1
    for offset in (
        *range(1, y_place),
        *range(-before, 0),
        *range(y_place + 1, y_place + 1 + after),
    ):
        word = text.frequent[places + offset]
        places, keys = places[word > 0], (keys * (FREQUENT_WORDS + 1) + word)[word > 0]
    x, y = text.content[places], text.content[places + y_place]
    return keys[x != y], x[x != y], y[x != y]


def _spell(key: int, shape: tuple[int, int, int], frequent_words: Sequence[str]) -> str:
    before, between, _ = shape
    digits = np.unravel_index(key, (FREQUENT_WORDS + 1,) * sum(shape))
    words = [frequent_words[int(digit) - 1] for digit in digits]
    outer = words[between:]
    return " ".join([*outer[:before], "X", *words[:between], "Y", *outer[before:]])


def _measure(pattern: str, pairs: Array, counts: Array, words: Sequence[str]) -> Discovered:
    x, y = np.divmod(pairs, len(words))
    back = look_up(pairs, counts, y * len(words) + x)
    both = back > 0
    shares = (
        both.mean(),
        counts[both].sum() / counts.sum(),
        len(np.unique(x[both])) / len(np.union1d(x, y)),
    )

    def examples(strength: Array) -> list[Example]:
        best = np.argsort(-strength, kind="stable")[:_EXAMPLES]
        best = best[strength[best] > 0]
        return [(words[x[n]], words[y[n]], int(counts[n]), int(back[n])) for n in best]

    return Discovered(
        pattern=pattern,
        instances=int(counts.sum()),
        edges=len(pairs),
        symmetry=dict(zip(MEASURES, map(float, shares), strict=True)),
        reversing=examples(np.minimum(counts, back) * (x < y)),
        one_way=examples(counts * ~both),
    )
