"""A lecturer's week, in the window alone: from nothing to a lecture and its homework."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from relsim_core import Pair, read_questions
from relsim_gui.hand_out_menu import HandOutMenu

Key = Qt.Key


@pytest.fixture
def handouts(monkeypatch, tmp_path):
    """The folder in which each file is saved, under the name that the window offers."""
    monkeypatch.setattr(QFileDialog, "exec", lambda box: box.setDirectory(str(tmp_path)) or True)
    return tmp_path


def test_questions_are_generated_edited_lectured_on_and_handed_out(begin, handouts):
    lecturer = begin("bundled", "default")
    user = lecturer.user
    practice = user.window.pages.open("Practice")
    user.wait()
    practice.sets.form.seed_field.setText("7")
    user.click(practice.sets.form.generate)
    user.wait()
    assert len(practice.shown.questions) == 10

    editor = practice.card.editor
    practice.card.tabs.setCurrentWidget(editor)
    wrong = (practice.shown.questions[0].answer + 1) % 5
    editor.choices[wrong].selectAll()
    user.qtbot.keyClicks(editor.choices[wrong], "salt:pepper\r")
    user.wait()
    questions = practice.shown.questions
    assert questions[0].choices[wrong] == Pair("salt", "pepper")

    user.click(practice.sets.to_deck)
    user.wait()
    deck = lecturer.page
    deck.title.clear()
    user.qtbot.keyClicks(deck.title, "Week 3")
    user.wait()
    lecturer.decks.present()
    lecturer.press(Key.Key_H)
    lecturer.type("".join(f"{12 if n == questions[0].answer else 2}\r" for n in range(5)))
    assert "salt : pepper" in lecturer.screen
    assert "✓" not in lecturer.screen
    lecturer.press(Key.Key_R)
    assert "12 of 20 in the room had it" in lecturer.screen

    lecturer.press(Key.Key_A)
    lecturer.type("puppy:dog :: nest:robin, kitten:cat\r")
    lecturer.press(Key.Key_R)
    assert "The method picks\nB  kitten : cat" in lecturer.screen
    lecturer.press(Key.Key_Escape, Key.Key_Escape)
    assert not lecturer.decks.lecture.isVisible()

    for action in deck.findChild(HandOutMenu).actions():
        action.trigger()
        user.wait()
    assert read_questions(handouts / "week-3.gift") == questions
    assert "pepper" in (handouts / "week-3.html").read_text("utf-8")
    for name in ("week-3.pdf", "week-3-key.pdf"):
        assert (handouts / name).read_bytes().startswith(b"%PDF")
