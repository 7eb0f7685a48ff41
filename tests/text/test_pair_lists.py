import pytest

from relsim_core import InputError, Pair
from relsim_core.text.file_reports import reading_files
from relsim_core.text.pair_lists import read_pairs, read_rated_pairs, read_ratings

PAIRS = [Pair("cup", "mug"), Pair("hot", "cold"), Pair("café", "bar")]


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        (tmp_path / "pairs.txt").write_bytes(text.encode(encoding))
        return tmp_path / "pairs.txt"

    return save


@pytest.mark.parametrize(
    "text",
    [
        "cup:mug\nhot:cold\ncafé:bar",
        "My pairs\r\n\r\nCUP : Mug\r\n\r\nhot : cold\r\nCafé : bar\r\n",
        "# Week 3\ncup mug\nhot   cold\ncafé bar\n",
        "Word 1;Word 2\ncup;mug\n;\nhot;cold\ncafé;bar\n",
        "Week 3: Analogies\n\ncup:mug\nhot:cold\ncafé:bar",
        "Word pairs\ncup mug\nhot cold\ncafé bar",
        "Kitchen\nBy Jo\ncup,mug\nhot,cold\ncafé,bar",
        "Kitchen, upstairs\nword1;word2\ncup;mug\nhot;cold\ncafé;bar",
        "1. cup : mug\n2. hot is to cold\n- **café** : bar",
        "1,cup,mug\n2,hot,cold\n3,café,bar",
        '\t\tcup\tmug\t"two\nlines"\n\t\thot\tcold\n\t\tcafé\tbar',
        "sep=;\nnote;pair\neasy;cup:mug\n;hot:cold\n;café:bar",
        'pair\n"cup:mug"\nhot:cold\ncafé:bar\n',
    ],
)
def test_pairs_read_the_same_in_any_usual_form(saved, text):
    assert read_pairs(saved(text)) == PAIRS


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("cup mug 8.5\nhot cold 1\ncafé bar 6\n", "utf-8"),
        ("Ratings, 2020\ncup;mug;8,5\nhot;cold;1,0\ncafé;bar;6,0\nTotal;;15,5", "utf-8"),
        ("Word,Partner,Score\rcup,mug,8.5\rhot,cold,1\rcafé,bar,6", "utf-8"),
        ("cup:mug,8.5\nhot:cold,1\ncafé:bar,6\n", "utf-8-sig"),
        ("Ratings;;\n;;\nWORD1;WORD2;Score\ncup;mug;8,5\nhot;cold;1\ncafé;bar;6\n", "cp1252"),
        (
            "word1\tword2\tn\tSimLex999\ncup\tmug\t3\t8.5\nhot\tcold\t4\t1\ncafé\tbar\t5\t6",
            "utf-16",
        ),
    ],
)
def test_ratings_read_the_same_in_any_usual_form(saved, text, encoding):
    rated = read_rated_pairs(saved(text, encoding))
    assert [(each.pair, each.rating) for each in rated] == list(
        zip(PAIRS, (8.5, 1, 6), strict=True)
    )


@pytest.mark.parametrize("text", ["pair,couple\nfirst,second", "first,last\npair,two"])
def test_words_that_are_also_headings_can_be_paired(saved, text):
    assert read_pairs(saved(text)) == [Pair(*line.split(",")) for line in text.splitlines()]


def test_a_part_of_speech_needs_no_heading(saved):
    (rated,) = read_rated_pairs(saved("take\tremove\tV\t6.8\tSYNONYMS\n"))
    assert (rated.rating, rated.part_of_speech) == (6.8, "V")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("cup,mug,8\nhot,cold,low\n", "line 2: hot : cold needs a number"),
        ("cup,mug,8\nhot\nwet,dry,1\n", "line 2: “hot” is not a pair"),
        ("word1,word2,pos,score\n,mug,N,8\n", "line 2: A word is missing"),
        ("cup:mug,hot:cold\n", "line 1: There are several pairs"),
        ("cup:mug :: hot:cold\n", "line 1: .* more than two terms"),
        ('cup,mug,8,"easy\nhot,cold,1\n', "line 1: A quotation mark"),
        ("Kitchen things\n\ncup mug\nhot cold\n", "line 1: .* may be a title"),
        ("cup,\x1b[32mmug,8\n", "line 1: The character U.001B"),
        pytest.param("cup,mug,8" + "," * 5000, "line 1: .* limit of 5,000", id="long"),
        ("word1,word2,score\n", "no pairs"),
    ],
)
def test_a_bad_row_is_named(saved, text, cause):
    with pytest.raises(InputError, match=cause):
        read_rated_pairs(saved(text))


