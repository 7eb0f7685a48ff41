"""What the window remembers from one run to the next. For the GUI thread only."""

import json
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QSettings

from relsim_core.storage import folders

# The version is in the name, so that two releases never misread or overwrite each other's file.
_FILE_NAME = "window-1.ini"
_MOST_RECENT_FILES = 10
_Value = TypeVar("_Value")


def recall(key: str, default: _Value) -> _Value:
    """The default stands in for a value that is missing, damaged or of another type."""
    try:
        value = json.loads(str(_store().value(key)))
    except ValueError:
        return default
    return value if isinstance(value, type(default)) else default


def remember(key: str, value: Any) -> None:
    """Takes whatever JSON can hold."""
    _store().setValue(key, json.dumps(value))


def forget(group: str) -> None:
    _store().remove(group)


def flush() -> None:
    _store().sync()


def recent_files() -> list[Path]:
    return [Path(name) for name in recall("recent", list[object]()) if isinstance(name, str)]


def add_recent_file(path: Path) -> None:
    files = dict.fromkeys([path.absolute(), *recent_files()])
    remember("recent", [str(each) for each in files][:_MOST_RECENT_FILES])


def forget_recent_files() -> None:
    forget("recent")


def _store() -> QSettings:
    return _store_at(folders.settings_folder() / _FILE_NAME)


@lru_cache(1)
def _store_at(path: Path) -> QSettings:
    return QSettings(str(path), QSettings.Format.IniFormat)
