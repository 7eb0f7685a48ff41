"""Wikipedia's search as a source: it counts pages, and gives one snippet of each."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from msgspec import Struct, field

from relsim_core.errors import UnanswerableError
from relsim_core.evidence.query import Query
from relsim_core.evidence.remote import WIKIPEDIA
from relsim_core.evidence.remote.address import Address
from relsim_core.evidence.remote.base import QueryBudget, RemoteSource, Reply, RequestState, caught
from relsim_core.evidence.remote.errors import RequestError, TemporaryError
from relsim_core.evidence.remote.http_client import check_contact
from relsim_core.evidence.remote.json_client import JsonClient
from relsim_core.evidence.remote.rate_limit import RateLimit
from relsim_core.evidence.remote.service import Request, Service, quoted, timeout_seconds
from relsim_core.evidence.remote.snippets import Phrase, first_match
from relsim_core.evidence.source import Context, Count, SourceInfo

URL = "https://en.wikipedia.org/w/api.php"
_WIKIMEDIA = (
    "wikipedia wikimedia wiktionary wikibooks wikiquote wikisource wikinews wikiversity "
    "wikivoyage wikidata mediawiki"
)
_PAGE = 500
_DEEPEST = 999
"""A request that reaches the 1,000th result goes to a small pool for expensive searches."""
_MOST_PAGES = 20
_PAUSE_AFTER_SLOW_REPLY = 5.0
_TEMPORARY_ERRORS = (
    "maxlag",
    "ratelimited",
    "cirrussearch-too-busy-error",
    "cirrussearch-backend-error",
)
_PARTIAL = re.compile(r"time[ds]?[ -]?out|partial|incomplete", re.IGNORECASE)
"""Other warnings, as of a parameter that is deprecated, leave the results whole."""
_FIXED = {
    "action": "query",
    "list": "search",
    "srwhat": "text",
    "srnamespace": 0,
    "srinfo": "totalhits",
    "srprop": "snippet",
    "format": "json",
    "formatversion": 2,
    "maxlag": 5,
}
_LIMITS = (
    "It counts the pages that hold a phrase of words, ignoring punctuation and the ends of "
    "sentences. A count with a gap, a number or punctuation is estimated from one snippet a page."
)


class _PageHit(Struct):
    title: str
    snippet: str


class _SearchInfo(Struct):
    totalhits: int


class _SearchResults(Struct):
    searchinfo: _SearchInfo
    search: list[_PageHit]


class _Continuation(Struct):
    sroffset: int


class _ApiError(Struct):
    code: str
    info: str = ""

    def __str__(self) -> str:
        return f"{self.code}: {self.info}"


class _ApiReply(Struct):
    query: _SearchResults | None = None
    more: _Continuation | None = field(default=None, name="continue")
    error: _ApiError | None = None
    warnings: Any = None


def requests_a_minute(address: Address, contact: str) -> int | None:
    """Wikimedia's limit. Another wiki has none that we know of."""
    domain = address.hostname.rstrip(".").split(".")[-2:]
    if domain[-1] == "org" and domain[0] in _WIKIMEDIA.split():
        return 200 if contact else 10
    return None


class Wikipedia(RemoteSource):
    batch_size = 1
    counts_from_snippets = True
    # Five choices take 12 pairs × 2 pages of snippets, and 40 scores × 3 totals: 144 requests.
    budget = QueryBudget(totals=3)

    def __init__(self, url: str = URL, contact: str = "") -> None:
        address = Address.parse(url, f"{WIKIPEDIA}:{URL}")
        if not address.path:
            address = replace(address, url=f"{address.url.rstrip('/')}/w/api.php")
        check_contact(contact)
        rate = requests_a_minute(address, contact)
        rate_limit = RateLimit(address.host, one_at_a_time=True, interval=60 / rate if rate else 0)
        slow = f" Until you give a contact, it allows {rate} requests a minute."
        name = "Wikipedia" if url == URL else f"Wikipedia at {address.host}"
        limits = _LIMITS + (slow if rate and not contact else "")
        self.info = SourceInfo(WIKIPEDIA, name, "pages", True, limits, (address.host,))
        pause = partial(rate_limit.hold_off, _PAUSE_AFTER_SLOW_REPLY)
        self._client = JsonClient(name, address, timeout_seconds(), contact, pause)
        self._service = Service(address.url, rate_limit, _ApiReply, partial(_send, self._client))

    def count_all(
        self, queries: Sequence[Query], enough: int | None, state: RequestState
    ) -> list[Reply[Count]]:
        return [caught(self._count, query, state) for query in queries]

    def find_all(
        self, queries: Sequence[Query], limit: int, state: RequestState
    ) -> list[Reply[list[Context]]]:
        return [caught(self._find, query, limit, state) for query in queries]

    def check(self, state: RequestState) -> str:
        pages = self._count(Query(("water",)), state).unwrap()
        return f"{self.info.name} answers: it has {pages} pages with the word “water”."

    def _count(self, query: Query, state: RequestState) -> Reply[Count]:
        phrase = Phrase.of(query)
        if phrase.is_exact:
            found = self._search(phrase, 1, state)
            return found.read(lambda results: Count(results.searchinfo.totalhits))

        def estimate(results: _SearchResults) -> Count:
            if results.searchinfo.totalhits and not results.search:
                raise UnanswerableError(
                    f"{self.info.name} counted pages for “{query}” but showed none, so there is "
                    "no snippet to estimate from."
                )
            share = len(_matches(query, results)) / max(len(results.search), 1)
            return Count(round(share * results.searchinfo.totalhits), exact=False, estimated=True)

        return self._search(phrase, _PAGE, state).read(estimate)

    def _find(self, query: Query, limit: int, state: RequestState) -> Reply[list[Context]]:
        found = self._search(Phrase.of(query), max(limit, _PAGE), state)
        return found.read(lambda results: _matches(query, results)[:limit])

    def _search(self, phrase: Phrase, wanted: int, state: RequestState) -> Reply[_SearchResults]:
        """Pages are of fixed sizes, so that a count and the contexts of one query share them."""
        hits: dict[str, _PageHit] = {}
        offset, cached = 0, True
        for _ in range(_MOST_PAGES):
            size = min(wanted, _PAGE, _DEEPEST - offset)
            request = {"srsearch": phrase.search, "srlimit": size, "sroffset": offset}
            (reply,) = self._service.ask([request], state)
            page, cached = reply.unwrap(), cached and reply.cached
            assert page.query
            hits |= {hit.title: hit for hit in page.query.search}
            if not (page.more and offset < page.more.sroffset < min(wanted, _DEEPEST)):
                break
            offset = page.more.sroffset
        assert page.query
        return Reply(_SearchResults(page.query.searchinfo, list(hits.values())), cached)


def _matches(query: Query, results: _SearchResults) -> list[Context]:
    found = (first_match(query, hit.snippet, hit.title) for hit in results.search)
    return [context for context in found if context]


def _send(client: JsonClient, requests: list[Request]) -> list[_ApiReply | RequestError]:
    (request,) = requests
    page, pause = client.fetch("GET", _ApiReply, params=_FIXED | request)
    if page.error:
        message = f"{client.name} answered with an error: {quoted(page.error)}."
        if page.error.code in _TEMPORARY_ERRORS:
            raise TemporaryError(message, pause)
        return [RequestError(message)]
    if page.warnings and _PARTIAL.search(str(page.warnings)):
        raise TemporaryError(f"{client.name} gave only part of an answer: {quoted(page.warnings)}.")
    if not page.query or page.query.searchinfo.totalhits < len(page.query.search):
        raise client.unexpected_reply()
    return [page]
