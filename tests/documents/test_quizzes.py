import re
from dataclasses import replace
from html import escape

import pytest
from pygiftparser.parser import parse
from pypdf import PdfReader

from relsim_core import InputError, read_questions
from relsim_core.documents.practice.question_set import QuestionSet
from relsim_core.documents.quizzes.explanation import explain
from relsim_core.documents.quizzes.writing import write_quiz
from relsim_core.tasks.progress import Progress
from support.quizzes import DISPUTED, GENERATED, MARKUP, UNKEYED, YOUNG, question


@pytest.fixture
def write(tmp_path, solvers):
    def write(name, *questions, is_key=False, preset="default"):
        path = tmp_path / name
        write_quiz(questions, "Week <1> #a", path, solvers[preset], Progress(), is_key=is_key)
        return path

    return write


def text_of(pdf):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(pdf).pages).split())


def test_each_choice_is_put_into_the_bridge_and_told_why(solvers):
    told = explain(solvers["default"].solve(YOUNG))
    assert "A cub is a young bear." in told.hint
    part, key, backward = told.choices
    assert (key.sentence, key.why) == ("A foal is a young horse.", "It fits.")
    assert part.why.startswith("It does not fit.")
    assert "wrong order" in backward.why
    assert "A kitten is a young cat." in backward.why
    assert not told.note


def test_the_key_rules_where_the_model_disagrees(solvers):
    told = explain(solvers["default"].solve(DISPUTED))
    assert (told.answer, told.pick) == (0, 1)
    assert told.note == "The key is A, but the model picks B. The key rules."
    assert told.choices[0].why.startswith("It is the key")
    assert "not the key" in told.choices[1].why


def test_an_edited_question_stays_machine_made_and_is_asked_again():
    shown = QuestionSet().extended([GENERATED])
    shown = shown.with_current(replace(shown.current, choice=0)).edited(YOUNG).edited(DISPUTED)
    assert shown.questions == [replace(DISPUTED, group="machine-made, easy, edited")]
    assert shown.current.choice is None


def test_the_worksheet_is_the_same_whatever_the_key(write):
    blank = text_of(write("a.pdf", YOUNG, GENERATED))
    assert blank == text_of(write("b.pdf", replace(YOUNG, answer=0), GENERATED))
    assert "young" not in blank
    assert blank.count("machine-made") == 1


def test_the_key_gives_the_letters_and_marks_a_mere_pick(write):
    text = text_of(write("key.pdf", YOUNG, DISPUTED, UNKEYED, is_key=True))
    assert re.search(r"1\. B 2\. A 3\. A \(model.s pick\)", text)
    assert "A foal is a young horse." in text
    assert "The key rules." in text


@pytest.mark.parametrize("is_key", [False, True])
def test_a_pdf_prints_markup_and_other_alphabets_as_typed(write, is_key):
    text = text_of(write("odd.pdf", MARKUP, is_key=is_key)).replace(" ", "")
    for typed in ("Week <1> #a", *(t for pair in MARKUP.choices for t in pair.cased), "Łódź"):
        assert typed.replace(" ", "") in text


def test_a_character_that_no_font_has_is_named(write, tmp_path):
    unassigned = "\U000ab000"
    with pytest.raises(InputError, match="no font on this computer has"):
        write("odd.pdf", question(f"a{unassigned}:b", "c:d", "e:f"))
    assert not (tmp_path / "odd.pdf").exists()


def test_the_page_escapes_what_users_wrote_and_needs_no_other_file(write):
    page = write("quiz.html", MARKUP).read_text("utf-8")
    assert page.count("<script>") == 1
    assert "<img" not in page
    assert escape("<img src=x onerror=alert(1)>") in page
    assert not re.search(r"https?:|@import|url\(", page)


def test_gift_reads_back_by_our_reader(write):
    questions = [YOUNG, GENERATED, MARKUP, replace(DISPUTED, group="week 1/2: animals")]
    assert read_questions(write("quiz.gift", *questions)) == questions


def test_gift_reads_back_by_an_independent_parser(write):
    def plain(text):
        return re.sub(r"\\(.)", r"\1", text.strip().removeprefix("[plain]"))

    questions = [YOUNG, GENERATED, MARKUP, DISPUTED]
    parsed = parse(write("quiz.gift", *questions).read_text("utf-8")).questions
    for ours, theirs in zip(questions, parsed, strict=True):
        answers = theirs.answer.options
        assert plain(theirs.text) == " : ".join(ours.stem.cased) + " :: ?"
        assert [plain(each.text) for each in answers] == [" : ".join(c.cased) for c in ours.choices]
        assert [n for n, each in enumerate(answers) if each.percentage] == [ours.answer]
        assert ("machine-made" in theirs.name) == ours.is_machine_made


def test_gift_is_refused_without_a_key(write):
    with pytest.raises(InputError, match="none to cub : bear"):
        write("quiz.gift", GENERATED, UNKEYED)


@pytest.mark.parametrize("name", ["key.pdf", "key.html", "quiz.gift"])
def test_the_paper_preset_gives_a_quiz_without_bridges(write, name):
    assert b"young horse" not in write(name, YOUNG, is_key=True, preset="paper").read_bytes()
