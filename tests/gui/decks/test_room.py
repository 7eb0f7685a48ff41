"""Asking the room, and keeping notes and later answers off the projector."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QRect, Qt

from relsim_core import Pair, Question
from relsim_core.documents.decks import SlideStep
from relsim_gui.lecture import screens

Key = Qt.Key
QUESTIONS = "ostrich:bird :: tiger:animal, lion:cat ✓\ntiger:cat :: lion:cat ✓, lion:animal"


@pytest.fixture
def hall(lecturer):
    lecturer.add(QUESTIONS)
    lecturer.decks.draft.select(0)
    lecturer.page.form.notes.setPlainText("Private")
    lecturer.decks.present()
    return lecturer


def test_hands_are_counted_unmarked_and_then_revealed_beside_the_method(hall):
    hall.press(Key.Key_H)
    hall.type("15\r5\r")
    assert "tiger : animal\n15\n75%\nB\nlion : cat\n5\n25%" in hall.screen
    assert not any(word in hall.screen for word in ("✓", "key", "pick"))
    hall.press(Key.Key_2, Key.Key_R)
    assert "✓ key\nB\nlion : cat\n5\n25%" in hall.screen
    assert "5 of 20 in the room had it, and the method is right" in hall.screen


def test_a_slide_without_its_answer_step_never_reveals_it(hall):
    draft = hall.decks.draft
    draft.change(replace(draft.slide, skipped=draft.slide.STEPS[2:]))
    hall.decks.present()
    hall.press(Key.Key_R)
    assert "holds back its answer" in hall.screen
    hall.press(Key.Key_Right, Key.Key_Right)
    assert hall.screen.startswith("tiger : cat\nWhich pair")


def test_going_back_to_a_slide_that_was_passed_over_does_not_show_its_answer(hall):
    hall.press(Key.Key_End, Key.Key_Left)
    assert hall.screen.startswith("ostrich : bird\nWhich pair")
    hall.press(Key.Key_R, Key.Key_Right, Key.Key_Left)
    assert "The method picks" in hall.screen


def test_a_question_from_the_room_is_answered_and_the_lecture_goes_on_where_it_was(hall):
    hall.press(Key.Key_Right, Key.Key_A)
    hall.type("lion cat tiger\r")
    box = hall.decks.lecture.audience.question
    assert "Put a colon" in box.message.text()
    box.text.clear()
    hall.type("lion:cat :: tiger:animal, ostrich:bird\r")
    assert hall.screen.startswith("lion : cat\nHands up")
    hall.press(Key.Key_R)
    assert "The method picks\nB  ostrich : bird" in hall.screen
    assert not hall.decks.lecture.notes.notes.toPlainText()
    hall.press(Key.Key_K, Key.Key_K, Key.Key_Right)
    assert hall.screen.startswith("ostrich : bird\nHands up")
    assert hall.headings == ["ostrich : bird", "tiger : cat", "lion : cat"]


def test_a_pair_and_a_gap_from_the_room_are_answered_on_the_slide(begin):
    lecturer = begin("bundled", "default")
    lecturer.decks.adder.add_text()
    lecturer.decks.present()
    lecturer.press(Key.Key_A)
    lecturer.type("ostrich bird\r")
    assert "An ostrich is a kind of bird." in lecturer.screen
    lecturer.press(Key.Key_Right)
    assert "flightless" in lecturer.screen
    lecturer.press(Key.Key_A)
    lecturer.type("dog:puppy :: cat:?\r")
    assert "kitten" not in lecturer.screen
    lecturer.press(Key.Key_Right)
    assert "best word is “kitten”" in lecturer.screen
    lecturer.press(Key.Key_Escape)
    assert lecturer.screen.startswith("A title")


def test_a_machine_made_question_says_so_at_every_step(lecturer):
    question = Question(Pair("ostrich", "bird"), (Pair("lion", "cat"),), 0, "machine-made, easy")
    lecturer.decks.adder.add_questions([question])
    lecturer.user.wait()
    lecturer.decks.present()
    for _ in lecturer.decks.draft.slide.steps:
        assert "machine-made" in lecturer.screen
        lecturer.press(Key.Key_Right)
    assert lecturer.decks.lecture.navigator.state.step_name == SlideStep.ANSWER


def test_with_one_screen_the_notes_are_shown_only_on_insisting(hall):
    notes = hall.decks.lecture.notes
    hall.press(Key.Key_N)
    assert not notes.isVisible()
    assert "the room would see the notes" in hall.screen
    hall.press(Key.Key_N, modifier=Qt.KeyboardModifier.ShiftModifier)
    assert notes.isVisible()


def test_ending_a_lecture_on_one_screen_leaves_the_notes_and_the_key_covered(hall):
    page = hall.page
    page.steps.setCurrentIndex(page.steps.count() - 1)
    hall.press(Key.Key_Escape)
    assert not (page.form.notes.isVisible() or page.form.key.isVisible())
    assert page.slide_widget.state.step_name == SlideStep.QUESTION
    page.uncover.click()
    assert page.form.notes.isVisible()


def test_with_two_screens_typing_stays_beside_the_notes_and_a_swap_hides_them(hall, monkeypatch):
    monkeypatch.setattr(screens, "screen_apart_from", lambda screen: screen)
    hall.decks.present()
    lecture = hall.decks.lecture
    hall.press(Key.Key_A)
    assert lecture.audience.question.window() is lecture.notes
    hall.press(Key.Key_Right, Key.Key_Escape)
    assert lecture.isVisible()
    assert lecture.navigator.state.step == 0
    hall.press(Key.Key_S)
    assert not lecture.notes.isVisible()
    hall.press(Key.Key_N)
    assert lecture.notes.isVisible()
    lecture.screen().geometryChanged.emit(QRect())
    assert not lecture.notes.isVisible()


def test_a_mirror_is_no_second_screen(qapp, monkeypatch):
    class Screen:
        def __init__(self, left):
            self.geometry = lambda: QRect(left, 0, 800, 600)

    own, mirror, projector = Screen(0), Screen(0), Screen(800)
    monkeypatch.setattr(screens.QGuiApplication, "screens", lambda: [own, mirror, projector])
    assert screens.screen_apart_from(own) is projector
