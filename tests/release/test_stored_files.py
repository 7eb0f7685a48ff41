"""Each file that release 0.1.0 stored opens whole. Expected values are the release's own."""

import sqlite3
from contextlib import closing
from dataclasses import asdict

import numpy as np
import pytest

from release.version_1 import assert_holds, deck_fields, recorded, relsim, without
from relsim_core import Pair, Solver
from relsim_core.analogy.completion.ranker import Ranker
from relsim_core.documents.decks import Deck, prepare_deck, read_deck, write_deck
from relsim_core.documents.reports.handout import deck_page
from relsim_core.evidence.opening import open_source
from relsim_core.evidence.query import Query
from relsim_core.evidence.saved import saved_sources
from relsim_core.relations.adapter import Adapter
from relsim_core.symmetric.antonymy import Antonymy
from support.encoders import FakeEncoder
from support.pages import Page
from support.servers import InfiniGramServer

MODELS = recorded("models")


@pytest.mark.parametrize("command", recorded("answers"))
def test_an_index_a_pack_or_a_users_svm_gives_the_same_answers(stored, command):
    expected = recorded("answers")[command]
    if command.startswith("patterns"):  # Bridges now guide what is borrowed, as they did not then.
        command += " --svm svm/default.npz"
    for line in expected:
        if line.get("confidence"):  # The release could claim certainty.
            line["confidence"] = min(line["confidence"], 0.99)
    assert_holds(relsim(command), expected)


def test_an_index_keeps_each_sentence_and_where_it_came_from(stored):
    (context,) = open_source("index").contexts(Query.parse("tiger and leopard"), 10)
    assert context.text == "Émile saw lion and tiger, tiger and leopard, for $12."
    assert "more.jsonl" in context.origin


def test_text_can_be_added_to_an_index(stored):
    relsim("index add index input/added.txt")
    # Six of the lions are in the first text, and one in the second.
    assert relsim("count 'lion is a large cat' --source index")[0]["count"] == 7
    assert relsim("count 'lynx is a small cat' --source index")[0]["count"] == 1


def test_an_encoders_svm_and_known_pairs_give_the_same_verdict(stored):
    solver = Solver(svm="models/svm-default-base.npz", encoder=FakeEncoder())
    assert_holds(solver.solve("puppy:dog", "kitten:cat", "nest:robin").to_json(), MODELS["encoder"])


def test_an_adapter_has_the_same_weights(stored):
    adapter = Adapter.load(stored / "models" / "adapter-base.npz")
    matrices = {name: each.tolist() for name, each in adapter.matrices.items()}
    assert_holds({**asdict(adapter), "matrices": matrices}, MODELS["adapter"])


def test_a_completion_ranker_gives_the_same_scores(stored):
    ranker = Ranker.load(stored / "models" / "completion.npz")
    scores = ranker.scores({"a": np.array([-1.0, 0, 2]), "b": np.array([1.0, 3, 0])})
    assert_holds(scores.tolist(), MODELS["ranker"])


def test_an_antonymy_model_gives_the_same_scores(stored):
    model = Antonymy.load(stored / "models" / "antonymy.npz")
    pairs = [Pair("lion", "tiger"), Pair("ostrich", "bird")]
    scores = model.of_pairs(Solver("pack").knowledge.lexicon, pairs)
    assert_holds(scores.tolist(), MODELS["antonymy"])


def test_the_list_of_sources_has_every_field(stored):
    assert [(s.name, s.address, s.counts, s.contact) for s in saved_sources()] == [
        ("Émile's texts", f"{stored.as_posix()}/index", "", ""),
        ("A pack with counts", f"{stored.as_posix()}/pack", "infini-gram:http://127.0.0.1:9/", ""),
        ("A wiki", "wikipedia:http://127.0.0.1:9/w/api.php", "", "me@example.org"),
    ]


@pytest.mark.parametrize("command", recorded("cached-replies"))
def test_cached_replies_answer_without_a_request(stored, command):
    old_url, expected = recorded("cached-replies")[command]
    cache = sqlite3.connect(stored / "home" / "cache" / "replies-1.sqlite")
    with InfiniGramServer([]) as server:
        with closing(cache), cache:  # Replies are kept under the server's URL, which has a port.
            cache.execute(
                "UPDATE replies SET server = replace(server, ?, ?)", (old_url, server.url)
            )
        assert_holds(relsim(command.replace("SERVER", server.url)), expected)
        assert server.requests == []


def test_a_deck_loses_nothing_when_it_is_saved_again(stored):
    write_deck(read_deck(stored / "lecture.relsim"), stored / "again.relsim")
    always_empty = {"sense", "scores"}
    expected = without(deck_fields(stored / "lecture.relsim"), always_empty)
    assert_holds(deck_fields(stored / "again.relsim"), expected | {"version": 3})
    assert read_deck(stored / "again.relsim") == read_deck(stored / "lecture.relsim")


def test_a_decks_questions_keep_their_verdicts(stored):
    slides = prepare_deck(read_deck(stored / "lecture.relsim")).slides
    for place, expected in recorded("deck").items():
        assert_holds(slides[int(place)].record.verdict.to_json(), expected, f"slide {place}")
    assert slides[-1].record.verdict.pick == 1  # It was saved unsolved: ostrich:bird :: lion:cat.


def test_a_decks_handout_shows_every_kind_of_slide(stored):
    relsim("report --file lecture.relsim --out handout.html")
    page = Page((stored / "handout.html").read_text(encoding="utf-8"))
    for text in ("Every kind of slide", "Süß <b>analogies</b>", "X is a young Y", "polar bear"):
        assert text in page.text
    assert page.tags.count("img") == 3


def test_a_decks_handout_shows_the_reasons_and_readings_that_it_recorded(stored):
    slides = read_deck(stored / "lecture.relsim").slides
    solved = tuple(slide for slide in slides if getattr(slide, "record", None))
    text = Page(deck_page(Deck("", solved))).text
    expected = recorded("deck").values()
    readings = [each["reading"]["relation"] for each in expected if each["reading"]]
    assert readings
    for said in *readings, *(each["reason"] for each in expected):
        assert said in text
    assert "bridge score" not in text.lower()
