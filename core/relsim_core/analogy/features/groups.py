"""The default preset's feature groups beside the eight scores. Each turns two pairs into features.

Every feature keeps its value when the pairs are swapped or both are reversed, which is why two
measures of a kind enter as their lesser and their greater. A group that does not know both
pairs gives None, and the SVM then takes its training mean.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from math import log1p, sqrt

from relsim_core.analogy.features.pair import PairFeatures
from relsim_core.storage.arrays import unit_rows
from relsim_core.storage.formats import Array
from relsim_core.text.pairs import Pair
from relsim_core.text.spelling import shared_start

_SHORTEST_SHARED_STEM = 3


@dataclass(frozen=True)
class FeatureGroup:
    name: str
    explanation: str
    features: tuple[str, ...]
    compute: Callable[[PairFeatures, PairFeatures], Iterable[float] | None]


def _low_high(*names: str) -> tuple[str, ...]:
    return tuple(f"{name}, {end}" for name in names for end in ("lesser", "greater"))


def _dot(left: dict[str, float], right: dict[str, float]) -> float:
    return sum(left[key] * right[key] for key in sorted(left.keys() & right.keys()))


def _wordings(stem: PairFeatures, choice: PairFeatures) -> list[float] | None:
    if not (any(stem.wordings) and any(choice.wordings)):
        return None
    same = sum(map(_dot, stem.wordings, choice.wordings))
    crossed = sum(map(_dot, stem.wordings, choice.wordings[::-1]))
    seen = sorted(log1p(pair.occurrences) for pair in (stem, choice))
    return [same, same - crossed, *seen]


def _bridges(stem: PairFeatures, choice: PairFeatures) -> list[float] | None:
    """The stem's bridges tried on the choice, and the choice's on the stem."""
    if not (stem.fits and choice.fits):
        return None
    if stem.fits.is_chosen:  # A user's bridge is tried alone.
        return [stem.fits.score(choice.fits)] * 2
    return sorted((stem.fits.score(choice.fits), choice.fits.score(stem.fits)))


def _beyond_bridges(stem: PairFeatures, choice: PairFeatures) -> list[float] | None:
    if not (stem.fits and choice.fits) or stem.fits.is_chosen:
        return None
    return [stem.fits.likeness_beyond_bridges(choice.fits)]


def _steps(a: Array, b: Array, c: Array, d: Array) -> list[float]:
    ab, cd = float(a @ b), float(c @ d)
    return [float(unit_rows(a - b) @ unit_rows(c - d)), abs(ab - cd), ab + cd]


def _step_features(space: str) -> tuple[str, ...]:
    return f"{space} offsets", f"{space} gap in closeness", f"{space} closeness"


def _vectors(stem: PairFeatures, choice: PairFeatures) -> list[float] | None:
    """A is compared with C in role but not in topic. An SVM told of topics learns that question
    writers bait with the stem's own, which says nothing about analogy."""
    if not (stem.senses and choice.senses):
        return None
    senses = *stem.senses, *choice.senses
    a, b, c, d = (sense.role for sense in senses)
    alike = float(a @ c), float(b @ d)
    topics = _steps(*(sense.window for sense in senses))
    return [*topics, *_steps(a, b, c, d), min(alike), sum(alike)]


def _symmetric_patterns(stem: PairFeatures, choice: PairFeatures) -> list[float] | None:
    if not (stem.sp_measures and choice.sp_measures and stem.closeness and choice.closeness):
        return None
    cosines, counts = zip(stem.sp_measures, choice.sp_measures, strict=True)
    within, links = tuple(map(sqrt, cosines)), tuple(map(log1p, counts))
    sameness, antonymy = zip(stem.closeness, choice.closeness, strict=True)
    return [value for both in (within, links, sameness, antonymy) for value in sorted(both)]


def _affixes(pair: Pair) -> tuple[int, list[str]] | None:
    """If the words share most of the shorter one: at which end they differ, and what each has
    there, spelt from the outside in."""
    least = max(_SHORTEST_SHARED_STEM, min(map(len, pair.terms)) - 2)
    for end in (1, -1):
        words = [term[::end] for term in pair.terms]
        if (shared := shared_start(*words)) >= least:
            return end, [word[shared:][::-1] for word in words]
    return None


def _spelling(stem: PairFeatures, choice: PairFeatures) -> list[float] | None:
    def overlap(left: str, right: str) -> float:
        return 1.0 if left == right else shared_start(left, right) / max(len(left), len(right))

    left, right = _affixes(stem.pair), _affixes(choice.pair)
    if not (left and right and stem.senses and choice.senses) or left[0] != right[0]:
        return None
    return [sum(map(overlap, left[1], right[1])) - sum(map(overlap, left[1], right[1][::-1]))]


RELATION_GROUP = FeatureGroup(
    "relation type",
    "The bridges: how well each pair fits the sentences that say what the other pair is.",
    _low_high("bridge score"),
    _bridges,
)
GROUPS = (
    FeatureGroup(
        "wordings",
        "How alike the two pairs' wordings are in both orders, rare wordings counting most.",
        ("wording cosine", "wording direction", *_low_high("sightings")),
        _wordings,
    ),
    FeatureGroup(
        "word vectors",
        "Whether the step from the first word to the second is alike in both pairs, in what the "
        "words are about and in how they are used.",
        (*_step_features("window"), *_step_features("role"), "lesser likeness", "likeness"),
        _vectors,
    ),
    FeatureGroup(
        "SP similarity",
        "Whether one pair's words are as alike and as opposite as the other's, going by phrases "
        "like “X and Y”.",
        _low_high("SP cosine", "SP links", "sameness", "antonymy"),
        _symmetric_patterns,
    ),
    RELATION_GROUP,
    FeatureGroup(
        "spelling",
        "Whether both pairs make the same change of spelling, as in teach : teacher.",
        ("same affix",),
        _spelling,
    ),
)
ENCODER_GROUP = FeatureGroup(
    "encoder",
    "What a language model finds alike in the two pairs, beyond what their bridges say.",
    ("encoder remainder",),
    _beyond_bridges,
)


def further_groups(with_encoder: bool) -> tuple[FeatureGroup, ...]:
    return (*GROUPS, ENCODER_GROUP) if with_encoder else GROUPS
