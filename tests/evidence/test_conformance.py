"""What every source must do, as far as it claims to. A new one joins by a line in `SOURCES`."""

import random
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import product

import pytest

from relsim_core.building.pack import build_pack
from relsim_core.errors import UnanswerableError
from relsim_core.evidence.opening import open_source
from relsim_core.evidence.pack.source import Pack
from relsim_core.evidence.query import Query, Wildcard
from relsim_core.evidence.source import Count, JoinSource, Side
from support import reference
from support.cluster import loaded, needs_cluster
from support.corpora import index_of, random_sentences
from support.servers import InfiniGramServer, WikipediaServer

WORDS = ("ant", "bee", "cow", "doe", "elk")
SENTENCES = [*random_sentences(1, sentences=400), ["fox", "gnu"], ["hen", "ibis"]]
LINES = [" ".join(sentence) for sentence in SENTENCES]


def _pack(folder, _):
    build_pack(folder / "pack", index_of(LINES, folder))
    return Pack(folder / "pack")


def _wikipedia(_, servers):
    return open_source(servers.enter_context(WikipediaServer(LINES)).spec)


def _infini_gram(_, servers):
    written = [line.replace(" ,", ",") for line in LINES]
    return open_source("bundled", counts=servers.enter_context(InfiniGramServer(written)).spec)


@dataclass(frozen=True)
class Claims:
    open: Callable
    unit: str = "occurrences"
    gaps: bool = True
    """Whether it counts a query with a gap exactly."""
    punctuation: bool = True
    contexts: bool = True
    joins: bool = True


SOURCES = {
    "index": Claims(lambda folder, _: index_of(LINES, folder)),
    "pack": Claims(_pack),
    "wikipedia": Claims(_wikipedia, "pages", gaps=False, punctuation=False, joins=False),
    "infini-gram": Claims(_infini_gram, gaps=False, contexts=False, joins=False),
    "opensearch": Claims(
        lambda folder, _: open_source(loaded(LINES, folder)), "sentences", joins=False
    ),
}


def those_with(*abilities):
    names = [name for name in SOURCES if all(getattr(SOURCES[name], each) for each in abilities)]
    marked = [pytest.param(n, marks=[needs_cluster] * (n == "opensearch")) for n in names]
    return pytest.mark.parametrize("name", marked)


@pytest.fixture(scope="module")
def opened():
    with ExitStack() as servers:
        yield {}, servers


@pytest.fixture
def source(name, opened, tmp_path_factory):
    sources, servers = opened
    if name not in sources:
        sources[name] = SOURCES[name].open(tmp_path_factory.mktemp(name), servers)
    return sources[name]


@pytest.fixture
def true_count(name):
    """In the source's unit. Each page is one sentence, in which words are all that is searched."""
    claims = SOURCES[name]

    def count(text, by_words=False):
        sentences = [[t for t in each if t != ","] for each in SENTENCES] if by_words else SENTENCES
        if claims.unit == "occurrences":
            return reference.count(text.split(), sentences)
        return sum(bool(reference.placements(text.split(), each)) for each in sentences)

    return count


@those_with()
def test_it_states_its_unit_and_limits(source, name):
    assert source.info.unit == SOURCES[name].unit
    assert source.info.limits.endswith(".")


@those_with()
@pytest.mark.parametrize("shape", ["{} {}", "{} cow {}"])
def test_a_phrase_is_counted_exactly(source, name, true_count, shape):
    for words in product(WORDS, repeat=2):
        text = shape.format(*words)
        truth = true_count(text, by_words=not SOURCES[name].punctuation)
        assert source.count(Query.parse(text)) == Count(truth), text


@those_with("gaps")
@pytest.mark.parametrize("shape", ["{} * {}", "{} * * {}", "{} * * * {}", "{} * , * {}"])
def test_two_words_and_what_lies_between_are_counted_exactly(source, true_count, shape):
    for words in product(WORDS, repeat=2):
        text = shape.format(*words)
        assert source.count(Query.parse(text)) == Count(true_count(text)), text


@those_with()
def test_a_wildcard_at_either_end_changes_nothing(source, name, true_count):
    for text in ("ant", "ant ,", ", bee", "ant bee cow"):
        count = source.count(Query.parse(f"* {text} * *"))
        assert count == source.count(Query.parse(text))
        assert count.value
        if SOURCES[name].punctuation:
            assert count == Count(true_count(text))


