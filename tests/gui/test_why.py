"""The Solve page's deeper views, and its verdicts with an encoder."""

import json
import threading
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QLabel

from relsim_core import Pair, Question, RelSimError, cli
from relsim_core.analogy.settings import Switch
from relsim_core.relations.pair_sentences import PairSentence
from relsim_gui import preferences
from relsim_gui.solve.question_lists import QuestionLists
from relsim_gui.solve.results import BRIDGES, EQUATION, OVERVIEW, WHAT_IF, WHY
from relsim_gui.solve.scores import FIRST_SYMMETRY_COLUMN as T1
from relsim_gui.widgets.sentence_text import sentence_html
from support.corpora import index_of, sentences_with


def rendered(view):
    document = QTextDocument()
    document.setHtml("<br>".join(view.rows.cell(n).html for n in range(len(view.rows.rows))))
    return document.toPlainText()


def number(text):
    return float(text.replace("−", "-").lstrip("≈"))


def test_the_numbers_on_screen_are_those_of_json(user, capsys):
    question = user.verdict.question
    cli.main(["solve", *map(str, (question.stem, *question.choices)), "--json"])
    record = json.loads(capsys.readouterr().out)
    table = user.results.scores.table
    for row, choice in enumerate(record["choices"]):
        exact = [*choice["symmetries"], choice["mean"]]
        assert [table.rows.cell(row, n).value for n in range(T1, T1 + 9)] == exact
        scores = list(map(number, user.texts(table, row)[T1:]))
        assert scores == [float(f"{each:.{int(each >= 1e-3)}e}") for each in exact]
    answer = user.results.answer
    for row, shown in enumerate(answer.table.rows.rows):
        choice = record["choices"][shown.place]
        exact = [choice["bridges"][0]["fit"], choice["bridge_score"], choice["decision"]]
        assert [answer.table.rows.cell(row, n).value for n in (2, 3, 4)] == exact
        figures = [number(text.split()[-1]) for text in user.texts(answer.table, row)[2:]]
        assert figures == [round(each, 2) for each in exact]
    assert f"{answer.sentence.text()} {answer.outcome.text()}" == record["headline"]
    assert answer.reason.text() == record["reason"]
    assert f"{record['confidence']:.0%}" in user.results.banner.confidence.text()
    assert ", ".join(record["witnesses"]) in user.results.contributions.evidence.text()

    why = user.turn_to(WHY)
    this, that = (record["choices"][box.place] for box in (why.this, why.that))
    *steps, margin = why.chart.bars
    assert {step.name: step.value for step in steps} == {
        group: value - that["contributions"][group]
        for group, value in this["contributions"].items()
    }
    assert margin.value == this["decision"] - that["decision"]


def test_the_waterfall_adds_up_to_the_margin_of_any_two_choices(user):
    why = user.turn_to(WHY)
    for this, that in ((0, 1), (3, 2)):
        user.choose(why.this, this)
        user.choose(why.that, that)
        *steps, total = why.chart.bars
        margin = user.verdict.choices[this].decision - user.verdict.choices[that].decision
        assert sum(step.value for step in steps) == pytest.approx(margin) == total.value
        assert f"by {abs(margin):.2f}" in why.sentence.text()
        assert f"{user.verdict.choices[that].bridge_score:.2f}." in why.bridge_scores.text()
        assert str(user.verdict.choices[that].pair) in why.patterns[1].title.text()


def test_the_comparison_has_the_wording_the_patterns_and_the_other_preset(worked):
    why = worked.turn_to(WHY)
    worked.choose(why.this, 0)
    assert worked.column(why.stem_pattern.table, 1) == ["seen 8 times", "not seen"]
    shared, rest = rendered(why.patterns[0].view).split("Not shared")
    assert "lion is a large cat" in shared
    assert "X is a Y" in rest  # It comes of skipping a word, so there is no phrase to quote.
    assert "The paper's method" in why.other_preset.outcomes.text()


def test_a_remote_source_is_asked_again_only_on_request(worked):
    view = worked.turn_to(WHY).other_preset
    solution = worked.results.solution
    remote = replace(solution.verdict.source, hosts=("example.invalid",))
    view.show_solution(replace(solution, verdict=replace(solution.verdict, source=remote)))
    assert worked.window.tasks.step is None
    worked.click(view.ask)
    worked.wait()
    assert "The paper's method" in view.outcomes.text()


