"""What the command prints on standard error, as Python's warnings."""

import os
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from relsim_core.text.file_reports import FileReport, reading_files

FilePath = str | os.PathLike[str]


def warn(*messages: str, depth: int = 1) -> None:
    """`depth` counts the calls between the user's line and this one."""
    for message in filter(None, messages):
        warnings.warn(message, stacklevel=depth + 2)


@contextmanager
def warning_of_files(encoding: str | None) -> Iterator[None]:
    """Warns of each file of which something was skipped or assumed."""
    reports: list[FileReport] = []
    with reading_files(encoding, reports.append):
        yield
    warn(*(str(each) for each in reports if each.skipped or each.notes or each.is_assumed), depth=3)
