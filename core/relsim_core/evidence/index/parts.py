"""Changing an index: new parts are written beside the old, and one step makes them the index."""

import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from relsim_core.errors import InputError
from relsim_core.evidence.index import INDEX_FORMAT
from relsim_core.storage.atomic import DRAFT_SUFFIX, writing
from relsim_core.storage.formats import MANIFEST, PART_PREFIX
from relsim_core.storage.locks import exclusively
from relsim_core.tasks.progress import Progress

_LOCKED = "relsim-index"
_LOCK = f"{_LOCKED}.lock"


def new_part(folder: Path) -> Path:
    return folder / (PART_PREFIX + uuid.uuid4().hex[:12])


def require_index(folder: Path) -> None:
    if not INDEX_FORMAT.is_in(folder):
        raise InputError(f"{folder} is not an index. To make one: relsim index build OUT FILE…")


def check_ours(folder: Path) -> None:
    with writing(folder):
        # A first build that was killed leaves parts or its lock, but no manifest.
        if (folder / MANIFEST).exists() or not ((folder / _LOCK).exists() or _parts(folder)):
            INDEX_FORMAT.check_free(folder)


@contextmanager
def changing(folder: Path, progress: Progress) -> Iterator[None]:
    """One change at a time. Whatever the manifest does not name afterwards is cleared away."""
    check_ours(folder)
    with writing(folder):
        is_new = not folder.exists()
        try:
            with exclusively(folder / _LOCKED, progress):
                _sweep(folder)
                try:
                    yield
                finally:
                    _sweep(folder)
                    if not (folder / MANIFEST).exists():
                        with suppress(OSError):
                            (folder / _LOCK).unlink()
        finally:
            if is_new:
                with suppress(OSError):
                    folder.rmdir()  # Only if it is empty.


def delete_index(folder: Path) -> None:
    """Anything else that is in the folder stays, and then the folder does too."""
    with changing(folder, Progress()):
        (folder / MANIFEST).unlink(missing_ok=True)
    with suppress(OSError):
        folder.rmdir()


def _parts(folder: Path) -> list[Path]:
    return list(folder.glob(f"{PART_PREFIX}*"))


def _sweep(folder: Path) -> None:
    manifest = folder / MANIFEST
    named = manifest.read_text(encoding="utf-8") if manifest.exists() else ""
    for draft in folder / f"{MANIFEST}{DRAFT_SUFFIX}", *folder.glob(f".{'?' * 12}{DRAFT_SUFFIX}"):
        draft.unlink(missing_ok=True)
    for part in _parts(folder):
        if part.name not in named:
            # Windows refuses while a reader maps the files; the next change clears them.
            shutil.rmtree(part, ignore_errors=True)
