"""Doing the same work on many items with the help of other cores, and giving the results in order.

This process works too, and hands items only to workers that are ready, so it never waits for one
to start. It takes back the items of a worker that fails, so any error is raised here, in its turn.
"""

import multiprocessing
import signal
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from heapq import heappop, heappush
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from typing import Any, Generic, TypeVar

from threadpoolctl import threadpool_limits

State = TypeVar("State")
Item = TypeVar("Item")
Result = TypeVar("Result")
_ITEMS_IN_HAND = 4
"""They keep a worker busy while this process is at an item of its own."""
_MOST_AHEAD = 100
"""How many results may wait in memory for an earlier one."""


@dataclass(frozen=True)
class Workers(Generic[State]):
    count: int
    """Processes beside this one."""
    open_state: Callable[[], State]
    """Gives each worker what the work needs. It is a class or a module's function, or a `partial`
    of one, and so is the work."""

    def map(
        self, work: Callable[[State, Item], Result], state: State, items: Sequence[Item]
    ) -> Generator[Result]:
        """`state` is this process's own. Closing the generator kills the workers."""
        with ExitStack() as stack:
            stack.enter_context(threadpool_limits(1))  # numpy's threads would vie for the cores.
            queue, workers = _Queue(items), []
            with _holding_back_interrupts(), suppress(OSError):  # No more processes may be allowed.
                for _ in range(self.count):
                    workers.append(_Worker(self.open_state, work))
                    stack.callback(workers[-1].stop)
            for turn in range(len(items)):
                while turn not in queue.results and turn not in queue.errors:
                    workers = [worker for worker in workers if worker.exchange(queue, turn)]
                    if turn in queue.results:
                        break
                    if (place := queue.take(turn)) is None:
                        wait([worker.pipe for worker in workers])
                        continue
                    try:
                        queue.results[place] = work(state, items[place])
                    except Exception as error:
                        queue.errors[place] = error
                if turn in queue.errors:
                    raise queue.errors[turn]
                yield queue.results.pop(turn)


class _Queue:
    """What is still to do and what is done, by each item's place."""

    def __init__(self, items: Sequence[Any]) -> None:
        self.items = items
        self.results: dict[int, Any] = {}
        self.errors: dict[int, Exception] = {}
        self._to_do = list(range(len(items)))

    def take(self, turn: int) -> int | None:
        """The earliest item to do, unless it is too far ahead of the one whose turn it is."""
        return heappop(self._to_do) if self._to_do and self._to_do[0] < turn + _MOST_AHEAD else None

    def put_back(self, place: int) -> None:
        heappush(self._to_do, place)


class _Worker:
    def __init__(self, open_state: Callable[[], Any], work: Callable[[Any, Any], Any]) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(open_state, work, theirs), daemon=True)
        with theirs:
            self._process.start()
        self._in_hand: deque[int] = deque()
        self._is_ready = False

    def exchange(self, queue: _Queue, turn: int) -> bool:
        """Collects its results and gives it more to do. False if it has ended."""
        try:
            while self.pipe.poll():
                message = self.pipe.recv()
                if self._is_ready:
                    queue.results[self._in_hand.popleft()] = message
                else:
                    # Only places follow, so the two ends never both wait on a full pipe.
                    self.pipe.send(queue.items)
                    self._is_ready = True
            while self._is_ready and len(self._in_hand) < _ITEMS_IN_HAND:
                if (place := queue.take(turn)) is None:
                    break
                self._in_hand.append(place)
                self.pipe.send(place)
        except (EOFError, OSError):
            for place in self._in_hand:
                queue.put_back(place)
            return False
        return True

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self.pipe.close()


def _serve(
    open_state: Callable[[], Any], work: Callable[[Any, Any], Any], pipe: Connection
) -> None:
    """It ends quietly on any failure, such as the end of the process that started it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(Exception), threadpool_limits(1):
        state = open_state()
        pipe.send("ready")
        items = pipe.recv()
        while True:
            pipe.send(work(state, items[pipe.recv()]))


@contextmanager
def _holding_back_interrupts() -> Iterator[None]:
    """A worker inherits this, so Ctrl-C cannot make it print a traceback while it starts."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # Its start would let interrupts through again.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
