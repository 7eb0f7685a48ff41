import csv
from itertools import product

import pytest

from relsim_core.analogy.counts.word_knowledge import bundled_knowledge
from relsim_core.documents.word_lists import write_csv
from relsim_core.errors import InputError
from relsim_core.symmetric.categories.categorization import LabelledWord, categorize
from relsim_core.symmetric.categories.methods import GRAPHS, METHODS, CategoryAlgorithm
from relsim_core.symmetric.categories.seeds import Seeds
from relsim_core.symmetric.lexicon import Lexicon

METALS = ["zinc", "tin", "silver", "nickel", "gold", "bronze"]
FEELINGS = ["sorrow", "envy", "fear", "grief", "shame", "hatred"]
SEEDS = Seeds(("iron", "copper"), ("joy", "anger"))
RECIPES = [CategoryAlgorithm(*names) for names in product(METHODS, GRAPHS)]


@pytest.fixture(scope="module")
def lexicon():
    return bundled_knowledge().lexicon


def members(categorization):
    return [
        each.word for each in categorization.labelled_words(categorization.words) if each.member
    ]


def test_a_dozen_words_are_sorted_in_any_order(lexicon):
    forwards, backwards = (categorize(lexicon, SEEDS, (METALS + FEELINGS)[::s]) for s in (1, -1))
    assert members(forwards) == METALS
    assert forwards.labelled_words(METALS) == backwards.labelled_words(METALS)
    assert not forwards.notices


@pytest.mark.parametrize(("words", "expected"), [(METALS, METALS), (FEELINGS, [])])
def test_a_list_may_lie_wholly_on_one_side(lexicon, words, expected):
    assert members(categorize(lexicon, SEEDS, words)) == expected


@pytest.mark.parametrize("algorithm", RECIPES, ids=str)
def test_every_label_follows_from_the_votes_shown(lexicon, algorithm):
    categorization = categorize(lexicon, SEEDS, METALS + FEELINGS, algorithm)
    assert categorization.last_round
    for number in range(1, categorization.last_round + 1):
        for each in categorization.labelled_words(categorization.words, number):
            votes, cut = categorization.votes(each.word, number), categorization.cut(number)
            if each.member is None:
                assert not votes
                continue
            assert sum(v.weight * v.said for v in votes) == pytest.approx(each.score, abs=1e-6)
            assert sum(v.pull for v in votes) == pytest.approx(each.score - cut, abs=1e-6)
            assert each.member == (each.score > cut)
            assert categorization.labelled_words([each.word], each.round)[0].member == each.member
            assert (
                categorization.labelled_words([each.word], each.round - 1)[0].member != each.member
            )


@pytest.mark.parametrize("algorithm", RECIPES, ids=str)
@pytest.mark.parametrize("words", [None, [], ["tiger", "bird", "zebra"]])
def test_a_tiny_pack_is_enough(worked_pack, algorithm, words):
    categorization = categorize(
        Lexicon(worked_pack), Seeds(("lion",), ("ostrich",)), words, algorithm
    )
    assert [
        each.member for each in categorization.labelled_words(["lion", "ostrich", "zebra"])
    ] == [
        True,
        False,
        None,
    ]


def test_forms_of_one_word_share_its_standing_and_seeds_rank_at_the_ends(lexicon):
    words = ["irons", *METALS, *FEELINGS, "fears", "joy"]
    categorization = categorize(lexicon, SEEDS, words)
    scores = {each.word: each.score for each in categorization.labelled_words(words)}
    assert scores["fear"] == scores["fears"]
    assert (scores["irons"], scores["joy"]) == (max(scores.values()), min(scores.values()))
    assert SEEDS.corrected(categorization.forms("irons"), False) == Seeds(
        ("copper",), ("joy", "anger", "irons")
    )


def test_unknown_words_are_unlabelled_and_unknown_seeds_get_suggestions(lexicon):
    categorization = categorize(lexicon, Seeds(("iron", "coppper"), ("joy",)), ["zinc", "qqqzzz"])
    assert categorization.labelled_words(["qqqzzz"]) == [
        LabelledWord("qqqzzz", None, None, None, False, False)
    ]
    assert "“coppper” is unknown. Did you mean “copper”" in categorization.notices[0]
    assert "“qqqzzz”" in categorization.notices[-1]


def test_an_unconnected_seed_is_named(lexicon):
    seeds = Seeds(("iron", "xylophone"), ("joy",))
    categorization = categorize(
        lexicon, seeds, ["steel", "sorrow", "aardvark"], CategoryAlgorithm.named("knn")
    )
    assert "No label spreads from “xylophone”" in categorization.notices[0]
    assert "Reached by no label, so left unlabelled: “aardvark”" in categorization.notices[1]


@pytest.mark.parametrize(
    ("seeds", "method", "message"),
    [
        (Seeds(("Iron",), ("iron",)), "diffusion", "“iron” cannot both"),
        (Seeds(("rivers",), ("river",)), "diffusion", "“rivers” is the same word as “river”"),
        (Seeds(("coppper",), ("joy",)), "diffusion", "Did you mean “copper”.*known word"),
        (Seeds((), ("joy",)), "diffusion", "word that belongs"),
        (Seeds(("iron",)), "knn", "word that doesn’t belong"),
        (Seeds(("iron",) * 501), "diffusion", "the limit is 500"),
    ],
)
def test_unusable_seeds_are_refused(lexicon, seeds, method, message):
    with pytest.raises(InputError, match=message):
        categorize(lexicon, seeds, METALS, CategoryAlgorithm.named(method))


def test_words_near_the_seeds_are_proposed(lexicon):
    categorization = categorize(lexicon, SEEDS)
    assert {"zinc", "nickel"} <= set(members(categorization))
    assert "sorrow" in set(categorization.words) - set(members(categorization))
    assert not set(SEEDS.terms) & set(categorization.words)


def test_the_export_keeps_formulas_from_running(tmp_path):
    labelled_words = [
        LabelledWord("=sum(a1)", None, None, None, False, False),
        LabelledWord("café, black", False, -0.25, 2, False, True),
    ]
    write_csv(tmp_path / "list.csv", labelled_words)
    assert list(csv.reader((tmp_path / "list.csv").read_text("utf-8-sig").splitlines()))[1:] == [
        ["'=sum(a1)", "", "", "", "no"],
        ["café, black", "no", "-0.25", "2", "no"],
    ]
    with pytest.raises(InputError, match="Cannot write"):
        write_csv(tmp_path, labelled_words)
