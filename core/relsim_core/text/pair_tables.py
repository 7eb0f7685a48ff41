"""Finding the header, the two words and the rows of a list of pairs."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from relsim_core.errors import InputError
from relsim_core.text.columns import chosen_columns, column_titles, skipped_rows
from relsim_core.text.files import TextFile
from relsim_core.text.lines import Line, LineError, at_line, content_lines, named, raw_lines
from relsim_core.text.notation import (
    SEPARATOR,
    has_words,
    is_pair,
    parse_cased,
    parse_pair,
    without_bullet,
)
from relsim_core.text.pairs import Pair
from relsim_core.text.rating_columns import RATING_HEADING, heading_words, mean_in, number_in
from relsim_core.text.rows import (
    MOST_TITLE_ROWS,
    Row,
    find_delimiter,
    possible_headers,
    split_rows,
    without_titles,
)

CLASS_HEADING = re.compile(r"pos|part[ _]of[ _]speech")
WORD_CLASSES = {"N", "V", "A"}
_FIRST_HEADING = re.compile(r"(word|term|w) ?[1a]|first( word)?")
_SECOND_HEADING = re.compile(r"(word|term|w) ?[2b]|second( word)?")
_PAIR_HEADING = re.compile(r"(word )?pairs?")
_TOTALS = {"total", "totals", "sum", "mean", "average"}


@dataclass(frozen=True)
class PairTable:
    header: Row | None
    columns: list[int]
    """That of whole pairs, or the two of words."""
    rows: list[Row]
    pairs: list[Pair]
    chosen: list[int] = field(default_factory=list)
    """The columns that the user chose besides."""
    skipped: Sequence[str] = ()

    @property
    def form(self) -> str:
        return "a table" if self.header else "a list with no header"

    @property
    def other_columns(self) -> list[int]:
        width = max(len(row.cells) for row in self.rows)
        start = 0 if self.header else self.columns[0]  # Row numbers may stand before it.
        return [n for n in range(start, width) if n not in self.columns]

    @property
    def titles(self) -> dict[str, str]:
        return {"the words": column_titles(self.header, self.columns)}


def pair_table(file: TextFile, chosen: Sequence[str] = ()) -> PairTable:
    """`chosen` names one column of ratings, or the pair's columns and then those of ratings."""
    with named(file.origin):
        found = _rows(
            [line for line in content_lines(raw_lines(file.text)) if has_words(line.text)]
        )
        rows = [row for row in found if not _is_leftover(row, is_last=row is found[-1])]
        if len(chosen) > 1:
            table = _with_chosen(rows, *chosen_columns(rows, chosen, file.origin))
        else:
            table = _with_header(rows) or _without_header(rows)
    if not table.pairs:
        raise InputError(f"There are no pairs in {file.origin}. Write one a line, as in cup:mug.")
    if len(chosen) == 1:
        headed = table.header.cells if table.header else []
        rating = [n for n, cell in enumerate(headed) if cell == chosen[0]][:1]
        table = replace(table, chosen=rating or chosen_columns(rows, chosen, file.origin)[1])
    return replace(table, skipped=skipped_rows(found, [table.header, *table.rows]))


def _rows(lines: list[Line]) -> list[Row]:
    delimiter = find_delimiter(lines)
    if 2 * sum(delimiter in line.text for line in lines) >= len(lines):
        return list(split_rows(lines, delimiter))
    return [_typed_row(line) for line in lines]


def _typed_row(line: Line) -> Row:
    """Colons or spaces part the cells, where it is certain that the first two are the pair."""
    text = without_bullet(line.text.strip())
    cells = [cell.strip() for cell in text.split(":" if ":" in text else None)]
    is_numbered = len(cells) > 3 and cells[0].isdecimal() and _is_a_field(cells[3])
    is_header = _headed(cells, _FIRST_HEADING) and _headed(cells, _SECOND_HEADING)
    if len(cells) > 2 and (_is_a_field(cells[2]) or is_numbered or is_header):
        return Row(line.number, cells)
    return Row(line.number, cells if len(cells) == 2 and ":" not in text else [text])


