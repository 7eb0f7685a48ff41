import pytest
from PySide6.QtCore import Qt

from relsim_gui.widgets.links import address


@pytest.fixture
def view(worked):
    worked.solve("ostrich:bird", "?:cat")
    return worked.page.completion


def words(view):
    return [each.word for each in view.candidates.table.rows.rows]


def test_a_gap_shows_candidates_in_place_of_the_verdict_and_back(worked, view):
    assert (view.isVisible(), worked.results.isVisible()) == (True, False)
    assert words(view) == ["lion", "tiger"]
    worked.click_cell(view.candidates.table, 1)
    assert worked.texts(view.patterns.table, 0) == ["tiger is a large cat", "8", "6", "0.25"]
    worked.solve("ostrich:bird", "lion:cat")
    assert (view.isVisible(), worked.results.isVisible()) == (False, True)


def test_pasted_lines_are_listed_and_fill_the_fields(worked, view):
    entry = worked.entry
    entry.tabs.setCurrentWidget(entry.paste)
    entry.paste.setPlainText("?:bird lion:cat\nostrich is to ___ as lion is to cat  Answer: bird")
    worked.click(entry.solve)
    worked.wait()
    assert entry.problem.text() == ""
    assert words(view) == ["ostrich"]
    assert view.questions.width() > 100
    worked.click_cell(view.questions, 1)
    assert words(view) == ["bird"]
    assert worked.entry.fields.stem.text() == "ostrich : ?"
    assert view.banner.badge.text() == "Agrees with the key"


def test_an_unknown_word_is_named_under_the_default_preset_too(user):
    user.solve("puppy:dog", "kiten:?")
    assert address("kiten", "kitten") in user.page.completion.banner.notes.text()


def test_a_suggestion_mends_an_unknown_word(worked, view):
    worked.solve("ostrich:bird", "lionn:?")
    assert (words(view), view.banner.badge.text()) == ([], "No candidate")
    assert address("lionn", "lion") in view.banner.notes.text()
    view.banner.notes.linkActivated.emit(address("lionn", "lion"))
    worked.wait()
    assert "cat" in words(view)


def test_a_failed_search_is_said(worked, view, gate):
    gate.failing_word = "tiger"
    worked.solve("ostrich:bird", "tiger:?")
    assert words(view) == []
    assert "The disk has gone." in view.banner.notes.text()


def test_a_late_result_never_replaces_a_newer_one(worked, view, gate):
    gate.held_word = "animal"
    worked.type("ostrich:bird", "?:animal")
    worked.wait_until(gate.reached.is_set)
    worked.solve("?:bird", "tiger:cat")
    gate.opened.set()
    assert worked.window.tasks.join(30)
    worked.qtbot.wait(20)
    assert words(view) == ["ostrich"]


def test_cancel(worked, view, gate):
    gate.held_word = "animal"
    worked.type("ostrich:bird", "?:animal")
    worked.wait_until(gate.reached.is_set)
    worked.qtbot.mouseClick(worked.entry.cancel, Qt.MouseButton.LeftButton)
    gate.opened.set()
    assert (view.banner.headline.text(), words(view)) == ("Cancelled", [])


def test_another_preset_completes_again(worked, view):
    worked.window.workspace.use_preset("default")
    worked.wait_until(lambda: view.completion and view.completion.scored_by == "ranker")
    assert "lion" in words(view)
