"""Lines as rows of cells, and the titles that may stand above them."""

import csv
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from relsim_core.text.headings import is_heading
from relsim_core.text.lines import Line, LineError, quoted

DELIMITERS = "\t;,|"
MOST_TITLE_ROWS = 10
_SAMPLED_LINES = 200
_DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d)")
_DECLARATION = re.compile(r'"?sep=.?"?\s*', re.I)
_LIST_TITLE = re.compile(r"\b(?:list|words|pairs|terms|nouns|ratings)\b|:$", re.I)


@dataclass(frozen=True)
class Row:
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return " ".join(self.filled)


def find_delimiter(lines: Sequence[Line]) -> str:
    """The one that the most lines hold."""
    sample = [_DECIMAL_COMMA.sub("", line.text) for line in lines[:_SAMPLED_LINES]]
    return max(DELIMITERS, key=lambda mark: sum(mark in text for text in sample))


def split_rows(lines: Sequence[Line], delimiter: str) -> Iterator[Row]:
    """The rows that hold something. A quoted cell may run over several lines."""
    lines = [line for line in lines if not _DECLARATION.fullmatch(line.text)]
    texts = [line.text.strip(" ") + "\n" for line in lines]
    reader = csv.reader(texts, delimiter=delimiter, skipinitialspace=True)
    while (start := reader.line_num) < len(lines):
        try:
            cells = next(reader)
            if any("\n" in cell for cell in cells):  # A stray mark would swallow later rows.
                span = texts[start : reader.line_num]
                next(csv.reader(span, reader.dialect, strict=True))
        except csv.Error:
            cause = "A quotation mark is unclosed or out of place, or a cell is far too long."
            raise LineError(lines[start].number, cause) from None
        if any(cells := [cell.strip() for cell in cells]):
            yield Row(lines[start].number, cells)


def possible_headers(rows: Sequence[Row]) -> Iterator[tuple[int, Row]]:
    """The top rows that have nothing but titles above them, each with its place."""
    for place, row in enumerate(rows[: MOST_TITLE_ROWS + 1]):
        if all(len(above.filled) < len(row.filled) or _is_prose(above) for above in rows[:place]):
            yield place, row


def without_titles(rows: list[Row], is_entry: Callable[[Row], bool]) -> list[Row]:
    """For a list with no header. `is_entry` tells whether a row has the shape of one."""
    first = next((n for n, row in enumerate(rows[: MOST_TITLE_ROWS + 1]) if is_entry(row)), 0)
    if all(map(_is_prose, rows[:first])):
        rows = rows[first:]
    for count in range(min(MOST_TITLE_ROWS, len(rows) - 1), 0, -1):
        if _are_titles(rows[:count], rows[count:]):
            return rows[count:]
    return rows


def _is_prose(row: Row) -> bool:
    return row.text[0].isupper() or is_heading(row.text)


def _are_titles(top: list[Row], rest: list[Row]) -> bool:
    """Titles with the shape of entries, such as `Week 3` above words, have to stand out."""
    if not all(" " in row.text for row in top):
        return False
    rest = rest[:_SAMPLED_LINES]
    usual_step = min((below.line - above.line for above, below in pairwise(rest)), default=1)
    is_apart = rest[0].line - top[-1].line > usual_step
    is_unlike = top[0].text[0].isupper() and not any(row.text[0].isupper() for row in rest)
    if all(is_heading(row.text) or _LIST_TITLE.search(row.text) for row in top):
        return is_apart or is_unlike
    if is_apart and is_unlike and len(top) == 1 and "::" not in top[0].text:
        raise LineError(
            top[0].line,
            f"{quoted(top[0].text)} may be a title or an entry. "
            "Put # before a title, or remove the empty line under an entry.",
        )
    return False
