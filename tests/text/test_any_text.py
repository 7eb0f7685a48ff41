"""Whatever the text, a reader gives a result or an `InputError`."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from relsim_core.errors import InputError
from relsim_core.evidence.query import Query
from relsim_core.text.category_tables import read_category_table
from relsim_core.text.gap_files import gaps_in_text, parse_gap_questions
from relsim_core.text.lines import MAX_LINE_LENGTH
from relsim_core.text.pair_lists import read_pairs, read_rated_pairs
from relsim_core.text.questions import parse_questions
from relsim_core.text.word_lists import read_words
from support.damage import CHANCES

SAMPLES = [
    "1. oar : boat ::\na) sand : beach\nb) pedal : bike\nAnswer key\n1. b",
    "Bird is to nest as bee is to ____\n(a) honey (b) hive\nAnswer: hive",
    "Title\nstem,a,b,answer\noar:boat,sand:beach,pedal:bike,b",
    "Source\noar boat n:n\nsand beach n:n\nno choice a:n\na",
    '{"stem": ["oar", "boat"], "choice": [["pedal", "bike"]], "answer": 0}',
    "$CATEGORY: a/b\n::Q1::[html]oar \\: boat {\n~%50%sand : beach#no\n=pedal : bike\n}",
    "## I. oar : boat\n- [ ] (i) sand : beach\n- [x] (ii) pedal : bike\nAnswer: ii",
    "Word bank: road, bike\n1. Oar relates to boat just as pedal relates to what?",
    "A,B,C,D,D'\noar,boat,pedal,bike,road",
    '{"questions": [{"q": "oar:boat", "options": [{"text": "a:b", "correct": true}], "key": 0}]}',
    ": family\nboy girl king queen",
    "a;b;c;d;answer\nbird;nest;bee;?;hive",
    "bird:nest :: bee:?  Answer: hive/comb",
    "word1\tword2\tscore\ncup\tmug\t8.5\nhot\tcold\t1",
    "cup mug 8.5\nhot:cold:1",
    "word,pet,tool\ndog,1,0\naxe,,x",
]
PIECES = [
    *("oar:boat", "oar", " is to ", " as ", "::", ":", "a) ", "(b)", "1. ", "0)", "Answer: "),
    *("Answer key", "a", "1", "ı", "İ)", "٣", "²", "ﷺ", "?", "____", "*", "Name: ", "word", "pair"),
    *("#", "sep=;", "Total", "nan", '"', '""', ",", ";", "|", "\t", " ", "\n", "\n\n", "\r", "\f"),
    *("\xa0", "\u200b", "\u0301", "[", "{", "}", "=", "~", "", "", ""),
]


def check_readers(text, folder):
    (path := folder / "any.txt").write_bytes(text.encode())
    for read in read_pairs, read_rated_pairs, read_words:
        with suppress(InputError):
            assert read(path)
    with suppress(InputError):
        assert read_category_table(path).members
    for parse in parse_questions, parse_gap_questions:
        with suppress(InputError):
            assert parse(text)
    with suppress(InputError):
        assert gaps_in_text(text) != []
    with suppress(InputError):
        assert Query.parse(text).slots


def mistyped(chance):
    text = chance.choice(SAMPLES)
    for _ in range(chance.randint(1, 6)):
        start = chance.randint(0, len(text))
        text = text[:start] + chance.choice(PIECES) + text[start + chance.choice([0, 1, 4, 30]) :]
    return text


@settings(max_examples=150)
@given(CHANCES)
def test_a_mistyped_file(tmp_path_factory, chance):
    check_readers(mistyped(chance), tmp_path_factory.getbasetemp())


@settings(max_examples=150)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=25).map("".join))
def test_a_jumble(tmp_path_factory, text):
    check_readers(text, tmp_path_factory.getbasetemp())


@pytest.mark.parametrize("piece", ["\t", "_", ":", "a:", "1a ", "a) ", "as ", "ans:", ",", '"'])
def test_a_long_line_of_one_mark(tmp_path, piece):
    """A pattern that backtracks without bound would never finish."""
    line = piece * (MAX_LINE_LENGTH // 5 // len(piece)) + "!"
    for text in line, f"{SAMPLES[0]}\n{line}", f"a:b :: c:{line}":
        check_readers(text, tmp_path)
