"""The `relsim` command. `commands/` lists the commands, and the other modules run them."""

import io
import os
import sys
from collections.abc import Callable, Sequence
from importlib import import_module

from relsim_core.cli.commands import build_parser
from relsim_core.cli.options import Arguments
from relsim_core.cli.output import print_file_report
from relsim_core.errors import InputError, RelSimError
from relsim_core.text.file_reports import reading_files

__all__ = ["build_parser", "main"]

_INTERRUPTED = 130
_TRAINING_LIBRARIES = {"torch": "PyTorch", "transformers": "Transformers"}
"""Installing the app leaves them out."""


def main(argv: Sequence[str] | None = None) -> int:
    """Returns 0 on success, 2 for bad input and 1 for a failed source."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    arguments = build_parser().parse_args(argv)
    try:
        with reading_files(arguments.encoding, print_file_report):
            _import_command(arguments)(arguments)
        sys.stdout.flush()
    except RelSimError as error:
        print(f"relsim: {error}", file=sys.stderr)
        return 2 if isinstance(error, InputError) else 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. This keeps Python's own last flush quiet.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def _import_command(arguments: Arguments) -> Callable[[Arguments], None]:
    name = arguments.run if isinstance(arguments.run, str) else arguments.run(arguments)
    module, function = name.split(".")
    try:
        return getattr(import_module(f"{__name__}.{module}"), function)
    except ModuleNotFoundError as error:
        if error.name not in _TRAINING_LIBRARIES:
            raise
        raise InputError(
            f"Training an adapter needs {_TRAINING_LIBRARIES[error.name]}. Install it with "
            f"`pip install {error.name}`."
        ) from error
