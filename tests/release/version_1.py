"""The files that release 0.1.0 wrote, and ways to compare with what it made of them."""

import argparse
import gzip
import io
import json
import shlex
import shutil
from contextlib import redirect_stdout
from pathlib import Path

import pytest

from relsim_core.cli import build_parser, main

FOLDER = Path(__file__).with_name("version-1")
STORED_FOLDER = "/lecturer"
"""What the files call the folder that they were written in."""


def recorded(name):
    return json.loads((FOLDER / "recorded" / f"{name}.json").read_text(encoding="utf-8"))


def restore(tmp_path, monkeypatch):
    """Makes a copy of the files the working folder, and its `home` the app's own."""
    folder = shutil.copytree(FOLDER, tmp_path / "lecturer")
    for path in (folder / "home").rglob("*"):
        if path.suffix in (".json", ".ini", ".origin"):
            text = path.read_text(encoding="utf-8").replace(STORED_FOLDER, folder.as_posix())
            path.write_text(text, encoding="utf-8")
    monkeypatch.chdir(folder)
    monkeypatch.setenv("RELSIM_HOME", str(folder / "home"))
    return folder


def deck_fields(path):
    return json.loads(gzip.decompress(path.read_bytes()))


def relsim(command):
    """The JSON lines of a command that must succeed."""
    with redirect_stdout(io.StringIO()) as out:
        assert main([*shlex.split(command), "--json"]) == 0, command
    return [json.loads(line) for line in out.getvalue().splitlines()]


def assert_holds(found, expected, path=""):
    """Equal, except that an object may have more fields and a float may differ by rounding."""
    if isinstance(expected, dict):
        assert isinstance(found, dict), f"{path} is no longer an object"
        for name, value in expected.items():
            assert name in found, f"{path}.{name} is missing"
            assert_holds(found[name], value, f"{path}.{name}")
    elif isinstance(expected, list):
        assert isinstance(found, list | tuple), f"{path} is no longer a list"
        assert len(found) == len(expected), f"{path} has {len(found)} items, not {len(expected)}"
        for place, value in enumerate(expected):
            assert_holds(found[place], value, f"{path}[{place}]")
    else:
        # Vectors are single precision, and processors add them up in different orders.
        is_float = isinstance(expected, float)
        wanted = pytest.approx(expected, rel=1e-5, abs=1e-5) if is_float else expected
        assert found == wanted, f"{path} is {found!r}, not {expected!r}"


def without(value, names):
    if isinstance(value, dict):
        return {name: without(each, names) for name, each in value.items() if name not in names}
    return [without(each, names) for each in value] if isinstance(value, list) else value


def field_types(value, path=""):
    """Each field at any depth, as in `.choices[].mean: number`. A null gives only its name."""
    fields = {path}
    if isinstance(value, dict):
        for name, each in value.items():
            fields |= field_types(each, f"{path}.{name}")
    elif isinstance(value, list):
        for each in value:
            fields |= field_types(each, f"{path}[]")
    elif value is not None:
        kind = {str: "string", bool: "boolean", int: "number", float: "number"}[type(value)]
        fields.add(f"{path}: {kind}")
    return fields


def command_arguments(parser=None, command="relsim"):
    """For each command, its arguments by flag, or by place where they have no flag."""
    arguments = {}
    commands = {command: arguments}
    places = 0
    for action in (parser or build_parser())._actions:
        if isinstance(action, argparse._SubParsersAction):
            for name, each in action.choices.items():
                commands |= command_arguments(each, f"{command} {name}")
            continue
        if not action.option_strings:
            places += 1
        for name in action.option_strings or [f"argument {places}"]:
            arguments[name] = {
                "values": action.nargs,
                "required": action.required and action.nargs != "*",
                "choices": list(action.choices or ()),
                "default": None if action.default == argparse.SUPPRESS else action.default,
            }
    return commands