def test_marking_an_answer_and_a_key_opens_their_comparison(user):
    key, own, *_ = (place for place in range(3) if place != user.verdict.pick)
    user.choose(user.results.key, key)
    assert user.results.views.currentIndex() == WHY
    why = user.results.open(WHY)
    assert (why.this.place, why.that.place) == (key, user.verdict.pick)
    assert "The app disagrees with the key" in why.marking.text()
    user.choose(user.results.own_answer, own)
    assert (why.this.place, why.that.place) == (key, own)
    user.click(user.entry.solve)
    user.wait()
    assert user.verdict.question.answer == key
    user.solve("oar:boat", "sand:beach", "pedal:bike")
    assert user.results.own_answer.place is user.results.key.place is None


def test_a_term_opens_into_its_counts_queries_and_concordance(worked):
    worked.click_cell(worked.results.scores.table, 0, T1)
    worked.click(worked.results.patterns.open)
    worked.wait()
    view = worked.results.open(EQUATION)
    assert worked.texts(view.patterns.table, 0) == ["X is a large Y", "8", "10", "6", "12", "0.4"]
    assert "lion is a large *  10" in rendered(view.counts.view)
    worked.click_cell(view.symmetries, 1)
    assert "* is a large cat  16" in rendered(view.counts.view)

    view.tabs.setCurrentWidget(view.concordance)
    table = view.concordance.table
    assert worked.texts(table, 0)[1:4] == ["ostrich", "is a large", "bird"]
    assert worked.texts(table, 0)[5] == "text.txt, line 1"
    for firsts in (["lion"] * 8 + ["ostrich"] * 6, ["ostrich"] * 6 + ["lion"] * 8):
        table.horizontalHeader().sectionClicked.emit(1)
        assert worked.column(table, 1) == firsts


def test_a_borrowed_term_leads_to_its_lender_by_keyboard(user):
    counts = user.turn_to(EQUATION).counts.view
    loan = next(loan for factor in counts.rows.rows for loan in factor.loans)
    user.window.workspace.word_chosen.disconnect()  # The Words page has tests of its own.
    user.qtbot.keyClick(counts, Qt.Key.Key_Right)
    with user.qtbot.waitSignal(user.window.workspace.word_chosen) as chosen:
        user.qtbot.keyClick(counts, Qt.Key.Key_Return)
    assert tuple(chosen.args) == loan.neighbours[0]


def test_a_pattern_switched_off_costs_its_term_and_is_undone(worked):
    pinned = worked.verdict
    view = worked.turn_to(WHAT_IF)
    worked.click_cell(view.decisions, 0)
    tick = view.controls.items[Switch("pattern", "X is a large Y")]
    tick.setCheckState(0, Qt.CheckState.Unchecked)
    worked.wait()
    assert worked.texts(view.scores, 0)[1:] == ["0.4", "0", "−0.4"]
    assert "without the pattern “X is a large Y”" in view.changes.text()
    assert worked.verdict is pinned

    view.decisions.setFocus()
    worked.press("Ctrl+Z")
    worked.wait_until(lambda: view.redo.isEnabled())
    assert worked.texts(view.scores, 0)[1:] == ["0.4", "0.4", "0"]
    assert tick.checkState(0) == Qt.CheckState.Checked
    worked.click(view.redo)
    worked.wait()
    assert view.outcome.choices[0].symmetries[0] == 0


def test_parameters_and_turns_follow_and_a_new_question_starts_afresh(worked):
    view = worked.turn_to(WHAT_IF)
    worked.click_cell(view.decisions, 0)
    view.controls.turns["swap"].click()
    worked.wait()
    assert worked.column(view.scores, 2)[:4] == ["1", "1", "0.4", "0.25"]
    view.controls.parameters["L"].setValue(4)
    worked.wait()
    assert set(worked.column(view.scores, 2)) == {"0"}
    worked.solve("lion:cat", "ostrich:bird")
    assert view.controls.parameters["L"].value() == 5
    assert not view.undo.isEnabled()


def test_the_surface_follows_the_chosen_features(user):
    view = user.turn_to(WHAT_IF).surface
    for box, name in ((view.across, "T1"), (view.up, "wording cosine")):
        box.setCurrentText(name)
        box.activated.emit(box.currentIndex())
    user.wait()
    expected = [
        [each.features["T1"], each.features["wording cosine"]] for each in user.verdict.choices
    ]
    assert view.picture.slice.places == expected
    assert not view.picture.grab().isNull()


