"""Quizzes as Moodle, quiz apps, Markdown editors, experimenters and teachers write them."""

import json

import pytest

from relsim_core.errors import InputError
from relsim_core.text.file_reports import reading_files
from relsim_core.text.pairs import Pair, Question
from relsim_core.text.questions import parse_questions, read_questions


def question(stem, *choices, answer=None):
    first, *rest = (Pair(*pair.split(":")) for pair in (stem, *choices))
    return Question(first, tuple(rest), answer)


PAIRS = [
    question("oar:boat", "sand:beach", "pedal:bike", answer=1),
    question("crêpe:batter", "ice cube:water", "fork:plate", answer=0),
]
WORDS = [
    question("oar:boat", "pedal:road", "pedal:bike", answer=1),
    question("milk:cheese", "cream:ice cream", "cream:cow", answer=0),
]
SHEET = "{}oar : boat\n{}sand : beach\n{}pedal : bike{}\n\n"
SHEET += "{}crêpe : batter\n{}ice cube : water{}\n{}fork : plate\n"


def sheet(first, second, a, b, *, right="", end=""):
    """`right` is the mark of the right choice, in place of its label."""
    return SHEET.format(first, a, right or b, end, second, right or a, end, b)


def app(first, second, wrap=lambda questions: questions):
    one = {"question": "oar : boat", "options": ["sand : beach", "pedal : bike"]}
    two = {"question": "crêpe : batter", "options": ["ice cube : water", "fork : plate"]}
    return json.dumps(wrap([one | first, two | second]), indent=1, ensure_ascii=False)


def marked(*choices, right):
    return {"options": [{"text": c, "isCorrect": n == right} for n, c in enumerate(choices)]}


