"""Every form gives the same questions, however it is saved."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import pytest

from relsim_core.text.pairs import Pair, Question
from relsim_core.text.questions import parse_questions, read_questions


def question(stem: str, *choices: str, answer: int | None = None) -> Question:
    first, *rest = (Pair(*pair.split(":")) for pair in (stem, *choices))
    return Question(first, tuple(rest), answer)


EXPECTED = [
    question("oar:boat", "sand:beach", "pedal:bike", "key:lock", answer=1),
    question("crêpe:batter", "ice cube:water", "fork:plate", answer=0),
]

FORMS = {
    "json lines": """\
{"stem": ["oar", "boat"], "choice": [["sand", "beach"], ["pedal", "bike"], ["key", "lock"]], \
"answer": 1}
{"stem": ["crêpe", "batter"], "choice": [["ice cube", "water"], ["fork", "plate"]], "answer": 0}
""",
    "json array": """\
[
  {"stem": "oar:boat", "choices": ["sand:beach", "pedal:bike", "key:lock"],
   "answer": "B"},
  {"stem": "crêpe:batter", "choices": ["ice cube:water", "fork:plate"], "answer": "0"}
]""",
    "blocks": """\
# A comment

oar boat n:n
sand beach n:n
pedal bike n:n
key lock n:n
b

crêpe batter n:n
ice_cube water n:n
fork plate n:n
no choice a:n
a
""",
    "worksheet": """\
Unit 4: Word Analogies
Name: ________   Date: ________
Teacher: Ms Ortiz
Directions: Choose the pair that is related in the same way.

1. OAR : BOAT ::
   (A) sand : beach
   (B) pedal : bike
   (C) key : lock
Answer: B
Explanation: both of them move a vehicle.

Page 1 of 2
2. CRÊPE : BATTER :: ____ : ____
   (A) ice cube : water
   (B) fork : plate
Correct answer: (a) ice cube : water
""",
    "sentences": """\
Question 1: An oar is to a boat as:
a. Sand is to Beach
b. Pedal is to Bike
c. Key is to Lock
The answer is B.
Question: “Crêpe” is to “Batter” as...
a. Ice Cube is to Water
b. Fork is to Plate
Answer: ice cube is to water
""",
    "one line": """\
oar : boat :: A) sand : beach B) pedal : bike C) key : lock Answer: (B)
crêpe : batter A. ice cube : water  B. fork : plate  (Answer: A)
""",
    "lists": """\
oar:boat :: sand:beach, pedal:bike, key:lock, Answer: b
crêpe:batter :: ice cube:water or fork:plate Answer: a
""",
    "bare lines": """\
oar:boat
sand:beach
pedal:bike
key:lock
Answer: pedal:bike

crêpe:batter
ice cube:water
fork:plate
a
""",
    "bullets": """\
- **oar : boat**
  • sand : beach
  • pedal : bike ✓
  • key : lock
---
- **crêpe : batter**
  • ice cube : water (correct)
  • fork : plate
""",
    "numbered choices": """\
3. oar : boat
1) sand : beach
2) pedal : bike
3) key : lock
4. crêpe : batter
1) ice cube : water
2) fork : plate
Answers:
3. 2
4. 1
""",
    "choices in columns": """\
Question 1
oar : boat
a. sand : beach\tc. key : lock
b. pedal : bike
Question 2
crêpe : batter
a. ice cube : water\tb. fork : plate

Answer Key
1. B   2. A
""",
    "loose labels": """\
oar : boat ::
A: sand : beach
B: pedal : bike
C: key : lock
crêpe : batter ::
A ice cube : water
B fork : plate
Answers: B, A
""",
    "table": """\
Boats: a first look,,,,,,
,,,,,,
No.,Question,Choice 1,Choice 2,Choice 3,Correct answer,Notes
1,oar:boat,sand:beach,pedal:bike,key:lock,2,"Hint: motion,
not parts"
,,,,,,
2,crêpe:batter,ice cube:water,fork:plate,,ice cube:water,
""",
    "semicolons without a header": """\
Week 2: analogies;;;;
oar : boat;sand : beach;pedal : bike;key : lock;B
crêpe : batter;ice cube : water;fork : plate;;A
""",
    "tabs": """\
answer\tstem\ta\tb\tc
b\toar:boat\tsand:beach\tpedal:bike\tkey:lock
a\tcrêpe:batter\tice cube:water\tfork:plate
""",
    "markdown table": """\
