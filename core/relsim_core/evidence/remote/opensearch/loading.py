"""Loading a corpus into a cluster. It goes into a new part, which takes effect only when whole."""

import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Any

from opensearchpy.helpers import streaming_bulk
from tenacity import Retrying, retry_if_exception_type, stop_after_attempt, wait_exponential

from relsim_core.errors import InputError, SourceError
from relsim_core.evidence.corpus.reading import Corpus
from relsim_core.evidence.remote import OPENSEARCH
from relsim_core.evidence.remote.base import Value
from relsim_core.evidence.remote.cache import clear_cache
from relsim_core.evidence.remote.errors import BusyError
from relsim_core.evidence.remote.opensearch.cluster import Cluster, NoSuchIndex
from relsim_core.evidence.remote.opensearch.layout import MAPPINGS, Json, document, parts_of
from relsim_core.tasks.progress import Progress
from relsim_core.tasks.threads import run_in_threads

SHARDS = 2
_MOST_SHARDS = 1024
_SENTENCES_A_REQUEST = 2000
_REQUESTS_AT_ONCE = 4
_ATTEMPTS = 8
_FIRST_BACK_OFF = 0.5
_SLOW_REQUEST_SECONDS = 300
"""Seconds for a bulk request, or for the server to make a large part searchable."""
_PLACES_A_SECOND = 1 << 28
"""A part's places start at this times the clock, which puts added text after the old."""


@dataclass(frozen=True)
class LoadSummary:
    files: int
    sentences: int
    tokens: int
    shards: int


def load(
    address: str,
    corpus: Corpus,
    progress: Progress | None = None,
    *,
    add: bool = False,
    shards: int = SHARDS,
) -> LoadSummary:
    """Replaces the index at "opensearch:URL/INDEX", or adds to it."""
    if not 0 < shards <= _MOST_SHARDS:
        raise InputError(f"An index has from 1 to {_MOST_SHARDS:,} shards, not {shards:,}.")
    cluster = Cluster(address.strip()[len(f"{OPENSEARCH}:") :])
    loader = _ClusterLoader(cluster, progress or Progress())
    try:
        loader.call(partial(parts_of, cluster))
    except NoSuchIndex:
        if add:
            raise
    try:
        loader.create(shards)
        loader.fill(corpus)
        loader.finish()
    except BaseException:
        loader.abandon()
        raise
    loader.publish(add)
    return LoadSummary(len(corpus.with_text), loader.sentences, loader.tokens, shards)


class _ClusterLoader:
    def __init__(self, cluster: Cluster, progress: Progress) -> None:
        self._cluster = cluster
        self._progress = progress
        self._indices = cluster.client.indices
        self._prefix = f"{cluster.index}-relsim-part-"
        self._part = self._prefix + uuid.uuid4().hex[:12]
        self.sentences = self.tokens = 0

    def call(self, request: Callable[..., Value], **parts: Any) -> Value:
        job = partial(self._while_busy, partial(request, **parts))
        return run_in_threads([job], self._progress)[0]

    def create(self, shards: int) -> None:
        settings = {
            "number_of_shards": shards,
            "number_of_replicas": 0,
            "refresh_interval": -1,
            "codec": "best_compression",
        }
        body = {"settings": settings, "mappings": MAPPINGS}
        self.call(
            self._indices.create, index=self._part, body=body, request_timeout=_SLOW_REQUEST_SECONDS
        )

    def fill(self, corpus: Corpus) -> None:
        documents = self._documents(corpus)
        chunks = iter(lambda: list(islice(documents, _SENTENCES_A_REQUEST)), [])
        while jobs := [partial(self._send, each) for each in islice(chunks, _REQUESTS_AT_ONCE)]:
            run_in_threads(jobs, self._progress)

    def finish(self) -> None:
        self._progress.report("Making the index searchable")
        self.call(self._indices.refresh, index=self._part, request_timeout=_SLOW_REQUEST_SECONDS)
        held = self.call(self._cluster.client.count, index=self._part)["count"]
        if held != self.sentences:
            raise SourceError(
                f"{self._cluster.name} holds {held:,} of the {self.sentences:,} sentences sent."
            )
        replicas = {"auto_expand_replicas": "0-1"}
        self.call(self._indices.put_settings, index=self._part, body=replicas)

    def publish(self, add: bool) -> None:
        """Replacing also clears away the parts that killed loads left."""
        self._progress = Progress()  # Too late to cancel.
        parts = () if add else self.call(self._indices.get_alias, index=f"{self._prefix}*")
        actions = [
            {"add": {"index": self._part, "alias": self._cluster.index}},
            *({"remove_index": {"index": part}} for part in parts if part != self._part),
        ]
        try:
            self.call(self._indices.update_aliases, body={"actions": actions})
        finally:
            clear_cache(self._cluster.address.url)

    def abandon(self) -> None:
        with suppress(SourceError), self._cluster.translating_errors():
            self._indices.delete(index=self._part, request_timeout=0.5)

    def _documents(self, corpus: Corpus) -> Iterator[Json]:
        first_place = int(time.time()) * _PLACES_A_SECOND
        for sentence in corpus.sentences():
            if sentence.times:
                raise InputError(
                    f"{sentence.origin} is a count of an n-gram, and OpenSearch counts sentences. "
                    "Put n-grams in a local index."
                )
            place = first_place + self.sentences
            self.sentences += 1
            self.tokens += len(sentence.tokens)
            yield document(sentence.tokens, sentence.text, sentence.origin, place)

    def _send(self, documents: list[Json]) -> None:
        """Of a request that met a busy server, only the sentences refused are sent again."""

        def attempt() -> None:
            results = streaming_bulk(
                self._cluster.client,
                documents,
                index=self._part,
                chunk_size=len(documents),
                raise_on_error=False,
                request_timeout=_SLOW_REQUEST_SECONDS,
            )
            outcomes = zip(documents, list(results), strict=False)
            refused = [(sent, *item.values()) for sent, (is_ok, item) in outcomes if not is_ok]
            documents[:] = [sent for sent, _ in refused]
            if refused:
                item = min((item for _, item in refused), key=lambda i: i.get("status") == 429)
                raise self._cluster.request_error(item.get("status", 500), item.get("error"))

        self._while_busy(attempt)

    def _while_busy(self, request: Callable[[], Value]) -> Value:
        retrying = Retrying(
            retry=retry_if_exception_type(BusyError),
            stop=stop_after_attempt(_ATTEMPTS),
            wait=wait_exponential(_FIRST_BACK_OFF),
            sleep=self._progress.sleep,
            reraise=True,
        )
        return retrying(self._cluster.translating_errors()(request))
