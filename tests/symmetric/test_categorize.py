import csv
from itertools import product

import pytest

from relsim_core.analogy.counts.lookup import bundled_knowledge
from relsim_core.documents.word_lists import write_csv
from relsim_core.errors import InputError
from relsim_core.symmetric.categories.methods import GRAPHS, METHODS, Recipe
from relsim_core.symmetric.categories.seeds import Seeds
from relsim_core.symmetric.categories.sorting import Standing, categorize
from relsim_core.symmetric.lexicon import Lexicon

METALS = ["zinc", "tin", "silver", "nickel", "gold", "bronze"]
FEELINGS = ["sorrow", "envy", "fear", "grief", "shame", "hatred"]
SEEDS = Seeds(("iron", "copper"), ("joy", "anger"))
RECIPES = [Recipe(*names) for names in product(METHODS, GRAPHS)]


@pytest.fixture(scope="module")
def lexicon():
    return bundled_knowledge().lexicon


def members(sorting):
    return [each.word for each in sorting.standings(sorting.words) if each.member]


def test_a_dozen_words_are_sorted_in_any_order(lexicon):
    forwards, backwards = (categorize(lexicon, SEEDS, (METALS + FEELINGS)[::s]) for s in (1, -1))
    assert members(forwards) == METALS
    assert forwards.standings(METALS) == backwards.standings(METALS)
    assert not forwards.notices


@pytest.mark.parametrize(("words", "expected"), [(METALS, METALS), (FEELINGS, [])])
def test_a_list_may_lie_wholly_on_one_side(lexicon, words, expected):
    assert members(categorize(lexicon, SEEDS, words)) == expected


@pytest.mark.parametrize("recipe", RECIPES, ids=str)
def test_every_label_follows_from_the_votes_shown(lexicon, recipe):
    sorting = categorize(lexicon, SEEDS, METALS + FEELINGS, recipe)
    assert sorting.last_round
    for number in range(1, sorting.last_round + 1):
        for each in sorting.standings(sorting.words, number):
            votes, cut = sorting.votes(each.word, number), sorting.cut(number)
            if each.member is None:
                assert not votes
                continue
            assert sum(v.weight * v.said for v in votes) == pytest.approx(each.score, abs=1e-6)
            assert sum(v.pull for v in votes) == pytest.approx(each.score - cut, abs=1e-6)
            assert each.member == (each.score > cut)
            assert sorting.standings([each.word], each.round)[0].member == each.member
            assert sorting.standings([each.word], each.round - 1)[0].member != each.member


@pytest.mark.parametrize("recipe", RECIPES, ids=str)
@pytest.mark.parametrize("words", [None, [], ["tiger", "bird", "zebra"]])
def test_a_tiny_pack_is_enough(worked_pack, recipe, words):
    sorting = categorize(Lexicon(worked_pack), Seeds(("lion",), ("ostrich",)), words, recipe)
    assert [each.member for each in sorting.standings(["lion", "ostrich", "zebra"])] == [
        True,
        False,
        None,
    ]


def test_forms_of_one_word_share_its_standing_and_seeds_rank_at_the_ends(lexicon):
    words = ["irons", *METALS, *FEELINGS, "fears", "joy"]
    sorting = categorize(lexicon, SEEDS, words)
    scores = {each.word: each.score for each in sorting.standings(words)}
    assert scores["fear"] == scores["fears"]
    assert (scores["irons"], scores["joy"]) == (max(scores.values()), min(scores.values()))
    assert SEEDS.corrected(sorting.forms("irons"), False) == Seeds(
        ("copper",), ("joy", "anger", "irons")
    )


def test_unknown_words_are_unlabelled_and_unknown_seeds_get_suggestions(lexicon):
    sorting = categorize(lexicon, Seeds(("iron", "coppper"), ("joy",)), ["zinc", "qqqzzz"])
    assert sorting.standings(["qqqzzz"]) == [Standing("qqqzzz", None, None, None, False, False)]
    assert "“coppper” is unknown. Did you mean “copper”" in sorting.notices[0]
    assert "“qqqzzz”" in sorting.notices[-1]


def test_an_unconnected_seed_is_named(lexicon):
    seeds = Seeds(("iron", "xylophone"), ("joy",))
    sorting = categorize(lexicon, seeds, ["steel", "sorrow", "aardvark"], Recipe.named("knn"))
    assert "No label spreads from “xylophone”" in sorting.notices[0]
    assert "Reached by no label, so left unlabelled: “aardvark”" in sorting.notices[1]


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
        categorize(lexicon, seeds, METALS, Recipe.named(method))


def test_words_near_the_seeds_are_proposed(lexicon):
    sorting = categorize(lexicon, SEEDS)
    assert {"zinc", "nickel"} <= set(members(sorting))
    assert "sorrow" in set(sorting.words) - set(members(sorting))
    assert not set(SEEDS.terms) & set(sorting.words)


def test_the_export_keeps_formulas_from_running(tmp_path):
    standings = [
        Standing("=sum(a1)", None, None, None, False, False),
        Standing("café, black", False, -0.25, 2, False, True),
    ]
    write_csv(tmp_path / "list.csv", standings)
    assert list(csv.reader((tmp_path / "list.csv").read_text("utf-8-sig").splitlines()))[1:] == [
        ["'=sum(a1)", "", "", "", "no"],
        ["café, black", "no", "-0.25", "2", "no"],
    ]
    with pytest.raises(InputError, match="Cannot write"):
        write_csv(tmp_path, standings)
