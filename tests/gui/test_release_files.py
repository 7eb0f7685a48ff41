"""The window opens the preferences and decks that release 0.1.0 stored."""

import shutil

import pytest
from PySide6.QtCore import QSettings, Qt
from PySide6.QtWidgets import QMessageBox

from release.version_1 import assert_holds, deck_fields, recorded, restore
from relsim_gui import preferences, theme
from relsim_gui.sources.source_menu import last_source


@pytest.fixture
def crashed(tmp_path, monkeypatch):
    monkeypatch.setattr(QMessageBox, "exec", lambda _: QMessageBox.StandardButton.Discard)
    return restore(tmp_path, monkeypatch)


@pytest.fixture
def stored(crashed):
    shutil.rmtree(crashed / "home" / "data" / "unsaved-decks-1")
    return crashed


def test_the_theme_source_files_and_history_are_remembered(stored, start):
    assert theme.chosen() == "dark"
    assert last_source().name == "Émile's texts"
    assert preferences.recent_files() == [stored / "input" / "questions.jsonl"]
    history = start(preset="paper").lists.history.questions
    assert [str(each.stem) for each in history] == recorded("window")["history"]


def test_the_window_asks_for_each_stored_part_of_the_layout(stored, start, monkeypatch):
    settings = QSettings(str(stored / "home/settings/window-1.ini"), QSettings.Format.IniFormat)
    keys = {key for key in settings.allKeys() if key.startswith("layout/")}
    asked, recall = set(), preferences.recall

    def watched(key, default):
        asked.add(key)
        return recall(key, default)

    monkeypatch.setattr(preferences, "recall", watched)
    user = start(preset="paper")
    for title in ("Words", "Categories", "Benchmark"):
        user.window.pages.open(title)
    user.wait_until(lambda: keys <= asked)
    assert len(keys) == 20


def test_an_unsaved_deck_is_recovered_with_the_file_that_it_belongs_in(crashed, start):
    user = start(preset="paper")
    decks = user.window.decks
    user.wait_until(lambda: decks.draft.deck.slides or user.window.notice.isVisible())
    text, question = decks.draft.deck.slides
    assert (decks.draft.deck.title, text.notes) == ("Not saved", "Say hello.")
    assert question.record.verdict.pick == 1
    assert user.window.decks.file.path == crashed / "lecture.relsim"


def test_each_page_shows_its_saved_view_again(stored, start):
    user = start(preset="paper")
    views = [s for s in deck_fields(stored / "lecture.relsim")["slides"] if s["kind"] == "view"]
    assert [view["page"] for view in views] == ["Benchmark", "Words", "Categories"]
    for view in views:
        page = user.window.pages.open(view["page"])
        page.restore_view(view["state"])
        user.wait()
        assert_holds(page.view_state(), view["state"], view["page"])


def test_every_step_of_a_stored_deck_is_presented(stored, start):
    user = start(preset="paper")
    decks = user.window.decks
    decks.open(stored / "lecture.relsim")
    user.wait()
    decks.present()
    shown = []
    for _ in range(60):  # More than it has steps.
        decks.lecture.slide_widget.grab()
        shown.append(decks.lecture.slide_widget.accessibleDescription())
        user.qtbot.keyClick(decks.lecture, Qt.Key.Key_PageDown)
    assert "Süß <b>analogies</b>" in shown[0]
    assert any("ostrich is a large bird" in text for text in shown)
    assert len({text for text in shown if "The method picks" in text}) == 6
