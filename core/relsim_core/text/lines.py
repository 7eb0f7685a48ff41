"""Text as numbered lines, and errors that name one."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import pairwise

from relsim_core.errors import InputError

MAX_CHARACTERS = 20_000_000
MAX_LINES = 500_000
MAX_LINE_LENGTH = 5_000

_LINE_END = re.compile(r"\r{0,2}\n|[\r\v\x85\u2028\u2029]")
_INVISIBLE = re.compile(r"[\x1a\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_NOT_TEXT = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffd]")
_COLONS = str.maketrans({"∶": ":", "꞉": ":", "∷": "::"})
_HEADS_NUMBERS = r"[,;\t|][^,;\t|]+[,;\t|]+[^,;\t|]"
_FORMULA_ERROR = r"N/A|DIV/0!|REF!|VALUE!|NAME\?|NUM!"
_COMMENT = re.compile(rf'\s*"?(#(?!\d|"?{_HEADS_NUMBERS}|{_FORMULA_ERROR})|//|```)')


class LineError(InputError):
    """A fault whose message starts with its line."""

    def __init__(self, number: int, cause: str) -> None:
        super().__init__(f"line {number}: {cause}")


@dataclass(frozen=True)
class Line:
    number: int
    text: str
    after_gap: bool
    """Whether blank space sets it apart from the line before."""


@contextmanager
def at_line(number: int) -> Iterator[None]:
    """Name this line in any `InputError` that does not name one yet."""
    try:
        yield
    except LineError:
        raise
    except InputError as error:
        raise LineError(number, str(error)) from None


@contextmanager
def named(origin: str) -> Iterator[None]:
    """Put the name of the file before the line of a `LineError`."""
    try:
        yield
    except LineError as error:
        raise InputError(f"In {origin}, {error}") from None


def quoted(text: str) -> str:
    shown = " ".join(text.split())
    return f"“{shown[:60]}…”" if len(shown) > 60 else f"“{shown}”"


def plain(text: str, longest: int = MAX_LINE_LENGTH) -> str:
    """One line with ordinary spaces and colons, safe to search and to quote."""
    if len(text) > longest:
        raise InputError(f"The line is longer than the limit of {longest:,} characters.")
    text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text)).translate(_COLONS)
    if found := _NOT_TEXT.search(text):
        raise InputError(f"The character U+{ord(found[0]):04X} is not text. Retype or remove it.")
    return re.sub(r"[^\S\t]{2,}", "  ", text)


def all_lines(text: str) -> list[str]:
    lines = _LINE_END.split(text[:MAX_CHARACTERS].replace("\ufeff", ""), MAX_LINES)
    if len(text) > MAX_CHARACTERS:
        raise LineError(len(lines), f"The text passes the limit of {MAX_CHARACTERS:,} characters.")
    if len(lines) > MAX_LINES and lines[-1].strip():
        raise LineError(len(lines), f"The text passes the limit of {MAX_LINES:,} lines.")
    return lines


def raw_lines(text: str) -> list[str]:
    """Every line as typed, but with comments and code fences made blank."""
    return ["" if _COMMENT.match(line) else line for line in all_lines(text)]


def content_lines(raw: list[str], longest: int = MAX_LINE_LENGTH) -> list[Line]:
    """The lines that hold something."""
    texts: dict[int, str] = {}
    for number, line in enumerate(raw, 1):
        if line.strip():
            with at_line(number):
                if (text := plain(line, longest)).strip():
                    texts[number] = text
    # In double-spaced text, only a wider gap than the usual one sets a line apart.
    steps = {number: number - before for before, number in pairwise(texts)}
    usual = min(steps.values(), default=1)
    return [Line(n, text, n not in steps or steps[n] > usual) for n, text in texts.items()]
