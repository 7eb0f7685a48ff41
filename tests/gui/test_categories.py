import csv
import json
import threading
from itertools import combinations

import pytest
from PySide6.QtCore import Qt

from relsim_gui.categories import page as page_module

WORDS = "zinc, tin, silver, nickel, sorrow, envy, grief, shame, qqqzzz"


class Sorter:
    """Works the Categories page."""

    def __init__(self, user):
        self.user, self.page = user, user.window.pages.open("Categories")
        self.form, self.results = self.page.form, self.page.results
        user.wait()

    def type(self, yes, no, words=""):
        self.form.words.setPlainText(words)
        for field, text in (self.form.yes, yes), (self.form.no, no):
            field.clear()
            self.user.qtbot.keyClicks(field, text)
        self.user.qtbot.keyClick(self.form.no, Qt.Key.Key_Return)

    def sort(self, yes="iron, copper", no="joy, anger", words=WORDS):
        self.type(yes, no, words)
        self.user.wait()

    def click_word(self, word):
        self.user.click(self.results.graph, self.results.graph.pill(word).center().toPoint())

    @property
    def labels(self):
        table = self.results.table
        return dict(self.user.texts(table, row)[:2] for row in range(table.model().rowCount()))

    @property
    def drawn_members(self):
        return {word for word, each in self.results.graph.labelled_words.items() if each.member}


@pytest.fixture
def sorter(user):
    return Sorter(user)


@pytest.fixture
def held(monkeypatch):
    """Holds the next sorting until the event is set."""
    reached, released, lexicon_of = threading.Event(), threading.Event(), page_module.lexicon_of

    def hold(source, progress):
        if not reached.is_set():
            reached.set()
            released.wait(30)
        return lexicon_of(source, progress)

    monkeypatch.setattr(page_module, "lexicon_of", hold)
    yield reached, released
    released.set()


def test_it_opens_on_an_example_whose_labels_do_not_overlap(sorter):
    graph = sorter.results.graph
    assert (sorter.labels["guitar"], sorter.labels["lake"]) == ("✓ belongs", "× doesn’t")
    pills = [graph.pill(word) for word in graph.labelled_words]
    assert len(pills) > 40
    assert not any(one.intersects(other) for one, other in combinations(pills, 2))
    assert all(graph.rect().toRectF().contains(pill) for pill in pills)
    assert sorter.results.votes.table.model().rowCount()


def test_a_pasted_list_is_sorted_and_a_click_shows_the_voters(sorter):
    sorter.sort()
    assert sorter.results.headline.text() == "4 of 9 words belong"
    assert sorter.labels["qqqzzz"] == "? unknown"
    assert "“qqqzzz”" in sorter.results.notices.text()
    sorter.click_word("envy")
    votes = sorter.results.votes
    assert votes.heading.text() == "“envy” doesn’t belong"
    assert "anger" in [sorter.user.texts(votes.table, row)[0] for row in range(5)]


def test_play_goes_from_the_seeds_to_the_last_round(sorter):
    sorter.sort()
    player = sorter.results.player
    sorter.user.click(player.play)
    assert (player.round, sorter.drawn_members) == (0, {"iron", "copper"})
    player.timer.setInterval(1)
    sorter.user.wait_until(lambda: player.play.text() == "Play")
    assert player.round == sorter.results.categorization.last_round
    assert sorter.drawn_members == {"iron", "copper", "zinc", "tin", "silver", "nickel"}


def test_a_correction_sorts_again_in_place_and_can_be_taken_back(sorter):
    results = sorter.results
    places, word = results.graph.map.places, results.selected
    sorter.user.click(results.votes.buttons[False])
    sorter.user.wait()
    assert sorter.form.no.toPlainText().endswith(f", {word}")
    assert (sorter.labels[word], results.graph.map.places) == ("× doesn’t", places)
    sorter.user.click(results.votes.buttons[None])
    sorter.user.wait()
    assert sorter.labels[word] == "✓ belongs"


