"""The one way to write a file: as a draft beside it, which then takes its name."""

import errno
import os
import shutil
import stat
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from relsim_core.errors import InputError

DRAFT_SUFFIX = ".draft"
_NAME_DIGITS = 12
UNIQUE_NAMES = "[0-9a-f]" * _NAME_DIGITS
"""The pattern that every `unique_name` fits."""
_ABANDONED_SECONDS = 24 * 3600


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror or error}.") from error


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields the path of a draft to write. The old file stays whole until the new one is on the
    disk, and passes on its permissions. A failure leaves no draft behind."""
    with writing(path):
        target = path.resolve()
        if target.exists() and not target.is_file():
            raise InputError(f"Cannot write {path}: it is a folder or a device, not a file.")
        clear_drafts(target.parent)
        draft = target.with_name(f".{unique_name()}{DRAFT_SUFFIX}")
        try:
            if target.exists():
                _create_like(draft, target)
            yield draft
            flush_to_disk(draft)
            draft.replace(target)
        finally:
            with suppress(OSError):
                draft.unlink()


def save_whole(path: Path, content: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(content)


def flush_to_disk(path: Path) -> None:
    with path.open("ab") as file:
        os.fsync(file.fileno())


def unique_name() -> str:
    return uuid.uuid4().hex[:_NAME_DIGITS]


def clear_drafts(folder: Path, older_than: float = _ABANDONED_SECONDS) -> None:
    """Those that a killed program left. A recent one may still be in use."""
    for draft in folder.glob(f".{UNIQUE_NAMES}{DRAFT_SUFFIX}"):
        if is_untouched(draft, older_than):
            remove(draft)


def is_untouched(path: Path, seconds: float) -> bool:
    try:
        return not seconds or time.time() - path.stat().st_mtime > seconds
    except OSError:
        return False


def remove(path: Path) -> None:
    """A file or folder of ours, if it can be. Windows refuses while a reader maps the files."""
    shutil.rmtree(path, ignore_errors=True)
    with suppress(OSError):
        path.unlink()


def _create_like(draft: Path, target: Path) -> None:
    """Before anything is written, so that a private file's text is never open to others."""
    if not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, "it is read-only")
    old = target.stat()
    draft.touch(0o600)
    if hasattr(os, "chown"):
        for owner, group in (-1, old.st_gid), (old.st_uid, -1):
            with suppress(OSError):  # Few may give a file away.
                os.chown(draft, owner, group)
    with suppress(OSError):  # Some file systems have no permissions.
        draft.chmod(stat.S_IMODE(old.st_mode))
