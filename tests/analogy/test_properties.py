"""What holds for every question solved."""

import random

import pytest

import relsim_data
from relsim_core import Pair, Question, read_questions

QUESTIONS = [
    *random.Random(0).sample(
        read_questions(relsim_data.QUESTIONS / "model-written-school.jsonl"), 12
    ),
    Question(Pair("teach", "teacher"), (Pair("sing", "singer"), Pair("zzyqx", "cat"))),
    Question(Pair("ice cream", "spoon"), (Pair("paris", "turkey"), Pair("soup", "soup"))),
]

pytestmark = [
    pytest.mark.parametrize("preset", ["default", "paper"]),
    pytest.mark.parametrize("question", QUESTIONS, ids=lambda question: str(question.stem)),
]

TABLE_4 = {"swapped": "34127856", "reversed": "56781234", "both": "78563412"}


def test_swapping_and_reversing_permute_the_scores_as_table_4_says(solvers, preset, question):
    for choice in question.choices[:2]:
        stem = question.stem
        forms = {
            "swapped": (choice, stem),
            "reversed": (stem.reversed(), choice.reversed()),
            "both": (choice.reversed(), stem.reversed()),
        }
        # A pair that is its own reverse meets a bridge and its reverse as float32 sums in two
        # orders, which some processors round differently.
        rounding = 1e-6 if choice == choice.reversed() else 1e-9
        (original,) = solvers[preset].solve(stem, choice).choices
        for name, pairs in forms.items():
            (changed,) = solvers[preset].solve(*pairs).choices
            assert changed.symmetries == [original.symmetries[int(t) - 1] for t in TABLE_4[name]]
            if preset == "default":
                assert changed.decision == pytest.approx(original.decision, abs=rounding)


def test_a_decision_does_not_depend_on_the_other_choices(solvers, preset, question):
    solver = solvers[preset]
    together = [choice.decision for choice in solver.solve(question).choices]
    backwards = solver.solve(question.stem, *question.choices[::-1]).choices
    alone = [solver.solve(question.stem, pair).choices[0] for pair in question.choices]
    assert together == [choice.decision for choice in backwards[::-1]]
    assert together == [choice.decision for choice in alone]


def test_the_baseline_plus_the_contributions_is_the_decision(solvers, preset, question):
    verdict = solvers[preset].solve(question)
    for choice in verdict.choices:
        total = verdict.baseline + sum(choice.contributions.values())
        assert total == pytest.approx(choice.decision, abs=1e-9)


def test_the_pick_is_the_one_highest_decision_or_there_is_none(solvers, preset, question):
    verdict = solvers[preset].solve(question)
    decisions = [choice.decision for choice in verdict.choices]
    if decisions.count(max(decisions)) == 1:
        assert verdict.pick == decisions.index(max(decisions))
        assert verdict.reason.startswith(str(question.choices[verdict.pick]))
    else:
        assert verdict.pick is None
        assert verdict.reason.startswith("No pick")
