"""The one way to write a file or folder: as a draft beside it, which then takes its name."""

import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from relsim_core.errors import InputError

DRAFT_SUFFIX = ".draft"


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror or error}.") from error


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields the path of a draft to write. The old file stays whole until the new one is on the
    disk, and a failure leaves no draft behind."""
    with writing(path):
        target = path.resolve()
        if target.exists() and not target.is_file():
            raise InputError(f"Cannot write {path}: it is a folder or a device, not a file.")
        draft = _draft_beside(target)
        try:
            yield draft
            with draft.open("ab") as file:
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def save_whole(path: Path, content: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(content)


@contextmanager
def replacing_files(folder: Path, last: str) -> Iterator[Path]:
    """Yields an empty draft folder to fill. Its files then take their places in `folder`, the one
    named `last` after the others. Anything else in `folder` stays."""
    with writing(folder):
        target = folder.resolve()
        draft = _draft_beside(target)
        draft.mkdir(parents=True)
        try:
            yield draft
            target.mkdir(exist_ok=True)
            for file in sorted(draft.iterdir(), key=lambda file: file.name == last):
                shutil.move(file, target / file.name)
        finally:
            shutil.rmtree(draft, ignore_errors=True)


def _draft_beside(path: Path) -> Path:
    return path.with_name(f".{uuid.uuid4().hex[:12]}{DRAFT_SUFFIX}")
