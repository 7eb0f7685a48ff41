import pytest


@pytest.fixture
def worked(relsim, worked_folder):
    return lambda *words: relsim("--source", worked_folder / "index", "--preset", "paper", *words)


@pytest.mark.parametrize(
    "typed",
    [
        ["ostrich:bird", "lion:?"],
        ["ostrich:bird", "::", "lion:?"],
        ["ostrich is to bird as lion is to ___"],
    ],
)
def test_a_question_gives_one_line_of_candidates(worked, typed):
    (record,) = worked("complete", "--json", *typed).records
    found = [(each["word"], each["score"]) for each in record["candidates"]]
    assert found == [("large", 0.5), ("cat", pytest.approx(0.4)), ("animal", pytest.approx(0.1))]
    assert record["candidates"][1]["patterns"][0]["pattern"] == "X is a large Y"


def test_a_file_gives_a_line_for_each_question_even_with_an_unknown_word(worked, tmp_path):
    (tmp_path / "gaps").write_text("?:bird lion:cat\nostrich:bird lionn:?\nostrich:? lion:cat\n")
    outcome = worked("complete", "--json", "--file", tmp_path / "gaps")
    words = [[each["word"] for each in record["candidates"]] for record in outcome.records]
    assert (outcome.status, words) == (0, [["ostrich"], [], ["bird"]])
    assert "“lionn” is unknown. Did you mean “lion”" in outcome.err


def test_the_table_shows_patterns(worked):
    out = worked("complete", "ostrich:bird", "lion:?", "--top", 2).out
    assert "lion is a large cat" in out
    assert "animal" not in out


@pytest.mark.parametrize("typed", [[], ["a:b"], ["a:b", "c:d"], ["a:?", "c:?"], ["--file", "none"]])
def test_bad_input_exits_with_2(relsim, typed):
    outcome = relsim("complete", *typed)
    assert (outcome.status, outcome.out) == (2, "")


def test_evaluation_counts_a_question_without_candidates_as_wrong(worked, tmp_path):
    lines = (
        ": cats\nostrich bird lion large\nostrich bird lion animal\n: other\nlion cat emu bird\n"
    )
    (tmp_path / "gaps").write_text(lines)
    (record,) = worked("evaluate", "completion", "--json", tmp_path / "gaps").records
    assert (record["top_1"], record["top_10"], record["no_candidates"]) == (1 / 3, 2 / 3, 1)
    assert (record["accuracy"], record["answered"]) == (1 / 3, 2)
    assert record["by_group"] == {"cats": 0.5, "other": 0.0}
    assert record["top_10_by_group"] == {"cats": 1.0, "other": 0.0}
