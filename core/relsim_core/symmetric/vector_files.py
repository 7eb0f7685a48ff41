"""Word vectors in word2vec's text and binary formats, and in GloVe's, which has no header."""

import codecs
import gzip
import re
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from io import BufferedReader, RawIOBase
from itertools import chain, islice
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np

from relsim_core.errors import InputError
from relsim_core.storage.atomic import replacing
from relsim_core.storage.formats import Array
from relsim_core.tasks.progress import Progress
from relsim_core.text.archives import GZIP_START, MAX_EXPANSION, expands_too_far

MAX_WORDS = 500_000
"""Files list the commonest words first, and the rest would cost gigabytes."""
MAX_DIMENSIONS = 4096
_MAX_LINE_BYTES = 1 << 17
_MAX_WORD_BYTES = 1024
_BUFFER_BYTES = 2 * _MAX_LINE_BYTES
_HEADER = re.compile(rb"\s*(\d{1,12})\s+(\d{1,12})\s*")
_NUMBER = re.compile(rb"[-+]?(\d++\.?\d*+|\.\d++)([eE][-+]?\d++)?")


@dataclass(frozen=True)
class VectorFile:
    words: list[str]
    """With a space for each underscore."""
    vectors: Array
    is_cut_short: bool
    """Whether the file went on past `MAX_WORDS`."""


class _Gunzipped(RawIOBase):
    def __init__(self, packed: BinaryIO) -> None:
        self._packed, self._stream = packed, gzip.GzipFile(fileobj=packed)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if expands_too_far(self._packed.tell(), self._stream.tell()):
            raise OSError(f"it expands to over {MAX_EXPANSION} times its size. Unpack it first")
        return self._stream.readinto(buffer)


def write_vectors(path: Path, words: Sequence[str], vectors: Array, *, binary: bool) -> None:
    """A space in a term becomes an underscore, as word2vec's own phrases have."""
    opener = gzip.open if path.suffix == ".gz" else open
    numbers = " %.5f" * vectors.shape[1]
    with replacing(path) as draft, opener(draft, "wb") as file:
        file.write(b"%d %d\n" % vectors.shape)
        for word, row in zip(words, vectors.astype("<f4"), strict=True):
            values = b" " + row.tobytes() if binary else (numbers % tuple(row)).encode()
            file.write(word.replace(" ", "_").encode() + values + b"\n")


def read_vectors(path: Path, progress: Progress | None = None) -> VectorFile:
    words: list[str] = []
    rows: list[Array] = []
    try:
        with path.open("rb", buffering=_BUFFER_BYTES) as file, np.errstate(over="ignore"):
            assert isinstance(file, BufferedReader)
            is_packed = file.peek(2).startswith(GZIP_START)
            entries = _entries(
                BufferedReader(_Gunzipped(file), _BUFFER_BYTES) if is_packed else file
            )
            for word, row in islice(entries, MAX_WORDS):
                if len(words) % 5000 == 0:
                    (progress or Progress()).report(f"Reading {path.name}")
                words.append(word.replace("_", " "))
                rows.append(row)
            is_cut_short = next(entries, None) is not None
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"Cannot read {path}: {error}.") from error
    except ValueError as error:
        raise InputError(f"{path} is not in word2vec's or GloVe's format: {error}.") from error
    return VectorFile(words, np.array(rows, np.float32), is_cut_short)


def _entries(file: BufferedReader) -> Iterator[tuple[str, Array]]:
    lines_with_text = _lines_with_text(file)
    number, first = next(lines_with_text, (0, b""))
    first = first.removeprefix(codecs.BOM_UTF8)
    if first.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise ValueError("it is in UTF-16. Save it in UTF-8")
    if b"\r" in first.strip():
        raise ValueError("its lines end as on old Macs. Save it with Unix or Windows line ends")
    header = _HEADER.fullmatch(first)
    promised, size = map(int, header.groups()) if header else (None, len(first.split()) - 1)
    if not 0 < size <= MAX_DIMENSIONS or promised == 0:
        raise ValueError(f"it has no vectors of 1 to {MAX_DIMENSIONS} numbers")
    if header and not _looks_like_text(file.peek(_MAX_LINE_BYTES), size):
        entries = _binary_entries(file, size)
    else:
        rest = lines_with_text if header else chain([(number, first)], lines_with_text)
        entries = (_text_entry(number, line, size) for number, line in rest)
    found = 0
    for word, row in entries:
        if not np.isfinite(row).all():
            raise ValueError(f"the vector of “{word}” is not finite")
        found += 1
        yield word, row
    if promised not in (None, found):
        raise ValueError(f"its header promises {promised:,} words, but it holds {found:,}")


def _lines_with_text(file: BufferedReader) -> Iterator[tuple[int, bytes]]:
    for number, line in enumerate(iter(lambda: file.readline(_MAX_LINE_BYTES + 1), b""), start=1):
        if len(line) > _MAX_LINE_BYTES and b"\r" not in line.rstrip():
            raise ValueError(f"line {number} is longer than the limit of {_MAX_LINE_BYTES:,} bytes")
        if line.strip():
            yield number, line


def _looks_like_text(start: bytes, size: int) -> bool:
    fields = start.lstrip().split(b"\n")[0].split()
    return len(fields) > 1 and all(map(_NUMBER.fullmatch, fields[1:][-min(size, 2) :]))


def _text_entry(number: int, line: bytes, size: int) -> tuple[str, Array]:
    """The numbers are counted from the end, since some of GloVe's words hold spaces."""
    word, *values = line.strip().rsplit(maxsplit=size)
    has_more = len(word.split()) > 1 and _NUMBER.fullmatch(word.split()[-1]) and b"." in word
    if len(values) == size and len(word) > _MAX_WORD_BYTES:
        raise ValueError(f"line {number} has a word past the limit of {_MAX_WORD_BYTES:,} bytes")
    try:
        if len(values) == size and not has_more:
            return word.decode(), np.array(values, np.float32)
    except UnicodeDecodeError:
        raise ValueError(f"line {number} is not in UTF-8. Save it in UTF-8") from None
    except ValueError:
        pass
    raise ValueError(f"line {number} is not a word and {size} numbers")


def _binary_entries(file: BufferedReader, size: int) -> Iterator[tuple[str, Array]]:
    while True:
        word = bytearray()
        while len(word) < _MAX_WORD_BYTES and (byte := file.read(1)) not in (b" ", b""):
            word += byte
        data = file.read(4 * size)
        if not word.strip() and not data:
            return
        if len(data) < 4 * size or len(word) == _MAX_WORD_BYTES:
            raise ValueError("a binary vector is cut short")
        # word2vec itself cuts a long word in the middle of a character.
        yield word.strip().decode(errors="replace"), np.frombuffer(data, "<f4")
