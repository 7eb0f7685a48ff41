from dataclasses import astuple

import numpy as np
import pytest

import relsim_data
from relsim_core.analogy.counts.word_knowledge import bundled_knowledge
from relsim_core.errors import InputError
from relsim_core.evaluation.categories import evaluate_categories, metrics_of
from relsim_core.symmetric.categories.methods import CategoryAlgorithm
from relsim_core.text.category_tables import CategoryTable, read_category_table

METALS = ("iron", "copper", "zinc", "tin", "silver", "nickel")
FEELINGS = ("joy", "anger", "sorrow", "envy", "grief", "shame")


def evaluate(table, names, counts, draws=3, **options):
    lexicon = bundled_knowledge().lexicon
    return evaluate_categories(lexicon, table, names, counts, draws, CategoryAlgorithm(), **options)


def test_an_unlabelled_word_is_wrong_and_a_missed_member():
    metrics = metrics_of(np.array([1, 1, 0, -1, 1, -1, -1, 0]), np.arange(8) < 4)
    assert astuple(metrics) == pytest.approx((4 / 8, 4 / 7, 2 / 3, 2 / 4, 2 / 8))


def test_unknown_words_stay_in_the_denominator():
    table = CategoryTable((*METALS, *FEELINGS, "qqqzzz"), {"metal": frozenset(METALS)})
    (score,) = evaluate(table, ["metal"], [4], draws=20)
    assert (score.words, score.unknown, score.mean.f1) == (13, 1, 1)
    # It is one of the nine words scored, but for the draws in which it is a seed.
    assert 8 / 9 <= score.mean.accuracy < 1
    assert score.mean.accuracy + score.mean.unlabelled == pytest.approx(1)


def test_counts_that_a_category_is_too_small_for_are_left_out():
    table = CategoryTable(METALS + FEELINGS, {"metal": frozenset(METALS)})
    assert [score.seeds for score in evaluate(table, ["metal"], [10, 12])] == [10]
    for names, counts, message in [
        (["metal"], [12], "enough words"),
        (["metal"], [3], "must be even"),
        (["gas"], [4], "There are: metal"),
    ]:
        with pytest.raises(InputError, match=message):
            evaluate(table, names, counts)


def test_the_bundled_nouns_are_sorted_well_and_the_same_each_time():
    table = read_category_table(relsim_data.FOLDER / "words" / "model-written-nouns.tsv")
    first, again, other = (
        evaluate(table, ["person", "plant", "vehicle"], [4], random_seed=seed) for seed in (0, 0, 1)
    )
    assert first == again != other
    assert first[0].mean.f1 > 0.75
