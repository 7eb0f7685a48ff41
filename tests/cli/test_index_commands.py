import pytest


@pytest.fixture
def texts(tmp_path):
    (tmp_path / "texts").mkdir()
    (tmp_path / "texts" / "a.txt").write_text("Zorbs and quibs glow. Quibs and zorbs hum.")
    (tmp_path / "texts" / "b.bin").write_bytes(bytes(range(256)))
    return tmp_path / "texts"


def test_a_skipped_file_is_named_and_is_no_failure(relsim, texts, tmp_path):
    outcome = relsim("index", "build", tmp_path / "i", texts, "--json")
    (summary,) = outcome.records
    assert (outcome.status, summary["files"], summary["sentences"]) == (0, 1, 2)
    assert [each["file"] for each in summary["skipped"]] == ["b.bin"]
    assert "Skipped b.bin: It is not a text file" in outcome.err


def test_text_is_added_and_its_words_are_learnt(relsim, texts, tmp_path):
    index, more = tmp_path / "i", tmp_path / "more.jsonl"
    more.write_text('{"text": "Zorbs and wugs nap."}\n')
    relsim("index", "build", index, texts)
    assert relsim("index", "learn", index, "--json").records[0]["words"] > 0
    added = relsim("index", "add", index, more, "--json")
    assert added.records[0]["sentences"] == 3
    assert "index learn" in added.err
    assert relsim("count", "zorbs and", "--source", index, "--json").records[0]["count"] == 2
    relsim("index", "learn", index)
    near = relsim("neighbours", "quibs", "--source", index, "--json").records
    assert "wugs" in [each["word"] for each in near]


def test_ngrams_make_no_pack(relsim, tmp_path):
    (tmp_path / "grams").write_text("cats and dogs\t2000\t8\t1\n")
    relsim("index", "build", tmp_path / "i", tmp_path / "grams")
    outcome = relsim("pack", "build", tmp_path / "p", tmp_path / "i")
    assert (outcome.status, "n-grams" in outcome.err) == (2, True)


@pytest.mark.parametrize("out", ["http://127.0.0.1:1/texts", "wikipedia:http://127.0.0.1:1/"])
def test_an_address_is_never_taken_for_a_folder(relsim, texts, out):
    outcome = relsim("index", "build", out, texts)
    assert (outcome.status, "opensearch:URL/INDEX" in outcome.err) == (2, True)