def test_another_method_brings_its_own_graph(sorter):
    sorter.user.qtbot.keyClick(sorter.form.method, Qt.Key.Key_Down)
    sorter.user.wait()
    algorithm = sorter.results.categorization.algorithm
    assert (algorithm.method, algorithm.graph) == ("knn", "patterns")


def test_a_file_is_opened_and_the_list_exported(sorter, tmp_path, monkeypatch):
    (tmp_path / "in.txt").write_text("harp\r\ncello\r\nlake\r\n=1+x\r\n", encoding="utf-16")
    for dialog, name in ("file_to_open", "in.txt"), ("file_to_save", "out.csv"):
        monkeypatch.setattr(page_module, dialog, lambda *_, name=name: tmp_path / name)
    for button in sorter.form.open, sorter.results.export:
        sorter.user.click(button)
        sorter.user.wait()
    rows = csv.reader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines())
    assert {"harp": "yes", "lake": "no", "'=1+x": ""}.items() <= {r[0]: r[1] for r in rows}.items()
    sorter.page.open_words(tmp_path / "missing.txt")
    sorter.user.wait()
    assert "does not exist" in sorter.form.problem.text()


@pytest.mark.parametrize(
    ("yes", "no", "message"),
    [("iron", "iron", "cannot both"), ("", "", "Give at least one"), ("<b>x", "", "“<b>x”")],
)
def test_bad_seeds_leave_a_message_and_no_stale_result(sorter, yes, no, message):
    sorter.sort(yes, no)
    assert message in sorter.results.picture.message
    assert sorter.results.list.message
    assert not sorter.results.export.isEnabled()


def test_a_lone_seed_can_be_drawn(sorter):
    sorter.sort("iron", "", "iron")
    assert sorter.drawn_members == {"iron"}


def test_a_late_result_never_replaces_a_newer_one(sorter, held):
    reached, released = held
    sorter.type("joy", "iron", WORDS)
    sorter.user.wait_until(reached.is_set)
    sorter.sort()
    released.set()
    assert sorter.user.window.tasks.join(30)
    sorter.user.qtbot.wait(20)
    assert sorter.labels["zinc"] == "✓ belongs"


def test_cancel_does_not_wait_for_the_worker(sorter, held):
    sorter.type("joy", "iron")
    sorter.user.wait_until(held[0].is_set)
    sorter.user.click(sorter.form.cancel)
    assert sorter.results.headline.text() == "Cancelled"
    held[1].set()


def test_it_follows_the_source(sorter, worked_folder):
    sorter.user.window.workspace.use_source(worked_folder / "pack")
    sorter.user.wait()
    assert "“violin” is unknown" in sorter.results.picture.message
    sorter.sort("lion", "ostrich", "tiger, zinc")
    assert sorter.labels["zinc"] == "? unknown"


def test_a_saved_view_comes_back_on_a_page_that_is_not_shown(sorter, qtbot):
    sorter.user.click(sorter.results.votes.buttons[False])
    sorter.user.wait()
    sorter.results.turn_to(2, "guitar")
    state = json.loads(json.dumps(sorter.page.view_state()))
    qtbot.addWidget(other := page_module.CategoriesPage(sorter.user.window.workspace))
    other.restore_view(state)
    sorter.user.wait()
    assert other.results.table.rows.rows == sorter.results.table.rows.rows
    assert (other.results.player.round, other.results.selected) == (2, "guitar")
    assert other.view_state() == state


def test_a_partial_view_takes_the_defaults(sorter):
    sorter.page.restore_view({"yes": ["iron"], "no": ["joy"], "words": ["zinc"], "method": "mad"})
    sorter.user.wait()
    assert set(sorter.labels) == {"iron", "joy", "zinc"}
    assert sorter.results.categorization.algorithm.graph == "patterns"
    assert sorter.results.player.round == sorter.results.categorization.last_round


def test_a_damaged_view_is_refused_and_changes_nothing(sorter):
    before = sorter.page.view_state()
    for state, cause in ({"yes": [1]}, "“yes”"), ({"method": "magic"}, "“magic”"):
        sorter.page.restore_view(state)
        assert cause in sorter.form.problem.text()
        assert sorter.page.view_state() == before
