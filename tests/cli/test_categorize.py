import pytest

SEEDS = "--yes", "iron,copper", "--no", "joy", "--no", "anger"


@pytest.fixture
def words(tmp_path):
    (tmp_path / "words.txt").write_text("Zinc\nsorrow\nqqqzzz\ntin\nenvy\nzinc\niron\n")
    return tmp_path / "words.txt"


def test_there_is_a_line_for_each_word_in_order(relsim, words):
    outcome = relsim("categorize", *SEEDS, "--words", words, "--json")
    assert [(each["word"], each["member"]) for each in outcome.records] == [
        ("zinc", True),
        ("sorrow", False),
        ("qqqzzz", None),
        ("tin", True),
        ("envy", False),
        ("zinc", True),
        ("iron", True),
    ]
    assert outcome.records[2]["score"] is None
    assert (outcome.status, "“qqqzzz”" in outcome.err) == (0, True)


def test_the_votes_add_up_to_the_score(relsim, words):
    zinc = relsim("categorize", *SEEDS, "--words", words, "--json", "--votes").records[0]
    assert sum(v["weight"] * v["said"] for v in zinc["votes"]) == pytest.approx(zinc["score"])


def test_the_table_names_voters_and_the_export_reads_back(relsim, words, tmp_path):
    table = relsim("categorize", *SEEDS, "--words", words, "--out", tmp_path / "out.csv").out
    assert "copper" in next(line for line in table.splitlines() if line.startswith("zinc"))
    assert "4 of 7 belong" in table
    assert relsim("categorize", *SEEDS, "--words", tmp_path / "out.csv").out == table


def test_an_index_has_its_own_words(relsim, worked_folder, words):
    source = "--source", worked_folder / "index"
    outcome = relsim("categorize", *source, "--yes", "lion", "--words", words, "--json")
    assert (outcome.status, {each["member"] for each in outcome.records}) == (0, {None})


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--yes", "iron", "--no", "iron"], "cannot both"),
        (["--no", "joy"], "known word that belongs"),
        (["--yes", "iron", "--words", "missing.txt"], "missing.txt does not exist"),
        (["--yes", "iron", "--method", "magic"], "invalid choice"),
    ],
)
def test_bad_input_exits_with_2(relsim, arguments, message):
    outcome = relsim("categorize", *arguments)
    assert (outcome.status, outcome.out) == (2, "")
    assert message in outcome.err


def test_evaluation_gives_a_line_for_each_count_that_fits(relsim, tmp_path):
    rows = [f"{word},1" for word in ("iron", "copper", "zinc", "tin")]
    rows += [f"{word},0" for word in ("joy", "anger", "sorrow", "envy")]
    (tmp_path / "table.csv").write_text("\n".join(["word,metal", *rows]))
    outcome = relsim("evaluate", "categories", tmp_path / "table.csv", "--draws", 2, "--json")
    (record,) = outcome.records
    assert (record["seeds"], record["unknown"], record["f1"], record["accuracy"]) == (4, 0, 1, 1)
    assert "Too few words for 10 seeds" in outcome.err
    assert "metal" in relsim("evaluate", "categories", tmp_path / "table.csv", "--draws", 1).out


@pytest.mark.parametrize("kind", ["categories", "similarity", "antonyms", "antonymy"])
def test_nothing_is_measured_on_the_teaching_corpus(relsim, kind):
    outcome = relsim("evaluate", kind, "any.csv", "--source", "teaching")
    assert outcome.status == 2
    assert "made up" in outcome.err
