"""Finding and reading the text files that go into an index."""

import bz2
import gzip
import io
import lzma
import zlib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from relsim_core.errors import InputError
from relsim_core.text.files import encoding_of

BATCH_CHARACTERS = 2_000_000
MAX_LINE_CHARACTERS = 20_000_000
_SAMPLE_BYTES = 1 << 20
_OPENERS: dict[str, Callable[..., Any]] = {".xz": lzma.open, ".gz": gzip.open, ".bz2": bz2.open}


def corpus_files(paths: Sequence[Path], index_folder: Path) -> list[Path]:
    """Each named file, and the visible files under each named folder, once."""
    found: dict[Path, Path] = {}
    skipped = index_folder.resolve()
    for path in paths:
        if not path.exists():
            raise InputError(f"{path} does not exist.")
        for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
            hidden = any(part.startswith(".") for part in file.relative_to(path).parts)
            if file.is_file() and not hidden and not file.resolve().is_relative_to(skipped):
                found.setdefault(file.resolve(), file)
    return list(found.values())


def line_batches(path: Path) -> Iterator[list[str]]:
    """The lines of a plain or compressed text file, a few megabytes at a time."""
    opener = _OPENERS.get(path.suffix.lower(), open)
    try:
        with opener(path, "rb") as stream:
            sample = stream.read(_SAMPLE_BYTES)
            if len(sample) == _SAMPLE_BYTES:
                sample = sample[: sample.rfind(b" ")]  # Whole characters only.
            stream.seek(0)
            text = io.TextIOWrapper(stream, encoding_of(sample, path))
            while batch := text.read(BATCH_CHARACTERS):
                rest_of_line = text.readline(MAX_LINE_CHARACTERS)
                if len(rest_of_line) == MAX_LINE_CHARACTERS:
                    raise InputError(f"{path} has a line over {MAX_LINE_CHARACTERS:,} characters.")
                yield (batch + rest_of_line).removesuffix("\n").split("\n")
    except UnicodeError as error:
        raise InputError(f"{path} mixes encodings. Save it as UTF-8.") from error
    except (OSError, EOFError, lzma.LZMAError, zlib.error) as error:
        raise InputError(f"Cannot read {path}: {error}.") from error
