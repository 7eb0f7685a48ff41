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
_NEAR_SPREAD = 0.3
"""Chance adds up to this to a cosine, so that it is not always the nearest bridge that is tried."""
_SAME_BRIDGE = 0.97
"""Above this cosine, two bridges say the same."""
_MOST_REVERSE_LIKENESS = 0.55
"""Above this cosine with its own reverse, a bridge is nearly true in both orders."""
_TRIES = 12
_SAME_ROOT = 4
"""Words that share this many first letters would look like a clue."""
_STAND_INS = Distractor.SAME_TOPIC, Distractor.NEAR_BRIDGE, Distractor.FAR_BRIDGE
"""Tried in turn when a stem has no wrong choice of the kind that is wanted."""


class QuestionMaker:
    """It remembers the pairs that it has used, and uses one again only when it must."""

    def __init__(self, pool: PairPool, level: Level, chance: np.random.RandomState) -> None:
        self.pool, self.level, self.chance = pool, level, chance
        self._read = cache(pool.read)
        self._is_used = np.zeros(pool.identities.max() + 1, bool)
        counts = np.maximum(pool.word_counts, 1)
        self.off_level: Array = np.abs(np.log(np.clip(counts, *level.word_counts) / counts))
        """How far each pair's words are from the level's rarity; 0 within it."""

    def choices_for(self, stem: int) -> list[Pair] | None:
        """The key and then the wrong choices. None if the stem makes no sound question."""
        if not (fits := self.typical_fits(stem)):
            return None
        search = _ChoiceSearch(self, stem, fits)
        if not search.add_key():
            return None
        for kind in self.level.distractors:
            if not any(map(search.add_distractor, (kind, *_STAND_INS))):
                return None
        self._is_used[self.pool.identities[search.rows]] = True
        return search.pairs[1:]

    def is_used(self, row: int) -> bool:
        return bool(self._is_used[self.pool.identities[row]])

    def typical_fits(self, row: int) -> PairFits | None:
        """None unless the model's first bridge for the pair, which a student is shown, is true of
        it: the one that lists the pair, a broader one, or the same in other words."""
        fits, place, model = self._read(row), self.pool.bridges[row], self.pool.reader.model
        if not fits or fits.fits[place] < _LEAST_FIT or model.directed[fits.first].reverse:
            return None
        is_broader = model.bridges[fits.first].name == model.bridges[place].broader
        is_same = np.vdot(model.centres[fits.first], model.centres[place]) >= _SAME_BRIDGE
        return fits if is_broader or is_same else None

    def ranked(self, mask: Array, *faults: Array, order: Array | None = None) -> Array:
        """The rows without faults first, then unused ones, then those of the level's rarity."""
        rows = np.flatnonzero(mask)
        last = self.chance.random_sample(len(rows)) if order is None else order[rows]
        off_level = self.off_level[rows].round()
        used = self._is_used[self.pool.identities[rows]]
        return rows[np.lexsort([last, off_level, used, *(each[rows] for each in faults[::-1])])]


class _ChoiceSearch:
    """One stem's choices so far. Each array has a number for every pair of the pool."""

    def __init__(self, maker: QuestionMaker, stem: int, fits: PairFits) -> None:
        pool, lists = maker.pool, bridge_lists()
        self._maker, self._model, self._stem_fits = maker, pool.reader.model, fits
        self.rows, self.pairs = [stem], [pool.pair(stem)]
        self._place = place = pool.bridges[stem]
        self._deciding = [place, fits.first]
        """The bridge that lists the stem, and the one that a student is shown."""
        bridges = self._model.bridges
        self._own = pool.bridges == place
        self._topic, self._likeness = pool.topic_likeness(stem), pool.bridge_likeness(place)
        allowed = np.array([lists.gives_wrong_choices(each, bridges[place]) for each in bridges])
        self._others = allowed[pool.bridges] & (self._likeness < _OVERLAP) & ~pool.is_loose
        has_other_parts = np.array([each.parts != bridges[place].parts for each in bridges])
        self._other_parts = has_other_parts[pool.bridges]

    def add_key(self) -> bool:
        maker, topic = self._maker, self._topic
        is_too_near = maker.level.has_distant_key & (topic > np.median(topic[self._own]))
        return self._add(maker.ranked(self._own, maker.pool.is_loose, is_too_near), self._is_key)

    def add_distractor(self, kind: Distractor) -> bool:
        pool, ranked, likeness = self._maker.pool, self._maker.ranked, self._likeness
        if kind is Distractor.REVERSED:
            return self._can_reverse() and self._add(
                ranked(self._own, pool.is_loose), self._is_wrong, reverse=True
            )
        unused = self._others & ~np.isin(pool.bridges, pool.bridges[self.rows])
        if kind is Distractor.SAME_TOPIC:
            return self._add(ranked(unused, self._other_parts, order=-self._topic), self._is_wrong)
        if kind is Distractor.NEAR_BRIDGE:
            nearest = -likeness + _NEAR_SPREAD * self._maker.chance.random_sample(len(likeness))
            near = unused & (likeness >= _NEAR) & ~self._other_parts
            return self._add(ranked(near, order=nearest), self._is_wrong)
        far = unused & (likeness <= _FAR)
        if self._add(ranked(far, self._other_parts), self._is_wrong):
            return True
        return self._add(ranked(far), self._is_wrong)

    def _add(self, rows: Array, is_apt: Callable[[PairFits], bool], reverse: bool = False) -> bool:
        for row in rows[:_TRIES].tolist():
            pair = self._maker.pool.pair(row)
            if _echoes(pair, self.pairs) or not (fits := self._maker.typical_fits(row)):
                continue
            if is_apt(self._model.reversed(fits) if reverse else fits):
                self.rows.append(row)
                self.pairs.append(pair.reversed() if reverse else pair)
                return True
        return False

    def _is_key(self, fits: PairFits) -> bool:
        return bool(fits.fits[self._deciding].min() >= _LEAST_FIT)

    def _is_wrong(self, fits: PairFits) -> bool:
        best = max(*fits.fits[self._deciding], self._stem_fits.score(fits))
        return best <= self._maker.level.most_wrong_fit

    def _can_reverse(self) -> bool:
        """With two parts of speech, the reversed pair would stand out by its grammar alone."""
        centre = self._model.centres[self._place]
        is_one_part = len(set(self._model.bridges[self._place].parts.split())) == 1
        return is_one_part and np.vdot(centre, centre[::-1]) < _MOST_REVERSE_LIKENESS


def _echoes(pair: Pair, others: Sequence[Pair]) -> bool:
    return any(
        shared_start(word, other) >= min(_SAME_ROOT, max(len(word), len(other)))
        for word in pair.terms
        for each in others
        for other in each.terms
    )
