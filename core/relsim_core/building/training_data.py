"""What the bundled models learn from, without any pair that they are evaluated on."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import relsim_data
from relsim_core.building.exclusions import ExcludedPairs
from relsim_core.building.inventory import BridgeExamples, read_inventory
from relsim_core.building.made_questions import make_questions, redeal
from relsim_core.building.relation_sets import (
    Relation,
    bats_relations,
    pairs_in,
    semeval_relations,
    written_relations,
)
from relsim_core.text.pairs import Pair, Question
from relsim_core.text.questions import read_questions

WRITTEN_TAUGHT = [f"model-written-{name}.jsonl" for name in ("school", "college", "contrasts")]
WRITTEN_HARD = "model-written-hard.jsonl"
WRITTEN_HELD_OUT = "model-written-held-out.jsonl"
UNRELATED = "unrelated"
_UNTAUGHT_EVERY = 8
_UNTAUGHT_QUESTIONS = 25
_BATS_TAUGHT = 25
_BATS_QUESTIONS = 2
_UNRELATED_PAIRS = 3000


@dataclass(frozen=True)
class TrainingData:
    """The SVM must meet the relation models on pairs that they have not seen, or it will
    trust them too much. So what they are taught shares no pair with the SVM's questions."""

    relations: list[Relation]
    """Taught to the encoders and the offline model. The bridges are among them."""
    bridges: list[BridgeExamples]
    contrasts: list[Question]
    """Model-written questions that are taught to the encoders."""
    hard: list[Question]
    """Model-written, for the SVMs, and about as hard as real tests. They calibrate confidence."""
    untaught: list[Question]
    """Made from SemEval relations that are not taught at all."""
    made: list[Question]
    """Made from BATS's untaught pairs, and by dealing written answers anew."""
    excluded: ExcludedPairs = field(default_factory=ExcludedPairs)
    """What may not be taught: the evaluated pairs, and those of the SVMs' questions."""

    @property
    def questions(self) -> list[Question]:
        return [*self.hard, *self.untaught, *self.made]


def evaluated_pairs(held_out: Sequence[Question], hash_files: Sequence[Path] = ()) -> ExcludedPairs:
    ours = read_questions(relsim_data.QUESTIONS / WRITTEN_HELD_OUT)
    return ExcludedPairs.read(hash_files).plus(pairs_in([*held_out, *ours]))


def gather_training_data(semeval: Path, bats: Path, evaluated: ExcludedPairs) -> TrainingData:
    from_bats, held_out = bats_relations(bats)
    excluded = evaluated.plus(held_out)
    from_semeval = semeval_relations(semeval)
    kept_back = from_semeval[_UNTAUGHT_EVERY // 2 :: _UNTAUGHT_EVERY]
    later_pairs = [replace(each, pairs=each.pairs[_BATS_TAUGHT:]) for each in from_bats]
    untaught = make_questions([each.without(excluded) for each in kept_back], _UNTAUGHT_QUESTIONS)
    made = make_questions([each.without(excluded) for each in later_pairs], _BATS_QUESTIONS)
    hard = _written([WRITTEN_HARD], excluded)
    excluded = excluded.plus(pairs_in([*hard, *untaught, *made]))
    bridges = read_inventory()
    taught = [
        *(each for each in from_semeval if each not in kept_back),
        *(replace(each, pairs=each.pairs[:_BATS_TAUGHT]) for each in from_bats),
        *written_relations(),
        *(each.as_relation() for each in bridges),
    ]
    taught.append(_unrelated(bridges))
    return TrainingData(
        relations=[each.without(excluded) for each in taught],
        bridges=[each.without(excluded) for each in bridges],
        contrasts=_written(WRITTEN_TAUGHT, excluded),
        hard=hard,
        untaught=untaught,
        made=[*made, *redeal(hard)],
        excluded=excluded,
    )


def _unrelated(bridges: Sequence[BridgeExamples]) -> Relation:
    """Words of different pairs, so that a model learns that some pairs fit no bridge."""
    chance, pairs = random.Random(0), [pair for each in bridges for pair in each.pairs]
    drawn = (
        (chance.choice(pairs).first, chance.choice(pairs).second) for _ in range(_UNRELATED_PAIRS)
    )
    return Relation(UNRELATED, "bridges", True, tuple(Pair(*words) for words in drawn))


def _written(names: Sequence[str], excluded: ExcludedPairs) -> list[Question]:
    return [
        kept
        for name in names
        for question in read_questions(relsim_data.QUESTIONS / name, need_answers=True)
        if (kept := without_pairs(question, excluded))
    ]


def without_pairs(question: Question, excluded: ExcludedPairs) -> Question | None:
    """The question less its excluded wrong choices; None if that leaves no question."""
    right = question.choices[question.answer or 0]
    choices = excluded.remove_from(question.choices)
    if question.stem in excluded or right in excluded or len(choices) < 2:
        return None
    return replace(question, choices=choices, answer=choices.index(right))
