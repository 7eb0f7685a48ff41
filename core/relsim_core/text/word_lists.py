"""Lists of words, and tables that mark the categories to which each word belongs."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from relsim_core.errors import InputError
from relsim_core.text.files import read_text
from relsim_core.text.pairs import clean_term

MAX_WORDS = 10_000
_MOST_WORDS_A_TERM = 5
_DELIMITERS = "\t;,|"
_WORD_HEADINGS = frozenset({"word", "words", "term", "terms", "noun", "nouns"})
_MARKS = dict.fromkeys(("x", "y", "yes", "true"), True) | dict.fromkeys(
    ("", "-", "n", "no", "false"), False
)
_BULLET = re.compile(r"^(?:[-*•–]|\d+[.)])\s+")
_SENSE_DIGIT = re.compile(r"(?<=[^\W\d]{2})\d$")
_NOT_DATA = re.compile(r"\s*(#|```|sep=.\s*$)")


@dataclass(frozen=True)
class CategoryTable:
    words: tuple[str, ...]
    members: dict[str, frozenset[str]]
    """By category."""


@dataclass(frozen=True)
class _Row:
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def read_words(path: Path) -> list[str]:
    words = parse_words(read_text(path), str(path))
    if not words:
        raise InputError(f"There are no words in {path}.")
    return words


def parse_words(text: str, origin: str) -> list[str]:
    """Words on lines of their own or between commas, semicolons or tabs; or the column
    that is headed “word”. Repeats are kept."""
    rows = list(_rows(text, origin, strict=False))
    if heading := _word_heading(rows):
        start, column = heading
        cells = [(row.line, row.cell(column)) for row in rows[start + 1 :]]
    else:
        if len(rows) > 1 and rows[0].cells[0].lower() == "word" and not any(rows[0].cells[1:]):
            del rows[0]
        cells = [
            (row.line, part)
            for row in rows
            for cell in row.cells
            for part in re.split(f"[{_DELIMITERS}\n]", cell)
        ]
    words = [_term(cell, line, origin) for line, cell in cells if cell.strip()]
    _check_size(len(words), origin)
    return words


def read_category_table(path: Path) -> CategoryTable:
    """A heading row, then a word a row, with a mark under each of its categories. Columns of
    other things are passed over, and so is a row without a word, such as THINGS's totals. A word
    listed twice, or once a sense (`bow1`, `bow2`), belongs wherever one of its rows does."""
    text, origin = read_text(path), str(path)
    rows = list(_rows(text, origin, strict=True))
    wide = [number for number, row in enumerate(rows) if sum(map(bool, row.cells)) > 1]
    start, word_column = _word_heading(rows) or (wide[0] if wide else len(rows), 0)
    body = [row for row in rows[start + 1 :] if row.cell(word_column)]
    if body and body[-1].cell(word_column).lower() in ("total", "totals", "sum"):
        body.pop()
    words = [_SENSE_DIGIT.sub("", _term(row.cell(word_column), row.line, origin)) for row in body]
    _check_size(len(set(words)), origin)
    members: dict[str, frozenset[str]] = {}
    for column, heading in enumerate(rows[start].cells if body else ()):
        name = " ".join(heading.lower().split())
        if name and column != word_column and (marks := _marks(body, column, name, origin)):
            marked = {word for word, mark in zip(words, marks, strict=True) if mark}
            members[name] = members.get(name, frozenset()) | marked
    if not members:
        raise InputError(
            f"There are no categories in {path}. It needs a heading row, a column of words, and "
            "a column for each category with 1 beside its members."
        )
    return CategoryTable(tuple(dict.fromkeys(words)), members)


def _delimiter(text: str) -> str:
    """The one that the most lines hold."""
    lines = text.splitlines()
    return max(_DELIMITERS, key=lambda mark: sum(mark in line for line in lines))


def _rows(text: str, origin: str, strict: bool) -> Iterator[_Row]:
    lines = ("" if _NOT_DATA.match(line) else line + "\n" for line in text.splitlines())
    reader = csv.reader(lines, delimiter=_delimiter(text), skipinitialspace=True, strict=strict)
    try:
        for cells in reader:
            if any(stripped := [cell.strip() for cell in cells]):
                yield _Row(reader.line_num, stripped)
    except csv.Error:
        raise InputError(
            f"In {origin}, by line {reader.line_num}: a quotation mark is out of place, "
            "or a cell is far too long."
        ) from None


def _word_heading(rows: list[_Row]) -> tuple[int, int] | None:
    """The row and column of a “word” that heads the first row of several cells."""
    for number, row in enumerate(rows[:-1]):
        if sum(map(bool, row.cells)) > 1:
            found = [n for n, cell in enumerate(row.cells) if cell.lower() in _WORD_HEADINGS]
            return (number, found[0]) if found else None
    return None


def _term(cell: str, line: int, origin: str) -> str:
    try:
        term = clean_term(_BULLET.sub("", cell.strip()).strip('"“”'))
        if term.count(" ") >= _MOST_WORDS_A_TERM:
            raise InputError(f"“{term}” is too long for one term. Put commas between words.")
        if not any(map(str.isalpha, term)):
            raise InputError(f"“{term}” is not a word. In a table, head the words’ column “word”.")
    except InputError as error:
        raise InputError(f"In {origin}, line {line}: {error}") from None
    return term


def _marks(body: list[_Row], column: int, name: str, origin: str) -> list[bool] | None:
    """None for a column that holds something else, such as definitions."""
    marks = [_mark(row.cell(column)) for row in body]
    odd = [row for row, mark in zip(body, marks, strict=True) if mark is None]
    filled = sum(bool(row.cell(column)) for row in body)
    if not filled or len(odd) > filled / 2:
        return None
    if odd:
        raise InputError(
            f"In {origin}, line {odd[0].line}: “{odd[0].cell(column)[:30]}” under “{name}” is "
            "not a mark. Use 1 for a member, and 0 or nothing for any other word."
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
