"""Loading a real cluster, and solving on it."""

import pytest

from relsim_core import Solver, SourceError
from relsim_core.cli import main
from relsim_core.errors import CancelledError
from relsim_core.evidence.corpus.reading import Corpus
from relsim_core.evidence.index.source import Index
from relsim_core.evidence.opening import open_source
from relsim_core.evidence.query import Query
from relsim_core.evidence.remote.opensearch.cluster import Cluster
from relsim_core.evidence.remote.opensearch.loading import load
from relsim_core.tasks.progress import Progress
from support.cluster import URL, loaded, needs_cluster
from support.corpora import WORKED_PHRASES, index_of, sentences_with

pytestmark = needs_cluster
QUESTION = "ostrich:bird", "lion:cat", "tiger:cat", "lion:animal", "tiger:bird", "cat:lion"


def count(spec, text):
    return open_source(spec).count(Query.parse(text)).value


def test_it_gives_the_local_indexs_results_in_few_requests(tmp_path):
    lines = [*sentences_with(WORKED_PHRASES), "Dr. Lion's café didn't cost $5. No cat did."]
    spec = loaded(lines, tmp_path)
    index_of(lines, tmp_path)
    local = Index(tmp_path / "index", "sentences")
    for text in ("lion's café did not cost $7", "lion * * * cat", "cost * * no"):
        query = Query.parse(text)
        assert open_source(spec).count(query) == local.count(query)
        assert open_source(spec).contexts(query, 99) == local.contexts(query, 99)
    there, here = (Solver(source, "paper").solve(*QUESTION) for source in (spec, local))
    assert there.to_json()["choices"] == here.to_json()["choices"]
    assert there.searches.requests < 10 < 50 < there.searches.done
    assert Solver(spec, "paper").solve(*QUESTION).searches.requests == 0
    (term,) = [
        term
        for term in Solver(spec).solve(*QUESTION).choices[0].scores[0].terms()
        if term.pattern == "X is a large Y"
    ]
    assert (term.value, term.target_hits.exact) == (pytest.approx(0.4), True)


def test_counts_go_past_ten_thousand(tmp_path):
    assert count(loaded(["ant bee"] * 10_050, tmp_path), "ant * bee") == 10_050


def test_a_load_takes_effect_whole_or_not_at_all(tmp_path):
    spec = loaded(["ant bee"] * 3, tmp_path)
    assert count(spec, "ant") == 3

    def cancel_at_the_end(step):
        if "searchable" in step.label:
            raise CancelledError("Cancelled.")

    (tmp_path / "text.txt").write_text("ant\n" * 9)
    with pytest.raises(CancelledError):
        load(spec, Corpus([tmp_path / "text.txt"]), Progress(cancel_at_the_end))
    assert count(spec, "bee") == 3
    assert count(loaded(["ant"] * 2, tmp_path, spec, add=True), "ant") == 5
    assert main(["index", "build", spec, str(tmp_path / "text.txt")]) == 0
    assert count(spec, "ant") == 2
    cluster = Cluster(spec.removeprefix("opensearch:"))
    (part,) = cluster.client.indices.get_settings(index=f"{cluster.index}-*").values()
    assert int(part["settings"]["index"]["number_of_shards"]) > 1


def test_another_programs_index_is_left_alone_and_a_missing_one_is_named(tmp_path):
    cluster = Cluster(f"{URL}/foreign")
    cluster.client.index(index="foreign", body={"a": 1}, id="1", request_timeout=300)
    with pytest.raises(SourceError, match="left alone"):
        loaded(["ant"], tmp_path, f"opensearch:{URL}/foreign")
    assert cluster.client.exists(index="foreign", id="1")
    with pytest.raises(SourceError, match="no index “absent”"):
        count(f"opensearch:{URL}/absent", "ant")