OF_PAIRS = {
    "GIFT": r"""// Boats {and more}
::Q1:: oar \: boat {
~sand \: beach #No\: sand \= ground.
=pedal \: bike
#Yes.
####Both move \{something\}.
}

::Q\:2::[plain]crêpe \: batter \:\: ? {=ice cube \: water ~fork \: plate}
""",
    "GIFT from Moodle": r"""// question: 0  name: Switch category to $course$/top
$CATEGORY: $course$/top

// question: 7  name: One
::One::[html]<p>Choose the best pair.</p><p><b>oar</b>&nbsp;\: boat</p>{
	~%-50%<p>sand \: beach</p>#<p>No</p>
	~%100%[moodle]pedal \: bike
}

::Sky::The sky is blue.{TRUE}

::Sum::2 + 2 {#4}

::crêpe \: batter::Which pair is related in the same way?
{
	=ice cube is to water
	~%50%fork is to plate
}
""",
    "GIFT without escapes": "oar : boat :: {~sand : beach =pedal : bike}\n\n"
    "Which pair is like crêpe : batter? {=ice cube : water ~fork : plate}",
    "tick boxes": "# Week 4\n\n" + sheet("### 1. ", "### 2. ", "- [ ] ", "- [ ] ", right="- [x] "),
    "round boxes": sheet("## Question 1: ", "## Question 2: ", "( ) ", "( ) ", right="(x) "),
    "headings over bullets": sheet("# ", "# ", "* ", "* ", end=" ✅"),
    "bold answers": sheet("## ", "## ", "- ", "- ", right="- **", end="**"),
    "front matter": "---\ntitle: Boats\ntags: easy\n---\n## Boats: a first look\n"
    + sheet("1. ", "2. ", "   a. ", "   b. ")
    + "\n## Answers\n1. pedal : bike\n2. ice cube : water",
    "hidden answers": "## oar : boat\n\nA. sand : beach\nB. pedal : bike\n\n"
    "<details><summary>Show answer</summary>B</details>\n\n"
    "## crêpe : batter\n\nA. ice cube : water\nB. fork : plate\n\n> *Answer: A*",
    "starred letters": "1. oar : boat\na) sand : beach\n*b) pedal : bike\n"
    "2. crêpe : batter\n*a) ice cube : water\nb) fork : plate",
    "numerals": sheet("1. ", "2. ", "(i) ", "(ii) ") + "Answer key\n1. ii  2. i",
    "numerals with stops": sheet("1. ", "2. ", "i. ", "ii. ") + "Answers: ii, i",
    "numerals in a line": "oar : boat :: i) sand : beach ii) pedal : bike Answer: ii\n"
    "crêpe : batter :: i) ice cube : water ii) fork : plate\nAnswer: (i) ice cube : water",
    "questions by numeral": sheet("I. ", "II. ", "a) ", "b) ") + "Key\nI. b\nII. a",
    "both by numeral": sheet("I. ", "II. ", "(i) ", "(ii) ") + "Answers: ii, i",
    "parts by numeral": sheet("I. Boats\n1. ", "II. Food\n2. ", "a) ", "b) ") + "Answers: b, a",
    "sentences": "The first word is related to the second as the third is related to the fourth.\n"
    "1. Oar is related to boat in the same way as:\na) sand is related to beach\n"
    "b) pedal is related to bike\nAnswer: b\n"
    "2. Which pair has the same relationship as CRÊPE : BATTER?\n"
    "a) ice cube : water\nb) fork : plate\nAnswer: a",
    "pairs side by side": "oar : boat ::\nsand : beach    pedal : bike\nAnswer: b\n"
    "crêpe : batter ::\nOptions: ice cube : water / fork : plate\nAnswer: a",
    "app, by text": app({"correctAnswer": "pedal : bike"}, {"correctAnswer": "ice cube:water"}),
    "app, from 0": app({"correct": 1}, {"correct": 0}, lambda q: {"title": "T", "questions": q}),
    "app, from 1": app({"answer": 2}, {"answer": 1}, lambda q: {"quiz": {"items": q}}),
    "app, marked": app(
        marked("sand:beach", "pedal:bike", right=1), marked("ice cube:water", "fork:plate", right=0)
    ),
    "app, by letter": app(
        {"options": {"A": "sand:beach", "B": "pedal:bike"}, "correct_option": "B"},
        {"options": ["A) ice cube:water", "B) fork:plate"], "correct_option": "A"},
    ),
    "app, flat": '{"q": "oar:boat", "option1": "sand:beach", "option2": "pedal:bike", "key": 2}\n'
    '{"input": "crêpe:batter", "target_scores": {"ice cube:water": 1, "fork:plate": 0}}',
    "a target": "stem,a,b,target\noar:boat,sand:beach,pedal:bike,b\n"
    "crêpe:batter,ice cube:water,fork:plate,ice cube:water",
    "numerals as headers": "stem;i;ii;answer\noar:boat;sand:beach;pedal:bike;ii\n"
    "crêpe:batter;ice cube:water;fork:plate;i",
    "choices in one cell": "question,options,answer\noar:boat,sand:beach|pedal:bike,B\n"
    'crêpe:batter,"ice cube:water, fork:plate",A',
    "right and wrong pairs": "question,wrong 1,correct,wrong 2\noar:boat,sand:beach,pedal:bike,\n"
    "crêpe:batter,,ice cube:water,fork:plate",
}
GAPS = (
    "1. oar : boat :: pedal : ____{}\nAnswer: bike\n2. milk : cheese :: cream : ____{}\nAnswer: a"
)
OF_WORDS = {
    "wide spaces": GAPS.format("\n   road     bike", "\n   ice cream     cow"),
    "tabs": GAPS.format("\n\troad\tbike", "\n\tice cream\tcow"),
    "on the same line": GAPS.format("   road   bike", "   ice cream   cow"),
    "slashes": GAPS.format(" (road/bike)", "\n[ice cream / cow]"),
    "named lists": GAPS.format("\nChoices: road, bike", "\nOptions: ice cream or cow"),
    "a bank each": GAPS.format("\nWord bank: road, bike", "\nWord bank: ice cream • cow"),
    "GIFT": r"oar \: boat \:\: pedal \: {~road =bike}"
    "\n\n"
    "Milk is to cheese as cream is to {=ice cream ~cow}.",
    "app": '[{"question": "Oar is to boat as pedal is to ___?", "answers": ["road", "bike"],'
    ' "answerIndex": 1}, {"question": "milk : cheese :: cream : ?", "correct_answer": "ice cream",'
    ' "incorrect_answers": ["cow"]}]',
    "options": "word1,word2,word3,option1,option2,target\noar,boat,pedal,road,bike,bike\n"
    "milk,cheese,cream,ice cream,cow,1",
    "numbered Ds": "A,B,C,D1,D2,answer\noar,boat,pedal,road,bike,bike\n"
    "milk,cheese,cream,ice cream,cow,ice cream",
    "foils": "id,A,B,C,foil 1,key,foil 2\n1,oar,boat,pedal,road,bike,\n"
    "2,milk,cheese,cream,,ice cream,cow",
}
HABITS = {
    "clean": str,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "double spacing": lambda text: text.replace("\n", "\n\n"),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "non-breaking spaces": lambda text: text.replace(" ", "\xa0"),
}


@pytest.mark.parametrize("form", OF_PAIRS)
def test_each_form_gives_the_same_pairs(form):
    for habit in HABITS.values():
        assert parse_questions(habit(OF_PAIRS[form])) == PAIRS


@pytest.mark.parametrize("form", OF_WORDS)
def test_each_form_gives_the_same_words(form):
    for habit in HABITS.values():
        assert parse_questions(habit(OF_WORDS[form])) == WORDS


