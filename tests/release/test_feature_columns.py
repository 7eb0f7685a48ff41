"""Each column that the release's SVMs take, worked out by hand for teach:teacher :: act:actor.

A stored SVM knows its columns only by name, so a column must never change its meaning.
"""

from math import log, log1p, sqrt

import numpy as np
import pytest

from release.version_1 import FOLDER
from relsim_core import Pair, Solver
from relsim_core.building.pack import build_pack
from relsim_core.evidence.opening import bundled_pack
from relsim_core.relations.version_1.reader import RelationReader
from relsim_core.symmetric.antonymy import Antonymy
from support.corpora import index_of

STEM, CHOICE = Pair("teach", "teacher"), Pair("act", "actor")
WORDS = (*STEM.terms, *CHOICE.terms)
LINKS = {
    ("teach", "teacher"): 1,
    ("act", "actor"): 2,
    ("teach", "owl"): 3,
    ("teacher", "owl"): 2,
    ("act", "elk"): 4,
    ("actor", "elk"): 1,
}
PHRASES = {
    "teach zz teacher": 4,
    "teacher qq teach": 9,
    "act zz actor": 1,
    "actor zz act": 4,
    **{f"{first} and {second}": count for (first, second), count in LINKS.items()},
}
VECTORS = {
    "window": [(1, 0), (0, 1), (0.6, 0.8), (0, 1)],
    "role": [(1, 0), (0.6, 0.8), (0.8, 0.6), (0, -1)],
    "meaning": [(1, 0), (0.8, 0.6), (0, 1), (0.96, 0.28)],
}
"""Of A, B, C and D."""


class TableEncoder:
    size = "base"

    def encode(self, pairs, progress=None):
        table = {STEM: (1, 0), STEM.reversed(): (0, 1)}
        table |= {CHOICE: (0.8, 0.6), CHOICE.reversed(): (-0.8, 0.6)}
        return np.pad([table[pair] for pair in pairs], ((0, 0), (0, 126)))


@pytest.fixture(scope="module")
def pack_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("columns")
    lines = [phrase for phrase, count in PHRASES.items() for _ in range(count)]
    build_pack(folder / "pack", index_of(lines, folder))
    return folder / "pack"


@pytest.fixture
def columns(pack_folder):
    """Gives the named columns, with no borrowing and with `VECTORS` in place of the pack's."""
    svm = FOLDER / "models" / "svm-default-base.npz"
    solver = Solver(pack_folder, encoder=TableEncoder(), svm=svm, parameters={"neighbours": 0})
    lexicon = solver.knowledge.lexicon
    tables = {name: np.zeros((len(lexicon.words), 2)) for name in VECTORS}
    for name, table in tables.items():
        table[[lexicon.entry(word) for word in WORDS]] = VECTORS[name]
    lexicon.window, lexicon.role, lexicon.vectors = tables["window"], tables["role"], tables.get

    def columns(*names):
        features = solver.solve(STEM, CHOICE).choices[0].features
        return pytest.approx([features[name] for name in names], abs=1e-6)

    return columns


def both_ends(name):
    return f"{name}, lesser", f"{name}, greater"


@pytest.mark.parametrize(
    ("pairs", "scores"),
    [
        (("ostrich:bird", "lion:cat"), [8 / 10 * 6 / 12, 8 / 16 * 6 / 12, 1, 1, 0, 0, 0, 0]),
        (("bird:ostrich", "cat:lion"), [0, 0, 0, 0, 8 / 10 * 6 / 12, 8 / 16 * 6 / 12, 1, 1]),
    ],
)
def test_the_eight_scores_enter_as_logarithms(worked_folder, pairs, scores):
    solver = Solver(worked_folder / "index", "paper", svm=FOLDER / "svm" / "paper.npz")
    features = solver.solve(*pairs).choices[0].features
    expected = {f"T{n}": log(1 + 10_000 * score) for n, score in enumerate(scores, 1)}
    assert features == pytest.approx(expected)


def test_wordings_weigh_the_root_of_their_count_times_their_rarity(columns):
    rare = log(1e8 / 200)  # The bundled pack never saw “zz” or “qq”.
    common = log(1e8 / bundled_pack().wording_totals(["and"])[0])
    # Forward “zz” and “and”, then backward “zz” and “qq”.
    stem = np.array([2 * rare, common, 0, 3 * rare])
    choice = np.array([rare, sqrt(2) * common, 2 * rare, 0])
    lengths = np.linalg.norm(stem) * np.linalg.norm(choice)
    same, crossed = stem @ choice / lengths, (2 * rare) * (2 * rare) / lengths
    assert columns("wording cosine", "wording direction") == [same, same - crossed]


