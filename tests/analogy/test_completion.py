import re

import numpy as np
import pytest

from relsim_core import Pair, Solver, SourceError
from relsim_core.analogy.completion.completer import complete
from relsim_core.analogy.completion.spelling import respellings
from relsim_core.analogy.counts.lookup import PairLookup
from relsim_core.analogy.counts.word_knowledge import bundled_knowledge
from relsim_core.analogy.settings import PRESETS
from relsim_core.evidence.index.source import Index
from relsim_core.evidence.opening import bundled_pack
from relsim_core.evidence.query import Query
from relsim_core.evidence.searches import Searches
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


def test_the_encoder_reranks_the_best_few(solvers):
    plain = solvers["default"].complete("oar:boat pedal:?")
    liked = {Pair("oar", "boat"), Pair("pedal", words(plain)[1])}

    class Partial:
        size = "base"

        def encode(self, pairs, progress=None):
            return np.array([[1.0 if pair in liked else -1.0] for pair in pairs])

    lookup = PairLookup(Searches(bundled_pack()), bundled_knowledge(), PRESETS["default"])
    heard = complete("oar:boat pedal:?", lookup, Partial())
    assert words(heard) == [words(plain)[1], words(plain)[0], *words(plain)[2:]]
    assert sum(scores(heard).values()) == pytest.approx(sum(scores(plain).values()))
    assert (heard.scored_by, heard.candidates[0].encoder_cosine) == ("ranker and encoder", 1.0)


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
