"""Slow work on worker threads. Call everything here from the GUI thread; callbacks run there."""

import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, QTimer, Signal

from relsim_core.errors import CancelledError, RelSimError
from relsim_core.tasks.progress import Progress, Step
from relsim_core.text.file_reports import FileReport, reading_files

Result = TypeVar("Result")
Failed = Callable[[RelSimError], None]


class _PausableProgress(Progress):
    """Holds its worker at each check while the window is being repainted."""

    def __init__(self, listener: Callable[[Step], None] | None, may_run: threading.Event) -> None:
        super().__init__(listener)
        self._may_run = may_run

    def check(self) -> None:
        self._may_run.wait()
        super().check()


@dataclass
class _Task:
    token: object
    """Identifies the task to its callbacks. Holding the task itself would make a cycle of them."""
    step: Step
    progress: Progress
    failed: Failed
    in_background: bool


class Tasks(QObject):
    """Runs one task for each owner. An owner's new task cancels its old one, whose result is
    then thrown away, however late it comes."""

    changed = Signal()
    file_read = Signal(object)
    """Gives the `FileReport` of each file that a task reads."""
    _posted = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.encoding: str | None = None
        """In which tasks read the files that are not Unicode."""
        self._running: dict[object, _Task] = {}
        self._threads: list[threading.Thread] = []
        self._may_run = threading.Event()
        self._may_run.set()
        self._closed = False
        self._closing = threading.Lock()
        self._posted.connect(self._call, Qt.ConnectionType.QueuedConnection)

    @property
    def step(self) -> Step | None:
        """Where the oldest task stands, one in the background last; None when there is none."""
        return next((task.step for task in self._foreground().values()), None)

    def step_of(self, owner: object) -> Step | None:
        return self._running[owner].step if owner in self._running else None

    def is_running(self, owner: object) -> bool:
        return owner in self._running

    def start(
        self,
        owner: object,
        label: str,
        work: Callable[[Progress], Result],
        done: Callable[[Result], None],
        failed: Failed,
        *,
        in_background: bool = False,
    ) -> None:
        """`work` runs on a worker, and must touch no widget or model. `failed` is given an
        error fit to show, or a `CancelledError` when the user cancels. Cancelling other work
        spares a task in the background."""
        if self._closed:
            return

        def post(action: Callable[[], None]) -> None:
            with self._closing:
                if not self._closed:
                    self._posted.emit(partial(deliver, action))

        def deliver(action: Callable[[], None]) -> None:
            if (task := self._running.get(owner)) and task.token is token:
                action()

        def advance(step: Step) -> None:
            self._running[owner].step = step
            self.changed.emit()

        def announce(report: FileReport) -> None:
            post(partial(self.file_read.emit, report))

        def finish(report: Callable[[], None]) -> None:
            del self._running[owner]
            try:
                report()
            finally:
                self.changed.emit()

        def outcome() -> Callable[[], None]:
            # Kept in a variable, the report of an error would make a cycle with its traceback,
            # and the collector might then free the callbacks' widgets on any thread.
            try:
                with reading_files(self.encoding, announce):
                    return partial(done, work(progress))
            except Exception as error:
                return partial(failed, _as_relsim_error(error))

        def run() -> None:
            post(partial(finish, outcome()))

        def begin() -> None:
            for pending in (QEvent.Type.LayoutRequest, QEvent.Type.UpdateRequest):
                QCoreApplication.sendPostedEvents(None, pending)
            thread = threading.Thread(target=run, name=label, daemon=True)
            self._threads = [*filter(threading.Thread.is_alive, self._threads), thread]
            thread.start()

        self.drop(owner)
        progress = _PausableProgress(lambda step: post(partial(advance, step)), self._may_run)
        token = object()
        self._running[owner] = _Task(token, Step(label), progress, failed, in_background)
        # What the caller has just changed is painted first, with the interpreter to itself.
        QTimer.singleShot(1, self, partial(deliver, begin))
        self.changed.emit()

    @contextmanager
    def paused(self) -> Iterator[None]:
        """A repaint is several times slower while a worker competes for the interpreter."""
        self._may_run.clear()
        try:
            yield
        finally:
            self._may_run.set()

    def pausable(self) -> Progress:
        """For work on a thread of its own, which is then paused along with the tasks."""
        return _PausableProgress(None, self._may_run)

    def drop(self, owner: object) -> None:
        """Stops the owner's task without telling it."""
        if task := self._running.pop(owner, None):
            task.progress.cancel()
            self.changed.emit()

    def cancel(self) -> None:
        """Stops the tasks at the user's wish, without waiting for their workers."""
        for owner, task in self._foreground().items():
            if self._running.get(owner) is task:
                self.cancel_one(owner)

    def cancel_one(self, owner: object) -> None:
        if task := self._running.get(owner):
            self.drop(owner)
            task.failed(CancelledError("Cancelled."))

    def close(self) -> None:
        with self._closing:
            self._closed = True
        for owner in list(self._running):
            self.drop(owner)

    def join(self, seconds: float) -> bool:
        """Waits for the workers, and says whether they have all ended."""
        deadline = time.monotonic() + seconds
        for thread in self._threads:
            thread.join(max(0.0, deadline - time.monotonic()))
        return not any(thread.is_alive() for thread in self._threads)

    def _foreground(self) -> dict[object, _Task]:
        foreground = {
            owner: task for owner, task in self._running.items() if not task.in_background
        }
        return foreground or dict(self._running)

    def _call(self, action: Callable[[], object]) -> None:
        action()


def _as_relsim_error(error: Exception) -> RelSimError:
    if isinstance(error, RelSimError):
        return error
    sys.excepthook(type(error), error, error.__traceback__)
    return RelSimError(f"Something unexpected went wrong. {type(error).__name__}: {error}")
