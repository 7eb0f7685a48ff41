"""Saying how each file was read, and naming the encoding of those that are not Unicode.

Readers lie deep under the command and the window. So both set these once, with `reading_files`,
around all that they run, as `decimal.localcontext` does for arithmetic.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path

from relsim_core.text.encodings import DEFAULT_CODE_PAGE, codec_named, encoding_title

_LISTED = 4


@dataclass(frozen=True)
class FileReport:
    origin: str
    found: str
    """Such as “12 questions”."""
    form: str
    """Such as “a table”."""
    encoding: str | None = None
    """The codec. A workbook has none."""
    is_assumed: bool = False
    """Whether it is the default code page, which cannot be told from the others."""
    columns: Mapping[str, str] = field(default_factory=dict)
    """Where each thing was found: {"the rating": "“mean”"}."""
    skipped: Sequence[str] = ()
    """Each follows the word “Skipped”: “line 1 (a title)”."""
    notes: Sequence[str] = ()
    """Whole sentences."""
    path: Path | None = None

    def __str__(self) -> str:
        encoding = f", in {encoding_title(self.encoding)}" if self.encoding else ""
        sentences = [f"Read {self.found} from {self.origin} as {self.form}{encoding}."]
        if self.columns:
            places = "; ".join(f"{thing} in {place}" for thing, place in self.columns.items())
            sentences.append(f"Columns: {places}.")
        if self.skipped:
            more = len(self.skipped) - _LISTED
            rest = f"; and {more:,} more" if more > 0 else ""
            sentences.append(f"Skipped {'; '.join(self.skipped[:_LISTED])}{rest}.")
        return " ".join([*sentences, *self.notes])


_Listener = Callable[[FileReport], None]
_encoding: ContextVar[str | None] = ContextVar("encoding", default=None)
_listener: ContextVar[_Listener | None] = ContextVar("listener", default=None)


@contextmanager
def reading_files(encoding: str | None = None, listener: _Listener | None = None) -> Iterator[None]:
    """Within it, and on this thread, a file that is not Unicode is read in `encoding`, and
    `listener` is told how each file was read."""
    tokens = _encoding.set(encoding and codec_named(encoding)), _listener.set(listener)
    try:
        yield
    finally:
        _encoding.reset(tokens[0])
        _listener.reset(tokens[1])


def named_encoding() -> str | None:
    """The codec that the user named, if any."""
    return _encoding.get()


def is_assumed(encoding: str | None) -> bool:
    return encoding == DEFAULT_CODE_PAGE and not named_encoding()


def report_file(report: FileReport) -> None:
    if listener := _listener.get():
        listener(report)


def counted(count: int, noun: str) -> str:
    """“1 question”, “2 questions”."""
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"