| Stem | A | B | C | Answer |
|---|---|---|---|---|
| oar : boat | sand : beach | pedal : bike | key : lock | B |
| crêpe : batter | ice cube : water | fork : plate | - | A |
""",
}

HABITS: dict[str, Callable[[str], str]] = {
    "clean": str,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "upper case": str.upper,
    "lower case": str.lower,
    "non-breaking spaces": lambda text: text.replace(" ", "\xa0"),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "double spacing": lambda text: text.replace("\n", "\n\n"),
    "blank edges": lambda text: f"\ufeff\n \n{text}\n\n",
}


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_questions(form: str, habit: str) -> None:
    assert parse_questions(HABITS[habit](FORMS[form])) == EXPECTED


@pytest.mark.parametrize("form", FORMS)
def test_the_form_is_told_by_content_not_by_file_name(tmp_path: Path, form: str) -> None:
    (tmp_path / "set.csv").write_bytes(FORMS[form].encode("utf-16"))
    assert read_questions(tmp_path / "set.csv", need_answers=True) == EXPECTED


@pytest.mark.parametrize(
    "text",
    [
        "oar:boat :: pedal:bike",
        "oar:boat::pedal:bike",
        "Oar is to boat as pedal is to bike.",
        "oar:boat\npedal:bike",
        "oar:boat\n\npedal:bike",
        "oar:boat\n::\npedal:bike",
        "oar:boat, pedal:bike",
        "oar:boat :: (pedal:bike)",
        "oar：boat ∷ pedal：bike",
        "Name: Jo\nDate: Monday\n\noar:boat\npedal:bike",
        "```\noar:boat :: pedal:bike\n```",
        "Choose the best pair: oar:boat :: (a) pedal:bike",
        "1. Use a soft pencil.\n2. Do not guess at all.\n\n1. oar:boat :: pedal:bike",
        "Words,A,B,Answer\noar:boat,pedal:bike,,",
        "stem,choice,choice\noar:boat,pedal:bike,",
        "Complete the analogy: oar : boat :: pedal : bike",
        "1. Choose the best pair.\noar : boat\n(a) pedal : bike\nAnswer: ____",
        '{"stem": ["oar", "boat"], "choice": [["pedal", "bike"]]}',
        "Source\noar boat n:n\npedal bike n:n",
        "stem,a\noar:boat,pedal:bike",
    ],
)
def test_two_pairs_are_a_question_with_one_choice_and_no_answer(text: str) -> None:
    (read,) = parse_questions(text)
    assert replace(read, group=None) == question("oar:boat", "pedal:bike")


@pytest.mark.parametrize(
    "text",
    [
        "1) Oar is to boat as pedal is to ____.\n(a) road (b) bike\nAnswer: b",
        "oar : boat :: pedal : ?\na. road\nb. bike\nAnswer: bike",
        "oar : boat :: pedal :\nroad\nbike\nAnswer: bike",
        "oar : boat ::\npedal : ___\nA: road\nB: bike\nAnswer: B",
        "oar : boat :: pedal : ___ (road, bike)\nAnswer: bike",
        "oar is to boat as pedal is to a) a road b) a bike Answer: bike",
        "oar : boat :: pedal : ? road or bike\nAnswer: b",
        "stem,a,b,answer\noar : boat :: pedal : ?,road,bike,bike",
    ],
)
def test_one_word_choices_take_the_given_word(text: str) -> None:
    assert parse_questions(text) == [question("oar:boat", "pedal:road", "pedal:bike", answer=1)]


def test_the_first_word_may_be_the_missing_one() -> None:
    text = "oar : boat :: ____ : bike\na) bell\nb) pedal"
    assert parse_questions(text) == [question("oar:boat", "bell:bike", "pedal:bike")]


def test_blank_lines_part_bare_questions() -> None:
    assert parse_questions("a:b\nc:d\ne:f\n\ng:h\ni:j") == [
        question("a:b", "c:d", "e:f"),
        question("g:h", "i:j"),
    ]


@pytest.mark.parametrize(
    "pair",
    [
        "answer:question",
        "question:answer",
        "key:lock",
        "name:person",
        "teacher:student",
        "correct:wrong",
        "pale:white as snow",
        "john f. kennedy:president",
        "quiz:test",
    ],
)
@pytest.mark.parametrize("colon", [":", " : ", ": "])
@pytest.mark.parametrize(
    "layout",
    [
        "1. {0} ::\na. {0}\nb. x{1}y",
        "{0}\na) {0}\nb) x{1}y",
        "{0} :: A) {0} B) x{1}y",
        "{0},{0},x{1}y",
    ],
)
def test_words_that_also_mark_structure_can_be_terms(pair: str, colon: str, layout: str) -> None:
    text = layout.format(pair.replace(":", colon), colon)
    assert parse_questions(f"{text}\n\n{text}") == [question(pair, pair, "x:y")] * 2


def test_a_stem_may_start_like_an_instruction() -> None:
    text = "Circle is to sphere as square is to cube\nPick is to guitar as bow is to cello"
    assert parse_questions(text) == [
        question("circle:sphere", "square:cube"),
        question("pick:guitar", "bow:cello"),
    ]


def test_a_key_follows_numbers_that_start_again() -> None:
    text = "1. a:b :: c:d, e:f\nPart 2\n1. g:h :: i:j, k:l\nAnswer key\n1. B\nPart 2\n1. A"
    assert [read.answer for read in parse_questions(text)] == [1, 0]


@pytest.mark.parametrize(
    "text",
    [
        '{"stem": ["oar", "boat"], "choice": [["pedal", "bike"]], "prefix": "Level 2"}',
        "Level 2\noar boat n:n\npedal bike n:n\na",
        "group,stem,a\nLevel 2,oar:boat,pedal:bike",
    ],
)
def test_a_group_is_kept(text: str) -> None:
    assert parse_questions(text)[0].group == "Level 2"


def test_a_path_may_be_a_string(tmp_path):
    (tmp_path / "questions").write_text("oar:boat :: pedal:bike")
    (question,) = read_questions(str(tmp_path / "questions"))
    assert question.stem.terms == ("oar", "boat")


@pytest.mark.parametrize(
    "text",
    [
        "pick up truck:road,oar:boat,ink:pen",
        "1. pick up truck : road ::\n(a) oar : boat\n(b) ink : pen",
        "Pick up truck is to road as:\na. Oar is to boat\nb. Ink is to pen",
    ],
)
def test_a_stem_may_start_as_an_instruction_does(text: str) -> None:
    (question,) = parse_questions(text)
    assert (question.stem.terms, len(question.choices)) == (("pick up truck", "road"), 2)
