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
from relsim_core.evidence.corpus.chunk_tokens import ChunkTokens, tokens_of_chunks
from relsim_core.evidence.corpus.encoding import Batch, NumberedChunks, PassageTokenizer
from relsim_core.evidence.corpus.formats import plain_lines
from relsim_core.evidence.corpus.passages import Passage
from relsim_core.evidence.corpus.unpacking import BATCH_CHARACTERS
from relsim_core.tasks.progress import Progress

JOBS_WORTH_WORKERS = 12
"""Fewer are done before the workers would have started."""
MOST_WORKERS = 16
"""The one process that reads the files cannot feed more."""
_JOBS_A_WORKER = 4
_CHUNKS_IN_ALL_WORKERS = 2_000_000
"""Fewer than the pipeline remembers, because each process needs memory of its own."""
_FEW_CORES = 3
"""With so few, a pipeline does best on plain text. Sending all of the text to other processes would
cost half as much again."""

Job = list[Passage]


def tokenize_in_workers(jobs: Iterator[Job], workers: int, progress: Progress) -> Generator[Batch]:
    pool, pipeline = _processes(workers), _Pipeline()
    waiting: deque[tuple[Future[Batch], int]] = deque()
    room = _JOBS_A_WORKER * workers * BATCH_CHARACTERS
    try:
        for job in jobs:
            size = sum(len(passage.text) for passage in job)
            if workers <= _FEW_CORES and all(passage.parse is plain_lines for passage in job):
                batch = pipeline.submit(job)
            else:
                batch = pool.submit(_tokenize, job, _CHUNKS_IN_ALL_WORKERS // workers)
            waiting.append((batch, size))
            while sum(size for _, size in waiting) > room:
                yield _result(waiting.popleft()[0], progress)
        while waiting:
            yield _result(waiting.popleft()[0], progress)
    except BrokenProcessPool as error:
        raise SourceError("A worker process was stopped, perhaps for lack of memory.") from error
    finally:
        pool.shutdown(cancel_futures=True)
        pipeline.shutdown()


class _Pipeline:
    """One tokenizer, whose steps work on different jobs at once. Those in numpy have a thread each.
    The one in Python would hold the interpreter's lock, and sees only new chunks, so it has a
    process."""

    def __init__(self) -> None:
        self._tokenizer, self._process = PassageTokenizer(), _processes(1)
        self._numbering, self._cutting = ThreadPoolExecutor(1), ThreadPoolExecutor(1)

    def submit(self, job: Job) -> Future[Batch]:
        return self._cutting.submit(self._cut, self._numbering.submit(self._number, job))

    def shutdown(self) -> None:
        for executor in self._cutting, self._numbering, self._process:
            executor.shutdown(cancel_futures=True)

    def _number(self, job: Job) -> tuple[NumberedChunks, Future[ChunkTokens]]:
        numbered = self._tokenizer.number(job)
        return numbered, self._process.submit(tokens_of_chunks, numbered.new)

    def _cut(self, numbering: Future[tuple[NumberedChunks, Future[ChunkTokens]]]) -> Batch:
        numbered, new = numbering.result()
        return self._tokenizer.cut(numbered, new.result())


def _processes(count: int) -> ProcessPoolExecutor:
    # Forking a process that has threads is unsafe, so workers start afresh on every platform.
    return ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _bind_to_parent)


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
