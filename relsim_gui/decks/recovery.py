"""Where unsaved work is kept, so that it survives a crash."""

import os
import uuid
from pathlib import Path

from PySide6.QtCore import QLockFile

from relsim_core.storage.atomic import save_whole
from relsim_core.storage.folders import data_folder


def _folder() -> Path:
    return data_folder() / "unsaved-decks-1"  # Named by release 0.1.0, whose copies lie here too.


class Recovery:
    """One window's copy. Its lock tells other windows that the copy is not theirs to recover."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or _folder() / f"{uuid.uuid4().hex}.relsim"
        self._origin = self.path.with_suffix(".origin")
        self._digest = self.path.with_suffix(".digest")
        self._lock = QLockFile(str(self.path.with_suffix(".lock")))
        self._lock.setStaleLockTime(0)  # Stale only when its process has gone.

    @staticmethod
    def abandoned() -> "Recovery | None":
        """A copy whose window ended without saving or discarding it."""
        return next(filter(Recovery.claim, map(Recovery, _folder().glob("*.relsim"))), None)

    @property
    def origin(self) -> Path | None:
        """The file that the work belongs in."""
        name = self._origin.read_bytes() if self._origin.exists() else b""
        return Path(os.fsdecode(name)) if name else None

    @property
    def digest(self) -> str:
        """Of that file, as it was when the work began. Release 0.1.0 kept none."""
        return self._digest.read_text("latin-1") if self._digest.exists() else ""

    def claim(self) -> bool:
        return self._lock.isLocked() or self._lock.tryLock(0)

    def prepare(self, origin: Path | None, digest: str) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self.claim()
        save_whole(self._origin, os.fsencode(origin or ""))
        save_whole(self._digest, digest.encode())

    def discard(self) -> None:
        for path in self.path, self._origin, self._digest:
            path.unlink(missing_ok=True)
        self._lock.unlock()

    def set_aside(self) -> Path:
        """So that a copy that cannot be read is not tried at every start."""
        kept = self.path.replace(self.path.with_suffix(".damaged"))
        self.discard()
        return kept
