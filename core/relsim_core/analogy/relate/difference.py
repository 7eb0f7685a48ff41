"""Two pairs side by side: the bridges and wordings that they share, and those that only one has."""

import re
from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from relsim_core.analogy.counts.lookup import PairLookup
from relsim_core.analogy.explain.readability import readability
from relsim_core.analogy.explain.stem_pattern import LEAST_BORROWED
from relsim_core.analogy.relate.patterns import own_count
from relsim_core.analogy.relate.profile import PairProfile
from relsim_core.relations.bridge import FITS

_BRIDGES_OF_EACH = 6
_AN = re.compile(r"\ban\b")

Holders = tuple[bool, bool]
"""Whether the first pair has it, and whether the second has."""


@dataclass(frozen=True)
class ComparedBridge:
    template: str
    sentences: tuple[str, ...]
    fits: tuple[float | None, ...]
    holders: Holders


@dataclass(frozen=True)
class ComparedWording:
    pattern: str
    """“A” stands for “an” too."""
    own: tuple[int, int]
    borrowed: tuple[float, float]

    @property
    def holders(self) -> Holders:
        first, second = (
            own > 0 or borrowed >= LEAST_BORROWED
            for own, borrowed in zip(self.own, self.borrowed, strict=True)
        )
        return first, second


@dataclass(frozen=True)
class PairDifference:
    profiles: tuple[PairProfile, PairProfile]
    bridges: tuple[ComparedBridge, ...]
    wordings: tuple[ComparedWording, ...]
    """Those that read as a relation come first, and of those the commonest."""

    @property
    def summary(self) -> str:
        first, second = self.profiles
        if not (first.vector and second.vector):
            unknown = second if first.vector else first
            return f"The model does not know {unknown.pair}, so only wordings can be compared."
        cosine = float(np.dot(first.vector, second.vector))
        return f"The cosine of their relations is {cosine:.2f}, where 1 is the same relation."


def compare_pairs(first: PairProfile, second: PairProfile, lookup: PairLookup) -> PairDifference:
    profiles = first, second
    return PairDifference(profiles, _bridges(profiles, lookup), _wordings(profiles))


def _bridges(profiles: tuple[PairProfile, ...], lookup: PairLookup) -> tuple[ComparedBridge, ...]:
    """Each pair's first bridge and those that it fits best. An unrelated pair has none."""
    reader, read = lookup.bridges, [lookup.fits(each.pair) for each in profiles]
    assert reader
    places: list[int] = []
    for fits in filter(None, read):
        places += [fits.first, *np.argsort(-fits.fits)[:_BRIDGES_OF_EACH].tolist()]
    compared = []
    for place in dict.fromkeys(places):
        values = tuple(float(fits.fits[place]) if fits else None for fits in read)
        one, other = (
            (fit or 0.0) >= FITS and not (each.seems_unrelated or each.unknown)
            for fit, each in zip(values, profiles, strict=True)
        )
        sentences = tuple(reader.sentence(place, each.pair) for each in profiles)
        template = reader.model.directed[place].template
        if one or other:
            compared.append(ComparedBridge(template, sentences, values, (one, other)))
    return tuple(sorted(compared, key=lambda each: -sum(fit or 0.0 for fit in each.fits)))


def _wordings(profiles: tuple[PairProfile, ...]) -> tuple[ComparedWording, ...]:
    own = defaultdict[str, list[int]](lambda: [0, 0])
    borrowed = defaultdict[str, list[float]](lambda: [0.0, 0.0])
    for side, profile in enumerate(profiles):
        for each in profile.patterns:
            text = _AN.sub("a", each.pattern)
            own[text][side] += own_count(each)
            borrowed[text][side] += each.borrowed_count
    found = [
        ComparedWording(text, (first, second), (borrowed[text][0], borrowed[text][1]))
        for text, (first, second) in own.items()
    ]
    found.sort(
        key=lambda each: (not readability(each.pattern), -sum(each.own), -sum(each.borrowed))
    )
    return tuple(each for each in found if any(each.holders))
