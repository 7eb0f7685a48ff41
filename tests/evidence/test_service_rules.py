"""What each service asks of its clients, and what the environment asks of a connection."""

import json
from base64 import b64decode

import pytest

from relsim_core.errors import SourceError, UnanswerableError
from relsim_core.evidence.downloads import download
from relsim_core.evidence.opening import open_source
from relsim_core.evidence.query import Query, TypedQuery
from relsim_core.evidence.remote import json_client, rate_limit, service, wikipedia
from relsim_core.evidence.remote.opensearch import loading
from relsim_core.evidence.remote.opensearch.cluster import Cluster
from relsim_core.evidence.searches import Searches
from relsim_core.evidence.source import Count
from relsim_core.tasks.progress import Progress
from support.servers import Answer, InfiniGramServer, OpenSearchServer, Server, WikipediaServer

PHRASE, GAP = Query.parse("lion is a cat"), Query.parse("lion * * * cat")
BUSY = {"status": 429, "error": {"reason": "Rejected"}}


@pytest.fixture(autouse=True)
def _no_waiting(monkeypatch):
    for module in service, loading:
        monkeypatch.setattr(module, "_FIRST_BACK_OFF", 0)
    yield
    rate_limit._not_before.clear()


@pytest.fixture
def wiki():
    with WikipediaServer(["the lion is a cat"] * 1200) as server:
        yield server


def counted(total, **more):
    return Answer({"query": {"searchinfo": {"totalhits": total}, "search": []}, **more})


def test_wikipedia_is_never_asked_for_its_thousandth_result(wiki):
    assert len(open_source(wiki.spec).contexts(GAP, 5000)) == 999
    asked = [(each.fields["sroffset"], each.fields["srlimit"]) for each in wiki.requests]
    assert asked == [("0", "500"), ("500", "499")]


def test_a_total_with_no_pages_is_a_count_but_never_an_estimate_of_zero(wiki):
    wiki.fail(counted(12))
    assert (open_source(wiki.spec).count(PHRASE), len(wiki.requests)) == (Count(12), 1)
    with pytest.raises(UnanswerableError, match="no snippet"):
        open_source(wiki.spec).count(GAP)


def test_a_harmless_warning_leaves_the_count_whole(wiki):
    wiki.fail(counted(3, warnings={"main": {"warnings": "Unrecognized parameter: x."}}))
    assert (open_source(wiki.spec).count(PHRASE), len(wiki.requests)) == (Count(3), 1)


def test_an_error_of_wikipedias_back_end_is_retried(wiki):
    wiki.fail(Answer({"error": {"code": "cirrussearch-backend-error"}}), times=2)
    assert open_source(wiki.spec).count(PHRASE) == Count(1200)


def test_a_slow_reply_is_followed_by_a_pause(wiki, monkeypatch):
    monkeypatch.setattr(json_client, "SLOW_SECONDS", 0)
    monkeypatch.setattr(wikipedia, "_PAUSE_AFTER_SLOW_REPLY", 0.3)
    source = open_source(wiki.spec)
    for word in "lion", "cat":
        source.count(Query((word,)))
    assert wiki.requests[1].time - wiki.requests[0].time >= 0.3


@pytest.mark.parametrize(
    ("query", "count"),
    [
        (TypedQuery.parse("owls don't sing *"), Count(2)),
        (TypedQuery.parse("owls do not sing"), Count(1)),
        (TypedQuery.parse('the "wise" owl'), Count(1)),
        (TypedQuery.parse("a bird , such as"), Count(1)),
        (TypedQuery.parse("Owls don't"), Count(2, exact=False)),
        (Query(("owls", "do", "not", "sing")), Count(3)),
        (Query(("bird", ",", "such", "as")), Count(1)),
        (Query(("the", '"', "wise", '"', "owl")), Count(1, exact=False)),
    ],
    ids=str,
)
def test_infini_gram_counts_a_phrase_as_people_write_it(query, count):
    lines = [*["owls don't sing"] * 2, "owls do not sing", 'a bird, such as the "wise" owl']
    with InfiniGramServer(lines) as server:
        assert open_source("bundled", counts=server.spec).count(query) == count


