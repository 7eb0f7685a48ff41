import json
import re
from dataclasses import replace

import pytest

from relsim_core import Pair, Question, Solver, SourceError
from relsim_core.analogy.explain.reason import reason_for
from relsim_core.cli import main
from relsim_core.documents import decks
from relsim_core.documents.reports import verdict_fragment, verdicts_page
from relsim_core.documents.reports.handout import deck_page
from relsim_core.evidence.index.source import Index
from relsim_core.evidence.query import Query
from support.corpora import index_of
from support.pages import Page
from support.sources import Watched

AWKWARD = "<b>x</b> =1+1 50%_x <script>alert(1)</script> {{ 7 * 7 }}"
QUESTIONS = "petal:flower :: page:book\n\noar:boat :: pedal:bike\n"


@pytest.fixture
def report(tmp_path, capsys):
    def report(file, *options, out=tmp_path / "page.html"):
        status = main(["report", "--file", str(file), "--out", str(out), "--json", *options])
        return status, capsys.readouterr(), out

    return report


def test_the_worked_example_shows_the_papers_numbers(worked_folder):
    solver = Solver(worked_folder / "index", "paper")
    verdict = solver.solve("ostrich:bird", "lion:cat", "tiger:animal")
    page = Page(verdicts_page([verdict], "Worked", solver.occurrences))
    assert page.shown("rs-heat")[0][:8] == ["0.4", "0.25", "1", "1", "0", "0", "0", "0"]
    assert page.values("rs-terms") == [[6, 6, 8, 8, 1]]
    assert "lion is a large cat" in page.text.lower()
    for *parts, decision in page.values("rs-contributions"):
        assert sum(parts) == pytest.approx(decision)
    *gains, (margin,) = page.values("rs-margin")
    (first,), (second,) = page.values("rs-decisions")
    assert sum(gain for (gain,) in gains) == pytest.approx(margin) == abs(first - second)


def test_the_page_holds_the_numbers_that_json_prints(tmp_path, capsys, report):
    (file := tmp_path / "quiz.txt").write_text(QUESTIONS)
    main(["solve", "--file", str(file), "--json"])
    printed = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    status, said, out = report(file)
    assert (status, json.loads(said.out)["questions"]) == (0, 2)
    page = Page(out.read_text(encoding="utf-8"))
    choices = [(each["baseline"], choice) for each in printed for choice in each["choices"]]
    assert page.values("rs-heat") == [[*c["symmetries"], c["mean"]] for _, c in choices]
    assert page.values("rs-contributions") == [
        [baseline, *c["contributions"].values(), c["decision"]] for baseline, c in choices
    ]


@pytest.fixture(scope="module")
def bridged(solvers):
    return solvers["default"].solve("calf:cow", "kitten:cat", "qqzx:zzqv", "petal:flower")


@pytest.mark.parametrize("render", [lambda v: verdicts_page([v], "Quiz"), verdict_fragment])
def test_the_headline_comes_first_and_then_each_choice_in_the_bridge(bridged, render):
    page, (kitten, unknown, petal) = Page(render(bridged)), bridged.choices
    said = bridged.headline, unknown.bridges[0].sentence, "The numbers behind it"
    places = [page.text.index(each) for each in said]
    assert places == sorted(places)
    assert page.values("rs-decisions") == [
        [kitten.bridges[0].fit, kitten.bridge_score, kitten.decision],
        [unknown.decision],
        [petal.bridges[0].fit, petal.bridge_score, petal.decision],
    ]
    weights = [each.weight for each in bridged.bridges]
    assert all(f"weight {weight:.2f}" in page.text for weight in weights)
    _, *rows = filter(None, page.values("rs-bridges"))
    assert len(rows) == 2
    for *fits, score in rows:
        assert sum(w * fit for w, fit in zip(weights, fits, strict=True)) == pytest.approx(score)


def test_a_bridges_wordings_are_quoted_as_the_source_has_them(solvers, bridged):
    first = replace(bridged.bridges[0], wordings=("X of a Y", "Y with a X", "X is called a Y"))
    html = verdict_fragment(replace(bridged, bridges=(first, *bridged.bridges[1:])))
    tables = re.findall('<table class="rs-(?:wordings|pattern)">.*?</table>', html, re.DOTALL)
    phrases = re.findall("“(.*?)”", Page("".join(tables)).text)
    assert len(phrases) > 1
    for phrase in phrases:
        assert solvers["default"].source.count(Query.parse(phrase)).value > 0, phrase


