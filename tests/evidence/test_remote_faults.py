"""Whatever a server does, the result is right or a clear failure, and Cancel is obeyed."""

import ssl
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from email.utils import formatdate
from time import time

import pytest
import trustme

from relsim_core.errors import CancelledError, InputError, SourceError, UnanswerableError
from relsim_core.evidence import log
from relsim_core.evidence.opening import check_source, open_source
from relsim_core.evidence.query import Query
from relsim_core.evidence.remote import rate_limit, service
from relsim_core.evidence.remote.address import Address
from relsim_core.evidence.remote.cache import cache_file, clear_cache
from relsim_core.evidence.remote.snippets import Phrase, first_match
from relsim_core.evidence.remote.wikipedia import requests_a_minute
from relsim_core.evidence.searches import Searches
from relsim_core.evidence.source import Count
from relsim_core.tasks.progress import Progress
from support.servers import (
    DROP,
    HANG,
    TRICKLE,
    Answer,
    InfiniGramServer,
    OpenSearchServer,
    WikipediaServer,
)

LINES = ["the lion is a cat ."] * 7 + ["a cat and lion ."] * 3
QUERY = Query.parse("lion is a cat")
PAGE = "<html><body>Please log in.</body></html>"
PASSING = {
    "429": (Answer(PAGE, 429, {"Retry-After": "0"}), "429"),
    "500": (Answer({"error": "Oops"}, 500), "500"),
    "html": (Answer(PAGE), "JSON expected"),
    "other json": (Answer({"batchcomplete": True}), "JSON expected|not made by"),
    "cut short": (Answer({"query": {}}, headers={"Content-Length": 999}), "broke"),
    "dropped": (DROP, "broke"),
}


@pytest.fixture(autouse=True)
def _no_waiting(monkeypatch):
    monkeypatch.setattr(service, "_FIRST_BACK_OFF", 0)
    yield
    rate_limit._not_before.clear()


@pytest.fixture
def wiki():
    with WikipediaServer(LINES) as server:
        yield server


@pytest.fixture(params=["wikipedia", "infini-gram", "opensearch"])
def server(request):
    kinds = {"wikipedia": WikipediaServer, "infini-gram": InfiniGramServer}
    with kinds[request.param](LINES) if request.param in kinds else OpenSearchServer() as server:
        yield server


def opened(server):
    if isinstance(server, InfiniGramServer):
        return open_source("bundled", counts=server.spec)
    return open_source(server.spec)


def fail_searches(server, answer):
    server.fault = lambda request: None if request.path.endswith("_mapping") else answer


@pytest.mark.parametrize("fault", PASSING)
def test_a_fault_is_retried_and_if_it_lasts_is_neither_zero_nor_cached(server, fault):
    answer, words = PASSING[fault]
    source = opened(server)
    fail_searches(server, answer)
    with pytest.raises(SourceError, match=words):
        source.count(QUERY)
    server.fail(answer, times=2)
    assert source.count(QUERY) == Count(7)


def test_a_reply_that_trickles_for_ever_times_out(wiki, monkeypatch):
    monkeypatch.setenv("RELSIM_TIMEOUT", "0.5")
    wiki.fail(TRICKLE)
    with pytest.raises(SourceError, match="timed out"):
        opened(wiki).count(QUERY)


def test_a_server_that_never_answers_times_out_once(server, monkeypatch):
    monkeypatch.setenv("RELSIM_TIMEOUT", "0.5")
    server.fail(HANG)
    searches = Searches(opened(server))
    for query in (QUERY, Query.parse("cat")):
        with pytest.raises(SourceError, match="timed out"):
            searches.answer(query)
    assert searches.tally.requests == 1


@pytest.mark.parametrize(
    "answer",
    [HANG, TRICKLE, DROP, Answer(PAGE), Answer(PAGE, 500), Answer(PAGE, 429, {"Retry-After": 50})],
    ids=["hang", "trickle", "dropped", "html", "500", "429"],
)
def test_cancel_does_not_wait_for_the_server_or_for_the_next_try(server, answer, monkeypatch):
    monkeypatch.setenv("RELSIM_TIMEOUT", "3600")
    monkeypatch.setattr(service, "_FIRST_BACK_OFF", 3600)
    progress = Progress()
    server.fault = lambda request: progress.cancel() or answer
    with pytest.raises(CancelledError):
        Searches(opened(server), progress).answer(QUERY)
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ({"error": {"code": "search-error", "info": "It\nbroke\x1b"}}, "“search-error: It broke”"),
        (
            {
                "warnings": {"search": {"warnings": "Timed out. Only partial results."}},
                "query": {"searchinfo": {"totalhits": 0}, "search": []},
            },
            "only part",
        ),
    ],
)
def test_wikipedias_error_or_warning_inside_a_200_is_a_failure(wiki, body, words):
    wiki.fail(Answer(body))
    with pytest.raises(SourceError, match=words):
        opened(wiki).count(QUERY)
    wiki.heal()
    assert opened(wiki).count(QUERY) == Count(7)


