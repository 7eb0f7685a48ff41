from dataclasses import replace
from math import prod

import pytest

from relsim_core import Pair, Question, Solver, SourceError
from relsim_core.analogy.explain.concordance import ConcordanceLine
from relsim_core.analogy.explain.contrast import Contrast, marking, rivals
from relsim_core.analogy.explain.preset_comparison import cause_of_disagreement
from relsim_core.analogy.explain.readability import readability
from relsim_core.analogy.explain.shared_patterns import choice_patterns
from relsim_core.analogy.explain.stem_pattern import best_stem_pattern, why_no_stem_pattern
from relsim_core.analogy.explain.term_counts import term_counts
from relsim_core.analogy.method.symmetries import SYMMETRIES
from relsim_core.evidence.index.source import Index
from support.corpora import index_of, sentences_with
from support.sources import Watched

OSTRICH = "ostrich:bird", "lion:cat", "tiger:animal"


@pytest.fixture(scope="module")
def worked(worked_folder):
    return Solver(worked_folder / "index", "paper").solve(*OSTRICH)


@pytest.fixture(scope="module")
def puppy(solvers):
    return solvers["default"].solve("puppy:dog", "hoof:pony", "kitten:cat", "cow:calf")


def decided(verdict, *decisions, key=None):
    choices = (replace(c, decision=d) for c, d in zip(verdict.choices, decisions, strict=True))
    question = replace(verdict.question, answer=key)
    pick = decisions.index(max(decisions))
    return replace(verdict, choices=tuple(choices), question=question, pick=pick)


@pytest.mark.parametrize(
    "pattern",
    ["X is a large Y", "X : a young Y", "X used by a Y", "X such as Y", "X causes Y", "X of Y"],
)
def test_a_wording_that_states_a_relation_is_readable(pattern):
    assert readability(pattern) > 0


@pytest.mark.parametrize(
    "pattern",
    ["X with three Y", "X ice Y", 'X " from " Y', "X and Y", "X , Y", "X Y", "X summers and Y"],
)
def test_junk_and_bare_coordination_are_not(pattern):
    assert readability(pattern) == 0


def test_the_stems_wording_is_tried_on_each_choice(worked):
    found = best_stem_pattern(worked)
    assert found.opening == "The corpus says “ostrich is a large bird”."
    assert [(each.phrase, each.finding) for each in found.choices] == [
        ("lion is a large cat", "seen 8 times"),
        ("tiger is a large animal", "not seen"),
    ]


def test_the_wording_tried_and_the_reason_are_telling_ones(puppy):
    assert best_stem_pattern(puppy).pattern == "X : a young Y"
    assert "“X : a young Y”" in puppy.reason


def test_the_wording_tried_does_not_depend_on_the_pick(puppy):
    assert best_stem_pattern(decided(puppy, 3.0, 1.0, 2.0)) == best_stem_pattern(
        decided(puppy, 1.0, 2.0, 3.0)
    )


def test_with_only_junk_in_common_none_is_quoted(tmp_path):
    phrases = {"ant with three bee": 8, "cow with three doe": 8}
    verdict = Solver(index_of(sentences_with(phrases), tmp_path), "paper").solve(
        "ant:bee", "cow:doe"
    )
    assert verdict.choices[0].symmetries[0] > 0
    assert "with three" not in verdict.reason
    assert best_stem_pattern(verdict) is None
    assert "spells out" in why_no_stem_pattern(verdict)
    assert "no telling" in verdict.reason


def test_a_failed_search_is_not_called_unseen(worked_folder):
    def fail(method, query):
        if "tiger" in str(query):
            raise SourceError("Gone.")

    verdict = Solver(Watched(Index(worked_folder / "index"), fail), "paper").solve(*OSTRICH)
    assert best_stem_pattern(verdict).choices[1].finding == "the search failed"
    assert Contrast.of(*verdict.choices) is None


def test_the_gains_add_up_to_the_margin_and_make_the_sentence(puppy):
    this, that = (puppy.choices[place] for place in rivals(puppy))
    contrast = Contrast.of(this, that)
    assert sum(contrast.gains.values()) == pytest.approx(this.decision - that.decision)
    group = max(contrast.gains, key=contrast.gains.get)
    assert f"by {contrast.margin:.2f}, owing most to {group} (+" in contrast.sentence
    assert f"trails {this.pair} by {contrast.margin:.2f}" in Contrast.of(that, this).sentence