def test_evidence_against_the_pick_stands_apart(bridged):
    kitten, unknown, petal = bridged.choices
    favoured = replace(kitten, contributions=kitten.contributions | {"symmetries": 9.0})
    verdict = replace(bridged, pick=2, choices=(favoured, unknown, petal))
    html = verdict_fragment(replace(verdict, reason=reason_for(verdict)))
    (against,) = re.findall('<p class="rs-bad">(.*?)</p>', html)
    assert "favour kitten : cat" in against
    assert html.count(against) == 1


def test_nothing_is_certain_and_letters_name_only_choices(bridged):
    text = Page(verdict_fragment(replace(bridged, confidence=0.9999))).text
    assert "over 99% confident" in text
    assert not re.search("[A-D]:[A-D?]", text)


def test_words_notes_and_corpus_text_stay_text_and_nothing_is_fetched(tmp_path):
    lines = [f"{AWKWARD} an {a} is a large {b} {n}" for a, b in ("ab", "cd") for n in "efghijk"]
    solver = Solver(index_of(lines, tmp_path), "paper")
    question = Question(Pair("a", "b"), (Pair("c", "d"), Pair("<b>y</b>", "=1+1")), answer=1)
    html = verdicts_page([solver.solve(question)], "Quiz", solver.occurrences)
    assert AWKWARD in Page(html).text
    assert "<b>y</b> : =1+1" in Page(html).text
    assert "disagrees with the key" in Page(html).text
    slides = (
        decks.TextSlide(AWKWARD, AWKWARD, notes=AWKWARD),
        decks.SentenceSlide("<b>x</b> a lion is a cat", Pair("lion", "cat")),
        decks.ViewSlide(AWKWARD, AWKWARD, picture=b'"><script>'),
    )
    handout = Page(deck_page(decks.Deck(AWKWARD, slides)))
    assert handout.text.count(AWKWARD) >= 6
    assert "X is a Y" in handout.text
    for page in (Page(html), handout):
        assert not {"script", "link"} & set(page.tags)
        assert all(address.startswith(("#", "data:image/png")) for address in page.addresses)


def test_a_saved_deck_is_reported_from_its_own_evidence(tmp_path, report, worked_folder):
    (link := tmp_path / "source").symlink_to(worked_folder / "index")
    question = Question(Pair("ostrich", "bird"), (Pair("lion", "cat"),), answer=0)
    slide = decks.QuestionSlide(question, decks.Method(str(link), "paper"), notes="Ask first.")
    decks.write_deck(decks.prepare_deck(decks.Deck("Birds", (slide,))), tmp_path / "a.relsim")
    link.unlink()
    status, _, out = report(tmp_path / "a.relsim")
    page = Page(out.read_text(encoding="utf-8"))
    assert status == 0
    assert page.values("rs-heat")[0][:4] == pytest.approx([0.4, 0.25, 1, 1])
    assert "Ask first." in page.text


def test_a_failed_search_is_said_and_is_no_zero(worked_folder):
    def fail(_, query):
        if "tiger" in str(query):
            raise SourceError("The disk has gone.")

    solver = Solver(Watched(Index(worked_folder / "index"), fail), "paper")
    verdict = solver.solve("ostrich:bird", "lion:cat", "tiger:animal")
    page = Page(verdicts_page([verdict], "Quiz"))
    assert "The disk has gone." in page.text
    assert "No pick" in page.text
    assert page.values("rs-decisions")[1] == []


def test_a_verdict_draws_itself_in_a_notebook(solvers):
    verdict = solvers["default"].solve(Pair("qqzx", "<b>x</b>"), "kitten:cat", "nest:robin")
    cell = Page(verdict._repr_html_())
    assert [row[-1] for row in cell.values("rs-decisions")] == [c.decision for c in verdict.choices]
    assert "qqzx : <b>x</b>" in cell.text
    assert "body" not in cell.tags


def test_the_command_refuses_to_lose_its_input_or_to_write_nowhere(tmp_path, report):
    (file := tmp_path / "quiz.txt").write_text(QUESTIONS)
    for out, cause in ((file, "named twice"), (tmp_path / "no" / "a.html", "that exists")):
        status, said, _ = report(file, out=out)
        assert (status, cause in said.err) == (2, True)
    assert file.read_text() == QUESTIONS
    status, said, out = report(tmp_path / "missing.txt")
    assert (status, "missing.txt" in said.err, out.exists()) == (2, True, False)
