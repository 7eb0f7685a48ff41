"""A folder whose manifest holds a checksum of each whole file. It suits packs, which are small."""

from collections.abc import Container
from pathlib import Path
from typing import Any

from relsim_core.errors import RelSimError
from relsim_core.storage.atomic import flush_to_disk
from relsim_core.storage.checksums import file_checksum
from relsim_core.storage.formats import MANIFEST, Format, reading, require


def seal(folder: Path, kind: Format) -> None:
    """Puts the finished files on the disk, and their checksums in the manifest."""
    files = sorted(file for file in folder.iterdir() if file.name != MANIFEST)
    for file in files:
        flush_to_disk(file)
    checksums = {file.name: file_checksum(file) for file in files}
    kind.write_manifest(folder, kind.read_manifest(folder) | {"checksums": checksums})


def checked_files(folder: Path, manifest: dict[str, Any], skip: Container[str] = ()) -> Path:
    """The folder that holds the files: this one, or the part of it that the manifest names."""
    files = folder / Path(manifest.get("part", "")).name
    for name, checksum in manifest.get("checksums", {}).items():
        path = files / Path(name).name
        require(path.is_file(), f"{name} is missing")
        require(name in skip or file_checksum(path) == checksum, f"{name} fails its checksum")
    return files


def is_sound(folder: Path, kind: Format) -> bool:
    try:
        with reading(folder):
            checked_files(folder, kind.read_manifest(folder))
    except RelSimError:
        return False
    return True
