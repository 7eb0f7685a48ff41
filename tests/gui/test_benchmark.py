import json

import pytest
from PySide6.QtCore import Qt

import relsim_data
from relsim_core import read_questions
from relsim_core.evaluation.benchmark.scorecard import SVM
from relsim_gui.benchmark.page import BenchmarkPage
from support.planted import narrow_grid, write_questions

SAT_PACKAGE = (
    "# Made-up questions\r\n\r\n"
    "Set one\r\nostrich bird n:n\r\ntiger animal n:n\r\nlion cat n:n\r\ncat lion n:n\r\n"
    "bird cat n:n\r\nno choice n:n\r\nb\r\n\r\n"
    "Set two\r\ndodo bird n:n\r\ntiger animal n:n\r\nlion cat n:n\r\ncat lion n:n\r\n"
    "bird cat n:n\r\ncat bird n:n\r\nb\r\n"
)


class Bench:
    def __init__(self, user):
        self.user = user
        self.page = user.window.pages.open("Benchmark")
        self.form, self.results = self.page.form, self.page.results

    def open(self, path):
        self.user.window.files.open(path)
        self.user.wait()

    def run(self):
        self.user.click(self.form.run)
        self.user.wait()
        return self.results.card

    def view(self, title):
        tabs = self.results.tabs
        place = [tabs.tabText(n) for n in range(tabs.count())].index(title)
        self.user.click(tabs.tabBar(), tabs.tabBar().tabRect(place).center())
        return self.results.view


@pytest.fixture
def sat(start, gate, tmp_path):
    """The page, on the worked example's index, with two questions open."""
    bench = Bench(start(gate.source, "paper"))
    (tmp_path / "sat.txt").write_bytes(SAT_PACKAGE.encode())
    bench.open(tmp_path / "sat.txt")
    return bench


@pytest.fixture
def eight(start, tmp_path, monkeypatch):
    """The page, on the bundled pack, with eight questions open."""
    narrow_grid(monkeypatch)
    bench = Bench(start(preset="paper"))
    bench.open(write_questions(tmp_path / "eight.jsonl", read_questions(relsim_data.EXAMPLES)[:8]))
    return bench


def test_the_sat_package_is_measured_and_plotted(sat):
    assert sat.form.file_note.text() == "2 questions with answers."
    card = sat.run()
    assert sat.results.headline.text() == "50.0% of 2 questions right"
    estimates = {each.name: each for each in sat.view("Methods").measured.estimates}
    assert (estimates[SVM].value, estimates["chance"].value) == pytest.approx((0.6, 0.225))
    assert estimates[SVM].interval == card.methods[SVM].ci95
    assert not sat.results.tabs.isTabVisible(sat.results.tabs.count() - 1)


def test_a_miss_opens_in_solve(sat):
    sat.run()
    table = sat.view("Misses").table
    assert sat.user.texts(table, 0) == ["2", "dodo : bird", "lion : cat", "no pick", ""]
    with sat.user.qtbot.waitSignal(sat.user.window.workspace.question_chosen):
        sat.user.qtbot.keyClick(table, Qt.Key.Key_Return)
    sat.user.wait()
    assert (sat.user.window.pages.title, sat.user.verdict.question.stem.first) == ("Solve", "dodo")


def test_a_file_without_keys_is_refused_and_the_last_one_kept(sat, tmp_path):
    (tmp_path / "bare.txt").write_text("bird:nest :: bee:hive, cow:milk")
    sat.open(tmp_path / "bare.txt")
    assert "has no answer" in sat.form.problem.text()
    assert sat.form.file.text() == "sat.txt"


def test_too_small_a_study_says_so_and_keeps_the_results(sat):
    card = sat.run()
    sat.form.study.setChecked(True)
    assert sat.run() is card
    assert "at least 10 different stems" in sat.form.problem.text()


def test_a_run_can_be_cancelled_and_its_late_result_is_dropped(sat, gate):
    gate.held_word = "dodo"
    sat.user.click(sat.form.run)
    sat.user.wait_until(lambda: gate.reached.is_set() and sat.user.window.tasks.step.done == 1)
    sat.user.click(sat.form.cancel)
    gate.opened.set()
    assert sat.user.window.tasks.join(30)
    sat.user.qtbot.wait(20)
    assert (sat.results.headline.text(), sat.form.run.isEnabled()) == ("Cancelled", True)


def test_a_failed_search_is_shown_beside_the_figures(sat, gate):
    gate.failing_word = "dodo"
    sat.run()
    assert "failed on 1 of 2 questions" in sat.results.warning.text()


