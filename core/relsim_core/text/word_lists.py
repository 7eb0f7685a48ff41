"""Lists of words, and tables that mark the categories to which each word belongs."""

import re
from dataclasses import dataclass
from pathlib import Path

from relsim_core.errors import InputError
from relsim_core.text.files import read_text_or_sheet
from relsim_core.text.lines import LineError, at_line, content_lines, named, quoted, raw_lines
from relsim_core.text.notation import without_bullet
from relsim_core.text.pairs import clean_term
from relsim_core.text.rows import (
    DELIMITERS,
    Row,
    find_delimiter,
    possible_headers,
    split_rows,
    without_titles,
)

MAX_WORDS = 10_000
MAX_COLUMNS = 1_000
MAX_LIST_LINE_LENGTH = 200_000
"""A whole list may be on one line."""
_MOST_WORDS_A_TERM = 5
_WORD_HEADINGS = frozenset({"word", "words", "term", "terms", "noun", "nouns"})
_MARKS = dict.fromkeys(("x", "y", "yes", "true"), True) | dict.fromkeys(
    ("", "-", "n", "no", "false"), False
)
_SENSE_DIGIT = re.compile(r"(?<=[^\W\d]{2})\d$")


@dataclass(frozen=True)
class CategoryTable:
    words: tuple[str, ...]
    members: dict[str, frozenset[str]]
    """By category."""


def read_words(path: str | Path) -> list[str]:
    text, origin = read_text_or_sheet(path)
    if not (words := parse_words(text, origin)):
        raise InputError(f"There are no words in {origin}.")
    return words


def parse_words(text: str, origin: str) -> list[str]:
    """Words on lines of their own or between commas, semicolons or tabs; or the column
    that is headed “word”. Repeats are kept."""
    with named(origin):
        rows = _rows(text)
        if heading := _word_heading(rows):
            start, column = heading
            cells = [(row.line, row.cell(column)) for row in rows[start + 1 :]]
        else:
            cells = [
                (row.line, part)
                for row in _below_titles(rows)
                for part in re.split(f"[{DELIMITERS}\n]", "\n".join(row.filled))
            ]
        cells = [(line, cell) for line, cell in cells if cell.strip()]
        _check_size(len(cells), origin)
        return [_term(cell, line) for line, cell in cells]


def read_category_table(path: str | Path) -> CategoryTable:
    """A heading row, then a word a row, with a mark under each of its categories. Columns of
    other things are passed over, and so is a row without a word, such as THINGS's totals. A word
    listed twice, or once a sense (`bow1`, `bow2`), belongs wherever one of its rows does."""
    text, origin = read_text_or_sheet(path)
    members: dict[str, frozenset[str]] = {}
    with named(origin):
        rows = _rows(text)
        wide = [number for number, row in enumerate(rows) if len(row.filled) > 1]
        start, word_column = _word_heading(rows) or (wide[0] if wide else len(rows), 0)
        body = [row for row in rows[start + 1 :] if row.cell(word_column)]
        if body and body[-1].cell(word_column).lower() in ("total", "totals", "sum"):
            body.pop()
        _check_size(len(body), origin)
        words = [_SENSE_DIGIT.sub("", _term(row.cell(word_column), row.line)) for row in body]
        headings = rows[start].cells if body else []
        if len(headings) > MAX_COLUMNS:
            raise LineError(rows[start].line, f"It passes the limit of {MAX_COLUMNS:,} columns.")
        for column, heading in enumerate(headings):
            name = " ".join(heading.lower().split())
            if name and column != word_column and (marks := _marks(body, column, name)):
                marked = {word for word, mark in zip(words, marks, strict=True) if mark}
                members[name] = members.get(name, frozenset()) | marked
    if not members:
        raise InputError(
            f"There are no categories in {origin}. It needs a heading row, a column of words, and "
            "a column for each category with 1 beside its members."
        )
    return CategoryTable(tuple(dict.fromkeys(words)), members)


def _rows(text: str) -> list[Row]:
    lines = content_lines(raw_lines(text), MAX_LIST_LINE_LENGTH)
    return list(split_rows(lines, find_delimiter(lines)))


def _word_heading(rows: list[Row]) -> tuple[int, int] | None:
    """The row and column of a “word” that heads a table of several columns."""
    for place, row in possible_headers(rows[:-1]):
        found = [n for n, cell in enumerate(row.cells) if cell.lower() in _WORD_HEADINGS]
        if found and len(row.filled) > 1:
            return place, found[0]
    return None


def _below_titles(rows: list[Row]) -> list[Row]:
    """In a single column, “word” is a heading only on top, or with a capital that the next word
    lacks."""
    for place, row in possible_headers(rows[:-1]):
        stands_out = row.text[0].isupper() and not rows[place + 1].text[0].isupper()
        if row.text.lower() in ("word", "words") and (place == 0 or stands_out):
            return rows[place + 1 :]
    rows = without_titles(rows, lambda _: True)
    return rows[1:] if len(rows) > 1 and rows[0].text.lower() == "word" else rows


def _term(cell: str, line: int) -> str:
    with at_line(line):
        term = clean_term(without_bullet(cell.strip()).strip('"“”*'))
        if term.count(" ") >= _MOST_WORDS_A_TERM:
            raise InputError(f"“{term}” is too long for one term. Put commas between words.")
        if not any(map(str.isalpha, term)):
            raise InputError(f"“{term}” is not a word. In a table, head the words’ column “word”.")
    return term


def _marks(body: list[Row], column: int, name: str) -> list[bool] | None:
    """None for a column that holds something else, such as definitions."""
    marks = [_mark(row.cell(column)) for row in body]
    odd = [row for row, mark in zip(body, marks, strict=True) if mark is None]
    filled = sum(bool(row.cell(column)) for row in body)
    if not filled or len(odd) > filled / 2:
        return None
    if odd:
        raise LineError(
            odd[0].line,
            f"{quoted(odd[0].cell(column))} under “{name}” is not a mark. "
            "Use 1 for a member, and 0 or nothing for any other word.",
        )
    return list(map(bool, marks))


def _mark(cell: str) -> bool | None:
    try:
        return {0.0: False, 1.0: True}.get(float(cell.replace(",", ".")))
    except ValueError:
        return _MARKS.get(cell.lower())


def _check_size(words: int, origin: str) -> None:
    if words > MAX_WORDS:
        raise InputError(f"There are {words:,} words in {origin}; the limit is {MAX_WORDS:,}.")
