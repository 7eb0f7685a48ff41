import hashlib
from dataclasses import replace
from pathlib import Path

import pytest

import relsim_data
from relsim_core import InputError, Pair, Question, Solver, read_questions
from relsim_core.analogy.counts.word_knowledge import bundled_knowledge
from relsim_core.building import training
from relsim_core.building.bridges.distillation import distillation_pairs
from relsim_core.building.exclusions import ExcludedPairs
from relsim_core.building.inventory import read_inventory
from relsim_core.building.made_questions import make_questions
from relsim_core.building.relation_sets import Relation, in_both_orders, pairs_in
from relsim_core.building.training_data import (
    WRITTEN_HELD_OUT,
    TrainingData,
    evaluated_pairs,
    gather_training_data,
)
from relsim_core.evidence.opening import bundled_pack
from relsim_core.tasks.progress import Progress
from support.encoders import FakeEncoder


def pairs_of(questions):
    return in_both_orders(pairs_in(questions))


@pytest.fixture
def public_sets(tmp_path):
    ratings, bats = tmp_path / "semeval" / "ratings", tmp_path / "bats" / "3_Encyclopedic"
    ratings.mkdir(parents=True)
    bats.mkdir(parents=True)
    rows = "".join(f' {9 - n}.0 "whole{c}:part{c}"\n' for n, c in enumerate("abcde"))
    (ratings / "GoldRatings-2a.txt").write_text(f"# A comment\n{rows}")
    (bats / "E01 [odd].txt").write_text("".join(f"town{c}\tland{c}/realm\n" for c in "abcde"))
    (bats / "E02 [even].txt").write_text("landa\tmother_tongue/towna\n")
    return tmp_path / "semeval", tmp_path / "bats"


def test_no_evaluated_pair_is_trained_on_in_either_order(public_sets):
    written = read_questions(relsim_data.QUESTIONS / "model-written-college.jsonl")
    evaluated = [Question(Pair("parta", "wholea"), tuple(q.stem.reversed() for q in written[:20]))]
    data = gather_training_data(*public_sets, evaluated_pairs(evaluated))
    trained = pairs_of(data.questions + data.contrasts) | {
        p for each in data.relations for p in each.pairs
    }
    assert {Pair("wholeb", "partb"), Pair("townb", "landb")} <= trained
    assert not trained & pairs_of(evaluated)
    assert not trained & pairs_of(read_questions(relsim_data.QUESTIONS / WRITTEN_HELD_OUT))
    assert not trained & {Pair("landa", "mother tongue"), Pair("towna", "landa")}


def test_a_made_question_has_one_choice_of_the_stems_relation():
    relations = [
        Relation(name, name[0], False, tuple(Pair(f"{name}{c}", f"to{c}") for c in "abcdef"))
        for name in ("ab", "ac", "bd")
    ]
    questions = make_questions(relations, each=10)
    assert len(questions) == 30
    for question in questions:
        same = [pair.first[:2] == question.group for pair in question.choices]
        assert same == [place == question.answer for place in range(len(same))]
    assert any(pair.first.startswith("to") for q in questions for pair in q.choices)


def test_a_hashed_pair_is_excluded_in_either_order_and_inflected(tmp_path):
    line = hashlib.sha256(b"goose:pond").hexdigest()[:6]
    (path := tmp_path / "pairs.txt").write_text(f"\n{line.upper()} \r\n", "utf-8-sig")
    excluded = ExcludedPairs.read([path])
    assert Pair("Pond", "goose") in excluded
    assert Pair("geese", "ponds") in excluded
    assert Pair("goose", "lake") not in excluded


def test_a_file_of_plain_pairs_is_not_taken_for_hashes(tmp_path):
    (path := tmp_path / "pairs.txt").write_text("0a1b2c\ngoose:pond\n")
    with pytest.raises(InputError, match="line 2, is not 6 hex digits"):
        ExcludedPairs.read([path])


def test_trained_models_are_saved_and_learn_their_bridges(tmp_path, monkeypatch):
    for grid in ("_PAPER_GRID", "_DEFAULT_GRID"):
        monkeypatch.setattr(training, grid, ((1.0,), (0.01,)))
    wanted = "kind-of", "made-of", "opposite-adjective"
    bridges = [each for each in read_inventory() if each.bridge.name in wanted]
    taught = [
        replace(each, pairs=each.pairs[:16], bridge=replace(each.bridge, broader=None))
        for each in bridges
    ]
    asked, unseen = (
        [replace(e.as_relation(), family=e.bridge.name, pairs=e.pairs[part]) for e in bridges]
        for part in (slice(16, 31), slice(31, 46))
    )
    data = TrainingData([], taught, [], make_questions(asked, 6), [], [])
    trainer = training.Trainer(tmp_path, data, bundled_pack(), Progress())
    encoder = FakeEncoder(*(each.pairs for each in bridges))
    summaries = list(trainer.train([encoder]))
    names = ["svm-paper.npz", "svm-default.npz", "svm-default-base.npz"]
    assert [(Path(each.model).name, each.questions) for each in summaries] == [
        (name, 18) for name in names
    ]
    for solver in (
        Solver(svm=tmp_path / names[1]),
        Solver(svm=tmp_path / names[2], encoder=encoder),
    ):
        verdicts = [solver.solve(question) for question in make_questions(unseen, 5)]
        assert sum(each.pick == each.question.answer for each in verdicts) >= 10
        assert {bridge.name for each in verdicts for bridge in each.bridges} == set(wanted)


def test_no_excluded_pair_is_mined_for_distillation(monkeypatch):
    monkeypatch.setattr("relsim_core.building.bridges.distillation._NEW_PAIRS", 200)
    taught = [Relation("made up", "", False, (Pair("violin", "orchestra"),))]
    mined = distillation_pairs(TrainingData(taught, [], [], [], [], []), bundled_knowledge())
    excluded = ExcludedPairs().plus(mined[:1])
    again = distillation_pairs(
        TrainingData(taught, [], [], [], [], [], excluded), bundled_knowledge()
    )
    assert set(again) == set(mined[1:])
    assert len(again) > 5
