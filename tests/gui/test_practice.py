import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel

from relsim_core import Pair, read_questions
from relsim_core.documents.quizzes.json_lines import json_lines
from support.quizzes import DISPUTED, MARKUP, UNKEYED, YOUNG


def open_practice(user):
    page = user.window.pages.open("Practice")
    user.wait()
    return page


@pytest.fixture
def page(user):
    return open_practice(user)


@pytest.fixture
def load(user, page, tmp_path):
    def load(*questions):
        (path := tmp_path / "mine.jsonl").write_text(json_lines(questions), "utf-8")
        user.window.files.open(path)
        user.wait()

    return load


def key(user, pressed):
    user.qtbot.keyClick(QApplication.focusWidget(), pressed)
    user.wait()


def words_on(widget):
    return " ".join(each.text() for each in widget.findChildren(QLabel) if each.isVisible())


def test_the_key_is_hidden_until_a_choice_is_made_by_keyboard(user, page, load):
    load(YOUNG, DISPUTED, UNKEYED, MARKUP)
    assert "young" not in words_on(page)
    key(user, "?")
    assert "A cub is a young bear." in words_on(page)
    assert "young horse" not in words_on(page)
    key(user, "c")
    assert "Missed. The answer is B." in words_on(page)
    assert "wrong order" in page.card.answering.reasons[2].text()
    for pressed in (Qt.Key.Key_Return, "a"):
        key(user, pressed)
    assert "Right." in words_on(page)
    assert "The key is A, but the model picks B. The key rules." in words_on(page)
    for pressed in (Qt.Key.Key_Return, "a", Qt.Key.Key_Return, "a"):
        key(user, pressed)
    assert "&lt;img src=x" in page.card.answering.reasons[0].text()
    assert user.texts(page.scores.table, 0) == ["All", "1 of 3", "1 of 3"]


def test_a_missed_kind_comes_back_in_the_next_run(start, user, load):
    load(YOUNG)
    key(user, "a")
    user.window.close()
    page = open_practice(user := start())
    assert user.texts(page.scores.table, 1) == ["Nature", "0 of 1", "1 of 1"]
    user.click(page.scores.review)
    user.wait()
    assert page.card.explanation.bridge.name == "young-of"
    user.click(page.card.answering.buttons[page.shown.current.question.answer])
    user.wait()
    assert user.texts(page.scores.table, 1) == ["Nature", "1 of 2", "2 of 2*"]
    assert "no fair test" in page.scores.caveat.text()
    assert page.scores.review.isHidden()


def test_generated_questions_are_edited_and_go_to_a_deck_and_a_handout(user, page, tmp_path):
    page.sets.form.count.setValue(2)
    page.sets.form.seed_field.setText("7")
    user.click(page.sets.form.generate)
    user.wait()
    editor = page.card.editor
    page.card.tabs.setCurrentWidget(editor)
    user.qtbot.keyClicks(editor.choices[5], "kitten:cat\r")
    editor.keys.button(5).click()
    edited = page.shown.questions[0]
    assert (edited.choices[edited.answer], edited.is_machine_made) == (Pair("kitten", "cat"), True)
    user.click(page.sets.to_deck)
    page.exports.hand_out.write(gift := tmp_path / "homework.gift")
    page.exports.save(saved := tmp_path / "saved.jsonl")
    user.wait()
    assert user.window.decks.draft.deck.questions == page.shown.questions
    assert read_questions(gift) == read_questions(saved) == page.shown.questions
    user.window.decks.file.save_to(tmp_path / "deck.relsim")
    user.wait()


def test_a_bad_edit_changes_nothing_and_a_good_one_survives_a_restart(start, user, page, load):
    load(YOUNG, DISPUTED)
    editor = page.card.editor
    page.card.tabs.setCurrentWidget(editor)
    editor.choices[1].clear()
    editor.apply()
    assert "The key is an empty choice" in editor.problem.text()
    assert page.shown.questions == [YOUNG, DISPUTED]
    user.click(editor.remove)
    user.click(page.sets.undo)
    assert page.shown.questions == [YOUNG, DISPUTED]
    user.click(editor.remove)
    user.wait()
    user.window.close()
    assert open_practice(start()).shown.questions == [DISPUTED]


def test_a_failure_leaves_the_questions_as_they_were(user, page, load):
    load(YOUNG)
    page.sets.form.bridge.setCurrentText("zzqx")
    for button, message in (
        (page.sets.form.generate, "No bridge is like"),
        (page.sets.from_deck, "no question with two or more choices in the deck"),
    ):
        user.click(button)
        user.wait()
        assert message in page.sets.outcome.text()
        assert page.shown.questions == [YOUNG]
