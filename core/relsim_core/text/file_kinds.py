"""Naming the files that people mistake for text, by their first bytes."""

from relsim_core.text.archives import GZIP_START, ZIP_START

_TAR_MARK_PLACE = 257
_UNPACK = "Unpack it first."
_ZIP_PARTS = {
    b"xl/workbook.bin": "It is a binary Excel workbook (.xlsb). Save it as .xlsx or CSV.",
    b"xl/workbook": "It is an Excel workbook. Save it as CSV or plain text.",
    b"word/document": "It is a Word document. Save it as plain text.",
    b"ppt/presentation": "It is a PowerPoint presentation. Save its text as plain text.",
    b"opendocument.spreadsheet": "It is an OpenDocument spreadsheet. Save it as .xlsx or CSV.",
    b"opendocument.": "It is an OpenDocument file. Save it as plain text.",
    b"application/epub": "It is an EPUB book. Save it as plain text.",
    b".iwa": "It is a Numbers or Pages document. Export it as CSV or plain text.",
}
"""A zip archive holds the names of its parts uncompressed."""
_STARTS: dict[bytes | tuple[bytes, ...], str] = {
    (ZIP_START, b"PK\5\6"): f"It is a zip archive. {_UNPACK}",
    GZIP_START: f"It is a gzip archive. {_UNPACK}",
    b"\xfd7zXZ\0": f"It is an xz archive. {_UNPACK}",
    tuple(b"BZh%d1AY" % level for level in range(1, 10)): f"It is a bzip2 archive. {_UNPACK}",
    b"\x28\xb5\x2f\xfd": f"It is a Zstandard archive. {_UNPACK}",
    b"7z\xbc\xaf\x27\x1c": f"It is a 7-Zip archive. {_UNPACK}",
    b"Rar!\x1a\x07": f"It is a RAR archive. {_UNPACK}",
    b"%PDF-": "It is a PDF file. Save its text as plain text.",
    b"{\\rtf": "It is a rich text file. Save it as plain text.",
    b"\xd0\xcf\x11\xe0": (
        "It is an old Office file (.xls or .doc), or one locked with a password. "
        "Save it as .xlsx, CSV or plain text."
    ),
    b"\xba\x16\x4f\x2f": "It is a fastText model (.bin). Use the .vec file that comes with it.",
    b"PAR1\x15": "It is a Parquet table. Save it as CSV or JSON Lines.",
    b"SQLite format 3\0": "It is an SQLite database. Export it as CSV.",
    b"\x93NUMPY": "It is a NumPy array, which holds no words.",
    (b"\x89PNG", b"\xff\xd8\xff"): "It is a picture.",
}


def other_kind(start: bytes) -> str | None:
    """What a file is and what to do about it, if its start shows that it is not plain text."""
    if start.startswith(ZIP_START):
        for part, kind in _ZIP_PARTS.items():
            if part in start:
                return kind
    if start.startswith(b"ustar", _TAR_MARK_PLACE) and b"\0" in start:
        return f"It is a tar archive. {_UNPACK}"
    return next((kind for marks, kind in _STARTS.items() if start.startswith(marks)), None)
