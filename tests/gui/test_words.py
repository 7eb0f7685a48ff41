import json
import threading
import weakref
from itertools import combinations

import pytest
from PySide6.QtCore import Qt

from relsim_core import Pair
from relsim_core.evidence.opening import BUNDLED, open_source
from relsim_core.symmetric.lexicon import Lexicon
from relsim_core.symmetric.models import MODELS, WordModels
from relsim_core.symmetric.similarity import Tuning
from relsim_gui.widgets.links import address
from relsim_gui.words.lookup import LISTED, WordLookup
from relsim_gui.words.page import WordsPage
from relsim_gui.words.request import WordSelection


class Reader:
    """Works the Words page."""

    def __init__(self, user):
        self.user, self.page = user, user.window.pages.open("Words")
        self.entry, self.results = self.page.entry, self.page.results
        self.table = self.results.lists.neighbours
        self.wait()

    def wait(self):
        tasks, pause = self.user.window.tasks, self.results.map.pause
        self.user.wait_until(lambda: tasks.step is None and not pause.isActive())

    def type(self, word, *others):
        fields = self.entry.word, *self.entry.others
        for field, text in zip(fields, (word, *others, "", ""), strict=False):
            field.setText(text)
        self.user.qtbot.keyClick(self.entry.word, Qt.Key.Key_Return)

    def compare_all(self):
        self.user.click(self.page.models.compare_all)
        self.wait()

    def look_up(self, *words):
        self.type(*words)
        self.wait()

    @property
    def columns(self):
        titles = [column.title for column in self.table.rows.columns]
        rows = [self.user.texts(self.table, row) for row in range(self.table.model().rowCount())]
        return {title: [row[n] for row in rows if row[n]] for n, title in enumerate(titles)}


@pytest.fixture(scope="module")
def pack():
    """One for all the windows, so that its models are unpacked once."""
    return open_source(BUNDLED)


@pytest.fixture
def user(start, pack):
    return start(pack)


@pytest.fixture
def reader(user):
    return Reader(user)


@pytest.fixture(scope="module")
def models(pack):
    return WordModels(Lexicon(pack))


def listed(models, name, word, tuning=None):
    found = models.with_opposites(word, models.model(name, tuning).neighbours(word, LISTED))
    return [f"↔ {each.word}" if each.opposite else each.word for each in found]


def test_it_opens_on_one_model_with_the_others_a_click_away(reader, models):
    assert list(reader.columns) == ["default", "Meaning"]
    assert "drinking" in reader.columns["Meaning"][reader.columns["default"].index("goblet")]
    assert not reader.page.sliders.isVisible()
    reader.compare_all()
    assert reader.page.sliders.isVisible()
    assert reader.columns == {name: listed(models, name, "cup") for name in MODELS}
    compared = reader.results.lists.compared.rows
    scores = models.model().similarities([Pair("cup", "mug"), Pair("cup", "coffee")])
    assert [compared.cell(row).detail for row in range(2)] == [f"{s:.2f}" for s in scores]
    pattern, cup_first, coffee_first = reader.user.texts(reader.results.links[1].table, 0)
    assert (pattern, coffee_first) == ("X of Y", "0")
    assert int(cup_first) > 10


def test_sliders_and_boxes_change_the_lists(reader, models):
    reader.compare_all()
    before, sliders = reader.columns, reader.page.sliders
    for slider in sliders.by_field.values():
        reader.user.qtbot.keyClick(slider, Qt.Key.Key_End)
    reader.page.models.boxes["first-order"].click()
    reader.wait()
    tuning = Tuning(alpha=10, beta=10, gamma=1, n=250)
    shown = [name for name in MODELS if name != "first-order"]
    assert reader.columns == {name: listed(models, name, "cup", tuning) for name in shown}
    assert reader.columns["joint"] != before["joint"]
    reader.user.click(sliders.reset)
    reader.wait()
    assert reader.columns["joint"] == before["joint"]


def test_a_click_compares_the_map_walks_and_back_returns(reader):
    nearest, graph = reader.columns["default"][0], reader.results.map.graph
    reader.user.click_cell(reader.table, 0)
    assert reader.results.links[0].title.text() == f"cup : {nearest}"
    reader.wait()
    pills = [graph.pill(word) for word in graph.map.places]
    assert len(pills) > 10
    assert not any(one.intersects(other) for one, other in combinations(pills, 2))
    reader.user.click(graph, graph.pill(nearest).center().toPoint())
    reader.wait()
    assert reader.page.selection == WordSelection(nearest, ("cup",))
    middle, second, *_ = graph.map.places
    assert middle == nearest
    for key in Qt.Key.Key_Right, Qt.Key.Key_Return:
        reader.user.qtbot.keyClick(graph, key)
    assert reader.page.selection.word == second
    for _ in range(2):
        reader.user.click(reader.entry.back)
    assert reader.page.selection == WordSelection("cup", (nearest, "coffee"))


def test_a_neighbour_on_the_solve_page_opens_here(user):
    user.results.neighbours.view.link_clicked.emit(address("kitten", "puppy"))
    user.wait()
    page = user.window.findChild(WordsPage)
    assert page.isVisible()
    assert page.results.shown.request.selection == WordSelection("kitten", ("puppy",))