def test_markup_formulas_and_wildcards_stay_text_in_every_view(start, tmp_path):
    phrases = {"=1+1 <b>x</b> is a large bird": 8, "50%_x lion is a large cat <i>": 8}
    user = start(index_of(sentences_with(phrases), tmp_path), "paper")
    choices = Pair("lion", "cat"), Pair("=1+1", "50%_x")
    user.page.ask(Question(Pair("<b>x</b>", "bird"), choices))
    user.wait()
    assert "“<b>x</b> is a large bird”" in user.results.answer.sentence.text()
    assert "50%_x lion" in rendered(user.results.contexts.view)
    why = user.turn_to(WHY)
    assert "=1+1 is a large 50% x" in user.column(why.stem_pattern.table, 0)[1]
    assert why.this.itemText(1) == "B  =1+1 : 50% x"
    equation = user.turn_to(EQUATION)
    user.choose(equation.choice, 0)
    assert "<b>x</b> is a large bird" in rendered(equation.counts.view)
    table = equation.concordance.table
    assert "<b>x</b>" in user.column(table, 1)
    assert {each.split()[-1] for each in user.column(table, 0)} == {"=1+1", "50%_x"}
    user.page.ask(Question(choices[0], (Pair("<b>x</b>", "bird"), choices[1])))
    assert "<b>x</b> is a large bird" in rendered(user.turn_to(WHY).patterns[0].view)
    assert user.column(user.turn_to(WHAT_IF).decisions, 0)[0] == "A  <b>x</b> : bird"
    labels = user.page.findChildren(QLabel)
    marked_up = [each for each in labels if each.textFormat() != Qt.TextFormat.PlainText]
    assert marked_up == [equation.concordance.sentence]


def test_a_real_sentence_keeps_its_markup_as_text():
    sentence = PairSentence("A <b>cat</b> & a lion.", "<i>notes</i>", "", ((5, 8),))
    document = QTextDocument()
    document.setHtml(sentence_html(sentence))
    assert document.toPlainText().splitlines() == [sentence.text, sentence.source]


@pytest.mark.parametrize("pairs", [("oar:boat", "pedal:bike"), ("qzx:xzq", "a:b", "zqx:d")])
def test_every_view_copes_with_one_choice_or_no_evidence(user, pairs):
    user.solve(*pairs)
    for view in (WHY, EQUATION, BRIDGES, WHAT_IF, OVERVIEW):
        assert user.turn_to(view).isVisible()
    assert user.results.key.isEnabled() == (len(pairs) > 2)


def test_a_gap_is_completed_and_a_question_brings_the_verdict_back(user):
    user.solve("petal:flower", "page:?")
    assert user.page.completion.isVisible()
    assert user.page.verdict is None
    user.solve("oar:boat", "pedal:bike")
    assert user.results.isVisible()
    assert user.page.verdict.question.stem == Pair("oar", "boat")


def test_history_is_remembered_and_damaged_entries_are_passed_over(qtbot):
    question = Question(Pair("<b>x</b>", "boat"), (Pair("a", "b"), Pair("c", "d")), 1, "Tools")
    QuestionLists().remember(question)
    kept = preferences.recall("solve/history", [])
    damaged = [3, "abcd", [["a"], [], None, None], [["a", 1], [["b", "c"]], 0, None], {}]
    preferences.remember("solve/history", [*damaged, *kept])
    assert QuestionLists().history.questions == [question]


class HeldSolver:
    """Stands for a solver with an encoder: it takes as long as the test says, and then differs."""

    def __init__(self, solver):
        self.solver, self.released, self.error = solver, threading.Event(), None

    def solve(self, question, progress, so_far):
        self.released.wait(30)
        if self.error:
            raise self.error
        return replace(self.solver.solve(question), encoder="base")

    def __getattr__(self, name):
        return getattr(self.solver, name)


@pytest.fixture
def held(user):
    workspace = user.window.workspace
    held = HeldSolver(workspace.engine.solver)
    workspace.engine = replace(workspace.engine, solver=held)
    user.type("oar:boat", "sand:beach", "pedal:bike")
    user.wait_until(lambda: user.page.is_provisional)
    yield held
    held.released.set()


def test_the_corpus_verdict_is_provisional_until_the_encoder_is_done(user, held):
    assert user.results.banner.provisional.isVisible()
    assert user.verdict.encoder == "none"
    user.results.key.setCurrentIndex(1)
    user.results.key.activated.emit(1)
    with user.qtbot.waitSignal(user.page.verdict_changed, timeout=30_000):
        held.released.set()
    assert (user.verdict.encoder, user.verdict.question.answer) == ("base", 0)
    assert not user.results.banner.provisional.isVisible()
    user.wait()


def test_a_failed_encoder_leaves_the_provisional_verdict_and_says_so(user, held):
    held.error = RelSimError("Out of memory.")
    held.released.set()
    user.wait()
    assert user.page.is_provisional
    assert "did not finish" in user.results.banner.provisional.text()
    assert "Out of memory." in user.window.notice.message.text()
