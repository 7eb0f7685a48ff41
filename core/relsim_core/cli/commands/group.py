"""What the commands share: how one is added, and the options that all of them take."""

import argparse
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from relsim_core.analogy.settings import PARAMETERS, PRESETS
from relsim_core.cli.options import Arguments
from relsim_core.evidence.opening import BUNDLED
from relsim_core.relations.encoder import NO_ENCODER


class CommandGroup:
    def __init__(self, parser: argparse.ArgumentParser) -> None:
        self._choices = parser.add_subparsers(required=True, metavar="COMMAND")

    def add(
        self, name: str, summary: str, run: str | Callable[[Arguments], str]
    ) -> argparse.ArgumentParser:
        """`run` names the function, or chooses its name from the arguments."""
        parser = self._choices.add_parser(name, help=summary, description=summary)
        add_common_options(parser, with_defaults=False)
        parser.set_defaults(run=run)
        return parser

    def group(self, name: str, summary: str) -> "CommandGroup":
        return CommandGroup(self._choices.add_parser(name, help=summary, description=summary))


def add_common_options(parser: argparse.ArgumentParser, *, with_defaults: bool) -> None:
    group = parser.add_argument_group("common options")

    def add(flag: str, default: object, **details: Any) -> None:
        # A command's own default would overwrite what was given before its name.
        group.add_argument(flag, default=default if with_defaults else argparse.SUPPRESS, **details)

    add("--json", False, action="store_true", help="print JSON Lines instead of tables")
    add(
        "--source",
        BUNDLED,
        metavar="NAME|PATH",
        help="bundled, teaching, an index, a pack, wikipedia[:URL] or opensearch:URL/INDEX",
    )
    add("--counts", None, metavar="infini-gram[:URL]", help="count the source's patterns there")
    add(
        "--contact",
        os.environ.get("RELSIM_CONTACT", ""),
        metavar="EMAIL|URL",
        help="yours, for Wikipedia: without one, it allows only 10 requests a minute",
    )
    add("--preset", "default", choices=list(PRESETS), help="our method, or the paper's")
    add(
        "--encoder",
        NO_ENCODER,
        metavar="none|base|large|PATH",
        help="a language model that adds features of its own; naming a size downloads it",
    )
    add("--svm", None, type=Path, metavar="PATH", help="a model from `relsim train`")
    add(
        "--encoding",
        None,
        metavar="NAME",
        help="of files that are not Unicode, such as windows-1250 (windows-1252)",
    )
    names = ", ".join(name for name in PARAMETERS if name.isascii())
    add(
        "--set",
        [],
        action="append",
        metavar="NAME=VALUE",
        help=f"{names}; or alpha, beta, gamma, N, patterns",
    )


def add_workers_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--workers",
        type=positive,
        metavar="N",
        help="how many processes share the questions (for a long file, one a core, up to 8)",
    )


def positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"“{text}” is not a whole number above 0")
    return int(text)
