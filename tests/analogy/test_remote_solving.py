"""Solving against servers on loopback: what is asked, what is spared, and what the verdict says."""

from itertools import permutations

import pytest

from relsim_core import Pair, Question, Solver
from relsim_core.analogy.method.symmetries import TABLE_4_FORMS
from relsim_core.documents.decks import QuestionSlide
from relsim_core.documents.decks.conversion import slide_from_fields, slide_to_fields
from relsim_core.documents.decks.record import Record
from relsim_core.evidence.remote import service
from relsim_core.evidence.remote.cache import clear_cache
from support.corpora import WORKED_PHRASES, sentences_with
from support.servers import Answer, InfiniGramServer, WikipediaServer

WORKED = sentences_with(WORKED_PHRASES)
QUESTION = "ostrich:bird", "lion:cat", "tiger:animal"
PRESETS = ["paper", "default"]


@pytest.fixture
def wiki():
    with WikipediaServer(WORKED) as server:
        yield server


@pytest.fixture
def web():
    lines = (
        ["lion is a large cat"] * 30 + ["lion is a large beast"] * 70 + ["it is a large cat"] * 20
    )
    with InfiniGramServer(lines) as server:
        yield server


def test_the_worked_example_has_its_scores_marked_as_estimates(wiki):
    verdict = Solver(wiki.spec, "paper").solve(*QUESTION)
    assert verdict.choices[0].symmetries == pytest.approx([0.4, 0.25, 1, 1, 0, 0, 0, 0])
    assert (verdict.pick, str(verdict.choices[0].scores[0])) == (0, "≈0.4")
    notes = " ".join(verdict.notes)
    assert "estimated" in notes
    assert "trained on another kind of source" in notes


@pytest.mark.parametrize("preset", PRESETS)
def test_a_repeated_question_sends_nothing(wiki, web, preset):
    first = Solver(wiki.spec, preset, counts=web.spec).solve(*QUESTION)
    sent = len(wiki.requests) + len(web.requests)
    again = Solver(wiki.spec, preset, counts=web.spec).solve(*QUESTION)
    assert first.searches.requests == sent == len(wiki.requests) + len(web.requests)
    assert again.to_json() == first.to_json() | {"requests": 0}
    assert again.searches.cached == again.searches.done


def test_five_choices_take_at_most_150_requests_however_much_there_is_to_ask():
    """Every pair has two pages of snippets in both orders, and more shared wordings than are
    asked for. So that few totals are shared, each pair ranks the wordings differently."""
    terms = ["oar boat", "wing bird", "fin fish", "leg horse", "wheel car", "sail ship"]
    pairs = [Pair(*each.split()) for each in terms]
    wordings = [f"{a} {b}" for a, b in permutations(["of", "the", "in", "a"], 2)][:10]
    pages = [
        f"{ordered.first} {wording} {ordered.second} p{copy % 6}"
        for shift, pair in enumerate(pairs)
        for ordered in (pair, pair.reversed())
        for rank, wording in enumerate(wordings[shift:] + wordings[:shift])
        for copy in range(56 - rank)
    ]
    with WikipediaServer(pages) as server:
        for preset in PRESETS:
            clear_cache()
            server.requests.clear()
            verdict = Solver(server.spec, preset, parameters={"G": 0}).solve(*pairs)
            assert not verdict.searches.failed
            assert sum(request.fields["sroffset"] == "500" for request in server.requests) == 12
            assert 80 < len(server.requests) <= 150
            assert "not asked" in " ".join(verdict.notes)
            own = [t for t in verdict.choices[0].scores[0].terms() if not t.target_hits.borrowed]
            own = [t for t in own if t.target_hits.value and t.given_hits.value]
            own.sort(key=lambda term: -term.given_hits.value * term.target_hits.value)
            assert [term.asked for term in own] == [True] * 3 + [False] * 7


