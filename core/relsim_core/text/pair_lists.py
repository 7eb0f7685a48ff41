"""Lists of word pairs, with or without a rating: `a:b` lines, or columns as in SimLex-999."""

import math
import re
from dataclasses import dataclass
from pathlib import Path

from relsim_core.errors import InputError
from relsim_core.text.files import read_text_or_sheet
from relsim_core.text.lines import Line, LineError, at_line, content_lines, named, raw_lines
from relsim_core.text.notation import (
    SEPARATOR,
    has_words,
    is_pair,
    parse_pair,
    parse_term,
    without_bullet,
)
from relsim_core.text.pairs import Pair
from relsim_core.text.rows import Row, find_delimiter, possible_headers, split_rows, without_titles

_FIRST_HEADING = re.compile(r"(word|term|w) ?[1a]|first( word)?")
_SECOND_HEADING = re.compile(r"(word|term|w) ?[2b]|second( word)?")
_PAIR_HEADING = re.compile(r"(word )?pairs?")
_RATING_HEADING = re.compile(r"sim(lex.*|ilarity)?|score|rating|label|gold|human.*|mean")
_CLASS_HEADING = re.compile(r"pos|part of speech")
_WORD_CLASSES = {"N", "V", "A"}
_TOTALS = {"total", "totals", "sum", "mean", "average"}


@dataclass(frozen=True)
class RatedPair:
    pair: Pair
    rating: float
    part_of_speech: str | None


@dataclass(frozen=True)
class _PairTable:
    headings: list[str]
    """Of the columns besides the pair's."""
    entries: list[tuple[Pair, Row]]
    """Each pair, with the rest of its row."""


def read_pairs(path: str | Path) -> list[Pair]:
    return [pair for pair, _ in _table(*read_text_or_sheet(path)).entries]


def read_rated_pairs(path: str | Path) -> list[RatedPair]:
    """The rating is in the column whose heading says so, or else in the first one of numbers."""
    text, origin = read_text_or_sheet(path)
    table = _table(text, origin)
    cells = table.entries[0][1].cells
    numbers = [n for n, cell in enumerate(cells) if _number(cell) is not None]
    rating = [*_headed(table.headings, _RATING_HEADING), *numbers, len(cells)][0]
    tags = [n for n, cell in enumerate(cells) if cell.upper() in _WORD_CLASSES]
    classes = [*_headed(table.headings, _CLASS_HEADING), *tags]
    rated = []
    with named(origin):
        for pair, row in table.entries:
            if (value := _number(row.cell(rating))) is None:
                raise LineError(row.line, f"{pair} needs a number for its rating.")
            tag = row.cell(classes[0]).upper() if classes else ""
            rated.append(RatedPair(pair, value, tag or None))
    return rated


def _table(text: str, origin: str) -> _PairTable:
    with named(origin):
        rows = _rows([line for line in content_lines(raw_lines(text)) if has_words(line.text)])
        if len(rows) > 1 and _is_total(rows[-1]):
            rows.pop()
        table = _with_header(rows) or _without_header(rows)
    if not table.entries:
        raise InputError(f"There are no pairs in {origin}. Write one a line, as in cup:mug.")
    return table


def _rows(lines: list[Line]) -> list[Row]:
    delimiter = find_delimiter(lines)
    if 2 * sum(delimiter in line.text for line in lines) >= len(lines):
        return list(split_rows(lines, delimiter))
    return [_typed_row(line) for line in lines]


def _typed_row(line: Line) -> Row:
    """Colons or spaces part the cells, where it is certain that the first two are the pair."""
    text = without_bullet(line.text.strip())
    cells = [cell.strip() for cell in text.split(":" if ":" in text else None)]
    if len(cells) > 2 and _is_a_field(cells[2]):
        return Row(line.number, cells)
    return Row(line.number, cells if len(cells) == 2 and ":" not in text else [text])


def _with_header(rows: list[Row]) -> _PairTable | None:
    for place, header in reversed(list(possible_headers(rows))):
        names = [cell.lower().replace("_", " ") for cell in header.cells]
        body = rows[place + 1 :]
        if columns := _pair_columns(names, body[0] if body else header):
            others = [n for n in range(len(names)) if n not in columns]
            return _PairTable([names[n] for n in others], [_entry(row, columns) for row in body])
    return None


def _pair_columns(names: list[str], below: Row) -> list[int]:
    """The column of whole pairs, or the two of words. Empty if these names are no header."""
    words = _headed(names, _FIRST_HEADING)[:1] + _headed(names, _SECOND_HEADING)[:1]
    if len(words) == 2:
        return words
    if whole := [n for n in _headed(names, _PAIR_HEADING) if SEPARATOR.search(below.cell(n))]:
        return whole[:1]
    filled = [n for n, name in enumerate(names) if name]
    is_numbered = bool(words) and names[words[0]] not in ("first", "second")
    is_rated = len(filled) > 2 and _RATING_HEADING.fullmatch(names[filled[2]])
    return filled[:2] if len(filled) > 1 and (is_numbered or is_rated) else []


def _without_header(rows: list[Row]) -> _PairTable:
    usual = len(rows[len(rows) // 2].filled) if rows else 0
    rows = without_titles(
        rows,
        lambda row: len(row.filled) >= max(usual, 2) or bool(SEPARATOR.search(row.filled[0])),
    )
    first = min((row.cells.index(row.filled[0]) for row in rows), default=0)
    if all(_is_numbered(row, first) for row in rows):
        first += 1
    entries = []
    for row in rows:
        is_whole = SEPARATOR.search(row.cell(first)) or len(row.cells) == first + 1
        pair, rest = _entry(row, [first] if is_whole else [first, first + 1])
        if is_whole and any(map(is_pair, rest.cells)):
            raise LineError(row.line, "There are several pairs. Write one a line.")
        entries.append((pair, Row(row.line, rest.cells[first:])))
    return _PairTable([], entries)


def _entry(row: Row, columns: list[int]) -> tuple[Pair, Row]:
    terms = [without_bullet(row.cell(n)) for n in columns]
    with at_line(row.line):
        if any(_number(term) is not None and not term.isdecimal() for term in terms):
            raise InputError("A rating stands where a word should. Give two words first.")
        pair = parse_pair(terms[0]) if len(terms) == 1 else Pair(*map(parse_term, terms))
    return pair, Row(row.line, [cell for n, cell in enumerate(row.cells) if n not in columns])


def _is_numbered(row: Row, column: int) -> bool:
    number, first, second = (row.cell(column + n) for n in range(3))
    has_pair = ":" in first or (second and _number(second) is None)
    return number.rstrip(".)").isdecimal() and bool(has_pair)


def _is_total(row: Row) -> bool:
    label, *rest = row.filled
    return label.lower() in _TOTALS and bool(rest) and None not in map(_number, rest)


def _is_a_field(cell: str) -> bool:
    is_named = any(name.fullmatch(cell.lower()) for name in (_RATING_HEADING, _CLASS_HEADING))
    return is_named or cell.upper() in _WORD_CLASSES or _number(cell) is not None


def _headed(headings: list[str], name: re.Pattern[str]) -> list[int]:
    return [place for place, heading in enumerate(headings) if name.fullmatch(heading)]


def _number(text: str) -> float | None:
    try:
        value = float(text.replace(",", ".").replace("−", "-"))
    except ValueError:
        return None
    return value if math.isfinite(value) else None
