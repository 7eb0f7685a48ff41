"""Text files that users bring, as text."""

from pathlib import Path
from typing import TYPE_CHECKING

from relsim_core.errors import InputError

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

MAX_FILE_BYTES = 20_000_000


def read_text(path: Path) -> str:
    """The text of a UTF-8, UTF-16 or Windows-1252 file, without its byte-order mark."""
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
    return str(_decoded(data, path))


def encoding_of(sample: bytes, path: Path) -> str:
    """The encoding in which to read a file too large to hold, judged by its start."""
    encoding = _decoded(sample, path).encoding
    # A start in plain ASCII says nothing of the rest.
    return "utf_8" if sample.isascii() else encoding


def _decoded(data: bytes, path: Path) -> "CharsetMatch":
    from charset_normalizer import from_bytes  # Slow to import, and many commands read no file.

    match = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if match is None or "\0" in str(match):
        raise InputError(
            f"{path} is not a text file, or its encoding is unclear. "
            "Save it as plain text or CSV, in UTF-8."
        )
    return match