def test_each_export_is_written(sat, tmp_path):
    sat.run()
    sat.page.export_questions(tmp_path / "results.csv")
    sat.page.export_features(tmp_path / "features.csv")
    sat.page.export_figures(tmp_path / "figures.json")
    sat.user.wait()
    lengths = [
        len((tmp_path / f"{n}.csv").read_bytes().splitlines()) for n in ("results", "features")
    ]
    assert lengths == [3, 10]
    assert json.loads((tmp_path / "figures.json").read_text())["accuracy"] == 0.5
    sat.page.export_figures(tmp_path / "no" / "folder.json")
    sat.user.wait()
    assert "Cannot write" in sat.form.problem.text()


def test_a_study_fills_every_view_and_is_restored_without_measuring(eight, qtbot):
    eight.form.study.setChecked(True)
    eight.form.folds.setValue(2)
    card = eight.run()
    assert eight.view("Confidence").plot.bins == card.reliability.bins
    assert [each.name for each in eight.view("Feature groups").alone.estimates[1:]] == [
        *card.group_alone
    ]
    assert (
        eight.view("Fisher’s tests").table.rows.cell(0, 2).value
        == card.fisher[SVM]["mean of the eight"]
    )
    assert eight.view("Departures").list.rows.rows == card.study.departures
    shown = eight.user.texts(eight.view("Table 4").table, 0)
    assert shown == [SVM, *(f"{each[SVM].value:.1%}" for each in card.study.versions.values())]

    qtbot.addWidget(page := BenchmarkPage(eight.user.window.workspace))
    page.restore_view(json.loads(json.dumps(eight.page.view_state())))
    assert (page.results.card, page.results.tab) == (card, "versions")
    assert page.results.conditions.text().startswith("eight.jsonl")
    assert eight.user.window.tasks.step is None
    assert not page.results.export_features.isEnabled()


def test_an_empty_or_damaged_view_gives_a_message(sat):
    assert sat.page.view_state() == {}
    sat.page.restore_view({"scorecard": {"accuracy": 3}})
    assert "damaged" in sat.results.content.message
    sat.page.restore_view({})
    assert "Press Run" in sat.results.content.message


def test_an_svm_is_trained_saved_used_and_put_away(eight, tmp_path, monkeypatch):
    path, workspace = tmp_path / "mine.npz", eight.user.window.workspace
    bundled = workspace.engine.solver.svm.baseline
    monkeypatch.setattr("relsim_gui.benchmark.own_svm.file_to_save", lambda *_: path)
    eight.user.click(eight.form.train)
    eight.user.wait()
    assert (workspace.svm, eight.form.svm.text()) == (path, "mine.npz")
    assert workspace.engine.solver.svm.baseline != bundled
    eight.run()
    assert "overstated" in eight.results.warning.text()
    eight.user.click(eight.form.use_bundled_svm)
    eight.user.wait()
    assert workspace.engine.solver.svm.baseline == bundled


def test_own_vectors_are_plotted_beside_the_solver(sat, tmp_path):
    (tmp_path / "v.txt").write_text(
        "ostrich 1 0 0\ndodo 1 0 0\nbird 1 1 0\nlion 0 0 1\ncat 0 1 1\n"
    )
    sat.page.own_vectors.open(tmp_path / "v.txt")
    sat.user.wait()
    sat.run()
    estimates = {each.name: each.value for each in sat.view("Methods").measured.estimates}
    assert estimates["your vectors: offset"] == 1
    assert sat.user.texts(sat.view("Sections").table, 0) == ["Set one", "1", "100.0%"]
    sat.user.click(sat.form.drop_vectors)
    assert "your vectors: offset" not in sat.run().methods


def test_gaps_are_measured_by_section_and_come_back_from_a_saved_view(sat, tmp_path):
    (tmp_path / "v.txt").write_text("ostrich 1 0 0\nbird 1 1 0\nlion 0 0 1\ncat 0 1 1\n")
    (tmp_path / "gaps.txt").write_text(": a\nostrich bird lion cat\n: b\nostrich bird lion large\n")
    sat.page.own_vectors.open(tmp_path / "v.txt")
    sat.open(tmp_path / "gaps.txt")
    assert (sat.form.file_note.text(), sat.form.train.isEnabled()) == (
        "2 gaps with answers.",
        False,
    )
    sat.run()
    state, tabs = json.loads(json.dumps(sat.page.view_state())), sat.results.gap_tabs
    sat.page.restore_view({})
    sat.page.restore_view(state)
    assert [text.split()[0] for text in sat.user.texts(tabs.sections, 1)] == [
        *("a", "1", "0.0%", "100.0%", "100.0%")
    ]
    assert sat.user.texts(tabs.misses, 1)[1:] == ["large", "✓ large", "cat", "cat"]


def test_an_export_does_not_replace_the_questions(sat, tmp_path):
    sat.run()
    sat.page.export_questions(tmp_path / "sat.txt")
    sat.user.wait()
    assert "would be overwritten" in sat.form.problem.text()
    assert (tmp_path / "sat.txt").read_bytes() == SAT_PACKAGE.encode()
