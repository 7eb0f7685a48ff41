import pytest

from relsim_core import read_questions
from relsim_core.documents.decks import Deck, QuestionSlide, TextSlide, write_deck
from support.quizzes import DISPUTED, YOUNG, question


def test_generated_questions_keep_their_mark_through_every_file(relsim, tmp_path):
    wishes = "generate", "--count", 3, "--level", "hard", "--bridge", "young", "--seed", 4
    outcome = relsim(*wishes, "--json")
    assert [record["bridge"] for record in outcome.records] == ["X is a young Y"] * 3
    (lines := tmp_path / "made.jsonl").write_text(outcome.out)
    (typed := tmp_path / "made.txt").write_text(relsim(*wishes).out)
    assert relsim("quiz", "--file", lines, "--out", gift := tmp_path / "made.GIFT").status == 0
    questions = read_questions(lines, need_answers=True)
    assert all(each.is_machine_made for each in questions)
    assert read_questions(typed) == read_questions(gift) == questions


def test_a_deck_gives_a_quiz_and_its_summary_says_what_to_check(relsim, tmp_path):
    slides = map(QuestionSlide, (YOUNG, question("oar:boat", "pedal:bicycle"), DISPUTED))
    write_deck(Deck("Young animals", (TextSlide("Hello"), *slides)), deck := tmp_path / "a.relsim")
    outcome = relsim("quiz", "--file", deck, "--out", page := tmp_path / "quiz.html", "--json")
    (summary,) = outcome.records
    assert (summary["questions"], summary["left_out"], summary["disagreements"]) == (2, 1, [2])
    assert "only one choice" in outcome.err
    assert "<title>Young animals</title>" in page.read_text("utf-8")


@pytest.mark.parametrize(
    ("out", "message"),
    [("quiz.docx", "must end in"), ("none/quiz.pdf", "that exists"), ("in.gift", "named twice")],
)
def test_a_bad_place_to_write_is_refused(relsim, tmp_path, out, message):
    (file := tmp_path / "in.gift").write_text(text := "cub:bear :: foal:horse, hoof:pony")
    outcome = relsim("quiz", "--file", file, "--out", tmp_path / out)
    assert (outcome.status, file.read_text()) == (2, text)
    assert message in outcome.err
