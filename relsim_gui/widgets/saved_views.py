"""Checking a page's saved view, which comes from a file that anyone may have edited."""

from collections.abc import Mapping
from typing import Any

from relsim_core.errors import InputError

_KINDS = {
    str: "text",
    int: "a whole number",
    list: "a list of words",
    dict: "a set of named values",
}


def completed(state: Mapping[str, Any], defaults: Mapping[str, Any]) -> dict[str, Any]:
    """A value for each key of `defaults`, and of the same kind. Other keys are passed over."""
    view = {key: state.get(key, default) for key, default in defaults.items()}
    for key, value in view.items():
        kind = type(defaults[key])
        if type(value) is not kind or (kind is list and not all(type(v) is str for v in value)):
            raise InputError(f"Its “{key}” must be {_KINDS[kind]}.")
    return view


def refusal(error: InputError) -> str:
    return f"The saved view cannot be shown. {error}"
