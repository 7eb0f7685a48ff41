"""The rows of a file in word2vec's text or binary format, or in GloVe's, which has no header.

A fault of the whole file raises ValueError. A fault of one row is given as a `BadRow`.
"""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from io import BufferedReader
from itertools import chain, count, islice
from math import isfinite
from statistics import mode

import numpy as np

from relsim_core.storage.formats import Array
from relsim_core.text.encodings import encoding_title
from relsim_core.text.file_kinds import other_kind

MAX_DIMENSIONS = 4096
MAX_LINE_BYTES = 1 << 17
_MAX_WORD_BYTES = 1024
_SAMPLED_LINES = 9
_HEADER = re.compile(rb"\s*(\d{1,12})\s+(\d{1,12})\s*")
_NUMBER = re.compile(rb"[-+]?(\d++\.?\d*+|\.\d++)([eE][-+]?\d++)?")
_PICKLE_START = re.compile(rb"\x80[\x02-\x05]")


@dataclass(frozen=True)
class BadRow:
    place: str
    """Such as “line 7”."""
    fault: str
    """Such as “has no word”."""
    is_misshapen: bool = False


class VectorRows:
    """Reads the start of the file at once, and the rows when it is iterated. A word that is not in
    UTF-8 is read in `code_page`, if there is one."""

    def __init__(self, file: BufferedReader, code_page: str | None) -> None:
        _check_start(file.peek(MAX_LINE_BYTES))
        self._file, self._code_page = file, code_page
        self.encoding = "utf_8"
        self._lines = _lines_with_text(file)
        number, first = next(self._lines, (0, b""))
        first = first.removeprefix(codecs.BOM_UTF8)
        if b"\r" in first.strip():
            raise ValueError("its lines end as on old Macs. Save it with Unix or Windows line ends")
        self.promised: int | None = None
        if header := _HEADER.fullmatch(first):
            self.promised, self.dimensions = map(int, header.groups())
        else:
            sample = [(number, first), *islice(self._lines, _SAMPLED_LINES - 1)]
            self.dimensions = mode(len(line.split()) - 1 for _, line in sample)
            self._lines = chain(sample, self._lines)
        if not 0 < self.dimensions <= MAX_DIMENSIONS or self.promised == 0:
            raise ValueError(
                f"it has no vectors of 1 to {MAX_DIMENSIONS} numbers with spaces between them"
            )
        self._is_binary = bool(header) and not _has_text_row(file, self.dimensions)
        kind = "binary" if self._is_binary else "text"
        self.form = f"word2vec's {kind} format" if header else "GloVe's format"

    def __iter__(self) -> Iterator[tuple[str, Array] | BadRow]:
        if self._is_binary:
            return self._binary_rows()
        return (self._text_row(f"line {number}", line) for number, line in self._lines)

    def _text_row(self, place: str, line: bytes) -> tuple[str, Array] | BadRow:
        """The numbers are counted from the end, since some of GloVe's words hold spaces."""
        word, *values = line.strip().rsplit(maxsplit=self.dimensions)
        if len(values) == self.dimensions - 1 and line[:1].isspace() and _NUMBER.fullmatch(word):
            return BadRow(place, "has no word")
        if len(values) == self.dimensions and len(word) > _MAX_WORD_BYTES:
            return BadRow(place, f"has a word past the limit of {_MAX_WORD_BYTES:,} bytes")
        has_more = len(word.split()) > 1 and _NUMBER.fullmatch(word.split()[-1]) and b"." in word
        if len(values) == self.dimensions and not has_more:
            with suppress(ValueError):
                return self._checked(place, word, np.array(values, np.float32))
        return BadRow(place, f"is not a word and {self.dimensions} numbers", is_misshapen=True)

    def _binary_rows(self) -> Iterator[tuple[str, Array] | BadRow]:
        file, size = self._file, 4 * self.dimensions
        for number in count(1):
            word = bytearray()
            while len(word) < _MAX_WORD_BYTES and (byte := file.read(1)) not in (b" ", b""):
                word += byte
            data = file.read(size)
            if not word.strip() and not data:
                return
            if len(data) < size or len(word) == _MAX_WORD_BYTES:
                raise ValueError("a binary vector is cut short")
            yield self._checked(f"row {number}", bytes(word.strip()), np.frombuffer(data, "<f4"))

    def _checked(self, place: str, spelling: bytes, vector: Array) -> tuple[str, Array] | BadRow:
        word = self._decoded(spelling)
        if word is None:  # word2vec itself cuts a long word in the middle of a character.
            shown, encoding = spelling.decode(errors="replace"), self._code_page or self.encoding
            return BadRow(place, f"is not in {encoding_title(encoding)}: {shown[:40]!r}")
        if word.isspace() or not word:
            return BadRow(place, "has no word")
        if not isfinite(vector @ vector):
            return BadRow(place, f"has a number that is not finite, for {word[:40]!r}")
        return word, vector

    def _decoded(self, spelling: bytes) -> str | None:
        with suppress(UnicodeDecodeError):
            return spelling.decode()
        if self._code_page:
            self.encoding = self._code_page
            with suppress(UnicodeDecodeError):
                return spelling.decode(self._code_page)
        return None


def _check_start(start: bytes) -> None:
    if kind := other_kind(start):
        raise ValueError(kind[0].lower() + kind[1:].removesuffix("."))
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise ValueError("it is in UTF-16. Save it in UTF-8")
    if _PICKLE_START.match(start):
        raise ValueError(
            "it is a pickle, such as gensim's `save` writes, and those are never opened. "
            "Write it again with `save_word2vec_format`"
        )
    if b"\0" in start[:4]:
        raise ValueError(
            "it is binary with no header, as an early fastText model (.bin) is. "
            "If it is one, use the .vec file that comes with it"
        )


def _lines_with_text(file: BufferedReader) -> Iterator[tuple[int, bytes]]:
    for number, line in enumerate(iter(lambda: file.readline(MAX_LINE_BYTES + 1), b""), start=1):
        if len(line) > MAX_LINE_BYTES and b"\r" not in line.rstrip():
            raise ValueError(f"line {number} is longer than the limit of {MAX_LINE_BYTES:,} bytes")
        if line.strip():
            yield number, line


def _has_text_row(file: BufferedReader, dimensions: int) -> bool:
    """Among the first two, in case one of them is bad."""
    lines = file.peek(MAX_LINE_BYTES).lstrip().split(b"\n", 2)[:2]
    return any(
        len(fields) > 1 and all(map(_NUMBER.fullmatch, fields[1:][-min(dimensions, 2) :]))
        for fields in map(bytes.split, lines)
    )
