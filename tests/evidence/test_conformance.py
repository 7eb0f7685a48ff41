"""What every source must do. A new source joins by adding a line to `SOURCES`."""

import random
from concurrent.futures import ThreadPoolExecutor
from itertools import product

import pytest

from relsim_core.building.pack import build_pack
from relsim_core.errors import UnanswerableError
from relsim_core.evidence.pack.source import Pack
from relsim_core.evidence.query import Query, Wildcard
from relsim_core.evidence.source import Count, JoinSource, Side
from support import reference
from support.corpora import index_of, random_sentences

WORDS = ("ant", "bee", "cow", "doe", "elk")
SENTENCES = [*random_sentences(1, sentences=400), ["fox", "gnu"], ["hen", "ibis"]]
LINES = [" ".join(sentence) for sentence in SENTENCES]


def _pack(folder):
    build_pack(folder / "pack", index_of(LINES, folder))
    return Pack(folder / "pack")


SOURCES = {
    "index": lambda folder: index_of(LINES, folder),
    "pack": _pack,
}


@pytest.fixture(scope="module", params=SOURCES)
def source(request, tmp_path_factory):
    return SOURCES[request.param](tmp_path_factory.mktemp(request.param))


def true_count(text):
    return reference.count(text.split(), SENTENCES)


def test_it_states_its_unit_and_limits(source):
    assert source.info.unit == "occurrences"
    assert source.info.limits.endswith(".")


@pytest.mark.parametrize(
    "shape", ["{} {}", "{} * {}", "{} * * {}", "{} * * * {}", "{} cow {}", "{} * , * {}"]
)
def test_two_words_and_what_lies_between_are_counted_exactly(source, shape):
    for words in product(WORDS, repeat=2):
        text = shape.format(*words)
        assert source.count(Query.parse(text)) == Count(true_count(text)), text


def test_a_wildcard_at_either_end_changes_nothing(source):
    for text in ("ant", "ant ,", ", bee", "ant bee cow"):
        expected = Count(true_count(text))
        assert expected.value
        assert source.count(Query.parse(f"* {text} * *")) == expected


def test_letter_case_is_ignored(source):
    assert source.count(Query.parse("ANT * Bee")).value == true_count("ant * bee")


def test_a_match_never_crosses_a_sentence_end(source):
    assert source.count(Query.parse("fox gnu")).value == 1
    assert source.count(Query.parse("gnu * * * hen")).value == 0


def test_any_query_is_answered_rightly_or_bounded_or_refused(source):
    chance, exact = random.Random(2), 0
    for _ in range(400):
        slots = [*chance.choices([*WORDS, ",", "*", "*", "yak"], k=chance.randint(0, 6)), "ant"]
        chance.shuffle(slots)
        try:
            count = source.count(Query.parse(" ".join(slots)))
        except UnanswerableError:
            continue
        truth = reference.count(slots, SENTENCES)
        assert count.value == truth if count.exact else count.value <= truth, slots
        exact += count.exact
    assert exact > 150


def test_a_wording_is_counted_between_any_two_words(source):
    query = Query((Wildcard.WORD, ",", "bee", Wildcard.WORD))
    truth = sum(true_count(f"{a} , bee {b}") for a, b in product(WORDS, repeat=2))
    assert source.count(query) == Count(truth)
    assert 2 <= source.count(query, enough=2).value <= truth


def test_contexts_add_up_to_the_count_and_hold_the_match(source):
    contexts = source.contexts(Query.parse("ant * * * elk"), 10_000)
    assert sum(context.times for context in contexts) == true_count("ant * * * elk")
    for context in contexts:
        match = context.tokens[context.start : context.end]
        assert (match[0], match[-1]) == ("ant", "elk")
        assert len(match) <= 5
        assert " ".join(match) in context.text
        assert context.origin


@pytest.mark.parametrize("side", Side)
def test_contexts_show_the_words_that_fill_a_gap(source, side):
    query = Query(
        ("doe", ",", Wildcard.WORD) if side is Side.FIRST else (Wildcard.WORD, ",", "doe")
    )
    found = dict.fromkeys(WORDS, 0)
    for context in source.contexts(query, 10_000):
        found[context.tokens[context.start + query.slots.index(Wildcard.WORD)]] += context.times
    assert found == {word: true_count(str(query).replace("<word>", word)) for word in WORDS}


def test_contexts_keep_to_the_limit(source):
    assert len(source.contexts(Query.parse("ant * * * elk"), 3)) == 3
    assert source.contexts(Query.parse("ant * yak"), 3) == []


def test_threads_get_the_same_counts(source):
    texts = [f"{a} * * {b}" for a, b in product(WORDS, repeat=2)] * 4
    with ThreadPoolExecutor(4) as pool:
        counts = list(pool.map(lambda text: source.count(Query.parse(text)).value, texts))
    assert counts == [true_count(text) for text in texts]


def test_joins_add_up_the_forms_of_each_term(source):
    assert isinstance(source, JoinSource)
    firsts, seconds = [["ant", "bee"], ["cow"], ["yak"]], [["doe"], ["ant", "doe"]]
    joins = source.joins(firsts, seconds)
    for (i, first), (j, second) in product(enumerate(firsts), enumerate(seconds)):
        forms = list(product(first, second))
        assert joins.cooccurrences[i, j] == sum(true_count(f"{a} * * * {b}") for a, b in forms)
        for number, wording in enumerate(joins.wordings):
            rows = (joins.first == i) & (joins.second == j) & (joins.wording == number)
            assert joins.count[rows].sum() == sum(
                true_count(f"{a} {wording} {b}") for a, b in forms
            )


@pytest.mark.parametrize("side", Side)
def test_slot_totals_count_a_wording_beside_a_term_whatever_lies_beyond(source, side):
    wordings = ["", ",", "bee", "cow doe", "yak"]
    totals = source.slot_totals([["ant", "elk"]], side, wordings)
    shape = "{term} {wording}" if side is Side.FIRST else "{wording} {term}"
    assert totals[0].tolist() == [
        sum(true_count(shape.format(term=term, wording=wording)) for term in ("ant", "elk"))
        for wording in wordings
    ]
