"""Counts and contexts from the cluster, many queries to a request."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import msgspec
from msgspec import Struct, field

from relsim_core.errors import RelSimError, UnanswerableError
from relsim_core.evidence.query import Query
from relsim_core.evidence.remote import OPENSEARCH
from relsim_core.evidence.remote.base import QueryBudget, RemoteSource, Reply, RequestState
from relsim_core.evidence.remote.errors import BusyError, RequestError, TemporaryError
from relsim_core.evidence.remote.opensearch.cluster import Cluster
from relsim_core.evidence.remote.opensearch.layout import Json, clipped, parts_of, span_query
from relsim_core.evidence.remote.rate_limit import RateLimit
from relsim_core.evidence.remote.service import Request, Service
from relsim_core.evidence.source import Context, Count, SourceInfo

_COUNTS_A_REQUEST = 100
_SAMPLES_A_REQUEST = 10
_NO_HEADER: Request = {}
_REQUESTS_AT_ONCE = 2
_DEEPEST = 10_000
_TRUSTED_SECONDS = 120
"""For so long the index is taken not to have been loaded anew from another computer."""
_LIMITS = (
    "It counts the sentences that match, exactly. All numbers count as one token, “num”. "
    "Borrowing is done in the bundled pack."
)


class _StoredSentence(Struct):
    tokens: str
    text: str
    origin: str


class _SentenceHit(Struct):
    sentence: _StoredSentence = field(name="_source")


class _Total(Struct):
    value: int
    relation: str


class _Hits(Struct):
    total: _Total
    hits: list[_SentenceHit]


class _Shards(Struct):
    total: int
    successful: int
    failed: int
    failures: list[Any] = field(default_factory=list)


class _Response(Struct):
    status: int = 200
    error: Any = None
    timed_out: bool = False
    shards: _Shards | None = field(default=None, name="_shards")
    hits: _Hits | None = None


class _Responses(Struct):
    responses: list[_Response]


class OpenSearchIndex(RemoteSource):
    batch_size = _REQUESTS_AT_ONCE * _COUNTS_A_REQUEST
    budget = QueryBudget()

    def __init__(self, url: str) -> None:
        cluster = self._cluster = Cluster(url)
        address, name = cluster.address, f"the index “{cluster.index}” of {cluster.name}"
        self.info = SourceInfo(OPENSEARCH, name, "sentences", True, _LIMITS, (address.host,))
        rate_limit = RateLimit(address.host)
        self._counts = Service(
            address.url, rate_limit, _Hits, partial(_send, cluster), _COUNTS_A_REQUEST
        )
        self._samples = replace(self._counts, batch=_SAMPLES_A_REQUEST)
        self._parts = Service(
            address.url, rate_limit, list[str], lambda _: [parts_of(cluster)], 1, _TRUSTED_SECONDS
        )

    def count_all(
        self, queries: Sequence[Query], enough: int | None, state: RequestState
    ) -> list[Reply[Count]]:
        options = {"size": 0, "track_total_hits": min(enough, 2**31 - 2) if enough else True}
        return [
            reply.read(lambda found: Count(found.total.value, found.total.relation == "eq"))
            for reply in self._search(queries, options, state)
        ]

    def find_all(
        self, queries: Sequence[Query], limit: int, state: RequestState
    ) -> list[Reply[list[Context]]]:
        options = {
            "size": min(limit, _DEEPEST),
            "sort": ["place"],
            "track_total_hits": True,
            "_source": list(_StoredSentence.__struct_fields__),
        }
        replies = zip(queries, self._search(queries, options, state), strict=True)
        return [reply.read(partial(_contexts, clipped(query))) for query, reply in replies]

    def check(self, state: RequestState) -> str:
        everything = {"query": {"match_all": {}}, "size": 0, "track_total_hits": True}
        sentences = self._ask([everything], state)[0].unwrap().total.value
        return f"{self._cluster.name} answers: “{self._cluster.index}” has {sentences:,} sentences."

    def _search(
        self, queries: Sequence[Query], options: Json, state: RequestState
    ) -> list[Reply[_Hits]]:
        bodies = {q: {"query": span, **options} for q in queries if (span := span_query(q))}
        replies = dict(zip(bodies, self._ask(list(bodies.values()), state), strict=True))
        refusal = UnanswerableError("The query has more separate gaps than OpenSearch takes.")
        return [replies.get(query) or Reply(refusal) for query in queries]

    def _ask(self, bodies: list[Json], state: RequestState) -> list[Reply[_Hits]]:
        """A reply is cached under the index's parts, so that none outlives a new load."""
        parts = self._parts.ask([{}], state)[0].value
        if isinstance(parts, RelSimError):
            return [Reply(parts) for _ in bodies]
        requests = [{"parts": parts, "body": body} for body in bodies]
        service = self._samples if any(body["size"] for body in bodies) else self._counts
        step = _REQUESTS_AT_ONCE * service.batch
        return [
            reply
            for start in range(0, len(requests), step)
            for reply in service.ask(requests[start : start + step], state)
        ]


def _contexts(query: Query, found: _Hits) -> list[Context]:
    contexts = []
    for hit in found.hits:
        tokens = tuple(hit.sentence.tokens.split())
        if span := next(query.spans(tokens), None):
            contexts.append(Context(tokens, *span, hit.sentence.text, hit.sentence.origin))
    return contexts


def _send(cluster: Cluster, requests: list[Request]) -> list[_Hits | RequestError]:
    limit = {"timeout": f"{int(cluster.timeout * 1000)}ms"}
    lines = [line for request in requests for line in (_NO_HEADER, request["body"] | limit)]
    with cluster.translating_errors():
        reply = cluster.client.msearch(index=cluster.index, body=lines)
        responses = msgspec.convert(reply, _Responses).responses
    if len(responses) != len(requests):
        raise TemporaryError(f"{cluster.name} answered only some of a batch of queries.")
    return [_whole(cluster, response) for response in responses]


def _whole(cluster: Cluster, response: _Response) -> _Hits | RequestError:
    name, shards = cluster.name, response.shards
    if response.error or not (response.hits and shards):
        return cluster.request_error(response.status, response.error)
    if response.timed_out:
        return RequestError(f"{name} timed out, and so gave only part of an answer.")
    if any("rejected_execution" in str(failure) for failure in shards.failures):
        return BusyError(f"{name} gave only part of an answer, as some of its shards were busy.")
    if shards.failed or shards.successful < shards.total:
        return RequestError(f"{name} gave only part of an answer, as some of its shards failed.")
    return response.hits
