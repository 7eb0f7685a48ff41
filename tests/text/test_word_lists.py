import pytest

from relsim_core.errors import InputError
from relsim_core.text.category_tables import read_category_table
from relsim_core.text.word_lists import MAX_WORDS, parse_words, read_words

TABLE = [
    ["Word", "Definition", "Animal", "tool"],
    ["bat1", '"flies; by night, mostly"', "1", ""],
    ["bat2", "hits balls", "", "1"],
    ["Ice_pick", "", "0", "x"],
    ["rain", "falls", "", ""],
    ["", "", "1", "2"],
]


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        (tmp_path / "words.txt").write_bytes(text.encode(encoding))
        return tmp_path / "words.txt"

    return save


@pytest.mark.parametrize(
    "text",
    [
        "dog\nice cream\ncafé\ndog",
        "\r\nDog\r\n\r\n ICE  CREAM \r\nCafé\r\ndog\r\n",
        "dog\rice_cream\rcafé\rdog",
        "dog, ice cream; café\tdog,",
        '"dog";"ice cream";;\n"café";"dog"',
        "# Things\n1. dog\n2) ice cream\n- café\n• dog",
        "Week 3 vocabulary\n\nDog\nIce cream\nCafé\nDog",
        "Things to sort:\ndog\nice cream\ncafé\ndog",
        "Things\nWord\ndog\nice cream\ncafé\ndog",
        "Things, mixed\n#,word,note\n1,dog\n2,ice cream\n3,café\n4,dog",
        "My list\nid;Word;member\n1;dog;yes\n2;ice cream;no\n;;\n3;café;\n4;dog;yes",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_list_reads_the_same_in_every_form(saved, text, encoding):
    assert read_words(saved(text, encoding)) == ["dog", "ice cream", "café", "dog"]


@pytest.mark.parametrize("text", ["Word\nword\nletter", "word, letter"])
def test_the_word_word_is_a_heading_only_on_top_of_a_column(text):
    assert parse_words(text, "the list") == ["word", "letter"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\n , \n", "no words in .*words.txt"),
        ("dog\n???", "words.txt, line 2: “\\?\\?\\?” is not a word"),
        ("dog,1\ncat,2", "line 1: “1” is not a word"),
        ("dog cat cow hen pig fox", "Put commas between"),
        ("Farm animals\n\ncow\nhen", "line 1: .* may be a title"),
        ("dog," * 50_001, "limit of 200,000 characters"),
        ("dog\n" * (MAX_WORDS + 1), "the limit is 10,000"),
    ],
    ids=["empty", "marks", "numbers", "spaces", "title", "wide", "long"],
)
def test_a_bad_list_is_refused(saved, text, message):
    with pytest.raises(InputError, match=message):
        read_words(saved(text))


@pytest.mark.parametrize("delimiter", "\t,;")
@pytest.mark.parametrize("title", ["", "Nouns\r\n\r\n", "Details,Kinds;Uses\tSenses\r\n"])
def test_a_table_merges_senses_and_passes_over_definitions_and_totals(saved, delimiter, title):
    table = read_category_table(saved(title + "\r\n".join(map(delimiter.join, TABLE))))
    assert table.words == ("bat", "ice pick", "rain")
    assert table.members == {"animal": {"bat"}, "tool": {"bat", "ice pick"}}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no categories"),
        ("dog\ncat", "no categories"),
        pytest.param("word" + ",pet" * 1000 + "\ndog,1", "limit of 1,000 columns", id="wide"),
        ("word,pet\ndog,1\ncat,1\nowl,maybe", "line 4: “maybe” under “pet”"),
        ('word,pet\n"dog,1\ncat,1', "quotation mark"),
    ],
)
def test_a_bad_table_is_refused(saved, text, message):
    with pytest.raises(InputError, match=message):
        read_category_table(saved(text))


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("category,word\npet,dog\npet,cat\nTool,saw\ntool,dog", []),
        ("Norms\n\nWord;n;Class\ndog;3;pet\ncat;2;pet\n;;\nsaw;1;tool\ndog;1;tool", []),
        ("pet\tdog\npet\tcat\ntool\tsaw\ntool\tdog", []),
        ("dog,pet\ncat,pet\nsaw,tool\ndog,tool", []),
        ("cue,said\npet,dog\npet,cat\ntool,saw\ntool,dog", ["said", "cue"]),
    ],
)
def test_a_table_may_have_a_row_for_each_member(saved, text, columns):
    table = read_category_table(saved(text), columns)
    assert table.words == ("dog", "cat", "saw")
    assert table.members == {"pet": {"dog", "cat"}, "tool": {"saw", "dog"}}
