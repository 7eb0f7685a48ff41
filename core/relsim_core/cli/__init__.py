"""The `relsim` command. `commands/` lists the commands, and the other modules run them.

The libraries take a moment to import, so this does that within `main`, where Ctrl-C is handled.
"""

import argparse
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module

from relsim_core.cli.streams import discard, prepare_streams, print_aside
from relsim_core.errors import InputError, RelSimError

__all__ = ["build_parser", "main"]

_INTERRUPTED = 130
_TRAINING_LIBRARIES = {"torch": "PyTorch", "transformers": "Transformers"}
"""Installing the app leaves them out."""


def build_parser() -> argparse.ArgumentParser:
    from relsim_core.cli import commands

    return commands.build_parser()


def main(argv: Sequence[str] | None = None) -> int:
    """Returns 0 on success, 2 for bad input, and 1 for a failed source or failed output."""
    try:
        prepare_streams()
        if sys.stdout is None:
            raise RelSimError("Standard output is closed, so there is nowhere to print.")
        try:
            _run(argv)
        finally:
            sys.stdout.flush()
    except RelSimError as error:
        print_aside(f"relsim: {error}")
        return 2 if isinstance(error, InputError) else 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:  # The reader, such as `head`, has had enough.
        discard(sys.stdout)
    except OSError as error:
        discard(sys.stdout)
        failed = f"Cannot use {error.filename}" if error.filename else "Cannot write the output"
        print_aside(f"relsim: {failed}: {error.strerror or error}.")
        return 1
    return 0


def _run(argv: Sequence[str] | None) -> None:
    with _stopping_at_once():
        from relsim_core.cli.output import print_file_report
        from relsim_core.text.file_reports import reading_files

        arguments = build_parser().parse_args(argv)
        command = _import_command(arguments)
    with reading_files(arguments.encoding, print_file_report):
        command(arguments)


@contextmanager
def _stopping_at_once() -> Iterator[None]:
    """A compiled library turns a `KeyboardInterrupt` in its import into an error of its own."""
    is_main = threading.current_thread() is threading.main_thread()
    if not (is_main and signal.getsignal(signal.SIGINT) is signal.default_int_handler):
        yield
        return
    signal.signal(signal.SIGINT, lambda *_: os._exit(_INTERRUPTED))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)


def _import_command(arguments: argparse.Namespace) -> Callable[[argparse.Namespace], None]:
    name = arguments.run if isinstance(arguments.run, str) else arguments.run(arguments)
    module, function = name.split(".")
    try:
        return getattr(import_module(f"{__name__}.{module}"), function)
    except ModuleNotFoundError as error:
        if error.name not in _TRAINING_LIBRARIES:
            raise
        raise InputError(
            f"This training needs {_TRAINING_LIBRARIES[error.name]}. Install it with "
            f"`pip install {error.name}`."
        ) from error
