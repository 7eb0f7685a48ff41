"""Opening what the common options name: the source and the solver.

Every command loads this module, so it imports the readers of question files on first use.
"""

import argparse

from relsim_core.analogy.settings import PRESETS
from relsim_core.analogy.solver import Solver
from relsim_core.cli.output import terminal_progress, warn
from relsim_core.errors import InputError
from relsim_core.evidence.opening import TEACHING, open_source
from relsim_core.evidence.remote import WIKIPEDIA, privacy_notice
from relsim_core.evidence.source import EvidenceSource
from relsim_core.relations.encoder import NO_ENCODER
from relsim_core.relations.opening import open_encoder
from relsim_core.text.pairs import Question

Arguments = argparse.Namespace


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


def refuse_teaching(arguments: Arguments) -> None:
    if arguments.source == TEACHING:
        raise InputError("The teaching corpus is made up, so nothing is measured on it.")


def held_out(arguments: Arguments) -> list[Question]:
    from relsim_core.text.questions import read_questions

    return [question for file in arguments.hold_out for question in read_questions(file)]
