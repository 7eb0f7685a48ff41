"""Tokenizing on every core, in order, with only a few jobs in memory at a time."""

import gc
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from functools import cache

from relsim_core.errors import SourceError
from relsim_core.evidence.corpus.encoding import Batch, PassageTokenizer
from relsim_core.evidence.corpus.formats import plain_lines
from relsim_core.evidence.corpus.passage_lines import PassageLines
from relsim_core.evidence.corpus.passages import Passage
from relsim_core.evidence.corpus.unpacking import BATCH_CHARACTERS
from relsim_core.tasks.progress import Progress

JOBS_WORTH_WORKERS = 12
"""Fewer are done before the workers would have started."""
MOST_WORKERS = 16
"""The one process that reads the files cannot feed more."""
_JOBS_A_WORKER = 4
_CHUNKS_IN_ALL_WORKERS = 2_000_000
"""Fewer than one thread remembers, because each process needs memory of its own."""
_FEW_CORES = 3
"""With so few, one thread does best on plain text, which is cut in numpy without the interpreter's
lock. Sending it to other processes would cost half as much again."""

Job = list[Passage]


def tokenize_in_workers(jobs: Iterator[Job], workers: int, progress: Progress) -> Generator[Batch]:
    # Forking a process that has threads is unsafe, so workers start afresh on every platform.
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _bind_to_parent)
    thread, tokenizer = ThreadPoolExecutor(1), PassageTokenizer()
    waiting: deque[tuple[Future[Batch], int]] = deque()
    room = _JOBS_A_WORKER * workers * BATCH_CHARACTERS
    try:
        for job in jobs:
            size = sum(len(passage.text) for passage in job)
            if workers <= _FEW_CORES and all(passage.parse is plain_lines for passage in job):
                waiting.append(
                    (thread.submit(tokenizer.tokenize_lines, PassageLines.of(job)), size)
                )
            else:
                waiting.append(
                    (pool.submit(_tokenize, job, _CHUNKS_IN_ALL_WORKERS // workers), size)
                )
            while sum(size for _, size in waiting) > room:
                yield _result(waiting.popleft()[0], progress)
        while waiting:
            yield _result(waiting.popleft()[0], progress)
    except BrokenProcessPool as error:
        raise SourceError("A worker process was stopped, perhaps for lack of memory.") from error
    finally:
        pool.shutdown(cancel_futures=True)
        thread.shutdown(cancel_futures=True)


def _result(future: Future[Batch], progress: Progress) -> Batch:
    while not wait([future], timeout=0.1).done:
        progress.check()
    return future.result()


_tokenizer = cache(PassageTokenizer)


def _tokenize(job: Job, remembered: int) -> Batch:
    return _tokenizer(remembered).tokenize(job)


def _bind_to_parent() -> None:
    """Ctrl+C is the parent's to handle, and a parent that is killed leaves no workers behind."""

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    gc.disable()  # Tokenizing makes no cycles, so looking for them is wasted time.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()
