"""What the bundled models learn from, without any pair that they are evaluated on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import relsim_data
from relsim_core.building.made_questions import make_questions, redeal
from relsim_core.building.relation_sets import (
    Relation,
    bats_relations,
    pairs_of,
    semeval_relations,
    written_relations,
)
from relsim_core.text.pairs import Pair, Question
from relsim_core.text.questions import read_questions

WRITTEN_TRAINING = ("model-written-school.jsonl", "model-written-college.jsonl")
WRITTEN_HELD_OUT = "model-written-held-out.jsonl"
_QUESTIONS_A_RELATION = 3


@dataclass(frozen=True)
class TrainingData:
    relations: list[Relation]
    questions: list[Question]


def evaluated_pairs(held_out: Sequence[Question]) -> set[Pair]:
    return pairs_of([*held_out, *read_questions(relsim_data.QUESTIONS / WRITTEN_HELD_OUT)])


def gather_training_data(semeval: Path, bats: Path, held_out: Sequence[Question]) -> TrainingData:
    from_bats, banned = bats_relations(bats)
    banned |= evaluated_pairs(held_out)
    public = [relation.without(banned) for relation in (*semeval_relations(semeval), *from_bats)]
    written = [
        kept
        for name in WRITTEN_TRAINING
        for question in read_questions(relsim_data.QUESTIONS / name, need_answers=True)
        if (kept := without_pairs(question, banned))
    ]
    return TrainingData(
        relations=[*public, *(relation.without(banned) for relation in written_relations())],
        questions=[*written, *redeal(written), *make_questions(public, _QUESTIONS_A_RELATION)],
    )


def without_pairs(question: Question, banned: set[Pair]) -> Question | None:
    """The question less its banned wrong choices; None if that leaves no question."""
    right = question.choices[question.answer or 0]
    choices = tuple(pair for pair in question.choices if pair not in banned)
    if question.stem in banned or right in banned or len(choices) < 2:
        return None
    return replace(question, choices=choices, answer=choices.index(right))
