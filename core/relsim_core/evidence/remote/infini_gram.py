"""infini-gram as a source of counts. It has no wildcard, so another source finds the patterns."""

import os
from collections.abc import Sequence
from functools import partial

from msgspec import Struct

from relsim_core.errors import UnanswerableError
from relsim_core.evidence.query import Query
from relsim_core.evidence.remote import INFINI_GRAM
from relsim_core.evidence.remote.address import Address
from relsim_core.evidence.remote.base import QueryBudget, RemoteSource, Reply, RequestState, caught
from relsim_core.evidence.remote.errors import RequestError
from relsim_core.evidence.remote.json_client import JsonClient
from relsim_core.evidence.remote.phrases import Spellings, spellings
from relsim_core.evidence.remote.rate_limit import RateLimit
from relsim_core.evidence.remote.service import Request, Service, quoted, timeout_seconds
from relsim_core.evidence.source import Context, Count, SourceInfo

URL = "https://api.infini-gram.io/"
CORPUS = "v4_dolma-v1_7_llama"
_LONGEST_QUERY = 1000
_LIMITS = (
    "It counts a literal phrase in lower case, also where its last word starts a longer one. It "
    "has no contexts, and cannot count a phrase with a gap or a number."
)


class _Counted(Struct):
    count: int | None = None
    approx: bool = False
    error: str | None = None


class InfiniGram(RemoteSource):
    batch_size = 4
    budget = QueryBudget(patterns=10)

    def __init__(self, url: str = URL) -> None:
        address = Address.parse(url, f"{INFINI_GRAM}:{URL}")
        name = INFINI_GRAM if url == URL else f"{INFINI_GRAM} at {address.host}"
        self.info = SourceInfo(INFINI_GRAM, name, "occurrences", False, _LIMITS, (address.host,))
        self._corpus = os.environ.get("RELSIM_INFINI_GRAM_INDEX") or CORPUS
        self._client = JsonClient(name, address, timeout_seconds())
        self._service = Service(
            address.url, RateLimit(address.host), _Counted, partial(_send, self._client)
        )

    def count_all(
        self, queries: Sequence[Query], enough: int | None, state: RequestState
    ) -> list[Reply[Count]]:
        written = {
            query: found
            for query in queries
            if (found := spellings(query)) and 0 < len(found.phrases[0]) <= _LONGEST_QUERY
        }
        phrases = [phrase for each in written.values() for phrase in each.phrases]
        replies = dict(zip(phrases, self._ask(phrases, state), strict=True))
        return [
            caught(_total, written[query], replies)
            if query in written
            else Reply(self._cannot(query))
            for query in queries
        ]

    def find_all(
        self, queries: Sequence[Query], limit: int, state: RequestState
    ) -> list[Reply[list[Context]]]:
        return [Reply(self._cannot(query)) for query in queries]

    def check(self, state: RequestState) -> str:
        tokens = self._ask([""], state)[0].unwrap()
        return f"{self.info.name} answers: {self._corpus} holds {tokens} tokens."

    def _ask(self, phrases: list[str], state: RequestState) -> list[Reply[Count]]:
        requests = [{"index": self._corpus, "query_type": "count", "query": p} for p in phrases]
        return [
            reply.read(lambda found: Count(found.count or 0, not found.approx, found.approx))
            for reply in self._service.ask(requests, state)
        ]

    def _cannot(self, query: Query) -> UnanswerableError:
        return UnanswerableError(
            f"“{str(query)[:80]}” is more than {self.info.name} can answer. {_LIMITS} "
            f"A query holds at most {_LONGEST_QUERY:,} characters."
        )


def _total(written: Spellings, replies: dict[str, Reply[Count]]) -> Reply[Count]:
    parts = [replies[phrase] for phrase in written.phrases]
    counts = [part.unwrap() for part in parts]
    is_estimated = any(count.estimated for count in counts)
    total = Count(
        sum(c.value for c in counts), written.is_complete and not is_estimated, is_estimated
    )
    return Reply(total, all(part.cached for part in parts))


def _send(client: JsonClient, requests: list[Request]) -> list[_Counted | RequestError]:
    reply, _ = client.fetch("POST", _Counted, json=requests[0])
    if reply.error is not None:
        return [RequestError(f"{client.name} answered with an error: {quoted(reply.error)}.")]
    if reply.count is None or reply.count < 0:
        raise client.unexpected_reply()
    return [reply]