def test_infini_grams_error_inside_a_200_is_a_failure_and_approx_is_an_estimate():
    with InfiniGramServer(LINES) as server:
        server.fail(Answer({"error": "Too long."}))
        with pytest.raises(SourceError, match="Too long"):
            opened(server).count(QUERY)
        server.fail(Answer({"count": 5, "approx": True}))
        assert str(opened(server).count(QUERY)) == "about 5"


def test_infini_gram_is_sent_phrases_as_written_and_never_an_operator_or_a_gap():
    with InfiniGramServer(LINES) as server:
        source = opened(server)
        source.count(Query.parse("* Lion's mane , (big) AND cat *"))
        for beyond in ("lion * cat", "lion in 1969", "x" * 1001):
            with pytest.raises(UnanswerableError):
                source.count(Query.parse(beyond))
        assert server.queries == ["lion's mane, (big) and cat"]


@pytest.mark.parametrize(
    "spoilt",
    [
        {"timed_out": True},
        {"_shards": {"total": 2, "successful": 1, "failed": 1}},
        {"error": {"reason": "No memory"}, "status": 500, "hits": None},
    ],
)
def test_a_partial_item_of_a_batch_fails_alone(spoilt):
    with OpenSearchServer() as server:
        server.item = lambda search: spoilt if "tiger" in search else {}
        queries = [Query.parse("tiger"), QUERY]
        assert Searches(opened(server)).counts(queries) == [None, Count(7)]
        server.item = lambda search: {}
        again = Searches(opened(server))
        assert again.counts(queries) == [Count(7), Count(7)]
        assert (again.tally.cached, again.tally.requests) == (1, 1)


def test_another_programs_index_is_not_read_as_zero():
    with OpenSearchServer() as server:
        server.meta = {}
        with pytest.raises(SourceError, match="not made by"):
            opened(server).count(QUERY)


@pytest.mark.parametrize(
    "refusal",
    [
        lambda: Answer(PAGE, 429, {"Retry-After": 1}),
        lambda: Answer(PAGE, 503, {"Retry-After": formatdate(time() + 2.5, usegmt=True)}),
        lambda: Answer({"error": {"code": "maxlag"}}, 200, {"Retry-After": 1}),
    ],
)
def test_retry_after_is_honoured(wiki, refusal):
    wiki.fault = lambda request: refusal() if len(wiki.requests) == 1 else None
    assert opened(wiki).count(QUERY) == Count(7)
    assert wiki.requests[1].time - wiki.requests[0].time >= 1


def test_a_long_retry_after_is_a_failure_and_still_honoured(wiki):
    wiki.fail(Answer(PAGE, 429, {"Retry-After": 3600}), times=1)
    for _ in range(2):
        with pytest.raises(SourceError, match="60 minutes"):
            opened(wiki).count(QUERY)
    assert len(wiki.requests) == 1


def test_pages_are_followed_and_a_lost_one_fails_the_query(wiki):
    wiki.page_size, query = 2, Query.parse("lion * * * cat")
    wiki.fault = lambda request: DROP if request.fields["sroffset"] == "4" else None
    with pytest.raises(SourceError):
        opened(wiki).contexts(query, 1000)
    wiki.heal()
    assert len(opened(wiki).contexts(query, 1000)) == 7
    assert opened(wiki).count(query) == Count(7, exact=False, estimated=True)


def test_a_gap_is_estimated_from_the_first_snippets():
    with WikipediaServer(["lion big cat", "cat lion"] * 600) as server:
        assert opened(server).count(Query.parse("lion * * * cat")).value == 600
        assert len(server.requests) == 1


@pytest.mark.parametrize(
    ("query", "search", "is_exact"),
    [
        ("* Lion is a *", '"lion is a"', True),
        ("lion * * * cat", '"lion cat"~3', False),
        ("lion , 1969 cat 5", '"lion cat"~1', False),
        ("lion's mane", '"lion\'s mane"', False),
        ('a" OR insource:/b\\/ ~', '"a or insource b"', False),
    ],
)
def test_only_words_reach_wikipedias_query_language(query, search, is_exact):
    assert Phrase.of(Query.parse(query).trimmed()) == Phrase(search, is_exact)


def test_a_snippet_is_read_as_text_and_sentence_by_sentence():
    snippet = 'A <span class="searchmatch">lion</span>. Cat! Dr. Lion &amp; &lt;b&gt; cat'
    assert first_match(Query.parse("lion * cat"), snippet, "") is None
    found = first_match(Query.parse("lion & < b >"), snippet, "Lion")
    assert (found.text, found.origin) == ("Dr. Lion & <b> cat", "Wikipedia, “Lion”")


def test_wikipedia_is_asked_one_at_a_time_by_a_named_program(wiki):
    source = open_source(f"wikipedia:{wiki.url}", contact="me@example.org")
    wiki.fault = lambda request: threading.Event().wait(0.02) or None
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(source.count, [Query((word,)) for word in "abcdabcd"]))
    assert (wiki.most_at_once, len(wiki.requests)) == (1, 4)
    request = wiki.requests[0]
    assert request.headers["User-Agent"].startswith("relsim-explorer/0.")
    assert request.headers["User-Agent"].endswith("(me@example.org)")
    assert (request.path, request.fields["srwhat"]) == ("/w/api.php", "text")