def test_sightings_count_both_orders(columns):
    assert columns(*both_ends("sightings")) == [log1p(1 + 2 + 4), log1p(4 + 1 + 9)]


def test_window_vectors_give_the_offsets_cosine_and_each_pairs_closeness(columns):
    offsets = (1 * 0.6 + -1 * -0.2) / (sqrt(2) * sqrt(0.4))  # (1, −1) and (0.6, −0.2)
    names = "window offsets", "window gap in closeness", "window closeness"
    assert columns(*names) == [offsets, 0.8 - 0, 0.8 + 0]


def test_role_vectors_also_compare_a_with_c_and_b_with_d(columns):
    offsets = (0.4 * 0.8 + -0.8 * 1.6) / (sqrt(0.8) * sqrt(3.2))  # (0.4, −0.8) and (0.8, 1.6)
    names = "role offsets", "role gap in closeness", "role closeness"
    assert columns(*names) == [offsets, 0.6 + 0.6, 0.6 - 0.6]
    assert columns("lesser likeness", "likeness") == [-0.8, 0.8 - 0.8]


def test_sp_links_count_the_symmetric_patterns_within_a_pair(columns):
    assert columns(*both_ends("SP links")) == [log1p(1), log1p(2)]


def test_the_sp_cosine_is_the_root_of_the_cosine_of_ppmi_vectors(columns):
    words = [*WORDS, "owl", "elk"]
    counts = np.array([[LINKS.get((a, b), 0) for b in words] for a in words])
    counts += counts.T
    totals = counts.sum(axis=1)
    shares = totals**0.75 / (totals**0.75).sum()
    ppmi = np.log(np.maximum(counts / totals[:, None] / shares, 1))
    a, b, c, d, *_ = ppmi / np.linalg.norm(ppmi, axis=1, keepdims=True)
    assert 0 < min(a @ b, c @ d) < max(a @ b, c @ d)
    assert columns(*both_ends("SP cosine")) == sorted([sqrt(a @ b), sqrt(c @ d)])


def test_sameness_is_the_cosine_of_the_meaning_vectors(columns):
    assert columns(*both_ends("sameness")) == [0.28, 0.8]


def test_antonymy_is_the_models_score_of_each_pair(columns, monkeypatch):
    def score(_, lexicon, first, second):
        return np.array([0.9 if lexicon.words[first[0]] in STEM.terms else 0.2])

    monkeypatch.setattr(Antonymy, "score", score)
    assert columns(*both_ends("antonymy")) == [0.2, 0.9]


def test_the_readers_spreads_and_guesses_are_compared_in_both_orders(columns, monkeypatch):
    def read(reader, _):
        spreads, guesses = next(outputs)
        spreads = np.pad(spreads, ((0, 0), (0, len(reader.spread.bias) - 2)))
        return np.hstack([spreads, np.pad(guesses, ((0, 0), (0, 126)))]) / sqrt(2)

    stem = [(1, 0), (0, 1)], [(1, 0), (0, 1)]
    choice = [(0.96, 0.28), (0.6, 0.8)], [(0.6, 0.8), (1, 0)]
    outputs = iter([stem, choice])
    monkeypatch.setattr(RelationReader, "read", read)
    match, crossed = sqrt((0.96 + 0.8) / 2), sqrt((0.6 + 0.28) / 2)
    names = "relation match", "relation direction", "distilled cosine", "distilled direction"
    assert columns(*names) == [match, match - crossed, (0.6 + 0) / 2, 0.3 - (1 + 0.8) / 2]


def test_the_same_affix_compares_the_changed_endings_from_their_last_letter(columns):
    # The first words both add nothing, and “-er” and “-or” share one letter of two.
    assert columns("same affix") == [1 + 1 / 2]


def test_the_encoders_vectors_are_compared_in_both_orders(columns):
    same, crossed = (0.8 + 0.6) / 2, (-0.8 + 0.6) / 2
    assert columns("encoder cosine", "encoder direction") == [same, same - crossed]
