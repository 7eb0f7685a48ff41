"""Drawing the pairs and questions of each training step."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from relsim_core.building.relation_classes import RelationClasses
from relsim_core.building.training_data import TrainingData
from relsim_core.text.pairs import Pair, Question

T = TypeVar("T")

_PAIRS_A_STEP = 42
_QUESTIONS_A_STEP = 1


@dataclass(frozen=True)
class TrainingBatch:
    pairs: list[Pair]
    classes: list[int]
    contrasts: list[list[Pair]]
    """Each is a stem, its answer, and its wrong choices."""


class BatchSampler:
    def __init__(self, data: TrainingData) -> None:
        self._random = random.Random(0)
        self._contrasts = data.contrasts
        self.classes = RelationClasses(data.relations)

    def sample(self, each: int) -> tuple[list[Pair], list[int]]:
        """Up to `each` pairs of every relation, in both orders, and their classes."""
        rows = [row for rows in self.classes.members for row in self._shuffled(rows)[:each]]
        pairs = [ordered for pair, _, _ in rows for ordered in (pair, pair.reversed())]
        return pairs, [number for _, *both in rows for number in both]

    def batches(self) -> Iterator[TrainingBatch]:
        rows = self._epochs([row for rows in self.classes.members for row in rows])
        questions = self._epochs(self._contrasts)
        while True:
            drawn = [next(rows) for _ in range(_PAIRS_A_STEP)]
            yield TrainingBatch(
                [pair.reversed() if flip else pair for (pair, _, _), flip in drawn],
                [backward if flip else forward for (_, forward, backward), flip in drawn],
                [_contrast(*next(questions)) for _ in range(_QUESTIONS_A_STEP)],
            )

    def _epochs(self, items: Sequence[T]) -> Iterator[tuple[T, bool]]:
        """Endless passes over the items, each reversed in every other pass."""
        turned = [(item, self._random.random() < 0.5) for item in items]
        while turned:
            turned = [(item, not flip) for item, flip in self._shuffled(turned)]
            yield from turned

    def _shuffled(self, items: Sequence[T]) -> list[T]:
        return self._random.sample(items, len(items))


def _contrast(question: Question, flip: bool) -> list[Pair]:
    right = question.choices[question.answer or 0]
    pairs = [question.stem, right, *(pair for pair in question.choices if pair != right)]
    return [pair.reversed() for pair in pairs] if flip else pairs
