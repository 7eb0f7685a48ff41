"""Keeping to a server's rules: one request at a time, an interval, and the pauses it asks for."""

import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from math import ceil
from zlib import crc32

from filelock import FileLock, Timeout

from relsim_core.evidence.remote.errors import FatalError
from relsim_core.storage.folders import cache_folder
from relsim_core.tasks.progress import POLL_SECONDS, Progress

LONGEST_PAUSE = 60
_not_before: defaultdict[str, float] = defaultdict(float)
"""By host, on the monotonic clock. It holds for every source and question in this process."""


@dataclass(frozen=True)
class RateLimit:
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
                lock.acquire(POLL_SECONDS, POLL_SECONDS / 5)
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
            progress.sleep(left)
        progress.check()
        self.hold_off(self.interval)
