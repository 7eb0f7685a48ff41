"""Opening the user's vectors that `--vectors` or `--model` names."""

from pathlib import Path

from relsim_core.cli.options import Arguments
from relsim_core.cli.output import terminal_progress
from relsim_core.errors import InputError
from relsim_core.symmetric.arithmetic import Arithmetic, arithmetic_named
from relsim_core.symmetric.imported import ImportedModel
from relsim_core.symmetric.models import MODELS


def open_vectors(arguments: Arguments) -> ImportedModel | None:
    return _read(arguments.vectors, arguments, ("method", "limit", "ignore_case"))


def arithmetic_of(arguments: Arguments) -> Arithmetic:
    return arithmetic_named(arguments.method or "3cosadd")


def open_model_file(arguments: Arguments) -> ImportedModel | None:
    """None if `--model` names one of the app's own, or nothing that exists."""
    is_file = arguments.model not in MODELS and Path(arguments.model).exists()
    return _read(Path(arguments.model) if is_file else None, arguments, ("limit", "ignore_case"))


def _read(
    path: Path | None, arguments: Arguments, options: tuple[str, ...]
) -> ImportedModel | None:
    if path:
        with terminal_progress() as progress:
            limit, ignore_case = arguments.limit, arguments.ignore_case
            return ImportedModel.read(path, progress, limit, ignore_case=ignore_case)
    if given := [name.replace("_", "-") for name in options if vars(arguments).get(name)]:
        raise InputError(f"--{given[0]} is for a file of vectors. Name one with --vectors.")
    return None