@pytest.mark.parametrize("preset", PRESETS)
def test_table_4_holds_and_no_choice_depends_on_another(wiki, preset):
    solver, stem, choice = Solver(wiki.spec, preset), Pair("ostrich", "bird"), Pair("lion", "cat")
    given = solver.solve(stem, "tiger:cat", choice).choices[1].symmetries
    forms = (stem, choice), (choice, stem), (stem.reversed(), choice.reversed())
    for pairs, order in zip(forms, TABLE_4_FORMS, strict=False):
        assert solver.solve(*pairs).choices[0].symmetries == [given[place] for place in order]


def test_borrowing_stays_in_the_pack_and_no_ratio_mixes_sources(wiki):
    verdict = Solver(wiki.spec).solve("ostrich:bird", "lion:cat")
    sent = {word for r in wiki.requests for word in r.fields["srsearch"].strip('"~3').split()}
    assert sent == {"ostrich", "bird", "lion", "cat", "is", "a", "large"}
    terms = [term for score in verdict.choices[0].scores for term in score.shared_terms()]
    assert {term.target_hits.only_borrowed for term in terms} == {True, False}
    for term in terms:
        for above, below in (
            (term.target_hits, term.slot_hits),
            (term.given_hits, term.cooccurrences),
        ):
            assert (above.borrowed, below.borrowed) in [(0, 0), (above.value, below.value)]


def test_infini_gram_gives_the_first_ratio_and_the_contexts_give_the_second(worked_folder, web):
    verdict = Solver(worked_folder / "index", "paper", counts=web.spec).solve(*QUESTION)
    assert verdict.choices[0].symmetries[:2] == pytest.approx([30 / 100 * 6 / 12, 30 / 50 * 6 / 12])
    assert "lion a cat" not in web.queries, "A zero in the second ratio makes it pointless."
    assert "first ratio is counted by infini-gram" in " ".join(verdict.notes)


def test_a_failure_leaves_null_only_what_depends_on_it_and_a_retry_asks_only_for_that(
    wiki, monkeypatch
):
    monkeypatch.setattr(service, "_FIRST_BACK_OFF", 0)
    wiki.fault = lambda r: Answer("Oops", 500) if "tiger" in r.fields["srsearch"] else None
    solver, question = Solver(wiki.spec, "paper"), ("ostrich:bird", "tiger:cat", "lion:cat")
    verdict = solver.solve(*question)
    assert (verdict.pick, verdict.choices[0].symmetries) == (None, [None] * 4 + [0, 0, None, None])
    assert verdict.choices[1].symmetries[0] == pytest.approx(0.4)
    assert "T1, T2, T3, T4, T7, T8 of tiger : cat" in verdict.notes[0]
    wiki.heal()
    wiki.requests.clear()
    assert solver.solve(*question).choices[0].symmetries[0] == pytest.approx(0.5)
    assert all("tiger" in request.fields["srsearch"] for request in wiki.requests)


def test_choices_are_told_as_they_come(wiki):
    parts = []
    verdict = Solver(wiki.spec, "paper").solve(*QUESTION, "tiger:cat", so_far=parts.append)
    assert [(len(part.choices), part.pick) for part in parts] == [(1, None), (2, None)]
    assert parts[1].choices == verdict.choices[:2]


@pytest.mark.parametrize("recounted", [False, True])
def test_a_deck_replays_the_same_terms_with_no_server(wiki, web, recounted):
    solver = Solver(wiki.spec, counts=web.spec if recounted else None)
    question = Question(Pair("ostrich", "bird"), (Pair("lion", "cat"), Pair("tiger", "cat")))
    live = solver.solve(question)
    record = Record.of(question, solver)
    slide = slide_from_fields(slide_to_fields(QuestionSlide(question, record=record)))
    for kept, choice in zip(slide.record.verdict.choices, live.choices, strict=True):
        for replayed, score in zip(kept.scores, choice.scores, strict=True):
            assert replayed.terms() == score.terms()
