"""The talk's formulas, against dense arithmetic on a corpus of nothing but patterns."""

import random

import numpy as np
import pytest

from relsim_core import Pair
from relsim_core.building.pack import build_pack
from relsim_core.evidence.pack.source import Pack
from relsim_core.symmetric.lexicon import Lexicon
from relsim_core.symmetric.models import WordModels
from relsim_core.symmetric.similarity import Tuning
from support.corpora import index_of


@pytest.fixture(scope="module")
def linked_words():
    """Pairs under “X and Y” and under “either X or Y”, within three groups of made-up words."""
    chance = random.Random(0)
    groups = [[f"{start}{a}{b}" for a in "aeiou" for b in "kmnptz"] for start in ("bl", "tr", "sn")]
    return [
        (chance.choice(["{} and {}"] * 3 + ["either {} or {}"]), *chance.sample(group, 2))
        for group in groups
        for _ in range(250)
    ]


@pytest.fixture(scope="module")
def small_models(linked_words, tmp_path_factory):
    folder = tmp_path_factory.mktemp("linked")
    build_pack(folder / "pack", index_of([p.format(x, y) for p, x, y in linked_words], folder))
    return WordModels(Lexicon(Pack(folder / "pack")))


def ppmi(counts):
    contexts = counts.sum(axis=0) ** 0.75
    expected = counts.sum(axis=1, keepdims=True) * contexts / contexts.sum()
    return np.log(np.maximum(counts / np.maximum(expected, 1e-12), 1))


def reference_scores(linked_words, words, name, tuning):
    every, opposed = np.zeros((2, len(words), len(words)))
    for pattern, x, y in linked_words:
        for cell in (words.index(x), words.index(y)), (words.index(y), words.index(x)):
            # “either X or Y” is an instance of “X or Y” too.
            every[cell] += 2 if "either" in pattern else 1
            opposed[cell] += "either" in pattern
    totals = np.maximum(every.sum(axis=1), 1)
    first_order = every / np.sqrt(np.outer(totals, totals))
    if name == "first-order":
        return first_order
    lengths = np.maximum(np.linalg.norm(ppmi(every), axis=1, keepdims=True), 1)
    vectors = (ppmi(every) - (name != "second-order") * tuning.beta * ppmi(opposed)) / lengths
    if name == "third-order":
        ranks = np.argsort(-first_order.round(6), kind="stable").argsort()
        vectors = vectors + tuning.alpha * ((first_order > 0) & (ranks < tuning.n)) @ vectors
    vectors /= np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-12)
    return vectors @ vectors.T


@pytest.mark.parametrize("name", ["first-order", "second-order", "antonym", "third-order"])
def test_scores_and_neighbours_follow_the_formulas(small_models, linked_words, name):
    tuning = Tuning(alpha=0.3, beta=0.5, n=100, patterns="published")
    words, model = small_models.lexicon.words, small_models.model(name, tuning)
    expected = reference_scores(linked_words, words, name, tuning)[words.index("blak")]
    others = [word for word in words if word[:2] in ("bl", "tr") and word != "blak"]
    scores = model.similarities([Pair("blak", word) for word in others])
    assert scores == pytest.approx([expected[words.index(word)] for word in others], abs=1e-5)
    found = model.neighbours("blak", 5)
    assert [each.score for each in found] == pytest.approx(sorted(scores)[::-1][:5], abs=1e-5)
    assert [each.score for each in found] == pytest.approx(
        [expected[words.index(each.word)] for each in found], abs=1e-5
    )


@pytest.mark.parametrize("n", [0, 1, 3])
def test_n_limits_the_neighbours_that_smooth_a_word(small_models, linked_words, n):
    tuning, words = Tuning(alpha=1, n=n, patterns="published"), small_models.lexicon.words
    expected = reference_scores(linked_words, words, "third-order", tuning)
    (score,) = small_models.model("third-order", tuning).similarities([Pair("blak", "blem")])
    assert score == pytest.approx(expected[words.index("blak"), words.index("blem")], abs=1e-5)


def test_the_joint_model_mixes_by_gamma(small_models):
    pytest.importorskip("gensim")
    tuning, pairs = Tuning(gamma=0.8), [Pair("blak", "blem"), Pair("blak", "trak")]
    joint, patterns, skipgram = (
        small_models.model(name, tuning).similarities(pairs)
        for name in ("joint", "third-order", "skip-gram")
    )
    assert joint == pytest.approx(0.8 * patterns + 0.2 * skipgram)


def test_every_model_says_when_it_does_not_know_a_word(small_models):
    for name in small_models.names:
        model = small_models.model(name)
        scores = model.similarities([Pair("blak", "zebra"), Pair("blak", "blem")])
        assert np.isnan(scores).tolist() == [True, False], name
        assert model.neighbours("zebra", 3) == []


def test_linking_phrases_are_counted_in_each_order(small_models, linked_words):
    _, x, y = linked_words[0]
    found = {p.pattern: (p.forward, p.backward) for p in small_models.linking_phrases(Pair(x, y))}
    for pattern in {p for p, *pair in linked_words if pair == [x, y]}:
        counts = linked_words.count((pattern, x, y)), linked_words.count((pattern, y, x))
        assert found[pattern.format("X", "Y")] == counts
