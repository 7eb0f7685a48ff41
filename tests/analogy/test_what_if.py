from dataclasses import replace

import numpy as np
import pytest

from relsim_core import InputError, Pair, Question, Solver
from relsim_core.analogy.explain.decision_surface import decisions_at, place_of, surface_through
from relsim_core.analogy.explain.term_counts import term_counts
from relsim_core.analogy.explain.what_if import (
    Scenario,
    WhatIfResult,
    consequence,
    proposed_bridges,
    suppose,
    switches,
)
from relsim_core.analogy.settings import Switch

PETAL = Question(Pair("petal", "flower"), (Pair("forest", "oak"), Pair("page", "book")))
OSTRICH = Question(Pair("ostrich", "bird"), (Pair("lion", "cat"), Pair("tiger", "animal")))
BOTH_PRESETS = pytest.mark.parametrize("preset", ["default", "paper"])


@pytest.fixture(scope="module")
def pinned(solvers):
    return {preset: solver.solve(PETAL) for preset, solver in solvers.items()}


@pytest.fixture(scope="module")
def worked(worked_folder):
    return Solver(worked_folder / "index", "paper")


def without(solver, *off, question=PETAL):
    return suppose(Scenario(replace(solver.settings, off=frozenset(off))), solver.scorer, question)


def decisions(outcome):
    return [choice.decision for choice in outcome.choices]


@BOTH_PRESETS
def test_switching_a_pattern_off_changes_every_score_by_exactly_its_term(solvers, pinned, preset):
    switch = next(each for each in switches(pinned[preset], 0) if each.kind == "pattern")
    now = without(solvers[preset], switch)
    terms = []
    for before, after in zip(pinned[preset].choices, now.choices, strict=True):
        for old, new in zip(before.scores, after.scores, strict=True):
            terms.append(sum(term.value for term in old.terms() if term.pattern == switch.name))
            assert old.value - new.value == pytest.approx(terms[-1], abs=1e-15)
    assert any(terms)


def test_no_pattern_takes_the_place_of_one_that_is_off(worked):
    first_only = Solver(worked.source, "paper", parameters={"n": 1})
    (pattern,) = first_only.solve(OSTRICH).choices[0].scores[0].given.patterns
    now = without(first_only, Switch("pattern", pattern), question=OSTRICH)
    assert now.choices[0].scores[0].given.patterns == []


@BOTH_PRESETS
def test_with_nothing_changed_nothing_moves(solvers, pinned, preset):
    now = without(solvers[preset])
    assert decisions(now) == decisions(pinned[preset])
    assert consequence(pinned[preset], now) == "No decision value moves."


def test_the_solver_itself_is_left_as_it_was(solvers, pinned):
    without(solvers["default"], Switch("group", "wordings"))
    assert decisions(solvers["default"].solve(PETAL)) == decisions(pinned["default"])


@pytest.mark.parametrize(
    ("preset", "switch"),
    [
        ("default", Switch("group", "word vectors")),
        ("default", Switch("group", "symmetries")),
        ("paper", Switch("symmetry", "T3")),
    ],
)
def test_a_group_that_is_off_contributes_nothing(solvers, pinned, preset, switch):
    before, after = pinned[preset].choices[1], without(solvers[preset], switch).choices[1]
    assert abs(before.contributions[switch.name]) > 1e-3
    assert after.contributions[switch.name] == pytest.approx(0, abs=1e-9)
    assert switch.name not in after.groups_used
    assert pinned[preset].baseline + sum(after.contributions.values()) == pytest.approx(
        after.decision
    )


def test_with_every_group_off_there_is_no_pick(solvers, pinned):
    off = [each for each in switches(pinned["default"], 1) if each.kind == "group"]
    now = without(solvers["default"], *off)
    assert decisions(now) == pytest.approx([pinned["default"].baseline] * 2)
    assert consequence(pinned["default"], now).startswith("There is no pick")


def test_a_neighbour_that_is_off_takes_back_what_it_lent(solvers, pinned):
    def borrowing(outcome):
        score = outcome.choices[1].scores[0]
        term = next(term for term in score.terms() if term.pattern == "X of a Y")
        return term_counts(score, term)[2]

    before = borrowing(pinned["default"])
    neighbour = before.loans[0].neighbours[0]
    lent = sum(loan.lent for loan in before.loans if neighbour in loan.neighbours)
    after = borrowing(without(solvers["default"], Switch("neighbour", *neighbour)))
    assert before.amount.value - after.amount.value == pytest.approx(lent)
    assert Switch("neighbour", *neighbour) in switches(pinned["default"], 1)


