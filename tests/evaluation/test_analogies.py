import csv
from dataclasses import replace
from math import log, sqrt

import numpy as np
import pytest

import relsim_data
from relsim_core import InputError, Pair, Question, Solver, SourceError, read_questions
from relsim_core.analogy.verdict import forced_credit
from relsim_core.documents.benchmark_files import write_rows
from relsim_core.evaluation.benchmark.baselines import JOINING_TERMS
from relsim_core.evaluation.benchmark.csv_rows import feature_rows, question_rows
from relsim_core.evaluation.benchmark.own_svm import train_svm
from relsim_core.evaluation.benchmark.rates import reliability_of
from relsim_core.evaluation.benchmark.scorecard import (
    ENCODER,
    OFFSET,
    SVM,
    VECTOR_SPACE,
    QuestionResult,
)
from relsim_core.evaluation.benchmark.solving import evaluate_analogies
from relsim_core.evaluation.benchmark.study import run_study
from relsim_core.evidence.index.source import Index
from relsim_core.evidence.opening import teaching_corpus
from relsim_core.text.tokens import tokenize
from support.corpora import index_of, sentences_with
from support.encoders import FakeEncoder
from support.planted import narrow_grid
from support.sources import Watched

QUESTIONS = read_questions(relsim_data.QUESTIONS / "model-written-school.jsonl")[::50]
WORKED = Question(Pair("ostrich", "bird"), (Pair("lion", "cat"), Pair("tiger", "animal")), 0)


class WithoutJoins:
    def __init__(self, source):
        self.info, self.count, self.contexts = source.info, source.count, source.contexts


@pytest.fixture(scope="module")
def evaluation(solvers):
    return evaluate_analogies(solvers["default"], QUESTIONS)


@pytest.fixture(scope="module")
def verdicts(solvers):
    return [solvers["default"].solve(question) for question in QUESTIONS]


@pytest.fixture
def worked_index(worked_folder):
    return Index(worked_folder / "index")


def test_the_picks_and_confidences_are_the_solvers(evaluation, verdicts):
    found = [(each.pick, each.confidence) for each in evaluation.scorecard.outcomes]
    assert found == [(each.pick, each.confidence) for each in verdicts]


def test_a_group_that_is_off_is_a_silent_witness(evaluation, solvers):
    svm, answer = solvers["default"].svm, evaluation.answers[0]
    for group in set(svm.groups):
        inside = np.array(svm.groups) == group
        for found, off in ((answer.without_group, inside), (answer.group_alone, ~inside)):
            forms = np.where(off, np.nan, answer.scored.forms)
            expected = [svm.decide(forms[:, place]).value for place in range(forms.shape[1])]
            assert found[group] == pytest.approx(expected, abs=1e-5)
    credits = [
        forced_credit(each.without_group["wordings"].tolist(), question.answer)
        for each, question in zip(evaluation.answers, QUESTIONS, strict=True)
    ]
    assert evaluation.scorecard.without_group["wordings"].value == pytest.approx(np.mean(credits))


def test_the_pattern_evidence_is_counted_from_the_verdicts(evaluation, verdicts):
    shared = favoured = first = 0
    picked = [verdict for verdict in verdicts if verdict.pick is not None]
    for verdict in picked:
        pick, *others = sorted(verdict.choices, key=lambda choice: -choice.decision)
        own, rivals = (
            each.contributions["symmetries"] + each.contributions["wordings"]
            for each in (pick, others[0])
        )
        shared += any(pick.symmetries)
        favoured += own > rivals
        first += all(pick.mean > other.mean for other in others)
    found = evaluation.scorecard.pattern_evidence
    assert (found.picks, found.shared) == (len(picked), shared)
    assert (found.favoured, found.ranked_first) == (favoured, first)


def test_the_offset_prefers_the_same_step_and_is_silent_on_unknown_words(solvers):
    choices = Pair("woman", "man"), Pair("man", "woman"), Pair("xqzt", "woman")
    question = Question(Pair("king", "queen"), choices, 1)
    (answer,) = evaluate_analogies(solvers["paper"], [question]).answers
    backward, forward, unknown = answer.baselines[OFFSET]
    assert (forward > 0.2, backward, unknown) == (True, pytest.approx(-forward), 0)


def test_there_are_128_different_phrases():
    assert len({tokenize(term) for term in JOINING_TERMS}) == len(JOINING_TERMS) == 64
    assert all(" ".join(tokenize(term)) == term for term in JOINING_TERMS)


@pytest.mark.parametrize("has_joins", [True, False])
def test_the_vector_space_model_is_a_cosine_of_log_counts(tmp_path, has_joins):
    phrases = {"petal of the rose": 3, "rose with petal": 1, "petal beneath the rose": 9}
    phrases |= {"page of the book": 2, "wheel with car": 4}
    source = index_of(sentences_with(phrases), tmp_path)
    if not has_joins:
        source = WithoutJoins(source)
    question = Question(Pair("petal", "rose"), (Pair("page", "book"), Pair("wheel", "car")), 0)
    (answer,) = evaluate_analogies(Solver(source, "paper"), [question]).answers
    cosine = log(4) / sqrt(log(4) ** 2 + log(2) ** 2)
    assert answer.baselines[VECTOR_SPACE] == pytest.approx([cosine, 0])


