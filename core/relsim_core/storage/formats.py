"""Folders of arrays under a versioned manifest: the shape of indexes, packs and models."""

import json
import mmap
import struct
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, get_type_hints

import msgspec
import numpy as np
import zstandard
from numpy.typing import NDArray

from relsim_core.errors import DamageError, InputError
from relsim_core.storage.atomic import replacing, save_whole
from relsim_core.storage.npy import map_file, read_npy
from relsim_core.text.archives import check_zip

MANIFEST = "manifest.json"
MANIFEST_COPY = "manifest-copy.json"
CHECKSUM = "checksum"
"""The field of a manifest that vouches for its other fields. Version 1 has none."""
PART_PREFIX = "relsim-part-"
"""Of the folders beside a manifest that are ours to delete, and that hold no text to index."""
MAX_PART_BYTES = 200_000_000
"""Unpacked: a model, a manifest, or one compressed file of a pack."""
_DESCRIPTION = "description"

Array = NDArray[Any]

DAMAGE = (
    OSError,
    EOFError,
    ValueError,
    LookupError,
    TypeError,
    AttributeError,
    ArithmeticError,
    MemoryError,  # A huge declared size.
    RuntimeError,  # Deep JSON, or a flag that zipfile does not support.
    struct.error,
    zipfile.BadZipFile,
    zlib.error,
    zstandard.ZstdError,
)
"""What reading a cut-short or altered file can raise."""


@dataclass(frozen=True)
class Format:
    name: str
    version: int
    """The one that is written. Every earlier one is read too."""

    def stamp(self, fields: dict[str, Any]) -> dict[str, Any]:
        return {"format": self.name, "version": self.version, **fields}

    def check(self, fields: dict[str, Any], path: Path) -> None:
        if fields["format"] != self.name:
            raise InputError(f"{path} is not a {self.name}.")
        if not 1 <= msgspec.convert(fields["version"], int) <= self.version:
            raise InputError(
                f"{path} is in version {fields['version']} of the {self.name} format, and this "
                f"release reads up to version {self.version}. Update RelSim Explorer to open it."
            )

    def is_in(self, folder: Path) -> bool:
        return format_in(folder) == self.name

    def read_manifest(self, folder: Path, name: str = MANIFEST) -> dict[str, Any]:
        with reading(folder):
            manifest: dict[str, Any] = _read_json(folder / name)
            self.check(manifest, folder)
            if CHECKSUM in manifest:
                require(manifest[CHECKSUM] == _checksum(manifest), f"{name} fails its checksum")
            return manifest

    def write_manifest(self, folder: Path, fields: dict[str, Any]) -> None:
        """Replaces the manifest in one step, so a reader sees the old one or the new one."""
        manifest = self.stamp(fields) | {"version": self.version}
        text = json.dumps(manifest | {CHECKSUM: _checksum(manifest)}, indent=1) + "\n"
        save_whole(folder / MANIFEST, text.encode())


def format_in(folder: Path) -> str | None:
    """The format that the folder's manifest names, if it has one that can be read."""
    try:
        return str(_read_json(folder / MANIFEST)["format"])
    except DAMAGE:
        return None


def _checksum(manifest: dict[str, Any]) -> int:
    others = {name: value for name, value in manifest.items() if name != CHECKSUM}
    return zlib.crc32(json.dumps(others, sort_keys=True).encode())


def _read_json(path: Path) -> Any:
    require(path.stat().st_size <= MAX_PART_BYTES, f"{path.name} is too large")
    return msgspec.json.decode(path.read_bytes())


def require(is_so: object, fault: str = "its parts do not fit together") -> None:
    """For checks inside `reading` and `load_model`, which name the file."""
    if not is_so:
        raise ValueError(fault)


def typed(fields: Mapping[str, Any], model: type) -> dict[str, Any]:
    """A model's description without its stamp, each field of the type that the class declares."""
    types = get_type_hints(model)
    names = fields.keys() - {"format", "version"}
    return {name: msgspec.convert(fields[name], types[name]) for name in names}


@contextmanager
def reading(path: Path) -> Iterator[None]:
    try:
        yield
    except DAMAGE as error:
        raise damaged(path, error) from error


def damaged(path: Path, fault: object, remedy: str = "Build it again.") -> DamageError:
    return DamageError(f"{path} is damaged or incomplete ({fault}). {remedy}")


def map_array(path: Path) -> Array:
    return read_npy(map_file(path))[0]


def release_pages(array: Array) -> None:
    """Hands a mapped array's pages back to the system, which keeps them in its own cache."""
    mapped: object = array
    while isinstance(mapped, np.ndarray | memoryview):
        mapped = mapped.base if isinstance(mapped, np.ndarray) else mapped.obj
    if isinstance(mapped, mmap.mmap) and hasattr(mmap, "MADV_DONTNEED"):
        mapped.madvise(mmap.MADV_DONTNEED)


def save_lines(path: Path, lines: list[str], level: int = 19) -> None:
    compressor = zstandard.ZstdCompressor(level=level, write_checksum=True)
    path.write_bytes(compressor.compress("\n".join(lines).encode()))


def load_lines(path: Path) -> list[str]:
    return decompress(path.read_bytes()).decode().split("\n")


def decompress(frame: bytes | memoryview) -> bytes:
    """Zstandard allots whatever size the frame declares."""
    require(zstandard.frame_content_size(frame) <= MAX_PART_BYTES, "a part is too large")
    return zstandard.decompress(frame)


def load_arrays(path: Path) -> dict[str, Array]:
    """The arrays of an `.npz` file, which must be of finite numbers."""
    with path.open("rb") as file:
        check_zip(file, path, MAX_PART_BYTES)
        with zipfile.ZipFile(file) as archive:
            loaded = {
                name.removesuffix(".npy"): read_npy(bytearray(archive.read(name)))[0]
                for name in archive.namelist()
            }
    numbers = (array for name, array in loaded.items() if name != _DESCRIPTION)
    require(all(array.dtype.kind in "iuf" and np.isfinite(array).all() for array in numbers))
    return loaded


def save_model(path: Path, kind: Format, fields: dict[str, Any], arrays: dict[str, Array]) -> None:
    """One `.npz` file of plain arrays, with its description as JSON. Nothing is pickled."""
    contents: dict[str, Any] = {_DESCRIPTION: json.dumps(kind.stamp(fields)), **arrays}
    with replacing(path) as draft:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            np.savez_compressed(file, **contents)


@contextmanager
def load_model(path: Path, kind: Format) -> Iterator[tuple[dict[str, Any], Mapping[str, Array]]]:
    if not path.is_file():
        raise InputError(f"{path} does not exist, or is not a file.")
    try:
        arrays = load_arrays(path)
        fields = msgspec.json.decode(arrays.pop(_DESCRIPTION).item())
        kind.check(fields, path)
        require(all(array.size for array in arrays.values()))
        yield fields, arrays
    except DAMAGE as error:
        raise InputError(f"{path} is not a {kind.name}, or is damaged.") from error
