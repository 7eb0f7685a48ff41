"""A deck on disk: one JSON document, gzipped. It is also read when it is not gzipped."""

import gzip
import io
import zlib
from pathlib import Path

import msgspec
from msgspec import Raw, Struct, json

from relsim_core.documents.decks.conversion import slide_from_fields, slide_to_fields
from relsim_core.documents.decks.deck import Deck
from relsim_core.documents.decks.schema import SlideFields
from relsim_core.errors import InputError, RelSimError
from relsim_core.storage.atomic import save_whole
from relsim_core.storage.formats import DAMAGE, Format
from relsim_core.tasks.progress import Progress
from relsim_core.text.archives import GZIP_START
from relsim_core.text.files import decode_text

DECK_FORMAT = Format("RelSim deck", 3)
SUFFIX = ".relsim"
MAX_DECK_BYTES = 200_000_000
"""Unpacked."""
_SNIFFED_BYTES = 200


class _Stamp(Struct):
    format: str
    version: int


class _File(_Stamp):
    title: str = ""
    slides: list[Raw] = []
    """Coded one at a time, since other threads wait while a call to msgspec runs."""


def is_deck(path: Path) -> bool:
    """Whether it is meant to be one, damaged or not."""
    try:
        return path.suffix.lower() == SUFFIX or (
            f'"{DECK_FORMAT.name}"' in decode_text(_unpacked(path, _SNIFFED_BYTES), path)
        )
    except InputError:
        return False


def read_deck(path: Path) -> Deck:
    data = _unpacked(path, MAX_DECK_BYTES + 1)
    if len(data) > MAX_DECK_BYTES:
        raise InputError(f"{path} unpacks to more than the limit of {MAX_DECK_BYTES // 10**6} MB.")
    return deck_from_json(data, path)


def deck_from_json(data: bytes, path: Path) -> Deck:
    """`path` names it in errors."""
    try:
        text = decode_text(data, path)
        DECK_FORMAT.check(msgspec.structs.asdict(json.decode(text, type=_Stamp)), path)
        file = json.decode(text, type=_File)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is not a deck, or is cut short or damaged ({error}).") from error
    place = ""
    try:
        Deck(slides=tuple(file.slides))  # type: ignore[arg-type]  # Refuses too many, early.
        slides = []
        for number, slide in enumerate(file.slides, 1):
            place = f", slide {number},"
            slides.append(slide_from_fields(json.decode(slide, type=SlideFields)))
    except (*DAMAGE, RelSimError) as error:
        raise InputError(f"{path}{place} cannot be used: {str(error).rstrip('.')}.") from error
    return Deck(file.title, tuple(slides))


def write_deck(deck: Deck, path: Path, progress: Progress | None = None) -> None:
    """The old file stays whole until the new one is on the disk."""
    save_whole(path, gzip.compress(deck_to_json(deck, progress), compresslevel=4, mtime=0))


def deck_to_json(deck: Deck, progress: Progress | None = None) -> bytes:
    progress, slides = progress or Progress(), []
    for slide in deck.slides:
        progress.check()
        slides.append(Raw(json.encode(slide_to_fields(slide))))
    data = json.encode(_File(DECK_FORMAT.name, DECK_FORMAT.version, deck.title, slides))
    if len(data) > MAX_DECK_BYTES:
        raise InputError(f"The deck is over {MAX_DECK_BYTES // 10**6} MB. Remove some slides.")
    return data


def _unpacked(path: Path, most: int) -> bytes:
    try:
        with path.open("rb") as file:
            is_packed = file.peek(2).startswith(GZIP_START)
            stream: io.BufferedIOBase = gzip.GzipFile(fileobj=file) if is_packed else file
            return stream.read(most)
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise InputError(f"{path} is cut short or damaged. Open another copy of it.") from error
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from error
