"""An Excel workbook as the tab-separated text that Excel would save: a line for each row."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Sequence
from contextlib import closing
from pathlib import Path

import openpyxl

from relsim_core.errors import InputError
from relsim_core.text.archives import check_zip
from relsim_core.text.lines import MAX_CHARACTERS, MAX_LINES

MAX_WORKBOOK_BYTES = 50_000_000
"""Unpacked."""
_STRICT = b"http://purl.oclc.org/ooxml/"
_STRICT_NAMESPACE = re.compile(re.escape(_STRICT) + rb"(\w+)/")
_TRANSITIONAL_NAMESPACE = rb"http://schemas.openxmlformats.org/\1/2006/"
_STRICT_ALIGNMENT = re.compile(rb' horizontal="(?:start|end)"')
_NOTES = re.compile(r"read ?me|notes?|about|info|instructions|cover", re.I)


def sheet_as_text(data: bytes, path: Path) -> tuple[str, str]:
    """The sheet that was open when the file was saved, unless it is one of notes; and what to call
    it in a message."""
    # It warns of the styles and extensions that it would lose in saving.
    warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")
    try:
        check_zip(file := io.BytesIO(data), path, MAX_WORKBOOK_BYTES)
        book = openpyxl.load_workbook(
            _as_transitional(file), read_only=True, data_only=True, keep_links=False
        )
        with closing(book):
            shown = [each for each in book.worksheets if each.sheet_state == "visible"]
            sheet = min(shown, key=lambda s: (bool(_NOTES.fullmatch(s.title)), s != book.active))
            sheet.reset_dimensions()  # Some programs declare too few rows.
            text = _as_text(sheet.iter_rows(values_only=True), path)
    except InputError:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file.
        raise InputError(
            f"{path} is damaged, or is not an .xlsx workbook. Save it again, as .xlsx or CSV."
        ) from error
    if len(book.sheetnames) == 1:
        return text, str(path)
    return text, f"the sheet “{sheet.title}” of {path} (no other sheet is read)"


def _as_transitional(file: io.BytesIO) -> io.BytesIO:
    """Excel's “Strict Open XML” has the same cells under other names, which openpyxl lacks."""
    with zipfile.ZipFile(file) as strict:
        if _STRICT not in strict.read("xl/workbook.xml"):
            return file
        with zipfile.ZipFile(renamed := io.BytesIO(), "w") as transitional:
            for name in dict.fromkeys(strict.namelist()):
                part = _STRICT_NAMESPACE.sub(_TRANSITIONAL_NAMESPACE, strict.read(name))
                transitional.writestr(name, _STRICT_ALIGNMENT.sub(b"", part))
    return renamed


def _as_text(rows: Iterable[Sequence[object]], path: Path) -> str:
    text, size = io.StringIO(), 0
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    for number, row in enumerate(rows, 1):
        # A small file can name a far cell, or use one long string many times.
        size += len(row) + sum(len(value) for value in row if isinstance(value, str))
        if number > MAX_LINES or size > MAX_CHARACTERS:
            raise InputError(
                f"{path} is past the limit of {MAX_LINES:,} rows or {MAX_CHARACTERS:,} characters."
            )
        cells = ["" if value is None else _as_shown(value) for value in row]
        while cells and not cells[-1]:
            cells.pop()
        writer.writerow(cells)
    return text.getvalue()


def _as_shown(value: object) -> str:
    text = str(value).removesuffix(".0") if isinstance(value, float) else str(value)
    return " ".join(text.replace("_x000D_", " ").split())  # Excel's way to store a return.
