from dataclasses import replace

import pytest

import relsim_data
from relsim_core import Pair, Question, Solver, read_questions
from relsim_core.analogy.explain.headline import headline_for
from relsim_core.analogy.explain.reason import patterns_against
from relsim_core.analogy.explain.stem_pattern import best_stem_pattern
from relsim_core.evidence.query import Query
from relsim_core.relations.reading import UNCLEAR
from relsim_core.text.pairs import choice_letter
from support.corpora import index_of

QUESTIONS = read_questions(relsim_data.QUESTIONS / "model-written-held-out.jsonl")[:40]
CUB = "cub:bear", "hoof:pony", "foal:horse"


@pytest.fixture(scope="module")
def verdicts(solvers):
    return [solvers["default"].solve(question) for question in QUESTIONS]


def test_a_bridge_score_is_the_weighted_fit_and_is_what_the_svm_is_given(verdicts):
    for verdict in filter(lambda each: each.bridges, verdicts):
        weights = [bridge.weight for bridge in verdict.bridges]
        assert weights == sorted(weights, reverse=True)
        assert len(weights) <= 3
        assert sum(weights) == pytest.approx(1)
        for choice in filter(lambda each: each.own_bridges, verdict.choices):
            score = sum(w * tried.fit for w, tried in zip(weights, choice.bridges, strict=True))
            assert choice.bridge_score == pytest.approx(score)
            given = [choice.features[f"bridge score, {end}"] for end in ("lesser", "greater")]
            assert given == pytest.approx(sorted([score, choice.stem_score]))


def test_a_stems_bridges_and_a_choices_fits_do_not_depend_on_the_other_choices(solvers, verdicts):
    for verdict in verdicts[:8]:
        question = verdict.question
        alone = solvers["default"].solve(Question(question.stem, question.choices[-1:]))
        assert alone.bridges == verdict.bridges
        assert alone.choices[0].bridges == verdict.choices[-1].bridges


def test_a_reversed_stem_has_the_same_sentence(solvers):
    forward, backward = (solvers["default"].solve(s, "a:b") for s in ("cub:bear", "bear:cub"))
    assert forward.bridges[0].sentence == "A cub is a young bear."
    assert backward.bridges[0].sentence == "A cub is a young bear."
    assert backward.bridges[0].template == "Y is a young X"


def test_the_headline_names_the_top_bridge_score_whenever_it_is_overruled(solvers):
    verdict = solvers["default"].solve(*CUB)
    assert verdict.headline == "A cub is a young bear. B fits best: “A foal is a young horse.”"
    hoof, foal = verdict.choices
    hoof = replace(hoof, contributions=hoof.contributions | {"word vectors": 9.0})
    headline = headline_for(replace(verdict, pick=0, choices=(hoof, foal)))
    assert "B, foal : horse, fits the stem's bridges best, but is overruled" in headline
    assert "the pick is A, hoof : pony, because the word vectors favour it" in headline


def test_a_headline_says_fits_best_only_of_the_top_bridge_score(verdicts):
    for verdict in filter(lambda each: each.pick is not None, verdicts):
        scores = [choice.bridge_score or 0 for choice in verdict.choices]
        assert ("overruled" in verdict.headline) == (scores[verdict.pick] < max(scores))
        assert choice_letter(verdict.pick) in verdict.headline


def test_a_stem_of_unrelated_words_has_no_bridge_that_fits(solvers):
    headline = solvers["default"].solve("pencil:ocean", *CUB).headline
    assert headline.startswith("No bridge fits pencil : ocean")


def test_a_pairs_bridge_and_its_agreement_never_contradict(verdicts):
    seen = set()
    for verdict in verdicts:
        for choice in filter(lambda each: each.agreement, verdict.choices):
            assert UNCLEAR not in (verdict.reading.relation, choice.reading.relation)
            is_same = choice.reading.relation == verdict.reading.relation
            assert is_same == (choice.agreement == "same")
            seen.add(choice.agreement)
    assert seen >= {"same", "other"}


def test_a_quoted_phrase_has_the_count_that_the_source_gives_it(solvers, verdicts):
    quotes = [quote for each in verdicts for choice in each.choices for quote in choice.quotes]
    quotes += [found.stem.quote for found in map(best_stem_pattern, verdicts) if found]
    assert {quote.is_borrowed for quote in quotes} == {True, False}
    for quote in quotes:
        assert solvers["default"].source.count(Query.parse(quote.phrase)).value == quote.count > 0


def test_a_quote_has_the_inflections_of_the_text(tmp_path):
    lines = ["Cubs are young bears."] * 2 + ["Foals are young horses."] * 3
    verdict = Solver(index_of(lines, tmp_path)).solve(*CUB)
    assert [(each.phrase, each.count) for each in verdict.choices[1].quotes] == [
        ("foals are young horses", 3)
    ]
    assert "owes nothing" not in verdict.headline


def test_the_headline_says_when_the_pick_owes_nothing_to_the_users_text(tmp_path):
    verdict = Solver(index_of(["Taxes rose in May."], tmp_path)).solve(*CUB)
    assert verdict.pick == 1
    assert f"The pick owes nothing to {verdict.source.name}" in verdict.headline


def test_patterns_that_favour_another_choice_are_said_to_be_against_the_pick(solvers):
    verdict = solvers["default"].solve(*CUB)
    hoof, foal = verdict.choices
    foal = replace(foal, contributions=foal.contributions | {"symmetries": 2.0})
    against = patterns_against(replace(verdict, pick=0, choices=(hoof, foal)))
    assert against.startswith("Against it, the corpus's patterns favour foal : horse")
    assert not patterns_against(replace(verdict, choices=(hoof, foal)))


@pytest.mark.parametrize("unknown", ["qqzx:zzqv", "qqzx:dog"])
def test_a_choice_cannot_win_for_being_unknown(solvers, unknown):
    verdict = solvers["default"].solve("puppy:dog", unknown, "hoof:pony")
    assert verdict.pick != 0
    assert (verdict.choices[0].bridge_score, verdict.choices[0].bridges[0].fit) == (None, None)
    assert solvers["default"].solve("puppy:dog", unknown, "foal:horse").pick == 1


def test_no_pick_is_certain(solvers):
    assert solvers["default"].svm.confidence([50.0, -50.0]) == 0.99


def test_the_paper_preset_has_no_bridges(solvers):
    record = solvers["paper"].solve(Pair("petal", "flower"), "page:book").to_json()
    assert (record["bridges"], record["choices"][0]["bridge_score"]) == ([], None)
    assert record["headline"] == record["reason"]
