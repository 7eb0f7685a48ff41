"""Long work in a process of its own, so that it neither holds this one's interpreter nor leaves
its memory behind, and can be stopped at any point."""

import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import TypeVar

from relsim_core.errors import RelSimError, SourceError
from relsim_core.tasks.progress import Progress, Step
from relsim_core.text.file_reports import FileReport, named_encoding, reading_files, report_file

Result = TypeVar("Result")
_GRACE_SECONDS = 3
_POLL_SECONDS = 0.1


def run_in_child_process(work: Callable[[Progress], Result], progress: Progress) -> Result:
    """`work` must be a module's function, or a `partial` of one, and safe to kill."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(work, theirs, named_encoding()))
    process.start()
    theirs.close()
    try:
        while True:
            progress.check()
            if ours.poll(_POLL_SECONDS):
                message = ours.recv()
                if isinstance(message, RelSimError):
                    raise message
                if isinstance(message, FileReport):
                    report_file(message)
                elif isinstance(message, Step):
                    progress.report(message.label, message.done, message.total)
                else:
                    return message
    except (EOFError, ConnectionError) as error:
        raise SourceError("The work was stopped, perhaps for lack of memory.") from error
    finally:
        ours.close()
        process.join()


def _serve(work: Callable[[Progress], object], pipe: Connection, encoding: str | None) -> None:
    def send(message: object) -> None:
        with suppress(OSError):
            pipe.send(message)

    def stop_when_closed() -> None:
        """By a cancel, or by the end of the other process."""
        with suppress(OSError):
            pipe.poll(None)
        progress.cancel()
        time.sleep(_GRACE_SECONDS)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    progress = Progress(send)
    threading.Thread(target=stop_when_closed, daemon=True).start()
    try:
        with reading_files(encoding, send):
            send(work(progress))
    except RelSimError as error:
        send(error)
