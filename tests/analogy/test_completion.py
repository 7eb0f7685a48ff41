import re

import numpy as np
import pytest

from relsim_core import Pair, Solver, SourceError
from relsim_core.analogy.completion import ranking
from relsim_core.analogy.completion.spelling import respellings
from relsim_core.analogy.settings import PRESETS
from relsim_core.evidence.index.source import Index
from relsim_core.evidence.query import Query
from support.corpora import index_of, sentences_with
from support.sources import Watched


def words(completion):
    return [candidate.word for candidate in completion.candidates]


def scores(completion):
    return {candidate.word: candidate.score for candidate in completion.candidates}


@pytest.mark.parametrize("source", ["index", "pack"])
@pytest.mark.parametrize(
    ("question", "expected"),
    [
        # “X is a Y” puts the adjective in the gap, as the paper's method would.
        (
            "ostrich:bird lion:?",
            {"large": 6 / 12, "cat": 8 / 10 * 6 / 12, "animal": 2 / 10 * 6 / 12},
        ),
        ("ostrich:bird ?:cat", {"lion": 8 / 16 * 6 / 12, "tiger": 8 / 16 * 6 / 12}),
        ("ostrich:? lion:cat", {"bird": 1.0}),
        ("?:bird lion:cat", {"ostrich": 1.0}),
    ],
)
def test_the_paper_preset_gives_the_worked_examples_scores(
    worked_folder, source, question, expected
):
    completion = Solver(worked_folder / source, "paper").complete(question)
    assert scores(completion) == pytest.approx(expected)
    for candidate in completion.candidates:
        pattern = "X is a Y" if candidate.word == "large" else "X is a large Y"
        assert [each.pattern for each in candidate.findings] == [pattern]
        assert candidate.equation_5 == pytest.approx(candidate.score)


def test_the_default_preset_heeds_an_indexs_patterns(worked_folder):
    completion = Solver(worked_folder / "index").complete("ostrich:bird lion:?")
    cat = next(each for each in completion.candidates[:3] if each.word == "cat")
    assert "patterns" in cat.found_by
    assert (cat.findings[0].phrase, cat.findings[0].borrowed) == ("lion is a large cat", False)


def test_words_without_vectors_are_ranked_by_equation_5(tmp_path):
    phrases = {
        "zib glorps zob": 6,
        "quib glorps quob": 3,
        "quib glorps quux": 1,
        "quib eats zeb": 9,
    }
    solver = Solver(index_of(sentences_with(phrases), tmp_path))
    completion = solver.complete("zib:zob quib:?")
    assert completion.scored_by == "equation 5"
    assert list(scores(completion).items()) == [("quob", 0.75), ("quux", 0.25)]
    assert words(solver.complete("zib:zob ?:quob")) == ["quib"]


@pytest.mark.parametrize(
    ("question", "word"),
    [
        ("paris:france rome:?", "italy"),
        ("big:small ?:slow", "fast"),
        ("teach:teacher bake:?", "baker"),
        ("walk:walked go:?", "went"),
        ("dog:dogs mouse:?", "mice"),
    ],
)
def test_plain_analogies_on_the_bundled_pack(solvers, question, word):
    completion = solvers["default"].complete(question)
    assert word in words(completion)[:5]
    shares = list(scores(completion).values())
    assert shares == sorted(shares, reverse=True)
    assert 0 < sum(shares) <= 1 + 1e-9


@pytest.mark.parametrize(
    ("question", "capital", "other_city"),
    [("japan:tokyo germany:?", "berlin", "frankfurt"), ("paris:france ?:italy", "rome", "milan")],
)
def test_definitions_tell_a_capital_from_other_cities(solvers, question, capital, other_city):
    completion = solvers["default"].complete(question)
    defined_with = {each.word: each.bridge.defining_word for each in completion.candidates}
    assert words(completion)[0] == capital
    assert defined_with[capital] == "capital" != defined_with[other_city]
    assert f"“{capital}” with “capital”" in completion.reason


def test_the_gaps_place_does_not_matter_to_the_default_preset(solvers):
    forms = ["oar:boat pedal:?", "boat:oar ?:pedal", "pedal:? oar:boat", "?:pedal boat:oar"]
    first, *others = (scores(solvers["default"].complete(form)) for form in forms)
    assert all(each == first for each in others)


def test_borrowed_patterns_are_marked_and_name_their_lenders(solvers):
    candidates = solvers["default"].complete("ostrich:bird ocelot:?").candidates
    findings = [finding for each in candidates for finding in each.findings]
    borrowed = [finding for finding in findings if finding.borrowed]
    assert 0 < len(borrowed) < len(findings)
    assert all(each.lenders and str(each).startswith("≈") for each in borrowed)
    assert all(each.found_by for each in candidates)


@pytest.mark.parametrize("question", ["calf:cow puppy:?", "ostrich:bird ?:cat"])
def test_each_phrase_stands_in_the_source_as_often_as_is_said(solvers, question):
    solver = solvers["default"]
    completion = solver.complete(question)
    findings = [finding for each in completion.candidates for finding in each.findings[:3]]
    assert {each.quote.is_borrowed for each in findings} == {True, False}
    for each in findings:
        assert solver.source.count(Query.parse(each.phrase)).value == each.quote.count > 0
        assert each.quote.is_borrowed == each.target_hits.only_borrowed
    quoted = re.findall("“(.*?)”", completion.reason.partition("The corpus says")[2])
    assert set(quoted) <= {each.phrase for each in completion.candidates[0].findings}


