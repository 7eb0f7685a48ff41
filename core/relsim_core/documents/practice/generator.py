"""New questions by level and by bridge. The same seed gives the same questions."""

import secrets
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from hashlib import sha256
from itertools import islice
from typing import Any

import numpy as np

from relsim_core.documents.practice.bridge_choice import BridgeChooser
from relsim_core.documents.practice.bridge_lists import bridge_lists
from relsim_core.documents.practice.levels import DEFAULT_LEVEL, LEVELS, MAX_COUNT, Level
from relsim_core.documents.practice.pool import PairPool, bundled_pool
from relsim_core.documents.practice.question_maker import QuestionMaker
from relsim_core.documents.quizzes.json_lines import question_to_json
from relsim_core.errors import InputError
from relsim_core.relations.bridge import DirectedBridge
from relsim_core.storage.formats import Array
from relsim_core.tasks.progress import Progress
from relsim_core.text.pairs import MACHINE_MADE, Question

_REVIEW_TRIES = 20


@dataclass(frozen=True)
class GeneratedQuestion:
    question: Question
    bridge: DirectedBridge
    level: str
    seed: int

    def to_json(self) -> dict[str, Any]:
        return question_to_json(self.question) | {
            "bridge": self.bridge.template,
            "family": self.bridge.bridge.family,
            "level": self.level,
            "seed": self.seed,
        }


def generate_questions(
    count: int,
    level: str = DEFAULT_LEVEL,
    bridge: str = "",
    seed: int | None = None,
    progress: Progress | None = None,
) -> list[GeneratedQuestion]:
    """`bridge` is a family, a bridge's name or sentence, or a few of its words."""
    if count > MAX_COUNT:
        raise InputError(f"At most {MAX_COUNT:,} questions can be made at once, not {count:,}.")
    progress, pool = progress or Progress(), bundled_pool()
    bridges = BridgeChooser(pool.reader).meant_by(bridge) if bridge.strip() else []
    made: list[GeneratedQuestion] = []
    for question in islice(_questions(pool, LEVELS[level], bridges, seed, progress), count):
        made.append(question)
        progress.report("Making questions", len(made), count)
    if len(made) < count:
        remedy = "Ask for fewer, or for a whole family" if made else "Try another level or bridge"
        raise InputError(
            f"This bridge gives only {len(made)} {level} questions with one clear answer, "
            f"not {count}. {remedy}."
        )
    return made


def review_questions(
    keys: Sequence[tuple[str, bool]], most: int, level: str, progress: Progress
) -> list[Question]:
    """A new question on each of the first few of these bridges that give one."""
    pool = bundled_pool()
    model = pool.reader.model

    def question_on(place: int) -> Question | None:
        """Its stem must be read by that very bridge, or answering it would not clear the miss."""
        made = _questions(pool, LEVELS[level], [model.directed[place]], None, progress)
        for each in islice(made, _REVIEW_TRIES):
            (fits,) = pool.reader.read([each.question.stem])
            if fits and fits.first == place:
                return each.question
        return None

    places = [model.places[key] for key in keys if key in model.places]
    if not (questions := list(islice(filter(None, map(question_on, places)), most))):
        raise InputError("No question with one clear answer can be made on those bridges.")
    return questions


def _questions(
    pool: PairPool,
    level: Level,
    bridges: Sequence[DirectedBridge],
    seed: int | None,
    progress: Progress,
) -> Iterator[GeneratedQuestion]:
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    # RandomState's stream is the one that numpy promises never to change.
    chance = np.random.RandomState(list(sha256(str(seed).encode()).digest()))
    maker, model = QuestionMaker(pool, level, chance), pool.reader.model
    wanted = {model.places[each.bridge.name, False]: each for each in bridges[::-1]} or {
        place: model.directed[place]
        for place, each in enumerate(model.bridges)
        if bridge_lists().is_of(level.bridge_kinds, each)
    }
    key_places = _even_places(len(level.distractors) + 1, chance)
    stems: set[int] = set()
    for row in _stem_order(pool, list(wanted), maker.off_level, chance):
        progress.check()
        # With every bridge to draw on, there is no need for a stem that was a choice before.
        if pool.identities[row] in stems or (not bridges and maker.is_used(row)):
            continue
        if not (choices := maker.choices_for(row)):
            continue
        stems.add(pool.identities[row])
        bridge, pairs = wanted[pool.bridges[row]], [pool.pair(row), *choices]
        stem, key, *wrong = [pair.reversed() for pair in pairs] if bridge.reverse else pairs
        shuffled, answer = [wrong[n] for n in chance.permutation(len(wrong))], next(key_places)
        shuffled.insert(answer, key)
        question = Question(stem, tuple(shuffled), answer, f"{MACHINE_MADE}, {level.name}")
        yield GeneratedQuestion(question, bridge, level.name, seed)


def _stem_order(
    pool: PairPool, places: list[int], off_level: Array, chance: np.random.RandomState
) -> list[int]:
    """Clear pairs of the level's rarity come first, and the bridges take turns."""
    rows = chance.permutation(np.flatnonzero(np.isin(pool.bridges, places)))
    rows = rows[np.lexsort([off_level[rows], pool.is_loose[rows]])]
    turns = np.zeros(len(rows))
    for place in places:
        own = pool.bridges[rows] == place
        turns[own] = np.arange(own.sum()) + chance.random_sample()
    return rows[np.lexsort([turns, off_level[rows], pool.is_loose[rows]])].tolist()


def _even_places(choices: int, chance: np.random.RandomState) -> Iterator[int]:
    """Each place comes twice in ten questions. Once in five would give the fifth away."""
    while True:
        yield from (chance.permutation(2 * choices) % choices).tolist()
