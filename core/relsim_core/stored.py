"""Folders of arrays under a versioned manifest: the shape of indexes, packs and models."""

import json
import mmap
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import zstandard
from numpy.typing import NDArray

from relsim_core.errors import InputError, SourceError

MANIFEST = "manifest.json"

Array = NDArray[Any]

DAMAGE = (
    OSError,
    EOFError,
    ValueError,
    LookupError,
    TypeError,
    zipfile.BadZipFile,
    zlib.error,
    zstandard.ZstdError,
)
"""What reading a cut-short or altered file can raise."""


@dataclass(frozen=True)
class Format:
    name: str
    version: int

    def stamp(self, fields: dict[str, Any]) -> dict[str, Any]:
        return {"format": self.name, "version": self.version, **fields}

    def check(self, fields: dict[str, Any], path: Path) -> None:
        if fields["format"] != self.name:
            raise InputError(f"{path} is not a {self.name}.")
        if fields["version"] != self.version:
            raise InputError(
                f"{path} is in version {fields['version']} of the {self.name} format, and this "
                f"release reads version {self.version}. Update RelSim Explorer to open it."
            )

    def is_in(self, folder: Path) -> bool:
        try:
            return bool(_read_json(folder / MANIFEST)["format"] == self.name)
        except DAMAGE:
            return False

    def read_manifest(self, folder: Path) -> dict[str, Any]:
        with reading(folder):
            manifest = _read_json(folder / MANIFEST)
            self.check(manifest, folder)
            return manifest

    def write_manifest(self, folder: Path, fields: dict[str, Any]) -> None:
        """Replaces the manifest in one step, so a reader sees the old one or the new one."""
        draft = folder / f"{MANIFEST}.draft"
        draft.write_text(json.dumps(self.stamp(fields), indent=1) + "\n", encoding="utf-8")
        draft.replace(folder / MANIFEST)

    def check_free(self, folder: Path) -> None:
        """Refuses to build where that would mix our files with somebody's own."""
        occupied = folder.exists() and (not folder.is_dir() or any(folder.iterdir()))
        if occupied and not self.is_in(folder):
            raise InputError(
                f"{folder} exists and is not a {self.name}. Name a new or empty folder."
            )


def _read_json(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


@contextmanager
def reading(path: Path) -> Iterator[None]:
    try:
        yield
    except DAMAGE as error:
        raise SourceError(f"{path} is damaged or incomplete ({error}). Build it again.") from error


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror or error}.") from error


def map_array(path: Path) -> Array:
    # A plain view of the map is a third faster to index than the np.memmap itself.
    return np.asarray(np.load(path, mmap_mode="r", allow_pickle=False))


def release_pages(array: Array) -> None:
    """Hands a mapped array's pages back to the system, which keeps them in its own cache."""
    mapped: object = array
    while isinstance(mapped, np.ndarray):
        mapped = mapped.base
    if isinstance(mapped, mmap.mmap) and hasattr(mmap, "MADV_DONTNEED"):
        mapped.madvise(mmap.MADV_DONTNEED)


def save_lines(path: Path, lines: list[str]) -> None:
    path.write_bytes(zstandard.compress("\n".join(lines).encode(), 19))


def load_lines(path: Path) -> list[str]:
    return zstandard.decompress(path.read_bytes()).decode().split("\n")


def save_model(path: Path, kind: Format, fields: dict[str, Any], arrays: dict[str, Array]) -> None:
    """One `.npz` file of plain arrays, with its description as JSON. Nothing is pickled."""
    contents: dict[str, Any] = {"description": json.dumps(kind.stamp(fields)), **arrays}
    draft = path.with_name(f"{path.name}.draft")
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            np.savez_compressed(file, **contents)
        draft.replace(path)


@contextmanager
def load_model(path: Path, kind: Format) -> Iterator[tuple[dict[str, Any], Mapping[str, Array]]]:
    if not path.is_file():
        raise InputError(f"{path} does not exist, or is not a file.")
    try:
        with path.open("rb") as file, np.load(file, allow_pickle=False) as arrays:
            fields = json.loads(str(arrays["description"]))
            kind.check(fields, path)
            yield fields, arrays
    except DAMAGE as error:
        raise InputError(f"{path} is not a {kind.name}, or is damaged.") from error
