import openpyxl
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QPushButton

import relsim_data
from relsim_core import Pair, Question, read_questions

OAR = Pair("oar", "boat")
CHOICES = Pair("sand", "beach"), Pair("pedal", "bike")
TWO_QUESTIONS = "oar:boat :: sand:beach, pedal:bike\n\nbee:hive :: bird:nest, cow:milk\n"


def test_the_window_opens_on_an_answered_example(user):
    assert user.verdict.question == read_questions(relsim_data.EXAMPLES)[0]
    assert user.results.answer.reason.text() == user.verdict.reason
    strongest = user.verdict.choices[user.verdict.pick].symmetries
    table = user.results.scores.table
    assert table.selected_row == user.verdict.pick
    assert strongest[table.selected_symmetry] == max(strongest)
    assert user.results.neighbours.view.isVisible()
    user.click_cell(user.results.patterns.table, 0)
    assert user.results.contexts.view.isVisible()
    assert "phrases, not sentences" in user.results.contexts.caption.text()
    assert f"{user.verdict.searches.done} done" in user.window.status.queries.text()


def test_fields_are_solved_and_empty_choices_passed_over(user):
    user.solve("oar:boat", "sand : beach", "", "pedal is to bike")
    assert user.verdict.question == Question(OAR, CHOICES)


def test_a_whole_question_typed_into_a_field_replaces_the_others(user):
    user.solve("oar:boat :: sand:beach, pedal:bike", "cow:milk")
    assert user.verdict.question == Question(OAR, CHOICES)
    assert user.entry.fields.question() == user.verdict.question


def test_removing_choices_down_to_one_makes_a_comparison(user):
    user.solve("oar:boat", "sand:beach", "pedal:bike")
    user.click(user.entry.fields.choices[0].parent().findChild(QPushButton))
    user.click(user.entry.solve)
    user.wait()
    assert user.verdict.question == Question(OAR, CHOICES[1:])
    assert "analogous" in user.results.banner.badge.text()


@pytest.mark.parametrize(
    ("text", "choices"),
    [
        ("Name: ____\n\n1. OAR : BOAT ::\n  (A) sand : beach\n  (B) pedal : bike\n", CHOICES),
        ("Oar is to boat as:\na. Sand is to beach\nb. Pedal is to bike", CHOICES),
        ("oar : boat :: A) sand : beach  B) pedal : bike", CHOICES),
        ("oar : boat :: pedal : ?\n(a) road (b) bike", (Pair("pedal", "road"), CHOICES[1])),
    ],
    ids=["worksheet", "sentences", "one line", "one word"],
)
def test_pasted_forms_are_solved(user, text, choices):
    user.paste(text)
    assert user.verdict.question == Question(OAR, choices)
    assert user.entry.fields.stem.text() == "oar : boat"


def test_questions_pasted_into_a_field_become_a_list_to_step_through(user):
    QGuiApplication.clipboard().setText(TWO_QUESTIONS)
    user.qtbot.keySequence(user.entry.fields.stem, "Ctrl+V")
    user.wait()
    assert user.verdict.question.stem == OAR
    user.qtbot.keyClick(user.lists.opened.table, Qt.Key.Key_Down)
    user.wait()
    assert user.verdict.question.stem == Pair("bee", "hive")


def test_a_file_is_opened_from_the_menu_or_at_launch(start, tmp_path, monkeypatch):
    (first := tmp_path / "first.txt").write_text(TWO_QUESTIONS)
    (second := tmp_path / "second.txt").write_text("key:lock :: oar:boat")
    user = start(questions=first)
    assert user.verdict.question.stem == OAR
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(second), ""))
    user.press("Ctrl+O")
    user.wait()
    assert user.verdict.question.stem == Pair("key", "lock")


def test_a_workbook_is_opened_from_the_menu(user, tmp_path, monkeypatch):
    book = openpyxl.Workbook()
    book.active.append(["oar:boat", "sand:beach", "pedal:bike"])
    book.save(path := tmp_path / "week.xlsx")
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
    user.press("Ctrl+O")
    user.wait()
    assert user.verdict.question == Question(OAR, CHOICES)


def test_a_missing_file_is_named_and_an_example_shown(start, tmp_path):
    user = start(questions=tmp_path / "absent.txt")
    assert user.entry.problem.isVisible()
    assert "absent.txt" in user.entry.problem.text()


def test_a_malformed_pair_is_named_and_stays(user):
    before = user.verdict
    user.solve("oar:boat", "sand:beach", "pedal bike")
    assert user.entry.problem.isVisible()
    assert user.entry.problem.text().startswith("Choice B: “pedal bike” is not a pair.")
    assert user.entry.fields.choices[1].text() == "pedal bike"
    assert user.verdict is before


def test_a_malformed_paste_gives_its_line_and_stays(user):
    text = "1. oar : boat ::\n(A) sand : beach\n(B) pedal : bike : road"
    user.paste(text)
    assert "line 3" in user.entry.problem.text()
    assert user.entry.paste.isVisible()
    assert user.entry.paste.toPlainText() == text


def test_clicking_a_suggestion_mends_an_unknown_word(user):
    user.solve("carpentter:hammer", "painter:brush", "sand:beach")
    notes = user.results.banner.notes
    assert "“carpentter” is unknown" in notes.toPlainText()
    link = notes.document().find("carpenter")
    link.setPosition(link.selectionStart() + 2)
    user.click(notes.viewport(), notes.cursorRect(link).center() + QPoint(1, 0))
    user.wait()
    assert user.verdict.question.stem == Pair("carpenter", "hammer")
    assert user.entry.fields.stem.text() == "carpenter : hammer"


def test_the_pick_is_checked_against_the_key(user):
    badges = {}
    for place, letter in enumerate("AB"):
        user.paste(f"oar : boat :: A) sand : beach  B) pedal : bike  Answer: {letter}")
        badges[place == user.verdict.pick] = user.results.banner.badge.text()
    assert "agrees with the key" in badges[True]
    assert "but the key is" in badges[False]


def test_editing_a_question_drops_its_key(user):
    assert user.verdict.question.answer is not None
    user.entry.fields.stem.setText("oar:boat")
    user.press("Ctrl+Return")
    user.wait()
    assert user.verdict.question.answer is None


def test_history_brings_back_an_earlier_question(user):
    first = user.verdict.question
    user.solve("oar:boat", "pedal:bike")
    user.lists.tabs.setCurrentWidget(user.lists.history)
    user.click_cell(user.lists.history.table, 1)
    assert user.verdict.question == first
    assert len(user.lists.history.questions) == 2
