"""Changing an index or a pack: new parts are written beside the old, and replacing the manifest
makes them current in one step. Nothing old is deleted before that step."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from relsim_core.errors import InputError, RelSimError
from relsim_core.storage.atomic import (
    DRAFT_SUFFIX,
    UNIQUE_NAMES,
    clear_drafts,
    remove,
    save_whole,
    unique_name,
    writing,
)
from relsim_core.storage.formats import CHECKSUM, MANIFEST, MANIFEST_COPY, Format, format_in
from relsim_core.storage.locks import exclusively
from relsim_core.tasks.progress import Progress


@dataclass(frozen=True)
class FolderKind:
    format: Format
    lock: str
    part_prefix: str
    loose_files: tuple[str, ...] = ()
    """What may lie beside a manifest that names no part."""

    def new_part(self, folder: Path) -> Path:
        return folder / (self.part_prefix + unique_name())

    def is_in(self, folder: Path) -> bool:
        """Also when its manifest is damaged or missing."""
        loose = sum((folder / name).exists() for name in self.loose_files)
        has_most = 2 * loose > len(self.loose_files)
        return format_in(folder) == self.format.name or has_most or bool(self._parts(folder))

    def check_free(self, folder: Path) -> None:
        """Refuses to build where that would mix our files with somebody's own."""
        with writing(folder):
            # A first build that was killed may have left only its lock.
            if folder.is_dir() and all(
                each == self._lock_file(folder) for each in folder.iterdir()
            ):
                return
            if folder.exists() and not self.is_in(folder):
                raise InputError(
                    f"{folder} exists and is not a {self.format.name}. Name a new or empty folder."
                )

    @contextmanager
    def changing(self, folder: Path, progress: Progress) -> Iterator[None]:
        """One change at a time. Unless it gets as far as `commit`, its parts are deleted."""
        self.check_free(folder)
        with writing(folder):
            is_new = not folder.exists()
            try:
                with exclusively(folder / self.lock, progress):
                    self._clear_unused(folder, spare=self._parts(folder))
                    spared = self._parts(folder)
                    try:
                        yield
                        spared = self._parts(folder)
                    finally:
                        self._clear_unused(folder, spare=spared)
                        if not (folder / MANIFEST).exists():
                            remove(self._lock_file(folder))
            finally:
                if is_new:
                    with suppress(OSError):
                        folder.rmdir()  # Only if it is empty.

    def commit(self, folder: Path, fields: dict[str, Any]) -> None:
        """For use while `changing`, once the new parts are on the disk."""
        self.format.write_manifest(folder, fields)
        try:
            save_whole(folder / MANIFEST_COPY, (folder / MANIFEST).read_bytes())
        except InputError:  # The change is made, and an outdated copy is worse than none.
            remove(folder / MANIFEST_COPY)

    def delete(self, folder: Path) -> None:
        """Anything else that is in the folder stays, and then the folder does too."""
        with self.changing(folder, Progress()):
            for name in (MANIFEST_COPY, MANIFEST, *self.loose_files):
                (folder / name).unlink(missing_ok=True)
            for part in self._parts(folder):
                remove(part)
        with suppress(OSError):
            folder.rmdir()

    def _lock_file(self, folder: Path) -> Path:
        return folder / f"{self.lock}.lock"

    def _parts(self, folder: Path) -> set[Path]:
        return set(folder.glob(self.part_prefix + UNIQUE_NAMES))

    def _clear_unused(self, folder: Path, spare: set[Path]) -> None:
        """Only a manifest that passes its checksum is trusted to say that one of `spare` is
        unused. What cannot be deleted now is cleared by the next change."""
        clear_drafts(folder, older_than=0)
        remove(folder / f"{MANIFEST}{DRAFT_SUFFIX}")
        parts, manifest = self._parts(folder), {}
        with suppress(RelSimError):
            manifest = self.format.read_manifest(folder)
        unused = parts - spare
        if CHECKSUM in manifest:
            text = json.dumps(manifest)
            unused = {part for part in parts if f'"{part.name}"' not in text}
            if unused != parts:
                unused |= {folder / name for name in self.loose_files}
        for path in unused:
            remove(path)
