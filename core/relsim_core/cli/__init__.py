"""The `relsim` command. Each module adds its commands to the parser and runs them."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from relsim_core.cli import (
    building,
    categorizing,
    completing,
    evaluating,
    indexing,
    reporting,
    searching,
    solving,
    words,
)
from relsim_core.cli.options import Commands, add_common_options
from relsim_core.errors import InputError, RelSimError

_INTERRUPTED = 130


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="relsim",
        description="Solve word analogies and see why. A pair is written a:b.",
        epilog="For example: relsim solve puppy:dog hoof:pony kitten:cat nest:robin",
    )
    add_common_options(parser, with_defaults=True)
    commands = Commands(parser)
    for module in (
        solving,
        completing,
        searching,
        words,
        categorizing,
        evaluating,
        reporting,
        indexing,
        building,
    ):
        module.add_commands(commands)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """Returns 0 on success, 2 for bad input and 1 for a failed source."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    arguments = build_parser().parse_args(argv)
    try:
        arguments.run(arguments)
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
