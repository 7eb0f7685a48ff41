"""Making one question around a stem: a key from the stem's bridge, and four wrong choices.

The inventory says which pairs a bridge is true of, but some of its pairs are weak and many of its
bridges overlap. So a pair is used only where the bridge model reads it as the inventory does, and
a wrong choice only where the model finds that it does not fit the stem's bridge.
"""

from collections.abc import Callable, Sequence
from functools import cache

import numpy as np

from relsim_core.documents.practice.bridge_lists import bridge_lists
from relsim_core.documents.practice.levels import Distractor, Level
from relsim_core.documents.practice.pool import PairPool
from relsim_core.relations.bridge_model import PairFits
from relsim_core.storage.formats import Array
from relsim_core.text.pairs import Pair
from relsim_core.text.spelling import shared_start

_LEAST_FIT = 0.8
"""Of any pair to the bridge that lists it."""
_OVERLAP, _NEAR, _FAR = 0.72, 0.4, 0.25
"""Cosines between two bridges. Above the first, one is often true of the other's pairs."""
_SAME_BRIDGE = 0.97
_MOST_REVERSE_LIKENESS = 0.55
"""Above this cosine with its own reverse, a bridge is nearly true in both orders."""
_TRIES = 12
_SAME_ROOT = 4
"""Words that share this many first letters would look like a clue."""


class QuestionMaker:
    """It remembers the pairs that it has used, and uses one again only when it must."""

    def __init__(self, pool: PairPool, level: Level, chance: np.random.RandomState) -> None:
        self._pool, self._level, self._chance = pool, level, chance
        self._model = pool.reader.model
        self._read = cache(pool.read)
        self._is_used = np.zeros(pool.identities.max() + 1, bool)
        least, most = level.word_counts
        counts = np.maximum(pool.word_counts, 1)
        self.off_level: Array = np.abs(np.log(np.clip(counts, least, most) / counts))
        """How far each pair's words are from the level's rarity; 0 within it."""
        self._parts = np.array([each.parts for each in self._model.bridges])

    def choices_for(self, stem: int) -> list[Pair] | None:
        """The key and then the wrong choices. None if the stem makes no sound question."""
        pool = self._pool
        if not (stem_fits := self._typical_fits(stem)):
            return None
        place, topic = pool.bridges[stem], pool.topic_likeness(stem)
        own, places = pool.bridges == place, [place, stem_fits.first]
        is_too_near = self._level.has_distant_key & (topic > np.median(topic[own]))
        rows, pairs = [stem], [pool.pair(stem)]

        def take(ranked: Array, is_apt: Callable[[PairFits], bool], reverse: bool = False) -> bool:
            for row in ranked[:_TRIES].tolist():
                pair = pool.pair(row)
                if not _echoes(pair, pairs) and (fits := self._typical_fits(row)) and is_apt(fits):
                    rows.append(row)
                    pairs.append(pair.reversed() if reverse else pair)
                    return True
            return False

        def is_key(fits: PairFits) -> bool:
            return bool(fits.fits[places].min() >= _LEAST_FIT)

        def is_wrong(fits: PairFits) -> bool:
            return max(*fits.fits[places], stem_fits.score(fits)) <= self._level.most_wrong_fit

        def is_wrong_in_reverse(fits: PairFits) -> bool:
            return is_wrong(self._model.reversed(fits))

        if not take(self._ranked(own, pool.is_loose, is_too_near), is_key):
            return None
        likeness = pool.bridge_likeness(place)
        others = (likeness < _OVERLAP) & self._other_bridges(place) & ~pool.is_loose
        other_parts = (self._parts != self._parts[place])[pool.bridges]

        def take_distractor(kind: Distractor) -> bool:
            if kind is Distractor.REVERSED:
                return self._can_reverse(place) and take(
                    self._ranked(own, pool.is_loose), is_wrong_in_reverse, reverse=True
                )
            unused = others & ~np.isin(pool.bridges, pool.bridges[rows])
            if kind is Distractor.SAME_TOPIC:
                return take(self._ranked(unused, other_parts, order=-topic), is_wrong)
            if kind is Distractor.NEAR_BRIDGE:
                return take(self._ranked(unused, other_parts, likeness < _NEAR), is_wrong)
            far = unused & (likeness <= _FAR)
            return take(self._ranked(far, other_parts), is_wrong) or take(
                self._ranked(far), is_wrong
            )

        for kind in self._level.distractors:
            stand_ins = Distractor.NEAR_BRIDGE, Distractor.FAR_BRIDGE
            if not any(map(take_distractor, (kind, *stand_ins))):
                return None
        self._is_used[pool.identities[rows]] = True
        return pairs[1:]

    def is_used(self, row: int) -> bool:
        return bool(self._is_used[self._pool.identities[row]])

    def _typical_fits(self, row: int) -> PairFits | None:
        """None unless the model's first bridge for the pair, which a student is shown, is true of
        it: the one that lists the pair, a broader one, or the same in other words."""
        fits, place, model = self._read(row), self._pool.bridges[row], self._model
        if not fits or fits.fits[place] < _LEAST_FIT or model.directed[fits.first].reverse:
            return None
        is_broader = model.bridges[fits.first].name == model.bridges[place].broader
        is_same = np.vdot(model.centres[fits.first], model.centres[place]) >= _SAME_BRIDGE
        return fits if is_broader or is_same else None

    def _ranked(self, mask: Array, *faults: Array, order: Array | None = None) -> Array:
        """The rows without faults first, then unused ones, then those of the level's rarity."""
        rows = np.flatnonzero(mask)
        last = self._chance.random_sample(len(rows)) if order is None else order[rows]
        off_level = self.off_level[rows].round()
        used = self._is_used[self._pool.identities[rows]]
        return rows[np.lexsort([last, off_level, used, *(each[rows] for each in faults[::-1])])]

    def _other_bridges(self, place: int) -> Array:
        """For every pair, whether its bridge may give a wrong choice for this one."""
        lists, bridges = bridge_lists(), self._model.bridges
        allowed = [lists.gives_wrong_choices(each, bridges[place]) for each in bridges]
        return np.array(allowed)[self._pool.bridges]

    def _can_reverse(self, place: int) -> bool:
        """With two parts of speech, the reversed pair would stand out by its grammar alone."""
        centre = self._model.centres[place]
        is_one_part = len(set(self._parts[place].split())) == 1
        return is_one_part and np.vdot(centre, centre[::-1]) < _MOST_REVERSE_LIKENESS


def _echoes(pair: Pair, others: Sequence[Pair]) -> bool:
    return any(
        shared_start(word, other) >= min(_SAME_ROOT, max(len(word), len(other)))
        for word in pair.terms
        for each in others
        for other in each.terms
    )
