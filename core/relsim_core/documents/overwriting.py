"""Keeping an export from replacing the file that it was made from."""

import os
from collections.abc import Iterable
from pathlib import Path

from relsim_core.errors import InputError


def check_outputs(outputs: Iterable[Path | None], inputs: Iterable[str | Path | None]) -> None:
    """Call it before the work. An input may be a folder, or a name that is no file at all."""
    taken = [Path(each) for each in inputs if each and os.path.exists(each)]  # noqa: PTH110
    for path in filter(None, outputs):
        try:
            if any(_would_replace(path, each) for each in taken):
                raise InputError(
                    f"{path} is named twice, and would be overwritten. Choose another."
                )
            if path.is_dir() or not path.parent.is_dir():
                raise InputError(f"Cannot write {path}: name a file in a folder that exists.")
        except OSError as error:
            raise InputError(f"Cannot write {path}: {error.strerror}.") from error
        taken.append(path)


def _would_replace(path: Path, other: Path) -> bool:
    """A link, or another letter case, may be a second name of one file."""
    if not (path.is_file() and other.exists()):
        return path.resolve() == other.resolve()
    return path.samefile(other) or path.resolve().is_relative_to(other.resolve())
