import pytest

from support.corpora import WORKED_PHRASES, sentences_with
from support.servers import Answer, InfiniGramServer, WikipediaServer

LINES = sentences_with(WORKED_PHRASES)


@pytest.fixture
def wiki():
    with WikipediaServer(LINES) as server:
        yield server


def test_counts_state_their_unit_and_whether_they_are_estimates(relsim, wiki, tmp_path):
    (tmp_path / "queries.txt").write_text("lion is a large *\nlion * * * cat\n")
    done = relsim("count", "--file", tmp_path / "queries.txt", "--source", wiki.spec, "--json")
    found = [(each["count"], each["unit"], each["exact"]) for each in done.records]
    assert (done.status, found) == (0, [(10, "pages", True), (8, "pages", False)])
    assert "about 8" in relsim("count", "lion * * * cat", "--source", wiki.spec).out
    with InfiniGramServer(LINES) as web:
        assert (
            relsim("count", "is a large", "--counts", web.spec, "--json").records[0]["count"] == 24
        )


def test_the_user_is_told_before_the_first_query(relsim, wiki, capsys):
    said = []
    wiki.fault = lambda request: said.append(capsys.readouterr().err)
    relsim("count", "lion", "--source", wiki.spec)
    assert "leave this computer" in said[0]


def test_a_failed_query_gives_nulls_a_message_and_status_1(relsim, wiki):
    wiki.fail(Answer({"error": {"code": "broken", "info": "Try later"}}))
    done = relsim("solve", "ostrich:bird", "lion:cat", "--source", wiki.spec, "--json")
    (verdict,) = done.records
    assert (done.status, verdict["pick"], verdict["choices"][0]["decision"]) == (1, None, None)
    assert verdict["choices"][0]["symmetries"] == [None] * 8
    assert "Try later" in done.err
    done = relsim("count", "lion", "--source", wiki.spec, "--json")
    assert (done.status, done.records[0]["count"]) == (1, None)


def test_patterns_and_completions_come_from_the_snippets(relsim, wiki):
    found = relsim("patterns", "lion:cat", "--source", wiki.spec, "--json").records
    # The rest are lent by the bundled pack, and may be commoner.
    own = [(each["pattern"], each["count"]) for each in found if not each["borrowed"]]
    assert own == [("X is a large Y", 8)]
    options = "--source", wiki.spec, "--preset", "paper", "--json"
    (done,) = relsim("complete", "ostrich:bird", "lion:?", *options).records
    # The worked example's scores: “X is a Y” puts the adjective in the gap.
    scores = {each["word"]: each["score"] for each in done["candidates"]}
    assert scores == pytest.approx({"large": 0.5, "cat": 0.4, "animal": 0.1})