def test_a_shorter_pattern_length_loses_the_worked_examples_pattern(worked):
    original = Scenario(worked.settings)
    scenario = original.with_parameter("L", 4)
    assert suppose(original, worked.scorer, OSTRICH).choices[0].symmetries[0] == pytest.approx(0.4)
    assert suppose(scenario, worked.scorer, OSTRICH).choices[0].symmetries[0] == 0
    assert scenario.changes(original) == ["L = 4"]


@pytest.mark.parametrize(
    ("turns", "scores"),
    [
        ({"swap"}, [1, 1, 0.4, 0.25, 0, 0, 0, 0]),
        ({"stem", "choices"}, [0, 0, 0, 0, 0.4, 0.25, 1, 1]),
        ({"stem"}, [0] * 8),
    ],
)
def test_turning_the_pairs_permutes_the_scores_as_table_4_says(worked, turns, scores):
    now = suppose(Scenario(worked.settings, frozenset(turns)), worked.scorer, OSTRICH)
    assert now.choices[0].symmetries == pytest.approx(scores)


def test_the_default_decision_survives_a_swap(solvers, pinned):
    solver = solvers["default"]
    now = suppose(Scenario(solver.settings).turned("swap"), solver.scorer, PETAL)
    assert decisions(now) == pytest.approx(decisions(pinned["default"]))
    assert now.pick == pinned["default"].pick


def test_a_change_of_pick_is_named_with_its_lead(pinned):
    verdict = replace(pinned["default"], pick=1)
    choices = [
        replace(each, decision=value)
        for each, value in zip(verdict.choices, (0.5, 0.2), strict=True)
    ]
    now = replace(WhatIfResult.of(verdict), choices=choices, pick=0)
    assert consequence(verdict, now) == (
        "The pick changes from B to A, forest : oak, which leads by 0.30."
    )


@pytest.mark.parametrize(
    ("preset", "features"),
    [("default", ("T1", "wording cosine")), ("default", ("T2", "T7")), ("paper", ("T3", "T1"))],
)
def test_the_surface_passes_through_the_decision_value(solvers, pinned, preset, features):
    svm, choice = solvers[preset].svm, pinned[preset].choices[1]
    across, up = (np.array([value]) for value in place_of(choice, features, svm))
    found = decisions_at(choice, features, svm, preset == "default", across, up)
    assert found[0, 0] == pytest.approx(choice.decision)


def test_the_surface_is_the_svm_elsewhere_too(solvers, pinned):
    svm, choices = solvers["paper"].svm, pinned["paper"].choices
    surface = surface_through(choices[1], ("T3", "T1"), svm, False, choices)
    moved = choices[1].features | {"T3": surface.across[100], "T1": surface.up[30]}
    expected = svm.decide(np.array([list(moved.values())])).value
    assert surface.decisions[30, 100] == pytest.approx(expected)


def test_a_chosen_bridge_is_tried_alone_and_can_change_the_pick(solvers):
    solver = solvers["default"]
    verdict = solver.solve("oar:boat", "wheel:car", "hot:cold")
    own = verdict.choices[1].own_bridges[0]
    key = own.name, own.reverse
    assert key in proposed_bridges(verdict)
    now = suppose(Scenario(solver.settings).with_bridge(key), solver.scorer, verdict.question)
    assert [(each.name, each.weight) for each in now.bridges] == [(own.name, 1.0)]
    assert now.choices[1].bridge_score == now.choices[1].bridges[0].fit == own.fit
    assert [each.symmetries for each in now.choices] == [
        each.symmetries for each in verdict.choices
    ]
    assert consequence(verdict, now).startswith("The pick changes from A to B")


def test_a_chosen_bridge_that_is_overruled_says_so(solvers, pinned):
    verdict = pinned["default"]
    scenario = Scenario(verdict.settings).with_bridge(proposed_bridges(verdict)[0])
    choices = [replace(each, bridge_score=1 - n) for n, each in enumerate(verdict.choices)]
    now = WhatIfResult(scenario, (choices[0], replace(choices[1], decision=9.0)), 1, ())
    assert consequence(verdict, now).endswith("A fits your bridge best, but is overruled.")


def test_a_bridge_and_a_swap_undo_each_other(solvers):
    original, key = Scenario(solvers["default"].settings), ("part-of", False)
    assert original.turned("swap").with_bridge(key) == original.with_bridge(key)
    assert original.with_bridge(key).turned("swap") == original.turned("swap")
    assert original.with_bridge(key).with_bridge(None) == original


@BOTH_PRESETS
def test_a_bridge_that_the_models_lack_is_refused(solvers, preset):
    scenario = Scenario(solvers[preset].settings).with_bridge(("no-such-bridge", False))
    with pytest.raises(InputError, match="no bridge “no-such-bridge”"):
        suppose(scenario, solvers[preset].scorer, PETAL)