def test_unknown_and_malformed_words_get_a_message(reader):
    reader.look_up("elephnat", "<b>x")
    spelling_notes = reader.results.spelling_notes
    assert "&lt;b&gt;x” is unknown" in spelling_notes.text()
    assert reader.results.lists.state.message
    spelling_notes.linkActivated.emit(address("elephnat", "elephant"))
    reader.wait()
    assert reader.entry.word.text() == "elephant"
    assert not reader.results.lists.state.message
    reader.look_up("")
    assert reader.entry.problem.text()
    assert reader.page.selection.word == "elephant"


def test_patterns_are_ranked_with_pairs_that_do_and_do_not_reverse(reader):
    patterns, texts = reader.results.patterns, reader.user.texts
    reader.results.tabs.setCurrentWidget(patterns)
    assert {texts(patterns.table, row)[0] for row in range(2)} == {"X or Y  ✓", "X and Y  ✓"}
    reader.user.click_cell(patterns.table, 2)
    phrase, _, back = texts(patterns.reversing.table, 0)
    assert phrase.startswith("from ")
    assert int(back) > 0
    assert texts(patterns.one_way.table, 0)[2] == "0"
    patterns.measures["instances"].click()
    shares = [each.symmetry["instances"] for each in patterns.table.rows.rows]
    assert shares == sorted(shares, reverse=True)
    assert patterns.selected == "from X to Y"


def test_a_file_of_vectors_becomes_a_column(reader, tmp_path):
    (tmp_path / "glove.txt").write_text("cup 1 0\nmug 1 0.2\n, 1 1\ntea 0.1 1\n")
    (tmp_path / "bad.txt").write_text("cup 1 0\nmug 1\n")
    for name in "glove.txt", "bad.txt":
        assert reader.page.open_file(tmp_path / name)
        reader.wait()
    assert reader.columns["glove.txt"] == ["mug", ",", "tea"]
    assert "line 2" in reader.page.importer.note.text()
    reader.results.map.choose("glove.txt")
    reader.wait()
    assert list(reader.results.map.graph.map.places) == ["cup", "mug", "tea"]


def test_a_late_result_never_replaces_a_newer_one(reader, monkeypatch):
    reached, released, answer = threading.Event(), threading.Event(), WordLookup.answer

    def hold(lookup, request, progress):
        result = answer(lookup, request, progress)
        if request.selection.word == "dog":
            reached.set()
            released.wait(30)
        return result

    monkeypatch.setattr(WordLookup, "answer", hold)
    reader.type("dog")
    reader.user.wait_until(reached.is_set)
    reader.look_up("river")
    released.set()
    assert reader.user.window.tasks.join(30)
    reader.user.qtbot.wait(20)
    assert reader.results.shown.request.selection.word == "river"


def test_it_follows_the_source_to_a_small_index(reader, worked_folder):
    reader.user.window.workspace.use_source(worked_folder / "index")
    reader.wait()
    assert "“cup” is unknown" in reader.results.spelling_notes.text()
    assert "too little text" in reader.results.patterns.state.message
    reader.look_up("lion", "cat")
    assert reader.user.texts(reader.results.links[0].table, 0) == ["X is a large Y", "8", "0"]


def test_a_saved_view_comes_back_on_a_page_that_is_not_shown(user, qtbot, models):
    state = {
        "word": "narrow",
        "others": ["wide"],
        "tuning": {"alpha": 0.04, "beta": 7, "gamma": 0.8, "N": 33, "patterns": "discovered"},
        "hidden": ["default", "joint"],
        "map": "antonym",
        "tab": "discovery",
        "measure": "vertices",
        "pattern": "X and Y",
    }
    qtbot.addWidget(page := WordsPage(user.window.workspace))
    page.restore_view(state)
    user.wait()
    by_model = {each.model: each.neighbours for each in page.results.shown.by_model}
    assert by_model.keys() == MODELS.keys() - {"default", "joint"}
    expected = listed(models, "third-order", "narrow", Tuning(alpha=0.04, beta=7, n=33))
    assert [each.word for each in by_model["third-order"]] == expected
    assert json.loads(json.dumps(page.view_state())) == state
    for damage in {"word": 3}, {"tab": "x"}, {"tuning": {"N": None}}, {"others": list("abc")}:
        page.entry.problem.say("")
        page.restore_view(damage)
        assert "cannot be shown" in page.entry.problem.text()
        assert page.view_state() == state


def test_only_the_last_lexicons_models_stay_unpacked(pack):
    first = WordLookup(Lexicon(pack), {})
    model = weakref.ref(first.model("skip-gram", Tuning()))
    assert model()
    WordLookup(Lexicon(pack), {})
    assert model() is None
    assert first.model("skip-gram", Tuning()).neighbours("cup", 1)


def test_the_models_are_let_go_once_the_page_has_been_left(reader):
    model = weakref.ref(reader.page._lookup.model("default", Tuning()))
    reader.page._unused.setInterval(0)
    reader.user.window.pages.turn_to("Solve")
    reader.user.wait_until(lambda: model() is None)
    reader.user.window.pages.turn_to("Words")
    reader.look_up("hot")
    assert "warm" in reader.columns["default"]


def test_a_look_up_is_freed_as_soon_as_it_is_dropped(pack):
    dropped = weakref.ref(WordLookup(Lexicon(pack), {}))
    assert dropped() is None