def test_only_wikimedia_is_paced():
    def rate(host, contact=""):
        return requests_a_minute(Address.parse(f"https://{host}/", ""), contact)

    assert (rate("de.wikipedia.org"), rate("en.wikipedia.org", "me@example.org")) == (10, 200)
    assert rate("wiki.example.org") is rate("127.0.0.1:1") is rate("localhost") is None


def test_requests_keep_their_distance():
    limit, start = rate_limit.RateLimit("paced", interval=0.1), time()
    for _ in range(3):
        limit.wait_until_allowed(Progress())
    assert time() - start >= 0.19


def test_the_cache_serves_offline_and_the_log_says_so(server, monkeypatch):
    monkeypatch.setattr("relsim_core.evidence.remote.opensearch.source._TRUSTED_SECONDS", 0)
    records = []
    stop = log.listen(records.append)
    Searches(opened(server)).answer(QUERY)
    server.fail(DROP)
    searches = Searches(opened(server))
    searches.answers([QUERY, QUERY, Query.parse("cat")])
    stop()
    assert sorted((each.state, each.count) for each in records) == [
        ("asked", 7),
        ("cached", 7),
        ("failed", None),
        ("shared", 7),
    ]


def test_the_connection_test_is_never_cached(server):
    assert "answers" in check_source(opened(server))
    server.fail(DROP)
    with pytest.raises(SourceError):
        check_source(opened(server))


def test_a_damaged_or_cleared_cache_starts_again(wiki):
    source = opened(wiki)
    for spoil in (lambda: None, lambda: cache_file().write_bytes(b"junk" * 999), clear_cache):
        spoil()
        assert source.count(QUERY) == source.count(QUERY) == Count(7)
    assert len(wiki.requests) == 3


def test_two_running_copies_share_the_cache_and_take_turns(wiki):
    program = (
        "import sys; from relsim_core.evidence.opening import open_source;"
        "from relsim_core.evidence.query import Query; source = open_source(sys.argv[1]);"
        "print(flush=True); input();"
        "print(sum(source.count(Query((w,))).value for w in ['lion', *'bcdefghijklmnopqrst']))"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    copies = [subprocess.Popen([sys.executable, "-c", program, wiki.spec], **pipes) for _ in "ab"]
    for copy in copies:
        copy.stdout.readline()
    for copy in copies:
        print(file=copy.stdin, flush=True)
    assert [copy.communicate()[0] for copy in copies] == ["10\n", "10\n"]
    assert (len(wiki.requests), wiki.most_at_once) == (20, 1)


@pytest.mark.parametrize(
    "spec",
    [
        "wikipedia:",
        "wikipedia:ftp://127.0.0.1/",
        "wikipedia:http://127.0.0.1:99999/",
        "opensearch",
        "opensearch:http://127.0.0.1:1",
        "opensearch:http://127.0.0.1:1/a,b*",
        "opensearch:http://me:hunter2@127.0.0.1:1/texts",
        "http://me:hunter2@127.0.0.1:1/texts",
        "infini-gram:http://127.0.0.1:1/",
    ],
)
def test_a_bad_address_is_refused_without_repeating_a_password(spec):
    with pytest.raises(InputError) as refusal:
        open_source(spec)
    assert "hunter2" not in str(refusal.value)


def test_credentials_reach_the_server_and_nothing_else(monkeypatch, caplog):
    monkeypatch.setenv("RELSIM_OPENSEARCH_USER", "someone")
    monkeypatch.setenv("RELSIM_OPENSEARCH_PASSWORD", "hunter2")
    caplog.set_level("DEBUG")
    with OpenSearchServer() as server:
        source = opened(server)
        source.count(QUERY)
        server.fail(Answer({"error": {"reason": "No permissions for someone"}}, 403))
        with pytest.raises(SourceError, match="refused access") as refusal:
            source.count(Query.parse("cat"))
    encoded = "c29tZW9uZTpodW50ZXIy"
    assert server.requests[0].headers["authorization"] == f"Basic {encoded}"
    kept = f"{source.info} {refusal.value} {cache_file().read_bytes()} {caplog.text}"
    assert not any(secret in kept for secret in ("hunter2", encoded))
    assert "someone" not in str(refusal.value)


def test_a_certificate_is_verified(monkeypatch, tmp_path):

    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    server = OpenSearchServer()
    server.http.socket = context.wrap_socket(server.http.socket, server_side=True)
    with server:
        spec = server.spec.replace("http:", "https:")
        with pytest.raises(SourceError, match="cannot be verified"):
            open_source(spec).count(QUERY)
        authority.cert_pem.write_to_path(tmp_path / "authority.pem")
        monkeypatch.setenv("RELSIM_OPENSEARCH_CA", str(tmp_path / "authority.pem"))
        assert open_source(spec).count(QUERY) == Count(7)
