"""How far compressed files may expand."""

import zipfile
from pathlib import Path
from typing import BinaryIO

from relsim_core.errors import InputError

GZIP_START = b"\x1f\x8b"
ZIP_START = b"PK\3\4"
MAX_EXPANSION = 200
FREE_EXPANSION_BYTES = 50_000_000
"""Up to this size, a stream may expand by any factor."""


def expands_too_far(packed_bytes: int, unpacked_bytes: int) -> bool:
    return unpacked_bytes > max(FREE_EXPANSION_BYTES, MAX_EXPANSION * packed_bytes)


def check_zip(file: BinaryIO, path: Path, most_bytes: int) -> None:
    """The declared sizes can be trusted, since `zipfile` reads no further than they say."""
    with zipfile.ZipFile(file) as archive:
        parts = archive.infolist()
    file.seek(0)
    # It unpacks the other methods without a bound, and neither Excel nor numpy uses them.
    if any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts):
        raise zipfile.BadZipFile("an unusual method of compression")
    if sum(part.file_size for part in parts) > most_bytes:
        raise InputError(f"{path} unpacks to more than the limit of {most_bytes // 10**6} MB.")