@pytest.mark.parametrize(
    "stem",
    [
        "Oar is related to boat in the same way as pedal is related to",
        "An oar relates to a boat the same way that a pedal relates to a ____.",
        "Oar is to boat as pedal is to:",
        "Oar is to boat, just as pedal is to what?",
        "Oar is to boat what pedal is to …",
        "Oar goes with boat like pedal goes with which of the following?",
        "'Oar' is related to 'boat' in the same way as 'pedal' is related to '___'.",
        "Oar is related to boat in the same way as\n   pedal is related to",
        "Oar and boat are related in the same way as pedal is to",
        "pedal : ____ :: oar : boat",
        "Pedal is to ___ as oar is to boat.",
        "If oar is to boat, then pedal is to ?",
        "As oar is to boat, so is pedal to ___",
        "Finish the analogy: oar is to boat as pedal is to a(n) ___",
    ],
)
def test_a_stem_may_be_any_usual_sentence(stem):
    assert parse_questions(f"1. {stem}\na) road  b) bike\nAnswer: b") == WORDS[:1]


@pytest.mark.parametrize("header", ["A,B,C,D,D'", "a;b;c;d;d’", "A,B,C,D_true,D_false"])
def test_a_key_and_its_foil_are_two_choices(header):
    text = f"{header}\n" + header[1].join(["oar", "boat", "pedal", "bike", "road"])
    assert parse_questions(text) == [question("oar:boat", "pedal:bike", "pedal:road", answer=0)]


@pytest.mark.parametrize(
    "layout",
    [
        "Word Bank\nbike    cheese\nice cream\n\nFill in each gap below.\n{}",
        "## Word bank\n- bike\n- cheese\n- ice cream\n{}",
        "{}\nWord bank: bike, cheese, ice cream\n",
    ],
)
def test_questions_share_a_word_bank(layout):
    gaps = "1. oar : boat :: pedal : ___\n2. grape : wine :: milk : ___\n"
    assert parse_questions(layout.format(gaps) + "Answer key\n1. bike\n2. cheese") == [
        question("oar:boat", "pedal:bike", "pedal:cheese", "pedal:ice cream", answer=0),
        question("grape:wine", "milk:bike", "milk:cheese", "milk:ice cream", answer=1),
    ]


def test_a_numeral_in_a_name_is_not_a_label():
    (read,) = parse_questions("oar : boat ::\ni. king : Henry V. ii. queen : Mary")
    assert read == question("oar:boat", "king:henry v", "queen:mary")


def test_a_comment_marks_the_questions_under_it_as_machine_made():
    text = "a:b :: c:d\n# machine-made, hard\ne:f :: g:h"
    assert [read.group for read in parse_questions(text)] == [None, "machine-made, hard"]


def test_a_category_of_gift_is_the_group():
    text = (
        "$CATEGORY: $course$/top/either//or\n\noar:boat{=a:b ~c:d}\n\n$CATEGORY: top\n\nx:y{=a:b}"
    )
    assert [read.group for read in parse_questions(text)] == ["either/or", None]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("oar : boat :: pedal : ___\nroad bike chain", 2, "one choice or several"),
        ("a:b {=c:d ~e:f}\n\ng:h {\n=i:j\n\nk:l {=m:n}", 3, "“{” has no partner"),
        ("a:b {=c:d =e:f ~g:h}", 1, "more than one right choice"),
        ("a:b {\n=c:d\n~e\n}", 3, "only one word"),
        ("Who wrote it? {=Ann ~Bo}", 1, "not a pair"),
        ("## a : b\n- [x] c : d\n- [x] e : f", 3, "another answer"),
        (app({"correct": 1}, {"correct": 1}), 2, "from 0 or from 1"),
        (app({}, {"correct": "spoon"}, lambda q: {"questions": q}), 10, "not a choice"),
        ("A,B,C,D,D'\noar,boat,pedal,,road", 2, "no right choice"),
        ("a,b,c,target\noar,boat,pedal,bike", 2, "relsim complete"),
    ],
)
def test_what_is_unclear_is_refused_with_its_line(text, line, cause):
    with pytest.raises(InputError, match=f"line {line}: ") as caught:
        parse_questions(text)
    assert cause in str(caught.value)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (
            "Trial one\nA,B,C,D,D',rt\noar,boat,pedal,bike,road,0.4",
            "1 question from {} as a table, in UTF-8. Columns: the stem in “A”, “B”; the third "
            "word in “C”; the right choice in “D”; the wrong ones in “D'”. Skipped the column "
            "“rt”; line 1 (“Trial one”).",
        ),
        (
            OF_PAIRS["GIFT from Moodle"],
            "2 questions from {} as Moodle's GIFT, in UTF-8. Skipped line 10 (a true-or-false "
            "question); line 12 (a numerical question).",
        ),
        (
            "# Boats\nChoose the best pair.\n\na:b :: c:d, e:f Answer: a\ng:h :: i:j",
            "2 questions, 1 of them with an answer, from {} as a worksheet, in UTF-8. Skipped "
            "line 1 (“# Boats”); line 2 (“Choose the best pair.”).",
        ),
    ],
)
def test_the_user_is_told_how_a_file_was_read(tmp_path, text, said):
    (path := tmp_path / "quiz").write_bytes(text.encode())
    reports = []
    with reading_files(listener=reports.append):
        read_questions(path)
    assert list(map(str, reports)) == [f"Read {said.format(path)}"]
