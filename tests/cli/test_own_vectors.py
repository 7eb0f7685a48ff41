"""`--vectors`, and the files that `evaluate completion` reads."""

import csv
import json
import os
from math import sqrt

import pytest

VECTORS = """\
man 1 0 0
woman 1 1 0
king 0 0 1
queen 0 1 1
King 0 0.7 1
boy 2 0 1
girl 2 2 1
whore 0 1 1.2
stone -1 -1 -1
"""


@pytest.fixture
def saved(tmp_path):
    def save(name, text):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
        return tmp_path / name

    return save


@pytest.fixture
def with_vectors(relsim, saved):
    return lambda *words: relsim(*words, "--vectors", saved("v.txt", VECTORS))


def test_completion_leaves_out_the_given_words_in_any_case_and_offensive_ones(with_vectors):
    (record,) = with_vectors("complete", "man:woman", "king:?", "--json").records
    assert [each["word"] for each in record["candidates"]] == ["queen", "girl", "boy", "stone"]
    x, y = sqrt(0.5) - 1, sqrt(0.5)
    cosine = (y + 1) / sqrt(2 * (x * x + y * y + 1))
    assert record["candidates"][0]["score"] == pytest.approx(cosine)
    assert "Offensive words are left out" in record["reason"]


def test_the_filter_can_be_turned_off_and_never_changes_an_evaluation(with_vectors, saved):
    asked = "complete", "man:woman", "king:?", "--json", "--allow-offensive"
    assert with_vectors(*asked).records[0]["candidates"][0]["word"] == "whore"
    questions = saved("q.txt", "man woman king queen")
    (score,) = with_vectors("evaluate", "completion", questions, "--json").records
    assert [(each["first"], each["rank"]) for each in score["misses"]] == [("whore", 2)]


def test_an_unknown_word_gives_no_candidates(with_vectors):
    outcome = with_vectors("complete", "man:woman", "emu:?", "--json")
    (record,) = outcome.records
    assert (outcome.status, record["candidates"], record["unknown"]) == (0, [], ["emu"])


def test_a_method_needs_vectors(relsim):
    outcome = relsim("complete", "man:woman", "king:?", "--method", "3cosmul")
    assert (outcome.status, "--vectors" in outcome.err) == (2, True)


ROWS = [
    ("kin", "man woman boy girl"),
    ("kin", "boy girl man woman"),
    ("rest", "man woman boy stone"),
    ("rest", "man woman emu hen"),
]
SECTIONS = ": kin\n{}\n{}\n: rest\n{}\n{}\n".format(*(words for _, words in ROWS))
TABLE = "".join(f"{n},{kind},{words.replace(' ', ',')}\n" for n, (kind, words) in enumerate(ROWS))


@pytest.mark.parametrize(
    ("text", "options"),
    [
        (SECTIONS, ()),
        (SECTIONS.upper().replace(" ", "\t").replace(":\t", ": "), ()),
        (",type,word1,word2,word3,target\n" + TABLE, ()),
        ("Week 3\n\nid,Section,A,B,C,D\n" + TABLE, ()),
        ("n,part,from,to,ask,get\n" + TABLE, ("--columns", "from,to,ask,get,part")),
        (TABLE, ("--columns", "3,4,5,6,2")),
    ],
)
def test_accuracy_is_over_all_questions_in_any_form(with_vectors, saved, text, options):
    outcome = with_vectors("evaluate", "completion", saved("q", text), "--json", *options)
    (score,) = outcome.records
    assert (score["questions"], score["answered"], score["accuracy"]) == (4, 3, 0.5)
    assert {k.lower(): v for k, v in score["by_group"].items()} == {"kin": 1, "rest": 0}
    assert [each["answers"] for each in score["misses"]] == [["stone"], ["hen"]]
    assert "Read 4 questions in 2 sections" in outcome.err


@pytest.mark.parametrize("name", ["msr", "msr/set.questions", "msr/set.answers", "joined.txt"])
def test_msrs_files_are_read_together(with_vectors, saved, tmp_path, name):
    saved("msr/set.questions", "man woman boy\nman woman boy\n")
    saved("msr/set.answers", "NN_NNS girl\nJJ_JJR stone\n")
    saved("msr/README.txt", "These are analogies, in two files.")
    saved("joined.txt", "man woman boy NN_NNS girl\nman woman boy JJ_JJR stone\n")
    (score,) = with_vectors("evaluate", "completion", tmp_path / name, "--json").records
    assert (score["questions"], score["by_group"]) == (2, {"NN_NNS": 1, "JJ_JJR": 0})


def test_msrs_files_must_both_be_there_and_match(with_vectors, saved):
    questions = saved("set.questions", "man woman boy\nman woman boy\n")
    assert "Put set.answers beside it" in with_vectors("evaluate", "completion", questions).err
    saved("set.answers", "NN_NNS girl\n")
    assert "line for line" in with_vectors("evaluate", "completion", questions).err


@pytest.mark.parametrize("name", ["bats", "bats/1", "bats/1/I01 [kin].txt"])
def test_any_part_of_bats_is_read_whole_and_any_listed_answer_is_right(
    with_vectors, saved, tmp_path, name
):
    saved("bats/1/I01 [kin].txt", "Kin terms\n\nman\twoman/lady\nboy\tlass/girl\nemu\then\n")
    (score,) = with_vectors("evaluate", "completion", tmp_path / name, "--json").records
    assert (score["questions"], score["answered"], score["by_group"]) == (
        6,
        1,
        {"I01 [kin]": 1 / 6},
    )


