"""Requests to one server: from the cache if they are there, or else sent on workers, and retried.

Only a whole, sound reply is ever cached.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from hashlib import sha256
from math import inf
from typing import Any, Generic

import msgspec
from tenacity import Retrying, retry_if_exception_type, stop_after_attempt, wait_exponential

from relsim_core.errors import SourceError
from relsim_core.evidence.remote.base import Reply, RequestState, Value
from relsim_core.evidence.remote.cache import Cache
from relsim_core.evidence.remote.waiting import (
    Fault,
    FinalFault,
    PassingFault,
    RateLimit,
    on_workers,
    sleep,
)

Request = dict[str, Any]
_ATTEMPTS = 5
_FIRST_BACK_OFF = 0.2
_MOST_STRIKES = 20
_QUOTED_CHARACTERS = 200


def quoted(said: object) -> str:
    """A server's own words, made fit for one line of a message."""
    text = "".join(filter(str.isprintable, " ".join(str(said).split())))
    return f"“{text[:_QUOTED_CHARACTERS]}”"


@dataclass(frozen=True)
class Service(Generic[Value]):
    url: str
    manners: RateLimit
    reply_type: type[Value]
    send: Callable[[list[Request]], Sequence[Value | Fault]]
    """One attempt at a batch. It raises a `Fault` that spoils them all, and returns any other."""
    batch: int = 1
    fresh_seconds: float = inf
    """An older reply is asked for again, and serves only if that fails."""

    def ask(self, requests: Sequence[Request], visit: RequestState) -> list[Reply[Value]]:
        keys = [sha256(msgspec.json.encode(each, order="sorted")).hexdigest() for each in requests]
        distinct = list(dict(zip(keys, requests, strict=True)).items())
        jobs = [
            partial(self._answer, dict(distinct[start : start + self.batch]), visit)
            for start in range(0, len(distinct), self.batch)
        ]
        replies = {k: v for part in on_workers(jobs, visit.progress) for k, v in part.items()}
        return [replies[key] for key in keys]

    @cached_property
    def _cache(self) -> Cache:
        return Cache(self.url)

    def _answer(self, requests: dict[str, Request], visit: RequestState) -> dict[str, Reply[Value]]:
        replies = self._recall(list(requests), visit, self.fresh_seconds)
        if len(replies) < len(requests):
            with self.manners.turn(visit.progress):
                if self.manners.one_at_a_time:  # Whoever had the turn may have asked the same.
                    replies = self._recall(list(requests), visit, self.fresh_seconds)
                missing = {key: each for key, each in requests.items() if key not in replies}
                replies |= self._fetch(missing, visit)
        if failed := [key for key in requests if key in visit.failed]:
            replies |= self._recall(failed, visit, inf)
        return replies

    def _recall(
        self, keys: list[str], visit: RequestState, oldest: float
    ) -> dict[str, Reply[Value]]:
        replies = {}
        for key, (stored, age) in self._cache.read(keys * visit.uses_cache).items():
            with suppress(msgspec.DecodeError):
                if age < oldest:
                    replies[key] = Reply(msgspec.json.decode(stored, type=self.reply_type), True)
        return replies

    def _fetch(self, requests: dict[str, Request], visit: RequestState) -> dict[str, Reply[Value]]:
        new = {key: each for key, each in requests.items() if key not in visit.failed}
        values = self._persevere(list(new.values()), visit) if new else []
        whole = {}
        for key, value in zip(new, values, strict=True):
            if isinstance(value, SourceError):
                visit.failed[key] = value
            else:
                whole[key] = value
        self._cache.write({key: msgspec.json.encode(value) for key, value in whole.items()})
        return {key: Reply(whole[key] if key in whole else visit.failed[key]) for key in requests}

    def _persevere(
        self, requests: list[Request], visit: RequestState
    ) -> Sequence[Value | SourceError]:
        """Once a request has failed for good, the next get one try each until one succeeds."""
        if visit.given_up:
            return [visit.given_up] * len(requests)
        retrying = Retrying(
            retry=retry_if_exception_type(PassingFault),
            stop=stop_after_attempt(1 if visit.strikes else _ATTEMPTS),
            wait=wait_exponential(_FIRST_BACK_OFF),
            sleep=partial(sleep, progress=visit.progress),
            reraise=True,
        )
        try:
            values = retrying(self._attempt, requests, visit)
        except Fault as fault:
            visit.strikes += 1
            is_unwelcome = isinstance(fault, PassingFault) and fault.pause
            if isinstance(fault, FinalFault) or is_unwelcome or visit.strikes >= _MOST_STRIKES:
                visit.given_up = fault
            return [fault] * len(requests)
        visit.strikes = 0
        return values

    def _attempt(self, requests: list[Request], visit: RequestState) -> Sequence[Value | Fault]:
        self.manners.wait_until_welcome(visit.progress)
        visit.requests += 1
        try:
            return self.send(requests)
        except PassingFault as fault:
            self.manners.hold_off(fault.pause)
            raise