def test_three_words_with_only_spaces_between_are_ambiguous(saved):
    with pytest.raises(InputError, match=r"line 2.*colon"):
        read_pairs(saved("cup mug\nice cream cake\nhot cold\n"))


@pytest.mark.parametrize(
    "text",
    ["score,word2,word1\n8.5,mug,cup", "id,word1,word2,score\n1,cup,mug,8.5", "cup,mug,８．５"],
)
def test_columns_are_found_by_their_headings_and_digits_may_be_wide(text, tmp_path):
    (tmp_path / "pairs").write_text(text, encoding="utf-8")
    (rated,) = read_rated_pairs(tmp_path / "pairs")
    assert (rated.pair.terms, rated.rating) == (("cup", "mug"), 8.5)


def test_a_rating_is_never_read_as_a_word(tmp_path):
    (tmp_path / "pairs").write_text("cup,8.5\ncar,1.5")
    with pytest.raises(InputError, match="line 1: A rating stands where a word should"):
        read_pairs(tmp_path / "pairs")


BY_RATER = "cup,mug,9,8,8.5\nhot,cold,0,2,1\ncafé,bar,4,8,6\n"
RATERS_ALONE = "cup,mug,9,8\nhot,cold,,1\ncafé,bar,4,8\n"


@pytest.mark.parametrize(
    ("text", "columns", "rating"),
    [
        ("Word 1,Word 2,1,2,Average Score\n" + BY_RATER, [], "“Average Score”"),
        ("w1,w2,score 1,score 2,avg\n" + BY_RATER, [], "“avg”"),
        ("word1,word2,Human 1,Human 2,Human (mean)\n" + BY_RATER, [], "“Human (mean)”"),
        ("word1,word2,Ann,Bo,Both\n" + BY_RATER, [], "“Both”"),
        ("left,right,id,rating SD,relatedness\n" + BY_RATER, [], "“relatedness”"),
        (("word1,word2,r1,r2,mean\n" + BY_RATER).replace(",", " "), [], "“mean”"),
        (BY_RATER, [], "column 5"),
        ("word1,word2,Rater A,Rater B\n" + RATERS_ALONE, [], "the mean of “Rater A” and “Rater B”"),
        (",w1,w2,sim\n0,cup,mug,8.5\n1,hot,cold,1\n2,café,bar,6\n3,,,\n4", [], "“sim”"),
        ("1 cup mug 8.5\n2 hot cold 1\n3 café bar 6\n4\n", [], "column 4"),
        ("cup-n mug-n 8.5\nhot-j cold-j 1\ncafé-n bar-n 6\n", [], "column 3"),
        ("cup_NOUN,mug/NN,8.5\nhot.a.01,cold_ADJ,1\ncafé#n,bar_n,6\n", [], "column 3"),
        ("word1,word2,score,mean,mine\n" + BY_RATER, ["Mine"], "“mine”"),
        ("word1,word2,score,mean,mine\n" + BY_RATER, ["5"], "“mine”"),
        ("word1,word2,1,2,3\n" + BY_RATER, ["3"], "“3”"),
        ("word1,word2,1,2,3\n" + BY_RATER, ["1", "2", "5"], "“3”"),
        ("Title\nx,y,p,q,r\n" + BY_RATER, ["x", "y", "r"], "“r”"),
        ("x,y,p,q,r\n" + BY_RATER, ["1", "2", "3", "4"], "the mean of “p” and “q”"),
    ],
)
def test_the_rating_is_found_among_other_numbers_and_its_column_is_named(
    saved, text, columns, rating
):
    read = read_ratings(saved(text), columns)
    assert [(e.pair, e.rating) for e in read.pairs] == list(zip(PAIRS, (8.5, 1, 6), strict=True))
    assert read.columns["the rating"] == rating


def test_a_doubtful_column_and_a_skipped_row_are_reported(saved):
    reports = []
    with reading_files(None, reports.append):
        read_ratings(saved("Our study\nword1,word2,x,y\ncup,mug,8,3\n"))
    assert "numbers in “y” too" in str(reports[0])
    assert reports[0].skipped == ["line 1 (“Our study”)"]


def test_a_column_that_is_not_there_is_named(saved):
    with pytest.raises(InputError, match=r"no column “mean”.*“score”"):
        read_ratings(saved("word1,word2,score\ncup,mug,8\n"), ["mean"])


def test_tags_give_the_part_of_speech_only_if_every_word_has_one(saved):
    assert read_rated_pairs(saved("hot-j cold-j 1"))[0].part_of_speech == "A"
    assert read_pairs(saved("vitamin-a,vitamin-c"))[0].terms == ("vitamin-a", "vitamin-c")
