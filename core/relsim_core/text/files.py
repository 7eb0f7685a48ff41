"""Opening the files that users bring, as text.

Few are workbooks and openpyxl is slow to import, so this module imports it on first use.
"""

from pathlib import Path

from charset_normalizer import CharsetMatch, from_bytes

from relsim_core.errors import InputError
from relsim_core.text.archives import ZIP_START

MAX_FILE_BYTES = 20_000_000
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_PROSE_THRESHOLD, _LIST_THRESHOLD = 0.2, 1.0
"""How garbled a text may look. A few words may be dense with accents, as no long text is."""


def decode_text(data: bytes, path: Path) -> str:
    """UTF-8, UTF-16 or Windows-1252 as text, without its byte-order mark. An error names `path`."""
    return str(_match(data, path, _LIST_THRESHOLD))


def read_text(path: Path) -> str:
    return decode_text(_bytes(path), path)


def read_text_or_sheet(path: str | Path) -> tuple[str, str]:
    """The text of a text file or of a workbook, and what to call it in a message."""
    data = _bytes(path := Path(path))
    # A zip archive holds the names of its parts uncompressed.
    if data.startswith(ZIP_START) and b"xl/" in data:
        from relsim_core.text.workbooks import sheet_as_text

        return sheet_as_text(data, path)
    return decode_text(data, path), str(path)


def encoding_of(sample: bytes, path: Path) -> str:
    """The codec for a file too large to hold, judged by its start. It drops a byte-order mark."""
    return _match(sample, path, _PROSE_THRESHOLD).encoding.replace("utf_8", "utf_8_sig")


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


def _match(data: bytes, path: Path, threshold: float) -> CharsetMatch:
    matches = from_bytes(
        data, threshold=threshold, cp_isolation=_ENCODINGS, preemptive_behaviour=False
    )
    # `best()` takes UTF-8 with a “✓” in it for Windows-1252 (charset-normalizer 3.5).
    match = max(matches, key=lambda each: each.multi_byte_usage, default=None)
    if match is None or "\0" in str(match):
        raise InputError(
            f"{path} is not a text file, or its encoding is unclear. "
            "Save it as plain text or CSV, in UTF-8."
        )
    return match
