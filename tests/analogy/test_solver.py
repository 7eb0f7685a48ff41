import doctest

import pytest

import relsim_core
from relsim_core import InputError, Solver


def test_the_three_line_example_runs():
    result = doctest.testmod(relsim_core)
    assert (result.attempted, result.failed) == (3, 0)


@pytest.mark.parametrize("preset", ["default", "paper"])
def test_an_unknown_stem_gives_no_pick_and_names_the_word_with_suggestions(solvers, preset):
    verdict = solvers[preset].solve("hammer:carpentr", "scalpel:surgeon", "ink:pen")
    assert (verdict.pick, verdict.witnesses) == (None, [])
    assert "carpentr" in verdict.reason
    (unknown,) = verdict.unknown
    assert (unknown.word, unknown.suggestions[0]) == ("carpentr", "carpenter")
    assert verdict.choices[0].decision == verdict.choices[1].decision


def test_equal_choices_tie(solvers):
    verdict = solvers["default"].solve("puppy:dog", "kitten:cat", "Kitten : Cat")
    assert verdict.pick is None
    assert "tie for the highest" in verdict.reason


def test_an_unknown_choice_does_not_stop_the_rest(solvers):
    verdict = solvers["default"].solve("puppy:dog", "qqqzz:cat", "kitten:cat")
    assert (verdict.pick, [each.word for each in verdict.unknown]) == (1, ["qqqzz"])
    assert verdict.choices[0].groups_used == ()
    assert verdict.choices[0].contributions["word vectors"] == pytest.approx(0, abs=1e-12)


def test_two_pairs_are_compared(solvers):
    alike, unlike = (solvers["default"].solve("hot:cold", c) for c in ("wet:dry", "wheel:car"))
    assert alike.choices[0].decision > 0 > unlike.choices[0].decision
    assert "looks analogous" in alike.reason
    assert "does not look analogous" in unlike.reason


def test_a_phrase_that_the_pack_lacks_is_read_by_its_head_and_says_so(solvers):
    verdict = solvers["default"].solve("rusty hammer:carpenter", "scalpel:surgeon")
    assert not verdict.unknown
    assert "read as a kind of “hammer”" in verdict.notes[0]
    assert all(each.borrowed for each in solvers["default"].patterns("rusty hammer:nail"))


def test_the_paper_preset_neither_folds_nor_borrows(solvers):
    singular, plural = (solvers["paper"].patterns(pair) for pair in ("cat:dog", "cats:dogs"))
    assert singular != plural
    assert not any(each.borrowed_count for each in singular + plural)
    assert solvers["default"].patterns("cat:dog")[0].count == pytest.approx(
        solvers["default"].patterns("cats:dogs")[0].count
    )


def test_the_verdict_says_when_the_svm_knows_another_kind_of_source(worked_folder):
    notes = Solver(worked_folder / "index", "paper").solve("ostrich:bird", "lion:cat").notes
    assert notes == ("The SVM was trained on another kind of source: a pack.",)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"preset": "best"}, "not a preset"),
        ({"parameters": {"Q": 1}}, "not a parameter"),
        ({"parameters": {"L": 99}}, "from 2 to 8"),
        ({"parameters": {"n": "ten"}}, "whole number"),
        ({"source": "no such folder"}, "does not exist"),
    ],
)
def test_bad_options_are_explained(options, cause):
    with pytest.raises(InputError, match=cause):
        Solver(**options)
