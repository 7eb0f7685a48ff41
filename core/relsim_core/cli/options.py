"""The options that every command takes, before its name or after it."""

import argparse
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from relsim_core.analogy.counts.lookup import WordKnowledge
from relsim_core.analogy.settings import PARAMETERS, PRESETS
from relsim_core.analogy.solver import Solver
from relsim_core.building.derived import knowledge_of
from relsim_core.cli.output import terminal_progress, warn
from relsim_core.errors import InputError
from relsim_core.evidence.opening import BUNDLED, local_part, open_source
from relsim_core.evidence.remote import WIKIPEDIA, privacy_notice
from relsim_core.evidence.source import EvidenceSource
from relsim_core.relations.encoder import NO_ENCODER
from relsim_core.relations.opening import open_encoder

Arguments = argparse.Namespace


class Commands:
    def __init__(self, parser: argparse.ArgumentParser) -> None:
        self._choices = parser.add_subparsers(required=True, metavar="COMMAND")

    def add(
        self, name: str, summary: str, run: Callable[[Arguments], None]
    ) -> argparse.ArgumentParser:
        parser = self._choices.add_parser(name, help=summary, description=summary)
        add_common_options(parser, with_defaults=False)
        parser.set_defaults(run=run)
        return parser

    def group(self, name: str, summary: str) -> "Commands":
        return Commands(self._choices.add_parser(name, help=summary, description=summary))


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
        help="a language model as one more witness; naming a size downloads it",
    )
    add("--svm", None, type=Path, metavar="PATH", help="a model from `relsim train`")
    names = ", ".join(name for name in PARAMETERS if name.isascii())
    add(
        "--set",
        [],
        action="append",
        metavar="NAME=VALUE",
        help=f"{names}; or alpha, beta, gamma, N, patterns",
    )


def set_values(arguments: Arguments) -> dict[str, str]:
    parameters = {}
    for setting in arguments.set:
        name, equals, value = setting.partition("=")
        if not equals:
            raise InputError(f"--set takes NAME=VALUE, such as L=4, not “{setting}”.")
        parameters[name.strip()] = value.strip()
    return parameters


def open_evidence(arguments: Arguments, unit: str | None = None) -> EvidenceSource:
    """Says so first, if the user's words are going to a server."""
    source = open_source(arguments.source, unit, counts=arguments.counts, contact=arguments.contact)
    if notice := privacy_notice(source.info):
        warn(notice)
    if source.info.kind == WIKIPEDIA and not arguments.contact:
        warn("Wikimedia allows 10 requests a minute, or 200 if you give --contact.")
    return source


def open_solver(arguments: Arguments) -> Solver:
    parameters = set_values(arguments)
    source, encoder = open_evidence(arguments), arguments.encoder
    if PRESETS[arguments.preset].changed(parameters).extended and encoder != NO_ENCODER:
        with terminal_progress() as progress:
            encoder = open_encoder(encoder, progress)
    return Solver(
        source, arguments.preset, encoder=encoder, svm=arguments.svm, parameters=parameters
    )


def open_knowledge(arguments: Arguments) -> WordKnowledge:
    source = local_part(open_source(arguments.source))
    with terminal_progress() as progress:
        return knowledge_of(source, progress)


def positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"“{text}” is not a whole number above 0")
    return int(text)
