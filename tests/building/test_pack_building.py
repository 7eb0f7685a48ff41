import random

import pytest

from relsim_core.building import joins, terms
from relsim_core.building.lemmas import lemma_of
from relsim_core.building.pack import build_pack
from relsim_core.evidence.pack.source import Pack
from relsim_core.evidence.query import Query
from relsim_core.symmetric.lexicon import Lexicon
from relsim_core.symmetric.neighbours import NeighbourTable
from support.corpora import index_of

TRADES, FRUITS = ("mason", "smith", "baker", "weaver"), ("plum", "pear", "fig", "lime")


@pytest.fixture(scope="module")
def lines():
    chance, lines = random.Random(0), []
    for _ in range(150):
        (a, b), (c, d) = chance.sample(TRADES, 2), chance.sample(FRUITS, 2)
        lines += [
            f"the {a} and {b} work in a shop",
            f"we eat {c}s or {d}s when ripe, and a {c} {chance.choice(['is', 'was', 'got'])} sweet",
            f"then Mason and {chance.choice(['Jones', 'Brown'])} were elected",
            "awl: a spike that a weaver takes to work",
        ]
    return lines


@pytest.fixture(scope="module")
def lexicon(lines, tmp_path_factory):
    folder = tmp_path_factory.mktemp("trades")
    build_pack(folder / "pack", index_of(lines, folder))
    return Lexicon(Pack(folder / "pack"))


def test_neighbours_are_words_of_a_kind_and_names_are_kept_apart(lexicon):
    def nearest(sense, top):
        return {each.word for each in NeighbourTable(lexicon).of(sense)[:top]}

    assert nearest(lexicon.sense("mason"), 3) == {"smith", "baker", "weaver"}
    assert nearest(lexicon.sense("plums"), 3) == {"pear", "fig", "lime"}
    assert lexicon.sense("mason", beside_a_name=True).word == "Mason"
    assert nearest(lexicon.sense("jones"), 1) == {"Brown"}


def test_first_order_counts_add_both_orders_and_fold_inflections(lexicon, lines):
    expected = sum("figs or pears" in line or "pears or figs" in line for line in lines)
    assert lexicon.graph.links(lexicon.entry("fig"), lexicon.entry("pear")) == expected > 0
    assert lexicon.graph.links(lexicon.entry("fig"), lexicon.entry("baker")) == 0


def test_a_pruned_pack_agrees_with_its_index_wherever_it_says_it_is_exact(
    lines, tmp_path, monkeypatch
):
    monkeypatch.setattr(joins, "UNPRUNED_TOKENS", 0)
    monkeypatch.setattr(joins, "_LEAST_WORDING_PAIRS", 4)
    monkeypatch.setattr(joins, "_PART_OCCURRENCES", 500)
    monkeypatch.setattr(terms, "TUNED_CORPUS_TOKENS", 5_000)
    index = index_of(lines, tmp_path)
    build_pack(tmp_path / "pack", index)
    pack, exact, dropped = Pack(tmp_path / "pack"), 0, 0
    for words in (line.replace(",", " ,").replace(":", " :").split() for line in lines[:40]):
        for start in range(len(words) - 2):
            a, b, c = words[start : start + 3]
            for query in map(Query.parse, (f"{a} {b} {c}", f"{a} {b}", f"{a} * * * {c}")):
                if not (a.isalpha() and c.isalpha()):
                    continue
                count, truth = pack.count(query), index.count(query).value
                assert count.value == truth if count.exact else count.value <= truth, query
                exact += count.exact
                dropped += count.value < truth
    assert exact > 30
    assert dropped > 10


@pytest.mark.parametrize(
    ("word", "lemma"),
    [
        *(("mice", "mouse"), ("leaves", "leaf"), ("painted", "paint"), ("glasses", "glass")),
        *(
            ("building", "building"),
            ("ground", "ground"),
            ("news", "news"),
            ("wugglets", "wugglet"),
        ),
    ],
)
def test_inflections_fold_but_words_in_their_own_right_stay(word, lemma):
    counts = dict.fromkeys([word, lemma, "leave", "build", "grind", "new"], 10)
    assert lemma_of(word, counts) == lemma
