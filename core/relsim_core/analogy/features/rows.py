"""The SVM's view of two pairs: the eight scores, and under the default preset, more groups."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from relsim_core.analogy.counts.lookup import PairLookup
from relsim_core.analogy.features.groups import FeatureGroup, further_groups
from relsim_core.analogy.features.pair import PairFeatures
from relsim_core.analogy.method.symmetries import (
    SYMMETRIES,
    TABLE_4_FORMS,
    SymmetryScore,
    score_symmetries,
)
from relsim_core.storage.formats import Array
from relsim_core.text.pairs import Pair

EIGHT_SCORES = "symmetries"
_PATTERN_GROUPS = EIGHT_SCORES, "wordings", *(each.name for each in SYMMETRIES)
"""The groups that are counted in the source of evidence."""
_SCORE_FLOOR = 1e-4
"""Scores span many powers of ten, so the SVM is given log(1 + score / this)."""

GROUP_EXPLANATIONS = {
    EIGHT_SCORES: "The eight scores of equation 5, as in the heat map.",
    **{group.name: group.explanation for group in further_groups(True)},
    **{each.name: each.explanation for each in SYMMETRIES},
}


def feature_groups(further: Sequence[FeatureGroup]) -> dict[str, str]:
    """Each feature's name and group, in the SVM's order. Alone, each score is a group."""
    scores = {each.name: EIGHT_SCORES if further else each.name for each in SYMMETRIES}
    return scores | {name: group.name for group in further for name in group.features}


def pattern_share(contributions: Mapping[str, float | None]) -> float:
    return sum(contributions.get(group) or 0.0 for group in _PATTERN_GROUPS)


@dataclass(frozen=True)
class FeatureRows:
    scores: tuple[SymmetryScore, ...]
    forms: Array | None
    """The features, a row for each form of Table 4 that the preset averages over. NaN where a
    group does not know a pair or is off; None when a query failed."""
    groups_used: tuple[str, ...]


class FeatureExtractor:
    """Compares pairs within one lookup, working out each pair's own features once."""

    def __init__(self, lookup: PairLookup, further: Sequence[FeatureGroup]) -> None:
        self._lookup = lookup
        self._further = further
        self._pair_features: dict[Pair, PairFeatures] = {}

    def compare(self, stem: Pair, choice: Pair) -> FeatureRows:
        scores = score_symmetries(stem, choice, self._lookup.counts)
        if any(score.value is None for score in scores):
            return FeatureRows(scores, None, ())
        values = np.log1p(np.array([score.value for score in scores]) / _SCORE_FLOOR)
        both_seen = values.any() or (self._has_seen(stem) and self._has_seen(choice))
        switches = self._lookup.settings.off
        off = {switch.name for switch in switches if switch.kind in ("group", "symmetry")}
        values[[EIGHT_SCORES in off or each.name in off for each in SYMMETRIES]] = np.nan
        used = [EIGHT_SCORES] if both_seen and not np.isnan(values).all() else []
        if not self._further:
            return FeatureRows(scores, values[None, :], tuple(used))
        further: list[float] = []
        both = self.pair_features(stem), self.pair_features(choice)
        if self._lookup.settings.bridge:
            both = replace(both[0], fits=self._lookup.stem_fits(stem)), both[1]
        for group in self._further:
            computed = None if group.name in off else group.compute(*both)
            further += [np.nan] * len(group.features) if computed is None else computed
            if computed is not None:
                used.append(group.name)
        forms = np.array([[*row, *further] for row in values.take(TABLE_4_FORMS).tolist()])
        return FeatureRows(scores, forms, tuple(used))

    def _has_seen(self, pair: Pair) -> bool:
        """Whether the source shows the two words together, or lenders for them."""
        orders = (self._lookup.counts(each) for each in (pair, pair.reversed()))
        return any(counts.summary.cooccurrences.value for counts in orders)

    def pair_features(self, pair: Pair) -> PairFeatures:
        if pair not in self._pair_features:
            self._pair_features[pair] = PairFeatures.of(pair, self._lookup)
        return self._pair_features[pair]
