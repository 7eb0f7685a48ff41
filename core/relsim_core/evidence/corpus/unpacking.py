"""A plain or compressed file as text, within limits. An `InputError` here speaks of “it”."""

import bz2
import gzip
import hashlib
import io
import lzma
import os
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

from relsim_core.errors import InputError
from relsim_core.text.archives import (
    FREE_EXPANSION_BYTES,
    GZIP_START,
    MAX_EXPANSION,
    expands_too_far,
)
from relsim_core.text.file_kinds import other_kind
from relsim_core.text.files import ENCODING_ADVICE, encoding_of

BATCH_CHARACTERS = 1_000_000
MAX_LINE_CHARACTERS = 10_000_000
_SAMPLE_BYTES = 1 << 20
_NOT_TEXT = f"It is not a text file, or its encoding is unclear. {ENCODING_ADVICE}"
_UNPACKERS: dict[tuple[bytes, ...], Callable[[BinaryIO], Any]] = {
    (b"\xfd7zXZ\0",): lzma.open,
    (GZIP_START,): gzip.open,
    tuple(b"BZh%d" % level for level in range(1, 10)): bz2.open,
}


class Unpacked:
    def __init__(self, raw: BinaryIO, path: Path) -> None:
        self._raw = raw
        magic = raw.read(8)
        raw.seek(0)
        unpack = next((each for marks, each in _UNPACKERS.items() if magic.startswith(marks)), None)
        self._stream = unpack(raw) if unpack else raw
        sample = self._stream.read(_SAMPLE_BYTES)
        # An archive that swells from its start is refused before any of it is indexed.
        while unpack and raw.tell() * MAX_EXPANSION <= FREE_EXPANSION_BYTES:
            if not self._stream.read(_SAMPLE_BYTES):
                break
            self._check_expansion()
        self._stream.seek(0)
        self.encoding = _encoding(sample, path)
        identity = os.fsencode(f"{path}:{os.fstat(raw.fileno()).st_size}:") + sample
        self.fingerprint = hashlib.blake2b(identity, digest_size=8).hexdigest()
        """Of its place, its size and its start."""

    @property
    def bytes_read(self) -> int:
        return self._raw.tell()

    def batches(self) -> Iterator[str]:
        """Whole lines, without the last one's end."""
        text = io.TextIOWrapper(self._stream, self.encoding)
        while batch := text.read(BATCH_CHARACTERS):
            begun = len(batch) - batch.rfind("\n") - 1
            rest = text.readline(MAX_LINE_CHARACTERS + 1 - begun)
            self._check_expansion()
            if begun + len(rest.removesuffix("\n")) > MAX_LINE_CHARACTERS:
                raise InputError(f"It has a line of over {MAX_LINE_CHARACTERS:,} characters.")
            yield (batch + rest).removesuffix("\n")

    def _check_expansion(self) -> None:
        if expands_too_far(self._raw.tell(), self._stream.tell()):
            raise InputError(
                f"It expands to over {MAX_EXPANSION} times its size. If it is real text, unpack "
                "it first."
            )


@contextmanager
def unpacked(path: Path) -> Iterator[Unpacked]:
    try:
        with path.open("rb") as raw:
            yield Unpacked(raw, path)
    except UnicodeError as error:
        raise InputError(f"Its encoding changes part of the way in. {ENCODING_ADVICE}") from error
    except EOFError as error:
        raise InputError("Cannot read it: the archive is cut short.") from error
    except (OSError, lzma.LZMAError, zlib.error) as error:
        raise InputError(f"Cannot read it: {getattr(error, 'strerror', '') or error}.") from error


def _encoding(sample: bytes, path: Path) -> str:
    if kind := other_kind(sample):
        raise InputError(f"It is not a text file. {kind}")
    if len(sample) == _SAMPLE_BYTES:
        # It may end inside a character. In each encoding, one starts at two ASCII bytes like these.
        ends = (end for end in range(len(sample) - 2, 0, -2) if sample[end : end + 2].isascii())
        sample = sample[: next(ends, 0)]
    try:
        return encoding_of(sample, path)
    except InputError:
        raise InputError(_NOT_TEXT) from None
