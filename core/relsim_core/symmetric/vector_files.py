"""Reading and writing files of word vectors, and deciding which of their rows to keep."""

import gzip
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from io import BufferedReader, RawIOBase
from itertools import pairwise
from pathlib import Path
from statistics import fmean
from typing import Any, BinaryIO

import numpy as np

from relsim_core.errors import InputError
from relsim_core.storage.atomic import replacing
from relsim_core.storage.formats import Array
from relsim_core.symmetric.vector_rows import MAX_LINE_BYTES, BadRow, VectorRows
from relsim_core.tasks.progress import Progress
from relsim_core.text.archives import GZIP_START, MAX_EXPANSION, expands_too_far
from relsim_core.text.file_reports import FileReport, counted, named_encoding, report_file

MAX_WORDS = 500_000
"""Most files list the commonest words first, and the rest would cost gigabytes."""
MAX_NUMBERS = 1_000_000_000
_FEW_BAD_ROWS = 100
_BUFFER_BYTES = 2 * MAX_LINE_BYTES


@dataclass(frozen=True)
class VectorFile:
    words: list[str]
    """With a space for each underscore."""
    vectors: Array
    is_cut_short: bool
    """Whether the file went on past the limit of words."""


@dataclass
class _Reading:
    """What has been read so far."""

    words: list[str] = field(default_factory=list)
    numbers: bytearray = field(default_factory=bytearray)
    bad: list[BadRow] = field(default_factory=list)
    ends_misshapen: bool = False
    is_cut_short: bool = False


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


def read_vectors(
    path: Path, progress: Progress | None = None, limit: int | None = None
) -> VectorFile:
    """The first `limit` words. Without one, the first `MAX_WORDS`, or all of an alphabetical file.
    A few bad rows are left out and reported; many mean that the file is something else."""
    try:
        with path.open("rb", buffering=_BUFFER_BYTES) as file, np.errstate(all="ignore"):
            assert isinstance(file, BufferedReader)
            is_packed = file.peek(2).startswith(GZIP_START)
            stream = BufferedReader(_Gunzipped(file), _BUFFER_BYTES) if is_packed else file
            rows = VectorRows(stream, named_encoding())
            read = _read_rows(rows, limit, f"Reading {path.name}", progress or Progress())
        notes = _notes_on_length(read, rows.promised)
    except (OSError, EOFError, zlib.error) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"Cannot read {path}: {cause}.") from error
    except ValueError as error:
        raise InputError(f"{path} cannot be read as word2vec or GloVe vectors: {error}.") from error
    found = f"{counted(len(read.words), 'vector')} of {counted(rows.dimensions, 'number')}"
    skipped = [f"{row.place}, which {row.fault}" for row in read.bad]
    report_file(
        FileReport(
            str(path), found, rows.form, rows.encoding, skipped=skipped, notes=notes, path=path
        )
    )
    vectors = np.frombuffer(read.numbers, np.float32).reshape(-1, rows.dimensions)
    return VectorFile(read.words, vectors, read.is_cut_short)


def _read_rows(rows: VectorRows, limit: int | None, label: str, progress: Progress) -> _Reading:
    read, most = _Reading(), limit or MAX_WORDS
    for done, row in enumerate(rows):
        if done % 5000 == 0:
            progress.report(label, done, rows.promised or 0)
        if len(read.words) == most and (limit or not _is_alphabetical(read.words)):
            read.is_cut_short = True
            break
        if isinstance(row, BadRow):
            read.bad.append(row)
            read.ends_misshapen = row.is_misshapen
            if len(read.bad) > _FEW_BAD_ROWS + done // 20:
                raise _too_many(read.bad)
            continue
        word, vector = row
        read.words.append(word.replace("_", " ") if word.strip("_") == word else word)
        read.numbers += vector.tobytes()
        read.ends_misshapen = False
        if len(read.words) > most or limit:
            _check_size(max(done, min(rows.promised or 0, limit or MAX_NUMBERS)), rows.dimensions)
    if read.bad and 2 * len(read.bad) >= len(read.words):
        raise _too_many(read.bad)
    return read


def _is_alphabetical(words: Sequence[str]) -> bool:
    """Judged on words far apart, since sorting programs differ on accents and capitals."""
    sample = words[:: len(words) // 1000 + 1]
    return len(sample) > 1 and fmean(one <= other for one, other in pairwise(sample)) > 0.75


def _check_size(words: int, dimensions: int) -> None:
    if words * dimensions > MAX_NUMBERS:
        raise ValueError(
            f"it would pass the limit of {MAX_NUMBERS:,} numbers. Sort it with the commonest words "
            "first, or read fewer words with --limit"
        )


def _too_many(bad: Sequence[BadRow]) -> ValueError:
    others = f", and {len(bad) - 1:,} other rows are bad too" if len(bad) > 2 else ""
    advice = ". Save it in UTF-8, or name its --encoding" if "is not in" in bad[0].fault else ""
    return ValueError(f"{bad[0].place} {bad[0].fault}{others}{advice}")


def _notes_on_length(read: _Reading, promised: int | None) -> list[str]:
    """A header that is a little out is common. Far out, or over half a row, the end was lost."""
    found = len(read.words) + len(read.bad)
    if read.is_cut_short:
        return [f"Only the first {len(read.words):,} words are used; --limit sets how many."]
    if promised is None or promised == found:
        return []
    mismatch = f"header promises {counted(promised, 'word')}, but it holds {found:,}"
    if promised > found and (read.ends_misshapen or 3 * found < 2 * promised):
        raise ValueError(
            f"its {mismatch}, so it seems cut short. If you cut it on purpose, remove the header"
        )
    return [f"Its {mismatch}{', so some may be missing' if promised > found else ''}."]
