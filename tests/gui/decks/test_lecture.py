"""The lecturer's task: preparing a deck, keeping it and presenting it."""

import errno
import gc
import os
import shutil
import weakref
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication, QMessageBox

from relsim_core import Pair, Question
from relsim_core.documents.decks import (
    Deck,
    QuestionSlide,
    TextSlide,
    ViewSlide,
    read_deck,
    write_deck,
)
from relsim_core.documents.decks.record import Record
from relsim_core.relations.bridge import fit_in_words
from relsim_gui.decks.controller import LECTURES
from relsim_gui.decks.recovery import Recovery
from relsim_gui.lecture import screens
from relsim_gui.lecture.live_view import LiveView
from relsim_gui.workspace import Workspace
from support.corpora import index_of

Key, Button = Qt.Key, QMessageBox.StandardButton
QUESTIONS = "ostrich:bird :: tiger:animal, lion:cat\ntiger:cat :: lion:cat, lion:animal"
TREES = {"yes": ["oak"], "no": ["spoon"], "words": ["elm", "fork"]}


def test_a_deck_is_prepared_saved_and_presented_without_its_source(begin, worked_folder, path):
    source = shutil.copytree(worked_folder / "index", path.with_name("own"))
    night = begin(source, "paper")
    night.user.solve("ostrich:bird", "tiger:animal", "lion:cat")
    night.user.press("Ctrl+D")
    night.page.form.notes.setPlainText("Ask about emus.")
    night.page.form.key.activated.emit(2)
    assert night.decks.file.save_to(path)  # Before the evidence has come.
    assert night.window.close()
    shutil.rmtree(source)

    morning = begin("bundled", "paper")
    morning.open(path)
    morning.user.press("F5")
    assert morning.decks.lecture.isFullScreen()
    assert morning.decks.lecture.notes.notes.toPlainText() == "Ask about emus."
    assert "lion : cat" in morning.screen
    morning.press(Key.Key_PageDown, Key.Key_1)
    assert "the room" in morning.screen
    morning.press(Key.Key_Space)
    assert "ostrich is a large bird" in morning.screen
    morning.press(Key.Key_Right)
    assert "“lion is a large cat”\nseen 8 times" in morning.screen
    morning.press(Key.Key_Down, Key.Key_2)
    assert "lion : cat\n0.4\n0.25\n1\n1\n0\n0\n0\n0" in morning.screen
    assert "8 ÷ 10 × 6 ÷ 12 = 0.4" in morning.screen
    morning.press(Key.Key_PageDown)
    assert "What adds up for lion : cat" in morning.screen
    morning.press(Key.Key_PageDown)
    assert "The method picks\nB  lion : cat  ✓" in morning.screen
    assert "The room guessed\nA  tiger : animal  ✗" in morning.screen
    morning.press(Key.Key_Escape)
    assert not morning.decks.lecture.isVisible()


@pytest.mark.parametrize(("preset", "steps"), [("paper", 7), ("default", 8)])
def test_before_its_step_no_pixel_depends_on_the_key_or_the_pick(
    begin, worked_folder, preset, steps
):
    lecturer = begin(worked_folder / "index", preset)
    lecturer.add(QUESTIONS)
    slide = lecturer.decks.draft.deck.slides[0]

    def pictures(place):
        keyed = slide.with_key(place)
        record = Record(replace(keyed.record.decided, pick=place), keyed.record.pairs)
        lecturer.decks.draft.load(Deck("", (QuestionSlide(keyed.question, record=record),)))
        lecturer.decks.present()
        for _ in range(steps):
            yield lecturer.decks.lecture.grab().toImage()
            lecturer.press(Key.Key_PageDown)

    first, second = list(pictures(0)), list(pictures(1))
    assert [a == b for a, b in zip(first, second, strict=True)] == [True] * (steps - 1) + [False]


def test_the_bridge_step_puts_each_choice_in_each_of_the_stems_bridges(begin):
    lecturer = begin("bundled", "default")
    lecturer.add("mason:stone :: teacher:chalk, carpenter:wood, qqzx:zzqv")
    verdict = lecturer.decks.draft.slide.record.verdict
    lecturer.decks.present()
    lecturer.press(Key.Key_PageDown, Key.Key_PageDown)
    for place in *range(len(verdict.bridges)), 0:
        screen, carpenter = lecturer.screen, verdict.choices[1].bridges[place]
        assert verdict.bridges[place].sentence in screen
        assert f"B\n{carpenter.sentence}\n{fit_in_words(carpenter.fit)}" in screen
        assert f"C\n{verdict.choices[2].bridges[place].sentence}\nunknown" in screen
        lecturer.press(Key.Key_Tab)
    lecturer.press(*[Key.Key_PageDown] * 5)
    assert verdict.headline in lecturer.screen


