"""Standard output and error, which may be closed, full, or unable to show every character."""

import codecs
import io
import os
import sys
import unicodedata
from contextlib import suppress
from typing import TextIO

_PLAIN = {"≈": "~", "≥": ">=", "≤": "<=", "−": "-", "→": "->", "←": "<-", "↔": "<->", "×": "x"}
_PLAIN |= {"“": '"', "”": '"', "‘": "'", "’": "'", "–": "-", "—": "-", "─": "-", "✓": "*"}
_GREEK = "GREEK SMALL LETTER "


def prepare_streams() -> None:
    codecs.register_error("plain", _in_plain_characters)
    if sys.stderr is None:  # `print` would write its warnings among the results.
        sys.stderr = io.StringIO()
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plain")


def print_aside(text: str, end: str = "\n") -> None:
    """On standard error. If that cannot be written, the work is still worth doing."""
    try:
        print(text, end=end, file=sys.stderr, flush=True)
    except OSError:
        discard(sys.stderr)


def discard(stream: TextIO) -> None:
    """Keeps Python's own last flush from failing again."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _in_plain_characters(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    char = error.object[error.start]
    if (name := unicodedata.name(char, "")).startswith(_GREEK):
        return name.removeprefix(_GREEK).lower(), error.start + 1
    unaccented = unicodedata.normalize("NFKD", char).encode("ascii", "ignore").decode()
    return _PLAIN.get(char) or unaccented or "?", error.start + 1
