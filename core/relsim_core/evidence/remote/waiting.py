"""Waiting in ways that Cancel ends: for a worker, for the clock, and for one's turn at a server."""

import os
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, wait
from contextlib import contextmanager
from dataclasses import dataclass
from math import ceil
from typing import TypeVar
from zlib import crc32

from filelock import FileLock, Timeout

from relsim_core.errors import InputError, SourceError
from relsim_core.storage.folders import cache_folder
from relsim_core.tasks.progress import Progress

Result = TypeVar("Result")
LONGEST_PAUSE = 60
_POLL_SECONDS = 0.05
_not_before: defaultdict[str, float] = defaultdict(float)
"""By host, on the monotonic clock. It holds for every source and question in this process."""


class RequestError(SourceError):
    """A request went wrong."""


class TemporaryError(RequestError):
    """Worth trying again, after `pause` seconds if the server asked for that."""

    def __init__(self, message: str, pause: float = 0.0) -> None:
        super().__init__(message)
        self.pause = pause


class FatalError(RequestError):
    """The rest of this work's requests would fail too, so they are not sent."""


def timeout_seconds() -> float:
    text = os.environ.get("RELSIM_TIMEOUT", "").strip() or "20"
    if not (text.isascii() and text.replace(".", "", 1).isdecimal() and 0 < float(text) <= 3600):
        raise InputError(f"RELSIM_TIMEOUT is a number of seconds up to 3600, not “{text}”.")
    return float(text)


def on_workers(jobs: Sequence[Callable[[], Result]], progress: Progress) -> list[Result]:
    """A thread each. They are daemons, as an executor's would hold up the program's exit."""

    def run(job: Callable[[], Result], future: Future[Result]) -> None:
        try:
            future.set_result(job())
        except Exception as error:
            future.set_exception(error)

    futures: list[Future[Result]] = [Future() for _ in jobs]
    for job, future in zip(jobs, futures, strict=True):
        threading.Thread(target=run, args=(job, future), daemon=True).start()
    while wait(futures, _POLL_SECONDS).not_done:
        progress.check()
    return [future.result() for future in futures]


def sleep(seconds: float, progress: Progress) -> None:
    end = time.monotonic() + seconds
    while (left := end - time.monotonic()) > 0:
        progress.check()
        time.sleep(min(left, _POLL_SECONDS))


@dataclass(frozen=True)
class RateLimit:
    """A server's rules."""

    host: str
    one_at_a_time: bool = False
    interval: float = 0.0
    """The least time from the start of one request to the start of the next."""

    @contextmanager
    def turn(self, progress: Progress) -> Iterator[None]:
        """The lock is a file, so that other copies of the app wait too."""
        if not self.one_at_a_time:
            yield
            return
        lock = FileLock(cache_folder() / f"turn-{crc32(self.host.encode()):08x}.lock")
        while not lock.is_locked:
            progress.check()
            try:
                lock.acquire(_POLL_SECONDS, _POLL_SECONDS / 5)
            except Timeout:
                continue
            except OSError as error:
                raise FatalError(f"Cannot write in {cache_folder()}: {error.strerror}.") from None
        try:
            yield
        finally:
            lock.release()

    def hold_off(self, seconds: float) -> None:
        _not_before[self.host] = max(_not_before[self.host], time.monotonic() + seconds)

    def wait_until_allowed(self, progress: Progress) -> None:
        while (left := _not_before[self.host] - time.monotonic()) > 0:
            if left > LONGEST_PAUSE:
                raise FatalError(
                    f"{self.host} is busy, and asks for a pause of {ceil(left / 60):,} minutes."
                )
            if left > max(1.0, self.interval):
                progress.report(f"Waiting {ceil(left)} seconds, as {self.host} asks")
            sleep(left, progress)
        progress.check()
        self.hold_off(self.interval)