def test_a_deck_of_version_1_has_no_bridge_step_and_shows_its_reading(lecturer):
    lecturer.open(Path(__file__).parents[2] / "documents" / "version-1.relsim")
    verdict = lecturer.decks.draft.deck.slides[1].record.verdict
    lecturer.decks.present()
    lecturer.decks.lecture.navigator.go_to(1)
    lecturer.press(Key.Key_R)
    assert verdict.reason in lecturer.screen
    assert verdict.reading.relation in lecturer.screen
    assert "Bridge" not in lecturer.screen


def test_a_clicker_steps_back_blanks_and_skips(lecturer):
    lecturer.add(QUESTIONS)
    lecturer.decks.present()
    navigator = lecturer.decks.lecture.navigator
    lecturer.press(Key.Key_PageUp, Key.Key_Period)
    assert lecturer.screen == ""
    lecturer.press(Key.Key_PageDown, Key.Key_F5)
    assert (navigator.place, navigator.state.step_name) == (0, "Question")
    lecturer.press(Key.Key_Right, modifier=Qt.KeyboardModifier.ControlModifier)
    assert (navigator.place, navigator.state.step_name) == (1, "Question")
    lecturer.press(Key.Key_B, Key.Key_B, Key.Key_PageUp)
    assert (navigator.place, navigator.state.step_name) == (0, "Question")  # As it was left.
    lecturer.press(Key.Key_End, *[Key.Key_Space] * 9)
    assert (navigator.place, navigator.state.step_name) == (1, "Answer")


def test_one_question_is_presented_without_a_deck_and_takes_a_typed_sentence(lecturer, qtbot):
    lecturer.user.solve("ostrich:bird", "lion:cat")
    lecturer.user.press("F5")
    lecturer.user.wait()
    entry = lecturer.decks.lecture.audience.sentence
    lecturer.press(Key.Key_T)
    qtbot.keyClicks(entry.sentence, "No emu is a bird. B.\r")
    assert "“ostrich” is not in the sentence" in entry.message.text()
    entry.pair.setText("emu : bird")
    qtbot.keyClick(entry.pair, Key.Key_Return)
    assert "no X is a Y" in lecturer.screen
    lecturer.press(Key.Key_PageDown)
    assert lecturer.decks.lecture.navigator.state.step_name == "Question"
    lecturer.press(*[Key.Key_PageDown] * 6)
    assert "analogous" in lecturer.screen
    assert lecturer.headings == []


def test_the_notes_take_the_lecturers_screen_when_there_are_two(lecturer, monkeypatch):
    lecturer.add(QUESTIONS)
    lecturer.decks.present()
    lecture, own, filled = lecturer.decks.lecture, lecturer.window.screen(), {}
    assert not lecture.notes.isVisible()
    monkeypatch.setattr(screens, "screen_apart_from", lambda _: "projector")
    monkeypatch.setattr(screens, "fill", filled.__setitem__)
    lecturer.decks.present()
    assert filled == {lecture.notes: own, lecture: "projector"}


def test_markup_in_words_notes_and_corpus_text_stays_text(begin, tmp_path):
    odd = "<b>x</b> =1+1 50%_x"
    index_of([f"{odd} {n * 'o'}: an ant is a bug" for n in range(7)], tmp_path)
    lecturer = begin(tmp_path / "index", "paper")
    choices = Pair("<b>x</b>", "=1+1"), Pair("50%_x", "bug")
    lecturer.user.page.ask(Question(Pair("ant", "bug"), choices))
    lecturer.user.wait()
    lecturer.decks.add_shown()
    lecturer.page.form.notes.setPlainText(odd)
    lecturer.user.wait()
    lecturer.decks.present()
    assert "<b>x</b> : =1+1" in lecturer.screen
    assert "50% x : bug" in lecturer.screen  # In a word, an underscore stands for a space.
    assert lecturer.decks.lecture.notes.notes.toPlainText() == odd
    lecturer.press(Key.Key_PageDown, Key.Key_PageDown)
    assert odd in lecturer.screen


def test_slides_are_reordered_removed_and_brought_back(lecturer):
    lecturer.add(QUESTIONS)
    page = lecturer.page
    lecturer.decks.adder.add_text()
    page.form.title.selectAll()
    lecturer.qtbot.keyClicks(page.form.title, "Hello")
    page.up.click()
    page.up.click()
    assert lecturer.headings == ["Hello", "ostrich : bird", "tiger : cat"]
    lecturer.user.click_cell(page.slides, 1)
    page.remove.click()
    assert lecturer.headings == ["Hello", "tiger : cat"]
    for _ in range(3):
        page.undo.click()
    assert lecturer.headings == ["ostrich : bird", "tiger : cat", "A title"]


def test_closing_asks_first_and_can_be_called_off(lecturer, answers, path):
    lecturer.add(QUESTIONS)
    lecturer.decks.file.save_to(path)
    lecturer.decks.draft.rename("Birds")
    answers += [Button.Cancel, Button.Save]
    assert not lecturer.window.close()
    assert read_deck(path).title == ""
    assert lecturer.window.close()
    assert read_deck(path).title == "Birds"
    assert Recovery.abandoned() is None


