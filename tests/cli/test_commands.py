import json
import shutil
import subprocess
import sys

import pytest

from support.corpora import WORKED_PHRASES, sentences_with

BLOCKS = """\
Set 1
ostrich bird n:n
cat lion n:n
lion cat n:n
no choice a:n
b

Set 1
dodo bird n:n
cat lion n:n
lion cat n:n
a
"""


@pytest.fixture
def on_index(worked_folder):
    return "--source", worked_folder / "index", "--preset", "paper"


def test_text_becomes_an_index_then_a_pack_and_both_give_the_worked_example(relsim, tmp_path):
    (tmp_path / "text.txt").write_text("\n".join(sentences_with(WORKED_PHRASES)))
    (built,) = relsim("index", "build", tmp_path / "i", tmp_path / "text.txt", "--json").records
    assert (built["files"], built["sentences"], built["tokens"]) == (1, 30, 30 * 12 - 6)
    assert relsim("pack", "build", tmp_path / "p", tmp_path / "i").status == 0
    for source in "ip":
        options = "--json", "--source", tmp_path / source, "--preset", "paper"
        (verdict,) = relsim("solve", "Ostrich:Bird", "lion : cat", *options).records
        (choice,) = verdict["choices"]
        assert (verdict["stem"], choice["pair"]) == (["ostrich", "bird"], ["lion", "cat"])
        assert (verdict["pick"], verdict["unknown"]) == (0, [])
        assert verdict["witnesses"] == ["symmetries"]
        assert choice["symmetries"] == pytest.approx([0.4, 0.25, 1, 1, 0, 0, 0, 0])
        total = verdict["baseline"] + sum(choice["contributions"].values())
        assert total == pytest.approx(choice["decision"])


def test_common_options_may_come_before_the_command(relsim, on_index):
    after = relsim("patterns", "lion:cat", "--json", *on_index).records
    assert relsim("--json", *on_index, "patterns", "lion:cat").records == after
    assert (after[0]["pattern"], after[0]["count"], after[0]["borrowed"]) == (
        "X is a large Y",
        8,
        False,
    )


def test_a_parameter_is_set_by_name(relsim, on_index):
    found = relsim("patterns", "lion:cat", "--json", "--set", "G=0", *on_index).records
    assert [each["pattern"] for each in found] == ["X is a large Y"]


def test_a_file_gives_one_line_a_question_in_order(relsim, on_index, tmp_path):
    (tmp_path / "sat.txt").write_text(BLOCKS)
    first, second = relsim("solve", "--file", tmp_path / "sat.txt", "--json", *on_index).records
    assert (first["pick"], len(first["choices"])) == (1, 2)
    assert (second["pick"], second["unknown"]) == (None, ["dodo"])


def test_no_pick_is_wrong_but_earns_a_share_when_forced(relsim, on_index, tmp_path):
    (tmp_path / "sat.txt").write_text(BLOCKS)
    (score,) = relsim("evaluate", "analogies", tmp_path / "sat.txt", "--json", *on_index).records
    assert (score["questions"], score["abstained"]) == (2, 1)
    assert (score["accuracy"], score["forced_accuracy"]) == (0.5, 0.75)
    assert score["ci95"] == pytest.approx([1 - 0.975**0.5, 0.975**0.5])
    assert score["by_type"] == {f"T{n}": 0.75 if n <= 4 else 0.5 for n in range(1, 9)}
    assert "75.0%" in relsim("evaluate", "analogies", tmp_path / "sat.txt", *on_index).out


def test_evaluating_needs_answers_and_solving_does_not(relsim, tmp_path):
    file = tmp_path / "q.jsonl"
    file.write_text(json.dumps({"stem": ["hot", "cold"], "choice": [["wet", "dry"]]}))
    assert relsim("solve", "--file", file).status == 0
    refused = relsim("evaluate", "analogies", file)
    assert refused.status == 2
    assert "q.jsonl, line 1" in refused.err


def test_counts_come_in_the_order_asked(relsim, on_index, tmp_path):
    (tmp_path / "q.txt").write_text("LION is a large *\r\n\r\nostrich * * * bird\r\nzebra\r\n")
    found = relsim("count", "--file", tmp_path / "q.txt", "--json", *on_index).records
    assert [each["count"] for each in found] == [10, 12, 0]
    assert found[0] == {
        "query": "LION is a large *",
        "count": 10,
        "unit": "occurrences",
        "exact": True,
        "estimated": False,
    }


def test_a_query_beyond_the_source_is_null_and_a_failure(relsim):
    outcome = relsim("count", "cats * * * * * * dogs", "--json")
    assert (outcome.status, outcome.records[0]["count"]) == (1, None)
    assert "An index answers" in outcome.err


def test_neighbours_come_best_first(relsim):
    found = relsim("neighbours", "Carpenter", "--json").records
    assert [each["score"] for each in found] == sorted((e["score"] for e in found), reverse=True)
    assert {"blacksmith", "mason"} <= {each["word"] for each in found}


def test_borrowed_evidence_is_marked_in_tables_and_json(relsim):
    found = relsim("patterns", "ostrich:falcon", "--json").records
    assert any(each["borrowed"] and each["lenders"] for each in found)
    assert "borrowed from SP neighbours" in relsim("solve", "ostrich:falcon", "lion:tiger").out


def test_a_table_shows_markup_as_text(relsim, on_index):
    assert "[bold]lion[/bold]" in relsim("count", "[bold]lion[/bold]", *on_index).out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["solve", "hammer", "a:b"], "“hammer” is not a pair"),
        (["solve", "a:b"], "no choices"),
        (["solve"], "either a stem"),
        (["solve", "--file", "missing.txt"], "missing.txt does not exist"),
        (["solve", "a:b", "c:d", "--set", "L"], "NAME=VALUE"),
        (["solve", "a:b", "c:d", "--svm", __file__], "not a RelSim SVM"),
        (["solve", "a:b", "c:d", "--source", __file__], "not an index or a pack"),
        (["count", "* *"], "at least one word"),
        (["count", "cat", "--unit", "sentences"], "Only an index"),
        (["neighbours", "carpentr"], "Did you mean “carpenter”"),
        (["index", "build", "out", "missing.txt"], "missing.txt does not exist"),
        (["pack", "build", "out", "missing"], "missing does not exist"),
    ],
)
def test_bad_input_exits_with_2_and_its_cause(relsim, arguments, cause):
    outcome = relsim(*arguments)
    assert (outcome.status, outcome.out) == (2, "")
    assert cause in outcome.err


def test_a_failed_source_exits_with_1_and_leaves_nulls(relsim, worked_folder, tmp_path):
    shutil.copytree(worked_folder / "pack", tmp_path / "pack")
    joins = tmp_path / "pack" / "joins.npy"
    joins.write_bytes(joins.read_bytes()[:-50] + bytes(50))
    outcome = relsim("solve", "ostrich:bird", "lion:cat", "--json", "--source", tmp_path / "pack")
    assert outcome.status == 1
    assert "damaged" in outcome.err
    assert outcome.records[0]["choices"][0]["symmetries"] == [None] * 8


def test_solving_imports_neither_qt_nor_the_builders():
    script = (
        "import sys; from relsim_core.cli import main; main(['solve', 'hot:cold', 'wet:dry']);"
        "print([m for m in ('PySide6', 'scipy', 'sklearn', 'jinja2', 'httpx', 'onnxruntime', "
        "'lemminflect') "
        "if m in sys.modules])"
    )
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    assert run.stdout.splitlines()[-1] == b"[]"
