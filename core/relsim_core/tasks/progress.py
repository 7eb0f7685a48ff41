"""How slow work reports its progress and learns that it should stop."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass

from relsim_core.errors import CancelledError

POLL_SECONDS = 0.05
"""How often a wait looks for Cancel."""


@dataclass(frozen=True)
class Step:
    """Where the work stands. `total` is 0 when it is not known."""

    label: str
    done: int = 0
    total: int = 0


class Progress:
    """Handed to slow work. `cancel` may be called from any thread; the listener runs on the
    worker's."""

    def __init__(self, listener: Callable[[Step], None] | None = None) -> None:
        self._listener = listener
        self._cancelled = threading.Event()

    def cancel(self) -> None:
        self._cancelled.set()

    def check(self) -> None:
        if self._cancelled.is_set():
            raise CancelledError("Cancelled.")

    def sleep(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            self.check()
            time.sleep(min(left, POLL_SECONDS))

    def quiet(self) -> "Progress":
        """For a part of this work: it obeys the same Cancel, and reports nothing."""
        return _Quiet(self)

    def report(self, label: str, done: int = 0, total: int = 0) -> None:
        self.check()
        if self._listener:
            self._listener(Step(label, done, total))


class _Quiet(Progress):
    def __init__(self, whole: Progress) -> None:
        super().__init__()
        self._whole = whole

    def check(self) -> None:
        self._whole.check()