def _with_chosen(rows: list[Row], place: int | None, columns: list[int]) -> PairTable:
    words, rating = (columns[:1], columns[1:]) if len(columns) == 2 else (columns[:2], columns[2:])
    if place is None:
        top = enumerate(rows[: MOST_TITLE_ROWS + 2])
        place = next((n for n, row in top if mean_in(row, rating) is not None), 0) - 1
        if rows and _pair_columns(rows[place + 1], rows[-1]):  # A rater's heading is a number.
            place += 1
    return replace(
        _table(rows[place] if place >= 0 else None, words, rows[place + 1 :]), chosen=rating
    )


def _with_header(rows: list[Row]) -> PairTable | None:
    for place, header in reversed(list(possible_headers(rows))):
        body = rows[place + 1 :]
        if columns := _pair_columns(header, body[0] if body else header):
            return _table(header, columns, body)
    return None


def _table(header: Row | None, columns: list[int], rows: list[Row]) -> PairTable:
    return PairTable(header, columns, rows, [_pair(row, columns) for row in rows])


def _pair_columns(header: Row, below: Row) -> list[int]:
    """The column of whole pairs, or the two of words. Empty if this row is no header."""
    names = header.cells
    words = _headed(names, _FIRST_HEADING)[:1] + _headed(names, _SECOND_HEADING)[:1]
    if len(words) == 2:
        return words
    if whole := [n for n in _headed(names, _PAIR_HEADING) if SEPARATOR.search(below.cell(n))]:
        return whole[:1]
    filled = [n for n, name in enumerate(names) if name]
    worded = [n for n in filled if number_in(below.cell(n)) is None]
    is_numbered = bool(words) and names[words[0]].lower() not in ("first", "second")
    rated = _headed(names, RATING_HEADING)
    is_rated = any(n not in worded for n in rated) or (len(filled) > 2 and filled[2] in rated)
    return worded[:2] if len(worded) > 1 and (is_numbered or is_rated) else []


def _without_header(rows: list[Row]) -> PairTable:
    usual = len(rows[len(rows) // 2].filled) if rows else 0
    rows = without_titles(
        rows,
        lambda row: len(row.filled) >= max(usual, 2) or bool(SEPARATOR.search(row.filled[0])),
    )
    first = min((row.cells.index(row.filled[0]) for row in rows), default=0)
    if all(_is_numbered(row, first) for row in rows):
        first += 1
    layouts = [_layout(row, first) for row in rows]
    pairs = [_pair(row, columns) for row, columns in zip(rows, layouts, strict=True)]
    # Rows of both layouts may be mixed, so each is given the first one's.
    columns = layouts[0] if rows else []
    rows = [
        Row(row.line, [""] * (columns[-1] + 1) + row.cells[own[-1] + 1 :])
        for row, own in zip(rows, layouts, strict=True)
    ]
    return PairTable(None, columns, rows, pairs)


def _layout(row: Row, first: int) -> list[int]:
    if not SEPARATOR.search(row.cell(first)) and len(row.cells) > first + 1:
        return [first, first + 1]
    if any(map(is_pair, row.cells[first + 1 :])):
        raise LineError(row.line, "There are several pairs. Write one a line.")
    return [first]


def _pair(row: Row, columns: list[int]) -> Pair:
    terms = [without_bullet(row.cell(n)) for n in columns]
    with at_line(row.line):
        if any(number_in(term) is not None and not term.isdecimal() for term in terms):
            raise InputError("A rating stands where a word should. Give two words first.")
        return parse_pair(terms[0]) if len(terms) == 1 else Pair(*map(parse_cased, terms))


def _is_numbered(row: Row, column: int) -> bool:
    number, first, second = (row.cell(column + n) for n in range(3))
    has_pair = ":" in first or (second and number_in(second) is None)
    return number.rstrip(".)").isdecimal() and bool(has_pair)


def _is_leftover(row: Row, *, is_last: bool) -> bool:
    """A row with only its number, or the totals at the foot."""
    label, *rest = row.filled
    if all(cell.lower() in ("na", "nan", "n/a") for cell in rest):
        return number_in(label.rstrip(".)")) is not None
    return is_last and label.lower().rstrip(":") in _TOTALS and None not in map(number_in, rest)


def _is_a_field(cell: str) -> bool:
    is_named = any(name.fullmatch(cell.lower()) for name in (RATING_HEADING, CLASS_HEADING))
    return is_named or cell.upper() in WORD_CLASSES or number_in(cell) is not None


def _headed(headings: list[str], name: re.Pattern[str]) -> list[int]:
    return [place for place, each in enumerate(headings) if name.fullmatch(heading_words(each))]
