from itertools import permutations

import numpy as np
import pytest
from sklearn.svm import SVC

from relsim_core import InputError, Solver
from relsim_core.analogy.svm.fitting import Examples, fit_svm, search_grid
from relsim_core.analogy.svm.model import Svm

GROUPS = {"a": "one", "b": "one", "c": "two", "d": "three", "e": "four"}


@pytest.fixture(scope="module")
def examples():
    """In each question of four choices, the right one lies nearest a point."""
    rows = np.random.default_rng(0).normal(2, 3, (400, 5))
    distances = np.linalg.norm(rows[:, :3] - 2, axis=1).reshape(-1, 4)
    labels = (distances == distances.min(axis=1, keepdims=True)).ravel()
    questions = np.arange(400) // 4
    return Examples(rows, labels, questions, questions)


@pytest.fixture(scope="module")
def svm(examples):
    return fit_svm(examples, GROUPS, cost=3, gamma=0.2, preset="paper", trained_on="pack")


def test_the_stored_arrays_decide_as_scikit_learn_does(examples, svm, tmp_path):
    svm.save(tmp_path / "svm.npz")
    loaded = Svm.load(tmp_path / "svm.npz")
    scale = np.maximum(examples.rows.std(axis=0), np.ptp(examples.rows, axis=0) / 5)
    standard = (examples.rows - examples.rows.mean(axis=0)) / scale
    fitted = SVC(C=3, gamma=0.2, class_weight="balanced").fit(standard, examples.labels)
    ours = [loaded.decide(row[None, :]).value for row in examples.rows[:30]]
    assert ours == pytest.approx(fitted.decision_function(standard[:30]), abs=1e-6)


def test_contributions_are_the_shapley_values_over_every_order(examples, svm):
    forms = np.array([examples.rows[0], examples.rows[0, [1, 0, 2, 3, 4]]])
    assert svm.decide(forms).value == pytest.approx(svm.values(forms).mean())

    def value(on):
        return svm.decide(np.where([group in on for group in svm.groups], forms, svm.mean)).value

    orders = list(permutations(set(GROUPS.values())))
    expected = {
        group: np.mean(
            [value(o[: o.index(group) + 1]) - value(o[: o.index(group)]) for o in orders]
        )
        for group in orders[0]
    }
    assert svm.decide(forms).contributions == pytest.approx(expected, abs=1e-10)
    assert svm.baseline == pytest.approx(value(()))


def test_ablations_are_the_decisions_with_the_other_features_missing(examples, svm):
    forms = np.array([examples.rows[0], examples.rows[0, [1, 0, 2, 3, 4]]])
    groups = [np.array(svm.groups) == group for group in dict.fromkeys(svm.groups)]
    without, alone = svm.ablations(forms)
    assert without == pytest.approx([svm.values(np.where(g, np.nan, forms)).mean() for g in groups])
    assert alone == pytest.approx([svm.values(np.where(g, forms, np.nan)).mean() for g in groups])


def test_a_silent_group_adds_nothing(examples, svm):
    row = examples.rows[:1].copy()
    row[0, 2] = np.nan
    assert svm.decide(row).contributions["two"] == pytest.approx(0, abs=1e-12)


def test_the_grid_search_passes_over_a_kernel_too_narrow_to_generalise(examples):
    best = search_grid(examples, costs=(1,), gammas=(1e4, 0.1))
    assert best.gamma == 0.1
    assert best.accuracy > 0.7


def test_a_pickle_is_refused_unopened(tmp_path):
    np.savez(tmp_path / "svm.npz", description=np.array([{"format": "x"}], dtype=object))
    with pytest.raises(InputError, match="not a RelSim SVM"):
        Svm.load(tmp_path / "svm.npz")


def test_a_model_for_other_features_is_refused(svm, tmp_path):
    svm.save(tmp_path / "svm.npz")
    with pytest.raises(InputError, match="paper preset"):
        Solver(svm=tmp_path / "svm.npz")
