"""Keeping two threads, or two running copies of the app, from making the same file at once."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock

from relsim_core.tasks.progress import Progress


@contextmanager
def exclusively(path: Path, progress: Progress) -> Iterator[None]:
    path.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(path.with_name(f"{path.name}.lock"))
    while True:
        try:
            lock.acquire(timeout=0.2)
            break
        except TimeoutError:
            progress.report(f"Waiting for other work on {path.name}")
    try:
        yield
    finally:
        lock.release()
