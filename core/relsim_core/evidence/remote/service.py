"""Requests to one server: from the cache if they are there, or else sent on workers, and retried.

Only a whole, valid reply is ever cached.
"""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from hashlib import sha256
from math import inf
from typing import Any, Generic

import msgspec
from tenacity import Retrying, retry_if_exception_type, stop_after_attempt, wait_exponential

from relsim_core.errors import InputError, SourceError
from relsim_core.evidence.remote.base import Reply, RequestState, Value
from relsim_core.evidence.remote.cache import ReplyCache
from relsim_core.evidence.remote.errors import BusyError, FatalError, RequestError, TemporaryError
from relsim_core.evidence.remote.rate_limit import RateLimit
from relsim_core.tasks.threads import run_in_threads

Request = dict[str, Any]
_ATTEMPTS = 5
_FIRST_BACK_OFF = 0.2
_MOST_FAILURES_IN_A_ROW = 20
_QUOTED_CHARACTERS = 200


def timeout_seconds() -> float:
    text = os.environ.get("RELSIM_TIMEOUT", "").strip() or "20"
    if not (text.isascii() and text.replace(".", "", 1).isdecimal() and 0 < float(text) <= 3600):
        raise InputError(f"RELSIM_TIMEOUT is a number of seconds up to 3600, not “{text}”.")
    return float(text)


def quoted(said: object) -> str:
    """A server's own words, made fit for one line of a message."""
    text = "".join(filter(str.isprintable, " ".join(str(said).split())))
    return f"“{text[:_QUOTED_CHARACTERS]}”"


@dataclass(frozen=True)
class Service(Generic[Value]):
    url: str
    rate_limit: RateLimit
    reply_type: type[Value]
    send: Callable[[list[Request]], Sequence[Value | RequestError]]
    """One attempt at a batch. The whole batch's error is raised; a request's own is returned."""
    batch: int = 1
    fresh_seconds: float = inf
    """An older reply is asked for again, and serves only if that fails."""

    def ask(self, requests: Sequence[Request], state: RequestState) -> list[Reply[Value]]:
        keys = [sha256(msgspec.json.encode(each, order="sorted")).hexdigest() for each in requests]
        distinct = list(dict(zip(keys, requests, strict=True)).items())
        jobs = [
            partial(self._answer, dict(distinct[start : start + self.batch]), state)
            for start in range(0, len(distinct), self.batch)
        ]
        replies = {k: v for part in run_in_threads(jobs, state.progress) for k, v in part.items()}
        return [replies[key] for key in keys]

    @cached_property
    def _cache(self) -> ReplyCache:
        return ReplyCache(self.url)

    def _answer(self, requests: dict[str, Request], state: RequestState) -> dict[str, Reply[Value]]:
        replies = self._read_cache(list(requests), state, self.fresh_seconds)
        if len(replies) < len(requests):
            with self.rate_limit.turn(state.progress):
                if self.rate_limit.one_at_a_time:  # Whoever had the turn may have asked the same.
                    replies = self._read_cache(list(requests), state, self.fresh_seconds)
                missing = {key: each for key, each in requests.items() if key not in replies}
                replies |= self._fetch(missing, state)
        if failed := [key for key in requests if key in state.failed]:
            replies |= self._read_cache(failed, state, inf)
        return replies

    def _read_cache(
        self, keys: list[str], state: RequestState, oldest: float
    ) -> dict[str, Reply[Value]]:
        replies = {}
        for key, (stored, age) in self._cache.read(keys if state.uses_cache else []).items():
            with suppress(msgspec.DecodeError):
                if age < oldest:
                    replies[key] = Reply(msgspec.json.decode(stored, type=self.reply_type), True)
        return replies

    def _fetch(self, requests: dict[str, Request], state: RequestState) -> dict[str, Reply[Value]]:
        new = {key: each for key, each in requests.items() if key not in state.failed}
        values = self._send_with_retries(list(new.values()), state) if new else []
        whole = {}
        for key, value in zip(new, values, strict=True):
            if isinstance(value, SourceError):
                state.failed[key] = value
            else:
                whole[key] = value
        self._cache.write({key: msgspec.json.encode(value) for key, value in whole.items()})
        return {key: Reply(whole[key] if key in whole else state.failed[key]) for key in requests}

    def _send_with_retries(
        self, requests: list[Request], state: RequestState
    ) -> Sequence[Value | SourceError]:
        """Once a request has failed for good, the next get one try each until one succeeds."""
        if state.fatal_error:
            return [state.fatal_error] * len(requests)
        retrying = Retrying(
            retry=retry_if_exception_type(TemporaryError),
            stop=stop_after_attempt(1 if state.failures_in_a_row else _ATTEMPTS),
            wait=wait_exponential(_FIRST_BACK_OFF),
            sleep=state.progress.sleep,
            reraise=True,
        )
        values: dict[int, Value | SourceError] = {}
        try:
            retrying(self._attempt, requests, values, state)
        except RequestError as error:
            state.failures_in_a_row += 1
            is_told_to_wait = isinstance(error, TemporaryError) and error.pause
            if (
                isinstance(error, FatalError)
                or is_told_to_wait
                or state.failures_in_a_row >= _MOST_FAILURES_IN_A_ROW
            ):
                state.fatal_error = error
            return [values.get(place, error) for place in range(len(requests))]
        state.failures_in_a_row = 0
        return [values[place] for place in range(len(requests))]

    def _attempt(
        self, requests: list[Request], values: dict[int, Value | SourceError], state: RequestState
    ) -> None:
        """Sends the requests that have no value yet. Those that met a busy server get none."""
        waiting = [place for place in range(len(requests)) if place not in values]
        self.rate_limit.wait_until_allowed(state.progress)
        state.requests += 1
        try:
            answers = self.send([requests[place] for place in waiting])
        except TemporaryError as error:
            self.rate_limit.hold_off(error.pause)
            raise
        for place, answer in zip(waiting, answers, strict=True):
            if not isinstance(answer, BusyError):
                values[place] = answer
        for answer in answers:
            if isinstance(answer, BusyError):
                raise answer