def test_on_the_whole_of_bats_the_solver_is_measured_on_the_held_out_relations(
    relsim, with_vectors, saved, worked_folder, tmp_path
):
    for code in (f"{kind}{number:02}" for kind in "IDEL" for number in range(1, 11)):
        saved(f"bats/{code[0]}/{code}.txt", "ostrich\tbird\nlion\tcat\n")
    command = "evaluate", "completion", "--json"
    paper = "--source", worked_folder / "index", "--preset", "paper"
    outcome = relsim(*command, tmp_path / "bats", *paper)
    held_out = [f"{kind}{number:02}" for kind in "EL" for number in (2, 4, 6, 8, 10)]
    assert list(outcome.records[0]["by_group"]) == held_out
    assert "held-out" in outcome.err
    part = relsim(*command, tmp_path / "bats" / "I", *paper)
    assert (len(part.records[0]["by_group"]), "overstated" in part.err) == (10, True)
    assert len(with_vectors(*command, tmp_path / "bats").records[0]["by_group"]) == 40


def test_the_export_has_a_row_for_each_question(with_vectors, saved, tmp_path):
    out = with_vectors(
        "evaluate", "completion", saved("q", SECTIONS), "--export", tmp_path / "o"
    ).out
    assert "first in 50.0%" in out
    assert "a word is unknown" in out
    rows = list(csv.DictReader((tmp_path / "o").read_text("utf-8-sig").splitlines()))
    assert [each["right"] + each["answered"] for each in rows] == ["11", "11", "01", "00"]


def test_vectors_are_baselines_on_questions_with_choices(with_vectors, saved):
    questions = [
        {"stem": ["man", "woman"], "choice": [["girl", "boy"], ["boy", "girl"]], "prefix": "easy"},
        {"stem": ["man", "woman"], "choice": [["emu", "hen"], ["boy", "girl"]], "prefix": "easy"},
        {"stem": ["cow", "calf"], "choice": [["boy", "girl"], ["dog", "puppy"]], "prefix": "hard"},
    ]
    file = saved("q.jsonl", "\n".join(json.dumps(each | {"answer": 1}) for each in questions))
    (card,) = with_vectors("evaluate", "analogies", file, "--json").records
    assert card["baselines"]["your vectors: offset"] == pytest.approx(2.5 / 3)
    assert card["baselines"]["your vectors: 3CosMul"] == pytest.approx(2.5 / 3)
    assert card["vectors"] == {"name": "v.txt", "answered": 1}
    right = [pick == 1 for pick in card["picks"]]
    assert card["by_group"] == {"easy": sum(right[:2]) / 2, "hard": right[2]}


@pytest.mark.parametrize(
    ("kind", "text", "figure"),
    [
        ("completion", "qxa qxb qxc qxd", "accuracy"),
        ("similarity", "qxa,qxb,1\nqxc,qxd,0", "spearman"),
        ("antonymy", "qxa,qxb,1\nqxc,qxd,0", "auc"),
    ],
)
def test_there_is_no_figure_when_every_word_is_unknown(relsim, saved, kind, text, figure):
    outcome = relsim("evaluate", kind, saved("f", text), "--json")
    assert outcome.records[0][figure] is None
    assert "Every word is unknown" in outcome.err


def test_questions_of_unknown_words_alone_are_not_measured(relsim, saved):
    question = {"stem": ["qxa", "qxb"], "choice": [["qxc", "qxd"], ["qxe", "qxf"]], "answer": 0}
    outcome = relsim("evaluate", "analogies", saved("q.jsonl", json.dumps(question)))
    assert (outcome.status, outcome.out, "Every word is unknown" in outcome.err) == (2, "", True)


def test_rho_on_the_known_pairs_stands_beside_rho_on_all(with_vectors, saved):
    known = "king,queen,9\nman,king,5\nman,stone,1\n"
    file = saved("r.csv", known + "qa,qb,10\nqc,qd,0\nqe,qf,10\n")
    outcome = with_vectors("evaluate", "similarity", file, "--json")
    (score,) = outcome.records
    assert score["known_spearman"] == pytest.approx(1)
    assert score["spearman"] < 0.5
    assert score["columns"]["the rating"] == "column 3"
    assert "Most words are unknown (6 of 10)" in outcome.err


def test_capitals_choose_the_row(relsim, saved):
    model = saved("v.vec", "china 1 0\nChina 0 1\nporcelain 1 0\nJapan 0 1\n")
    pairs = "China:Japan", "china:porcelain", "china:japan"
    for asked in (pairs, ["--file", saved("pairs.csv", "\n".join(pairs).replace(":", ","))]):
        records = relsim("similarity", *asked, "--model", model, "--json").records
        assert [each["score"] for each in records] == [1, 1, 0]
    assert relsim("neighbours", "China", "--model", model, "--json").records[0]["word"] == "Japan"


@pytest.mark.parametrize(
    "command",
    [
        "categorize --yes dog,cat --words IN --out OUT",
        "vectors export OUT --model IN",
        "evaluate completion IN --export OUT",
        "evaluate completion other --vectors IN --export OUT",
        "evaluate analogies IN --features OUT",
    ],
)
@pytest.mark.parametrize("link", [None, os.link, os.symlink])
def test_an_output_never_replaces_an_input(relsim, saved, tmp_path, command, link):
    paths = dict.fromkeys(["IN", "OUT"], saved("input", "cow\nhen\n"))
    if link:
        link(paths["IN"], out := tmp_path / "other name")
        paths["OUT"] = out
    outcome = relsim(*(paths.get(word, word) for word in command.split()))
    assert (outcome.status, "would be overwritten" in outcome.err) == (2, True)
    assert paths["IN"].read_text() == "cow\nhen\n"