def test_only_the_searches_that_met_a_busy_cluster_are_sent_again():
    with OpenSearchServer() as server:
        server.item = lambda search: BUSY if "owl" in search and len(server.requests) < 4 else {}
        counts = Searches(open_source(server.spec)).counts([Query(("owl",)), PHRASE])
        assert counts == [Count(7), Count(7)]
        assert [len(each.body.splitlines()) // 2 for each in server.requests[1:]] == [2, 1, 1]


def test_a_search_that_stays_refused_fails_alone():
    with OpenSearchServer() as server:
        server.item = lambda search: BUSY if "owl" in search else {}
        counts = Searches(open_source(server.spec)).counts([Query(("owl",)), PHRASE])
        assert counts == [None, Count(7)]


def test_only_the_sentences_that_met_a_busy_cluster_are_loaded_again():
    taken = []

    def take_one(request):
        if len(server.requests) == 1:
            return Answer(BUSY, 429)
        first, *rest = map(json.loads, request.body.splitlines()[1::2])
        taken.append(first["text"])
        items = [{"index": {"status": 201}}, *({"index": dict(BUSY)} for _ in rest)]
        return Answer({"errors": bool(rest), "items": items})

    with Server() as server:
        server.fault = take_one
        loader = loading._ClusterLoader(Cluster(f"{server.url}/texts"), Progress())
        loader._send([{"text": text} for text in "abc"])
    assert taken == ["a", "b", "c"]


def test_a_password_is_sent_in_utf_8(monkeypatch):
    monkeypatch.setenv("RELSIM_OPENSEARCH_USER", "zoë")
    monkeypatch.setenv("RELSIM_OPENSEARCH_PASSWORD", "żółw€")
    with OpenSearchServer() as server:
        open_source(server.spec).count(PHRASE)
    sent = server.requests[0].headers["authorization"].removeprefix("Basic ")
    assert b64decode(sent).decode() == "zoë:żółw€"


@pytest.mark.parametrize(
    ("url", "host", "prefix"),
    [
        ("http://search.test/texts", "http://search.test:80", ""),
        ("https://search.test/under/texts", "https://search.test:443", "/under"),
        ("http://search.test:9200/texts", "http://search.test:9200", ""),
    ],
)
def test_a_url_without_a_port_means_its_schemes_port(url, host, prefix):
    connection = Cluster(url).client.transport.get_connection()  # Nothing is sent.
    assert (connection.host, connection.url_prefix) == (host, prefix)


@pytest.fixture
def behind_proxy(wiki, monkeypatch):
    """The mock answers as a proxy too, so nothing is sent to the made-up host."""
    for name in "http_proxy", "https_proxy", "all_proxy", "no_proxy":
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)
    monkeypatch.setenv("HTTP_PROXY", wiki.url)
    return lambda: open_source("wikipedia:http://wiki.test/w/api.php").count(PHRASE)


@pytest.mark.parametrize(
    ("name", "value"),
    [("NO_PROXY", "[::1],fd00::/8,*.local,<local>"), ("HTTPS_PROXY", "socks4://other.test:1")],
)
def test_a_proxy_is_used_whatever_else_the_environment_lists(
    behind_proxy, monkeypatch, name, value
):
    monkeypatch.setenv(name, value)
    assert behind_proxy() == Count(1200)


@pytest.mark.parametrize(
    ("name", "value"),
    [("SSL_CERT_FILE", "gone.pem"), ("HTTP_PROXY", "ftp://me:hunter2@proxy.test")],
)
def test_a_setting_that_cannot_be_used_is_named(behind_proxy, monkeypatch, tmp_path, name, value):
    monkeypatch.setenv(name, value)
    for ask in (
        behind_proxy,
        lambda: download("http://wiki.test/", tmp_path / "a", "A", 9, Progress()),
    ):
        with pytest.raises(SourceError, match=name) as refusal:
            ask()
        assert "hunter2" not in str(refusal.value)


def test_a_socks_proxy_that_does_not_speak_socks_is_a_failure(behind_proxy, wiki, monkeypatch):
    monkeypatch.setenv("HTTP_PROXY", wiki.url.replace("http", "socks5"))
    monkeypatch.setattr(wiki.http, "finish_request", lambda peer, _: peer.sendall(peer.recv(9)))
    with pytest.raises(SourceError, match="proxy"):
        behind_proxy()


def test_a_download_names_the_contact(tmp_path):
    with Server() as server:
        server.fail(Answer("text"))
        download(server.url, tmp_path / "dump", "A dump", 99, Progress(), "me@example.org")
    assert server.requests[0].headers["User-Agent"].endswith("(me@example.org)")
