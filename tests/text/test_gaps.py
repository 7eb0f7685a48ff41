import pytest

from relsim_core import InputError, Pair
from relsim_core.text.gap_files import gaps_in_text, parse_gap_questions, read_gap_questions
from relsim_core.text.gaps import gap_in_fields, parse_gap_question

BEE = ("bird", "nest", "bee", "")
HOT = ("", "cold", "wet", "dry")


@pytest.mark.parametrize(
    "text",
    [
        "bird:nest bee:?",
        "BIRD : NEST :: BEE : ?",
        "bird : nest  bee : ___",
        "bird:nest::bee:",
        "bird:nest, bee:_",
        "bird:nest = bee:(?)",
        "bird ∶ nest ∷ bee ∶ …",
        "bird:nest bee:？",
        "Bird is to nest as bee is to ?",
        "A bird is to a nest as a bee is to a ______.",
        "bird is to nest, as bee is to what?",
    ],
)
def test_the_ways_to_write_one_question(text):
    assert parse_gap_question(text).terms == BEE


@pytest.mark.parametrize(
    ("text", "kept", "example"),
    [
        ("?:b c:d", "b", Pair("d", "c")),
        ("a:? c:d", "a", Pair("c", "d")),
        ("a:b ?:d", "d", Pair("b", "a")),
        ("a:b c:?", "c", Pair("a", "b")),
    ],
)
def test_the_example_is_turned_toward_the_gap(text, kept, example):
    question = parse_gap_question(text)
    assert (question.kept, question.example) == (kept, example)


def test_phrases_are_split_where_that_is_certain():
    assert parse_gap_question("ice cream:? hot dog:bun").terms == (
        "ice cream",
        "",
        "hot dog",
        "bun",
    )
    assert parse_gap_question("cone:ice cream :: bun:?").terms == ("cone", "ice cream", "bun", "")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a:b c:d", "no gap"),
        ("a:? c:?", "2 gaps"),
        ("a:?", "not two pairs"),
        ("a:b c:? e:f", "not two pairs"),
        ("cone:ice cream bun:?", "unclear where the first pair ends"),
        ("a:b :: c:___ d", "both a gap and a word"),
    ],
)
def test_a_malformed_question_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_gap_question(text)


@pytest.mark.parametrize(
    "text",
    [
        "bird:nest bee:?\n?:cold wet:dry",
        "# mine\r\n\r\nbird:nest bee:?\r\n\r\n?:cold wet:dry\r\n",
        "Fill the blanks\nName: ______\n1. bird : nest :: bee : ___\n2) ___ : cold :: wet : dry",
        "bird nest bee ?\n? cold wet dry",
        "Animal report,,,\n,,,\nbird,nest,bee,?\n?,cold,wet,dry",
        'Analogies\nA,B,C,D,note\nbird,nest,bee,?,"two\nlines"\n?,cold,wet,dry',
        "Questions\nbird:nest, bee:?\n?:cold, wet:dry",
        "bird,nest,bee,\n,cold,wet,dry",
        "1;bird:nest;bee:?;;\n2;?:cold;wet:dry;;",
        'question\n"bird:nest, bee:?"\n"?:cold, wet:dry"',
        "D\tC\tnote\tB\tA\n?\tbee\teasy\tnest\tbird\ndry\twet\t\tcold\t?",
    ],
)
def test_the_ways_to_save_two_questions(text, tmp_path):
    (tmp_path / "gaps").write_bytes(text.encode("utf-16"))
    assert [each.terms for each in read_gap_questions(tmp_path / "gaps")] == [BEE, HOT]


@pytest.mark.parametrize(
    "text",
    [
        "bird:nest bee:?  Answer: hive/comb",
        "bird:nest :: bee:?,hive/comb",
        "level,answer,question\n1,hive/comb,bird:nest :: bee:?",
        "bird nest bee hive/comb",
        "A,B,C,answer\nbird,nest,bee,hive/comb",
    ],
)
def test_answers_are_kept(text):
    (question,) = parse_gap_questions(text)
    assert (question.terms, question.answers) == (BEE, ("hive", "comb"))


@pytest.mark.parametrize("title", ["", "Google's set\n"])
def test_word2vecs_sections_become_groups(title):
    text = title + ": capitals\nAthens Greece Oslo Norway\n: family\nboy girl king queen\n"
    assert [(str(q), q.answers, q.group) for q in gaps_in_text(text)] == [
        ("athens : greece :: oslo : ?", ("norway",), "capitals"),
        ("boy : girl :: king : ?", ("queen",), "family"),
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a:b c:?\na:b c:d", "In f, line 2: .*no gap"),
        ("bird\na:b c:?", "In f, line 1: .*this has 1"),
        ("B,C,D,answer\nnest,bee,?,hive", "In f, line 1: The header has no column A"),
        ("# nothing\n", "no questions in f"),
    ],
)
def test_a_bad_file_names_its_line(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_gap_questions(text, "f")


@pytest.mark.parametrize(
    "text",
    [
        "oar:boat :: pedal:bike",
        "bird : nest :: bee : ____\n(a) honey\n(b) hive",
        "bird : nest :: bee : ? (a) honey (b) hive",
        "bird : nest :: bee : ?, honey, hive",
        "bird : nest :: bee : ____\nhoney hive flower\ncold : hot :: wet : ____\ndamp dry rain",
        "Name: ____\nbird : nest :: ?\na) bee : hive\nb) cow : milk",
    ],
)
def test_a_question_with_choices_is_not_for_completion(text):
    assert gaps_in_text(text) is None


def test_a_title_may_stand_above_bare_words():
    (question,) = parse_gap_questions("Animal homes,,,\nbird,nest,bee,hive")
    assert (question.terms, question.answers) == (BEE, ("hive",))


def test_a_question_about_letters_is_not_a_header():
    questions = parse_gap_questions("a,b,c,?\na,b,?,d")
    assert [each.terms for each in questions] == [("a", "b", "c", ""), ("a", "b", "", "d")]


@pytest.mark.parametrize("word", ["find", "practice"])
@pytest.mark.parametrize(
    "form",
    [
        "{0} {0}s go goes",
        "{1} {0}s go ?",
        "{1},{0}s,go,goes",
        ": verbs\n{1} {0}s go goes",
        "Vocabulary practice quiz\n{0} {0}s go goes\nFind the missing word",
        "level,a,b,c,d,note\nGrade 5,{1},{0}s,go,goes,an easy one",
    ],
)
def test_a_word_of_titles_and_instructions_may_start_a_question(form, word):
    (question,) = parse_gap_questions(form.format(word, word.title()))
    assert question.terms == (word, f"{word}s", "go", "")


def test_pasted_gaps_get_their_own_errors():
    with pytest.raises(InputError, match="2 gaps"):
        gaps_in_text("a:? :: c:?")


def test_fields():
    assert gap_in_fields(["bird:nest", "", "bee:?"]).terms == BEE
    assert gap_in_fields(["? is to cold as wet is to dry", ""]).terms == HOT
    assert gap_in_fields(["bird:nest", "bee:hive", "snake_oil:cure"]) is None
    with pytest.raises(InputError, match="Empty the other choices"):
        gap_in_fields(["bird:nest", "bee:?", "cow:milk"])