@those_with()
def test_letter_case_is_ignored(source):
    assert source.count(Query.parse("FOX Gnu")) == Count(1)


@those_with("gaps")
def test_a_match_never_crosses_a_sentence_end(source):
    assert source.count(Query.parse("gnu * * * hen")).value == 0


@those_with()
def test_any_query_is_answered_rightly_or_hedged_or_refused(source, name, true_count):
    chance, exact, claims = random.Random(2), 0, SOURCES[name]
    for _ in range(120 if source.info.hosts else 400):
        slots = [*chance.choices([*WORDS, ",", "*", "*", "yak"], k=chance.randint(0, 6)), "ant"]
        chance.shuffle(slots)
        try:
            count = source.count(Query.parse(text := " ".join(slots)))
        except UnanswerableError:
            continue
        # With whole pages for snippets, and all of them seen, an estimate is right too.
        truth = true_count(text, by_words=count.exact and not claims.punctuation)
        assert count.value == truth if count.exact or count.estimated else count.value <= truth, (
            text
        )
        exact += count.exact
    assert exact > (40 if source.info.hosts else 150)


@those_with("gaps")
def test_a_wording_is_counted_between_any_two_words(source):
    query = Query((Wildcard.WORD, ",", "bee", Wildcard.WORD))
    phrases = [[a, ",", "bee", b] for a, b in product(WORDS, repeat=2)]
    times = [sum(reference.count(phrase, [each]) for phrase in phrases) for each in SENTENCES]
    truth = sum(times if source.info.unit == "occurrences" else map(bool, times))
    assert source.count(query) == Count(truth)
    assert 2 <= source.count(query, enough=2).value <= truth


@those_with("contexts")
def test_contexts_add_up_to_the_count_and_hold_the_match(source, true_count):
    contexts = source.contexts(Query.parse("ant * * * elk"), 10_000)
    assert sum(context.times for context in contexts) == true_count("ant * * * elk")
    for context in contexts:
        match = context.tokens[context.start : context.end]
        assert (match[0], match[-1]) == ("ant", "elk")
        assert len(match) <= 5
        assert " ".join(match) in context.text
        assert context.origin


@those_with("contexts")
@pytest.mark.parametrize("side", Side)
def test_contexts_show_the_words_that_fill_a_gap(source, true_count, side):
    query = Query(
        ("doe", ",", Wildcard.WORD) if side is Side.FIRST else (Wildcard.WORD, ",", "doe")
    )
    found = dict.fromkeys(WORDS, 0)
    for context in source.contexts(query, 10_000):
        found[context.tokens[context.start + query.slots.index(Wildcard.WORD)]] += context.times
    truth = {word: true_count(str(query).replace("<word>", word)) for word in WORDS}
    if source.info.unit == "occurrences":
        assert found == truth
    else:  # A sentence shows only its first match.
        assert all(truth[word] / 2 < found[word] <= truth[word] for word in WORDS)


@those_with("contexts")
def test_contexts_keep_to_the_limit(source):
    assert len(source.contexts(Query.parse("ant * * * elk"), 3)) == 3
    assert source.contexts(Query.parse("ant * yak"), 3) == []


@those_with()
def test_threads_get_the_same_counts(source, name, true_count):
    shape = "{} * * {}" if SOURCES[name].gaps else "{} {}"
    texts = [shape.format(a, b) for a, b in product(WORDS, repeat=2)] * 4
    with ThreadPoolExecutor(4) as pool:
        counts = list(pool.map(lambda text: source.count(Query.parse(text)).value, texts))
    assert counts == [true_count(text, not SOURCES[name].punctuation) for text in texts]


@those_with("joins")
def test_joins_add_up_the_forms_of_each_term(source, true_count):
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


@those_with("joins")
@pytest.mark.parametrize("side", Side)
def test_slot_totals_count_a_wording_beside_a_term_whatever_lies_beyond(source, true_count, side):
    wordings = ["", ",", "bee", "cow doe", "yak"]
    totals = source.slot_totals([["ant", "elk"]], side, wordings)
    shape = "{term} {wording}" if side is Side.FIRST else "{wording} {term}"
    assert totals[0].tolist() == [
        sum(true_count(shape.format(term=term, wording=wording)) for term in ("ant", "elk"))
        for wording in wordings
    ]
