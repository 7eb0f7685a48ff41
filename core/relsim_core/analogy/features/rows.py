"""The SVM's view of two pairs: the eight scores, and under the default preset, more groups."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from relsim_core.analogy.counts.lookup import PairLookup
from relsim_core.analogy.features.groups import further_groups
from relsim_core.analogy.features.pair import PairFeatures
from relsim_core.analogy.method.symmetries import (
    SYMMETRIES,
    TABLE_4_FORMS,
    SymmetryScore,
    score_symmetries,
)
from relsim_core.analogy.settings import Settings
from relsim_core.relations.encoder import Encoder
from relsim_core.relations.reader import RelationReader
from relsim_core.storage.formats import Array
from relsim_core.text.pairs import Pair

EIGHT_SCORES = "symmetries"
_SCORE_FLOOR = 1e-4
"""Scores span many powers of ten, so the SVM is given log(1 + score / this)."""

GROUP_EXPLANATIONS = {
    EIGHT_SCORES: "The eight scores of equation 5, as in the heat map.",
    **{group.name: group.explanation for group in further_groups(True)},
    **{each.name: f"Equation 5 for {each.form}" for each in SYMMETRIES},
}


def feature_groups(settings: Settings, with_encoder: bool = False) -> dict[str, str]:
    """Each feature's name and group, in the SVM's order. Alone, each score is a group."""
    if not settings.extended:
        return {symmetry.name: symmetry.name for symmetry in SYMMETRIES}
    groups = {symmetry.name: EIGHT_SCORES for symmetry in SYMMETRIES}
    return groups | {
        name: each.name for each in further_groups(with_encoder) for name in each.features
    }


@dataclass(frozen=True)
class FeatureRows:
    scores: tuple[SymmetryScore, ...]
    forms: Array | None
    """The features, a row for each form of Table 4 that the preset averages over. NaN where a
    group does not know a pair or is off; None when a query failed."""
    groups_used: tuple[str, ...]


class FeatureExtractor:
    """Compares pairs within one lookup, working out each pair's own features once."""

    def __init__(
        self, lookup: PairLookup, reader: RelationReader | None, encoder: Encoder | None = None
    ) -> None:
        self._lookup = lookup
        self._reader = reader
        self._encoder = encoder
        self._pair_features: dict[Pair, PairFeatures] = {}

    def prefetch(self, pairs: Sequence[Pair]) -> None:
        """Lets the encoder take these pairs in one batch, which is quicker."""
        if self._encoder:
            both_orders = [*pairs, *(pair.reversed() for pair in pairs)]
            self._encoder.encode(both_orders, self._lookup.searches.progress)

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
        if not self._lookup.settings.extended:
            return FeatureRows(scores, values[None, :], tuple(used))
        further: list[float] = []
        for group in further_groups(self._encoder is not None):
            both = self.pair_features(stem), self.pair_features(choice)
            computed = None if group.name in off else group.compute(*both)
            further += [np.nan] * len(group.features) if computed is None else computed
            if computed is not None:
                used.append(group.name)
        forms = np.array([[*values[list(order)], *further] for order in TABLE_4_FORMS])
        return FeatureRows(scores, forms, tuple(used))

    def _has_seen(self, pair: Pair) -> bool:
        """Whether the source shows the two words together, or lenders for them."""
        orders = (self._lookup.counts(each) for each in (pair, pair.reversed()))
        return any(counts.summary.cooccurrences.value for counts in orders)

    def pair_features(self, pair: Pair) -> PairFeatures:
        if pair not in self._pair_features:
            self._pair_features[pair] = PairFeatures.of(
                pair, self._lookup, self._reader, self._encoder
            )
        return self._pair_features[pair]