def test_picks_are_binned_by_their_confidence():
    stated = [(0.75, 0), (0.8, 0), (0.84, 0), (0.81, 1), (0.85, 0), (1.0, 1), (None, None)]
    found = reliability_of([QuestionResult(WORKED, pick, p, None) for p, pick in stated])
    assert [(each.span, each.picks, each.right.value) for each in found.bins] == [
        ("75 to 85%", 4, 0.75),
        ("85 to 95%", 1, 1),
        ("95 to 100%", 1, 0),
    ]
    assert found.near_80 == found.bins[0]
    assert found.calibration_error == pytest.approx((4 * 0.05 + 0.15 + 1) / 6)


def failing_on(word, index):
    def fail(method, query):
        if word in str(query):
            raise SourceError("The disk has gone.")

    return Solver(Watched(index, fail), "paper")


def test_a_failed_search_earns_nothing_and_is_reported(worked_index):
    broken = replace(WORKED, stem=Pair("dodo", "bird"))
    evaluation = evaluate_analogies(failing_on("dodo", worked_index), [WORKED, broken])
    card = evaluation.scorecard
    assert (card.methods[SVM].value, card.methods["T1"].value, card.abstained) == (0.5, 0.5, 1)
    assert "failed on 1 of 2 questions" in card.warning
    last = list(feature_rows(evaluation))[-1]
    assert (last["decision"], last["T1"], last[VECTOR_SPACE]) == (None, None, None)


def test_a_source_that_keeps_failing_ends_the_run(worked_index):
    with pytest.raises(SourceError, match=r"keep failing.*The disk has gone"):
        evaluate_analogies(failing_on("ostrich", worked_index), [WORKED] * 1000)


@pytest.mark.parametrize(
    ("question", "message"),
    [
        (replace(WORKED, answer=None), "Question 2, ostrich : bird, has no answer"),
        (replace(WORKED, choices=WORKED.choices[:1]), "Question 2.*only one choice"),
    ],
)
def test_a_question_that_cannot_be_marked_is_refused(solvers, question, message):
    with pytest.raises(InputError, match=message):
        evaluate_analogies(solvers["paper"], [WORKED, question])


def test_nothing_is_measured_on_the_made_up_corpus():
    with pytest.raises(InputError, match="made up"):
        evaluate_analogies(Solver(teaching_corpus(), "paper"), [WORKED])


def test_exported_text_cannot_run_in_a_spreadsheet(worked_index, tmp_path):
    question = Question(Pair("=sum(a1)", "café"), (Pair("@x", "y"), Pair("-z", "cat")), 0, "+1+1")
    evaluation = evaluate_analogies(Solver(worked_index, "paper"), [question])
    write_rows(tmp_path / "out.csv", question_rows(evaluation))
    with (tmp_path / "out.csv").open(encoding="utf-8-sig") as file:
        (row,) = csv.DictReader(file)
    assert (row["stem"], row["group"], row["key pair"]) == ("'=sum(a1) : café", "'+1+1", "'@x : y")


def test_a_study_uses_the_encoder_and_scores_it_alone(monkeypatch):
    narrow_grid(monkeypatch)
    encoder = FakeEncoder()
    evaluation = run_study(Solver(encoder=encoder), QUESTIONS[:8], folds=2)
    card, question = evaluation.scorecard, QUESTIONS[0]
    forward, backward = (
        encoder.encode([turn(pair) for pair in (question.stem, *question.choices)])
        for turn in (lambda pair: pair, Pair.reversed)
    )
    cosines = (forward[1:] @ forward[0] + backward[1:] @ backward[0]) / 2
    assert evaluation.answers[0].baselines[ENCODER] == pytest.approx(cosines, abs=1e-5)
    assert (card.encoder, "encoder" in card.without_group) == (encoder.size, True)
    assert any("borrows patterns" in each for each in card.study.departures)


def test_an_own_svm_learns_the_users_keys(solvers, evaluation, tmp_path, monkeypatch):
    narrow_grid(monkeypatch)
    odd = [
        replace(each.scored.question, answer=int(each.decisions.argmin()))
        for each in evaluation.answers
    ]
    trained = train_svm(tmp_path / "odd.npz", solvers["default"], odd)
    card = evaluate_analogies(Solver(svm=trained.model), odd).scorecard
    assert card.accuracy.value >= 0.8
    assert card.reliability.bins


def test_training_refuses_too_little_and_never_replaces_another_file(solvers, tmp_path):
    with pytest.raises(InputError, match="at least 4 questions with different stems"):
        train_svm(tmp_path / "svm.npz", solvers["paper"], QUESTIONS[:3] * 2)
    unseen = [replace(WORKED, stem=Pair(f"xq{n}z", "qqq")) for n in "abcd"]
    with pytest.raises(InputError, match="nothing to learn"):
        train_svm(tmp_path / "svm.npz", solvers["paper"], unseen)
    (tmp_path / "mine.txt").write_text("mine")
    with pytest.raises(InputError, match="exists and is not an SVM"):
        train_svm(tmp_path / "mine.txt", solvers["paper"], QUESTIONS)
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("mine.txt", "mine")]