@pytest.mark.parametrize(
    ("key", "own", "compared", "said"),
    [
        (None, None, (1, 2), ""),
        (None, 0, (1, 0), "You answered A, hoof : pony; the app picks B, kitten : cat."),
        (1, 1, (1, 2), "Your answer matches the key. The app agrees with the key."),
        (1, 0, (1, 0), "You answered A, hoof : pony, but the key is B, kitten : cat."),
        (0, None, (0, 1), "The app disagrees with the key: it picks B, kitten : cat, not A"),
    ],
)
def test_marks_choose_the_comparison_and_are_said_plainly(puppy, key, own, compared, said):
    verdict = decided(puppy, -1.0, 1.0, 0.5, key=key)
    assert rivals(verdict, own) == compared
    assert marking(verdict, own).startswith(said)
    assert bool(marking(verdict, own)) == bool(said)


def test_shared_patterns_account_for_all_eight_scores(worked, puppy):
    shared = [str(each) for each in choice_patterns(worked.choices[0]) if each.is_shared]
    assert shared == ["lion is a large cat"]
    for choice in puppy.choices:
        added = sum(each.added for each in choice_patterns(choice))
        assert added == pytest.approx(sum(choice.symmetries))


def test_a_disagreement_of_the_presets_has_its_cause(solvers, puppy):
    paper = solvers["paper"].solve(puppy.question)
    assert "no choice shares a pattern with puppy : dog" in cause_of_disagreement(paper, puppy)
    assert cause_of_disagreement(replace(paper, pick=puppy.pick), puppy) == ""


def test_each_symmetry_hides_the_word_that_its_form_does():
    for symmetry in SYMMETRIES:
        places = symmetry.places(Pair("w", "x"), Pair("y", "z"))
        assert "{}:{} :: {}:{}".format(*("?" if p.is_hidden else p.letter for p in places)) == (
            symmetry.form
        )
        assert all("ABCD".index(p.letter) == "wxyz".index(p.word) for p in places)


def test_a_terms_queries_are_those_of_the_worked_example(worked):
    score = worked.choices[0].scores[1]
    assert [
        (each.symbol, each.query, each.own) for each in term_counts(score, score.terms()[0])
    ] == [
        ("h(p(lion, cat))", "lion is a large cat", 8),
        ("h(p(*, cat))", "* is a large cat", 16),
        ("h(p(ostrich, bird))", "ostrich is a large bird", 6),
        ("h(ostrich * * * bird)", "ostrich * * * bird", 12),
    ]


def test_a_terms_symbols_name_its_own_words_in_every_symmetry(puppy):
    for score in puppy.choices[0].scores:
        target, slot, given, _ = (each.symbol for each in term_counts(score, score.terms(1)[0]))
        assert target == "h(p({}, {}))".format(*score.target.pair.terms)
        assert given == "h(p({}, {}))".format(*score.given.pair.terms)
        assert slot == target.replace(score.hidden_word, "*")


def test_loans_add_up_to_what_was_borrowed_and_the_counts_to_the_term(puppy):
    for score in puppy.choices[1].scores:
        term = score.terms()[0]
        found = term_counts(score, term)
        for numerator in found[::2]:
            lent = sum(loan.lent for loan in numerator.loans)
            assert lent == pytest.approx(numerator.amount.borrowed)
        powers = (each.amount.value ** (-1 if each.operator == "÷" else 1) for each in found)
        assert prod(powers) == pytest.approx(term.value)


@pytest.mark.parametrize(
    ("text", "pattern", "parts"),
    [
        ("So New Delhi, in India, grew", "X , in Y", ("So", "New Delhi,", "in", "India,", "grew")),
        (
            "See the New Delhi of India now",
            "the X of Y",
            ("See the", "New Delhi", "of", "India", "now"),
        ),
        ("To New Delhi/India", "X / Y", ("to", "new delhi", "/", "india", "")),
        ("New Delhi is in old India", "X in Y", ("", "New Delhi", "is in old", "India", "")),
    ],
    ids=["punctuation", "outer word", "no space", "skips"],
)
def test_a_context_is_cut_at_the_pairs_words(tmp_path, text, pattern, parts):
    parameters = {"T": 0, "theta": 0, "n": 0}
    solver = Solver(index_of([text], tmp_path), "paper", parameters=parameters)
    score = (
        solver.solve(Question(Pair("new delhi", "india"), (Pair("a", "b"),))).choices[0].scores[0]
    )
    line = ConcordanceLine.of(solver.occurrences(score, pattern)[0], pattern)
    assert (line.before, line.first, line.between, line.second, line.after) == parts