def test_unsaved_work_survives_a_crash(lecturer, begin, path, tmp_path):
    lecturer.decks.file.save_to(path)
    lecturer.add(QUESTIONS)
    lecturer.page.form.notes.setPlainText("Not saved yet.")

    def copies():
        return [read_deck(each) for each in (tmp_path / "home").rglob("*.relsim")]

    lecturer.user.wait_until(lambda: copies() == [lecturer.decks.draft.deck])
    assert Recovery.abandoned() is None  # Its window is still open.
    lecturer.decks.file.autosave.recovery._lock.unlock()  # As the end of its process would.

    again = begin("bundled", "paper")
    assert again.headings == ["ostrich : bird", "tiger : cat"]
    assert again.decks.draft.deck.slides[1].notes == "Not saved yet."
    assert (again.decks.file.path, again.decks.file.is_modified) == (path, True)


def test_a_failed_save_or_a_damaged_file_loses_nothing(lecturer, path, monkeypatch):
    lecturer.add(QUESTIONS)
    path.write_bytes(b"\x1f\x8b\x08")
    lecturer.open(path)
    assert "cut short or damaged" in lecturer.notice

    def fill(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fill)
        assert not lecturer.decks.file.save_to(path)
    assert "No space left" in lecturer.notice
    assert path.read_bytes() == b"\x1f\x8b\x08"
    assert len(lecturer.headings) == 2
    assert lecturer.decks.file.is_modified


def test_reopening_the_same_file_after_saving_shows_what_was_saved(lecturer, answers, path):
    lecturer.decks.file.save_to(path)
    lecturer.decks.adder.add_text()
    answers.append(Button.Save)
    lecturer.open(path)
    assert lecturer.headings == ["A title"]


def test_a_question_that_failed_says_so_and_is_solved_again(begin, gate):
    lecturer = begin(gate.source, "paper")
    gate.failing_word = "tiger"
    lecturer.add("tiger:cat :: lion:cat")
    assert "The disk has gone" in lecturer.page.form.remark.text()
    gate.failing_word = None
    lecturer.page.form.again.click()
    lecturer.user.wait()
    assert lecturer.decks.draft.slide.record.verdict.choices[0].mean > 0


def test_a_handout_has_the_notes_only_when_they_are_asked_for(lecturer):
    lecturer.decks.draft.add([TextSlide("Hello", notes="Private")])
    lecturer.decks.export_wanted.disconnect()
    lecturer.decks.export_wanted.connect((handed := []).append)
    lecturer.decks.export()
    lecturer.decks.export(with_notes=True)
    assert [deck.slides[0].notes for deck in handed] == ["", "Private"]


def test_a_view_is_kept_as_a_picture_and_can_be_shown_live(begin, path):
    lecturer = begin("bundled", "paper")
    lecturer.window.pages.open("Categories").restore_view(TREES)
    lecturer.user.wait()
    lecturer.decks.add_shown()
    lecturer.user.wait_until(lambda: lecturer.decks.draft.slide.picture)
    assert lecturer.decks.draft.slide.picture.startswith(b"\x89PNG")
    lecturer.decks.present()
    slide_widget = lecturer.decks.lecture.slide_widget
    assert slide_widget.live is None
    lecturer.press(Key.Key_L)
    lecturer.user.wait()
    assert slide_widget.live.isVisible()
    assert slide_widget.live.page.results.categorization.seeds.yes == ("oak",)


def test_a_live_view_frees_the_page_before_without_a_collection(lecturer):
    view = LiveView(lecturer.window.tasks, lecturer.window)
    view.show_view(ViewSlide("Cups", "Words"))
    lecturer.user.wait()
    engine = weakref.ref(view.page.findChild(Workspace).engine)
    gc.disable()
    try:
        view.show_view(ViewSlide("Trees", "Categories", TREES))
        lecturer.user.wait()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        assert engine() is None
    finally:
        gc.enable()


def test_saving_takes_a_picture_of_a_view_that_has_none(lecturer, path):
    lecturer.decks.draft.add([ViewSlide("Trees", "Categories", TREES)])
    assert lecturer.decks.file.save_to(path)
    assert read_deck(path).slides[0].picture.startswith(b"\x89PNG")
    assert not lecturer.decks.file.is_modified


def test_a_view_whose_source_has_gone_says_so(lecturer, path):
    write_deck(Deck("", (ViewSlide("Cups", "Words", source=str(Path("no", "where"))),)), path)
    lecturer.open(path)
    lecturer.decks.present()
    assert "cannot be computed on this computer" in lecturer.screen


def test_the_shipped_lecture_marks_its_made_up_sentences_at_every_step(lecturer):
    lecturer.open(LECTURES["Relational symmetries"])
    assert lecturer.decks.file.path is None
    lecturer.decks.present()
    lecturer.decks.lecture.navigator.go_to(2)
    for _ in range(7):
        assert "made-up sentences" in lecturer.screen
        lecturer.press(Key.Key_PageDown)
    assert "made-up" not in lecturer.screen
