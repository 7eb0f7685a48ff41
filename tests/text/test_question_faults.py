"""What cannot be read for certain is refused with its line and cause."""

from pathlib import Path

import pytest

from relsim_core.errors import InputError
from relsim_core.text.questions import parse_questions, read_questions

RECORD = '{"stem": ["oar", "boat"], "choice": [["pedal", "bike"]], "answer": %s}\n'
SHEET = "1. oar : boat ::\na) sand : beach\nb) pedal : bike\n"

FAULTS = [
    (RECORD % 0 + RECORD % 1, 2, "answer 1 is not a choice"),
    (RECORD % -1, 1, "not a choice"),
    (RECORD % "true", 1, "not a choice"),
    (RECORD % "NaN", 1, "not a choice"),
    (RECORD % ("9" * 5000), 1, "huge number"),
    (RECORD % ("[" * 100_000), 1, "nested too deeply"),
    (RECORD % 0 + RECORD[:30] + "\n" + RECORD % 0, 2, "not valid JSON"),
    (RECORD % 0 + "7", 2, "must be a JSON object"),
    ("[" + RECORD % 0, 1, "no closing bracket"),
    ('{"stem": ["oar", 1], "choice": []}', 1, "not a pair"),
    ('{"stem": ["oar", "\\ud800"], "choice": []}', 1, "U+D800"),
    ('{"stem": ["oar", "boat"], "choice": []}', 1, "no choices"),
    ('{"stem": ["oar", "boat"]}', 1, "no list under “choice”"),
    ("Source\noar boat n:n\npedal n:n\na", 3, "not a pair"),
    ("oar boat n;n\nsand beach n:n\npedal bike n:n\na", 1, "not a pair"),
    (SHEET + "Answer: Choice ı", 4, "not a choice"),
    ("Source\noar boat n:n\npedal bike n:n\nno choice a:n\nb", 5, "not a choice"),
    ("stem,a,b\noar:boat,sand,pedal:bike", 2, "only one word"),
    ("stem,a,b\n#REF!,sand:beach,pedal:bike", 2, "not a pair"),
    ("\n" * 500_000 + "oar:boat", 500_001, "limit of 500,000 lines"),
    ("oar:boat\n" + " " * 20_000_000, 2, "limit of 20,000,000 characters"),
    ("stem,a,b\n,sand:beach,pedal:bike", 2, "no stem"),
    ("stem,a,b\noar:boat,,pedal:bike", 2, "no choice A"),
    ("stem,a\noar:boat,sand:beach,pedal:bike", 2, "in no column"),
    ("stem,a,b,answer\noar:boat,sand:beach,pedal:bike,1", 2, "from 0 or from 1"),
    ('stem,a,notes\noar:boat,sand:beach,"hard\nup:down,in:out,', 2, "quotation mark"),
    ("oar:boat,sand:beach\nup,in:out", 2, "only one word"),
    (SHEET + "Answer: c", 4, "not a choice"),
    (SHEET + "Answer: a or b", 4, "not a choice"),
    (SHEET + "Answer: a) pedal : bike", 4, "not a choice"),
    (SHEET + "Answer: a\nAnswer: b", 5, "another answer"),
    (SHEET + "d) key : lock", 4, "no choice C"),
    (SHEET + "a) key : lock", 4, "stem missing"),
    (SHEET + "c) key", 4, "only one word"),
    (SHEET + "key lock", 4, "no letter"),
    (SHEET + "\n2. up down\na) in : out", 5, "not a pair"),
    (SHEET + "\n2. up : down ::", 5, "no choices"),
    (SHEET + "Answer key\n1. a\n2. b", 6, "no question 2"),
    (SHEET + "Answers: a, b", 4, "2 answers for 1"),
    ("a) sand : beach", 1, "no stem"),
    ("oar:boat\nsand\npedal:bike", 2, "only one word"),
    ("oar boat\nsand:beach\npedal:bike", 1, "not a pair"),
    ("Which is best for oar:boat?\nsand:beach\npedal:bike", 1, "not a pair"),
    ("Name: Jo\noar:boat\npedal:bike", 1, "title or a pair"),
    ("oar:boat :: pedal:bike\nWeek 4: Sky\nup:down :: in:out", 2, "title or a pair"),
    ("a,b,answer\nsand:beach,pedal:bike,b", 2, "no stem"),
    ("1. oar - boat = pedal - bike\n2. up:down :: in:out", 1, "not a pair"),
    ("1. up:down :: in:out\n2. oar - boat = pedal - bike", 2, "not a pair"),
    ("up:down :: in:out\n\nWhat goes with oar:boat :: pedal:bike", 3, "not a pair"),
    ("oar:boat :: pedal:?", 1, "no choices"),
    ("oar:boat\n" + "sand:beach\n" * 27, 28, "more than 26 choices"),
    ("oar:boat\nsand:be\0ach", 2, "U+0000"),
    ("oar:boat\nsand:\ud800", 2, "U+D800"),
    ("oar:boat\n" + "x" * 1_000_000, 2, "limit of 5,000"),
]


@pytest.mark.parametrize(("text", "line", "cause"), FAULTS, ids=[fault[2] for fault in FAULTS])
def test_a_fault_is_named_with_its_origin_and_line(text: str, line: int, cause: str) -> None:
    with pytest.raises(InputError) as caught:
        parse_questions(text, "set.txt")
    assert str(caught.value).startswith(f"In set.txt, line {line}: ")
    assert cause in str(caught.value)


@pytest.mark.parametrize("text", ["", " \n", "stem,a,b,answer\n", "# Soon\n", "Just a title"])
def test_a_text_without_questions_is_refused(text: str) -> None:
    with pytest.raises(InputError, match="no questions in the pasted text"):
        parse_questions(text)


def test_a_needed_answer_is_asked_for_by_line(tmp_path: Path) -> None:
    path = tmp_path / "set.txt"
    path.write_text(SHEET + "Answer: b\n2. up : down :: in : out\n")
    assert [question.answer for question in read_questions(path)] == [1, None]
    with pytest.raises(InputError, match=r"set\.txt, line 5: up : down has no answer"):
        read_questions(path, need_answers=True)
