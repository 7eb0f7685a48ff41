"""Editing a deck, and printing it."""

import re
from itertools import combinations

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics, QImage

from relsim_core import Pair
from relsim_core.documents.decks import Deck, SlideStep, TextSlide, read_deck, write_deck
from relsim_gui import theme
from relsim_gui.lecture import printing
from relsim_gui.widgets import file_dialogs

Key, CONTROL = Qt.Key, Qt.KeyboardModifier.ControlModifier
QUESTIONS = "ostrich:bird :: tiger:animal, lion:cat ✓\ntiger:cat :: lion:cat, lion:animal"


@pytest.fixture
def lettered(lecturer):
    lecturer.decks.draft.load(Deck("", tuple(map(TextSlide, "abcd"))))
    lecturer.page.slides.setFocus()
    return lecturer


def test_steps_are_chosen_for_one_slide_or_all_and_one_always_stays(lecturer, path):
    lecturer.add(QUESTIONS)
    chooser = lecturer.page.form.steps
    for box in chooser.boxes:
        if box.isVisible() and box.text() != "Answer":
            box.click()
    assert [box.isEnabled() for box in chooser.boxes if box.text() == "Answer"] == [False]
    chooser.boxes[0].click()
    assert len(lecturer.decks.draft.deck.slides[0].steps) == 7
    chooser.for_all.click()
    lecturer.decks.file.save_to(path)
    steps = [slide.steps for slide in read_deck(path).slides]
    assert steps == [(SlideStep.QUESTION, SlideStep.ANSWER)] * 2


def test_a_question_is_retyped_on_its_slide_and_solved_again(lecturer, qtbot):
    lecturer.add(QUESTIONS)
    draft, words = lecturer.decks.draft, lecturer.page.form.words
    draft.select(0)
    words.selectAll()
    qtbot.keyClicks(words, "ostrich:bird ::: lion\r")
    assert "keeps its words" in lecturer.page.form.remark.text()
    words.selectAll()
    qtbot.keyClicks(words, "ostrich:bird :: lion:cat, emu:egg\r")
    lecturer.user.wait()
    assert draft.slide.record.verdict.question.choices == (Pair("lion", "cat"), Pair("emu", "egg"))
    assert draft.slide.question.answer == 0


def test_several_slides_are_moved_duplicated_and_removed_and_all_is_undone(lettered):
    page, draft = lettered.page, lettered.decks.draft
    lettered.user.click_cell(page.slides, 1)
    cell = page.slides.visualRect(page.slides.model().index(3, 1)).center()
    lettered.qtbot.mouseClick(page.slides.viewport(), Qt.MouseButton.LeftButton, CONTROL, cell)
    page.up.click()
    assert lettered.headings == list("bdac")
    lettered.user.press("Ctrl+D")
    assert lettered.headings == list("bdbdac")
    draft.select(0, 4)
    lettered.qtbot.keyClick(page.slides, Key.Key_Delete)
    assert lettered.headings == list("dbdc")
    for _ in range(3):
        page.undo.click()
    assert lettered.headings == list("abcd")
    page.redo.click()
    assert (lettered.headings, draft.places) == (list("bdac"), (0, 1))


def test_a_slide_is_cut_from_one_deck_and_pasted_into_another_with_its_evidence(lecturer, qtbot):
    lecturer.add(QUESTIONS)
    slide, slides = lecturer.decks.draft.slide, lecturer.page.slides
    qtbot.keyClick(slides, Key.Key_X, CONTROL)
    lecturer.user.wait()
    assert lecturer.headings == ["ostrich : bird"]
    lecturer.decks.file.new()
    qtbot.keyClick(slides, Key.Key_V, CONTROL)
    lecturer.user.wait()
    assert lecturer.decks.draft.deck.slides == (slide,)


def test_another_deck_is_added_after_the_selected_slide_in_one_undoable_step(lettered, path):
    write_deck(Deck("Other", (TextSlide("x"), TextSlide("y"))), path)
    lettered.decks.adder.add_file(path)
    lettered.user.wait()
    assert lettered.headings == list("axybcd")
    lettered.page.undo.click()
    assert lettered.headings == list("abcd")


def test_a_picture_is_kept_in_the_deck_small_and_on_white(lecturer, path):
    image = QImage(3840, 100, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    image.save(str(picture := path.with_name("wide.PNG")))
    assert lecturer.page.open_file(picture)
    lecturer.user.wait()
    kept = QImage.fromData(lecturer.decks.draft.slide.picture)
    assert (kept.width(), kept.height(), kept.pixelColor(5, 5).name()) == (1920, 50, "#ffffff")
    picture.write_text("No picture")
    lecturer.page.open_file(picture)
    lecturer.user.wait()
    assert "wide.PNG cannot be read as a picture" in lecturer.notice
    assert len(lecturer.headings) == 1


def test_the_gap_on_the_solve_page_is_added_as_a_completion(lecturer):
    lecturer.user.paste("ostrich:bird :: lion:?")
    lecturer.user.press("Ctrl+D")
    lecturer.user.wait()
    assert "cat" in [each.word for each in lecturer.decks.draft.slide.record.words]


def test_the_pair_pages_overview_is_added_as_a_pair_slide(lecturer):
    lecturer.window.workspace.pair_chosen.emit(Pair("lion", "cat"))
    lecturer.user.wait()
    lecturer.user.press("Ctrl+D")
    lecturer.user.wait()
    assert "lion is a large cat" in lecturer.decks.draft.slide.record.sentences[0].text


def test_the_pdf_has_a_light_page_for_each_step_and_no_notes(lecturer, path, monkeypatch):
    lecturer.add(QUESTIONS)
    lecturer.page.form.notes.setPlainText("Private")
    monkeypatch.setattr(file_dialogs, "file_to_save", lambda *_: path)
    drawn, draw = [], printing.draw_slide

    def watched(canvas, *others):
        draw(canvas, *others)
        drawn.append((theme.IS_DARK, "\n".join(canvas.texts)))

    monkeypatch.setattr(printing, "draw_slide", watched)
    theme.apply("dark")
    try:
        lecturer.decks.export_pdf()
        assert theme.IS_DARK
    finally:
        theme.apply()
    lecturer.user.wait()
    assert len(re.findall(rb"/Type /Page\b", path.read_bytes())) == 2 * 6
    assert not any(is_dark or "Private" in text or "Press" in text for is_dark, text in drawn)


def test_on_a_saved_categories_slide_no_word_is_covered_or_cut(begin, monkeypatch):
    lecturer = begin("bundled", "paper")
    lecturer.window.resize(1920, 1080)
    seeds = {"yes": ["dog", "hippopotamus"], "no": ["spoon", "refrigerator"]}
    graph_class = type(lecturer.window.pages.open("Categories").results.graph)
    lecturer.window.pages.current.restore_view(seeds)
    lecturer.user.wait()
    pills, paint = {}, graph_class.paint_pill

    def watched(graph, painter, word, text, font, ink):
        if painter.deviceTransform().m11() > 2:  # As for a picture, and not for the screen.
            pills[word] = graph.pill(word), QFontMetrics(font).horizontalAdvance(text)
        paint(graph, painter, word, text, font, ink)

    monkeypatch.setattr(graph_class, "paint_pill", watched)
    lecturer.decks.add_shown()
    lecturer.user.wait_until(lambda: lecturer.decks.draft.slide.picture)
    assert {"hippopotamus", "refrigerator"} < set(pills)
    assert all(needed + 6 <= pill.width() for pill, needed in pills.values())
    assert not any(a.intersects(b) for (a, _), (b, _) in combinations(pills.values(), 2))
