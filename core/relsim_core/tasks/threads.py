"""Running blocking calls so that Cancel need not wait for them."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from typing import TypeVar

from relsim_core.tasks.progress import POLL_SECONDS, Progress

Result = TypeVar("Result")


def run_in_threads(jobs: Sequence[Callable[[], Result]], progress: Progress) -> list[Result]:
    """A thread each. They are daemons, as an executor's would hold up the program's exit."""

    def run(job: Callable[[], Result], future: Future[Result]) -> None:
        try:
            future.set_result(job())
        except Exception as error:
            future.set_exception(error)

    futures: list[Future[Result]] = [Future() for _ in jobs]
    for job, future in zip(jobs, futures, strict=True):
        threading.Thread(target=run, args=(job, future), daemon=True).start()
    while wait(futures, POLL_SECONDS).not_done:
        progress.check()
    return [future.result() for future in futures]