@pytest.mark.parametrize("preset", PRESETS)
def test_an_unknown_word_is_named_with_suggestions(solvers, preset):
    completion = solvers[preset].complete("puppy:dog kiten:?")
    (unknown,) = completion.unknown
    assert (unknown.word, completion.candidates) == ("kiten", ())
    assert "kitten" in unknown.suggestions


def test_a_guess_from_two_words_says_so(solvers):
    completion = solvers["default"].complete("zzyzzq:france rome:?")
    assert "italy" in words(completion)
    assert "guess from the other two" in completion.reason


@pytest.mark.parametrize(
    ("preset", "failing"),
    [("paper", "count"), ("paper", "contexts"), ("default", "joins"), ("default", "slot_totals")],
)
def test_a_failed_search_leaves_no_ranking(worked_folder, preset, failing):
    def fail(method, query):
        if method == failing and "lion" in str(query):
            raise SourceError("The disk has gone.")

    solver = Solver(Watched(Index(worked_folder / "index"), fail), preset)
    record = solver.complete("ostrich:bird lion:?").to_json()
    assert (record["candidates"], record["failures"]) == (None, ["The disk has gone."])
    assert record["unknown"] == []


@pytest.mark.parametrize(
    ("question", "word"),
    [
        ("man:king woman:?", "queen"),
        ("man:waiter woman:?", "waitress"),
        ("man:nephew woman:?", "niece"),
        ("france:japan paris:?", "tokyo"),
        ("?:woman king:man", "queen"),
    ],
)
def test_either_arrangement_is_answered_and_the_reason_names_it(solvers, question, word):
    completion = solvers["default"].complete(question)
    best = completion.candidates[0]
    assert best.word == word
    assert best.bridge.candidate.sentence in completion.reason
    assert best.read_as.is_swapped == completion.reason.startswith("It is read as")
    assert {each.given for each in best.findings} <= {
        best.read_as.example,
        best.read_as.example.reversed(),
    }


@pytest.mark.parametrize(
    ("question", "word", "form"),
    [
        ("go:went eat:?", "ate", "past tense"),
        ("take:took write:?", "wrote", "past tense"),
        ("walk:walked sing:?", "sang", "past tense"),
        ("go:gone eat:?", "eaten", "past participle"),
        ("go:eat went:?", "ate", "past tense"),
        ("went:going saw:?", "seeing", "-ing form"),
        ("cat:cats moose:?", "moose", "plural"),
        ("cat:cats fish:?", "fish", "plural"),
        ("cat:cats death:?", "deaths", "plural"),
        ("sheep:sheep ox:?", "oxen", "plural"),
        ("cats:cat people:?", "person", "singular"),
        ("big:biggest bad:?", "worst", "superlative"),
    ],
)
def test_inflection_keeps_the_examples_tense_and_number(solvers, question, word, form):
    completion = solvers["default"].complete(question)
    assert words(completion)[0] == word
    assert f"“{word}” is the {form} of" in completion.reason


@pytest.mark.parametrize("preset", PRESETS)
def test_an_offensive_word_is_offered_only_if_allowed_or_brought(tmp_path, preset):
    phrases = {
        "zib glorps zob": 6,
        "slut glorps zob": 6,
        "quib glorps sluts": 6,
        "quib glorps quob": 2,
    }
    solver = Solver(index_of(sentences_with(phrases), tmp_path), preset)
    assert words(solver.complete("zib:zob quib:?")) == ["quob"]
    assert words(solver.complete("zib:zob quib:?", allow_offensive=True))[0] in ("slut", "sluts")
    assert words(solver.complete("slut:zob quib:?"))[0] in ("slut", "sluts")


def test_the_bridge_moves_a_candidate_by_its_score_and_its_grammar(solvers, monkeypatch):
    tried = solvers["default"].complete("mason:stone carpenter:?").candidates
    monkeypatch.setattr(ranking, "_by_bridges", lambda candidates, lookup: candidates)
    plain = scores(solvers["default"].complete("mason:stone carpenter:?"))
    assert {each.bridge.is_grammatical for each in tried} == {True, False}
    rest = [
        np.log(each.score / plain[each.word])
        - 4 * each.bridge.score
        + 2 * (not each.bridge.is_grammatical)
        for each in tried
    ]
    assert rest == pytest.approx([rest[0]] * len(rest))
    assert sum(each.score for each in tried) == pytest.approx(sum(plain.values()))


@pytest.mark.parametrize(
    ("example", "word", "expected"),
    [
        (("quick", "quickly"), "happy", "happily"),
        (("teach", "teacher"), "run", "runner"),
        (("happiness", "happy"), "laziness", "lazy"),
        (("unable", "able"), "unkind", "kind"),
        (("load", "reload"), "build", "rebuild"),
    ],
)
def test_the_examples_change_of_spelling_is_made(example, word, expected):
    assert expected in respellings(Pair(*example), word)
