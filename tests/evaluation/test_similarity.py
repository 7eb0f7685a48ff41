import numpy as np
import pytest

from relsim_core import Pair
from relsim_core.evaluation.similarity import area_under_curve, deciles, evaluate_similarity
from relsim_core.symmetric.similarity import Tuning
from relsim_core.text.pair_lists import RatedPair


class Table:
    def __init__(self, scores):
        self._scores = scores

    def similarities(self, pairs):
        return np.array([self._scores.get(pair.first, np.nan) for pair in pairs], float)


def rated(ratings):
    return [RatedPair(Pair(f"w{n}", "w0"), r, "NV"[n % 2]) for n, r in enumerate(ratings)]


def test_an_unknown_pair_is_counted_and_stays_in_at_the_median():
    model = Table({"w0": 1, "w1": 2, "w2": 4, "w3": 5})
    score = evaluate_similarity(lambda _: model, rated([1, 2, 3, 4, 5]), Tuning(), [])
    assert (score.pairs, score.unknown, score.unknown_words) == (5, 1, ["w4"])
    assert score.spearman == pytest.approx(1 - 6 * (1 + 1 + 4) / (5 * 24))
    assert score.split_spearman is None


def test_each_split_chooses_the_setting_that_fits():
    def model_for(tuning):
        return Table({f"w{n}": n if tuning.beta == 4 else -n for n in range(80)})

    score = evaluate_similarity(model_for, rated(range(80)), Tuning(), ["beta"])
    assert score.tuned == [{"beta": 4}] * 10
    assert (score.spearman, score.split_spearman) == pytest.approx((-1, 1))
    assert score.by_part_of_speech == pytest.approx({"N": 1, "V": 1})


def test_tuning_on_noise_gains_nothing_on_the_test_parts():
    def model_for(tuning):
        chance = np.random.default_rng(
            [int(100 * v) for v in (tuning.alpha, tuning.beta, tuning.n)]
        )
        return Table({f"w{n}": chance.random() for n in range(200)})

    score = evaluate_similarity(model_for, rated(range(200)), Tuning(), ["alpha", "beta", "n"])
    # The best of sixty settings on the test pairs themselves would reach about 0.19.
    assert abs(score.split_spearman) < 0.07


def test_deciles_run_from_one_to_ten():
    model, among = Table({f"w{n}": n for n in range(100)}), [e.pair for e in rated(range(100))]
    assert deciles(model, [among[0], among[55], among[99], Pair("a", "b")], among) == [
        1,
        6,
        10,
        None,
    ]


def test_the_area_under_the_curve_is_the_share_of_rightly_ordered_couples():
    assert area_under_curve(np.array([3, 1, 2, 1.0]), np.array([1, 1, 0, 0], bool)) == 2.5 / 4
