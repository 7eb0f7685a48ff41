"""Opening the files that users bring, as text.

Few are workbooks and openpyxl is slow to import, so this module imports it on first use.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from charset_normalizer import CharsetMatch, from_bytes

from relsim_core.errors import InputError
from relsim_core.text.archives import ZIP_START
from relsim_core.text.encodings import DEFAULT_CODE_PAGE, encoding_title
from relsim_core.text.file_kinds import other_kind
from relsim_core.text.file_reports import FileReport, is_assumed, named_encoding, report_file

MAX_FILE_BYTES = 20_000_000
ENCODING_ADVICE = (
    "Save it as plain text or CSV in UTF-8, or name its encoding, with --encoding or under "
    "File > Encoding."
)
_PROSE_THRESHOLD, _LIST_THRESHOLD, _NAMED_THRESHOLD = 0.2, 1.0, 100.0
"""How garbled a text may look. A few words may be dense with accents, as no long text is."""


@dataclass(frozen=True)
class TextFile:
    """The text of a file or a workbook's sheet. With no path, it was pasted or typed."""

    text: str
    origin: str = "the pasted text"
    """What to call it in a message."""
    encoding: str | None = None
    path: Path | None = None

    def report(
        self,
        found: str,
        form: str,
        columns: Mapping[str, str] | None = None,
        skipped: Sequence[str] = (),
        notes: Sequence[str] = (),
    ) -> None:
        """Tells the user how it was read; see `FileReport`. Pasted text is in plain view, so it is
        reported only when some was left out."""
        if self.path or skipped:
            how = self.encoding, is_assumed(self.encoding), columns or {}, skipped, notes
            report_file(FileReport(self.origin, found, form, *how, self.path))


def read_file(path: str | Path) -> TextFile:
    """A user's text file or workbook."""
    data = _bytes(path := Path(path))
    # A zip archive holds the names of its parts uncompressed.
    if data.startswith(ZIP_START) and b"xl/workbook.xml" in data:
        from relsim_core.text.workbooks import sheet_as_text

        return TextFile(*sheet_as_text(data, path), path=path)
    match = _match(data, path, _LIST_THRESHOLD, named_encoding())
    return TextFile(str(match), str(path), match.encoding, path)


def read_text(path: Path) -> str:
    return str(_match(_bytes(path), path, _LIST_THRESHOLD, named_encoding()))


def decode_text(data: bytes, path: Path) -> str:
    """One of our own files, which an editor may have saved as UTF-16 or Windows-1252."""
    return str(_match(data, path, _LIST_THRESHOLD, None))


def encoding_of(sample: bytes, path: Path) -> str:
    """The codec for a file too large to hold, judged by its start. It drops a byte-order mark."""
    named = named_encoding()
    found = _match(sample, path, _PROSE_THRESHOLD, named).encoding
    # A start that is all ASCII says nothing about the rest.
    return (named if named and sample.isascii() else found).replace("utf_8", "utf_8_sig")


def _bytes(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise InputError(f"{path} is a folder, not a file.")
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except FileNotFoundError:
        raise InputError(f"{path} does not exist.") from None
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from error
    except ValueError:
        raise InputError(f"{str(path)!r} is not a file name.") from None
    if len(data) > MAX_FILE_BYTES:
        raise InputError(f"{path} is larger than the limit of {MAX_FILE_BYTES // 10**6} MB.")
    return data


def _match(data: bytes, path: Path, threshold: float, named: str | None) -> CharsetMatch:
    """Unicode can be recognised, so a named code page is only for the files that are not."""
    if kind := other_kind(data):
        raise InputError(f"{path} is not a text file. {kind}")
    encodings = ["utf_8", "utf_16", named or DEFAULT_CODE_PAGE]
    matches = from_bytes(
        data,
        threshold=_NAMED_THRESHOLD if named else threshold,
        cp_isolation=[named] if named and named.startswith("utf") else encodings,
        preemptive_behaviour=False,
    )
    # `best()` takes UTF-8 with a “✓” in it for Windows-1252 (charset-normalizer 3.5).
    match = max(matches, key=lambda each: each.multi_byte_usage, default=None)
    if match is None or "\0" in str(match):
        fault = f"is not {encoding_title(named)}" if named else "is unclear"
        raise InputError(f"{path} is not a text file, or its encoding {fault}. {ENCODING_ADVICE}")
    return match
