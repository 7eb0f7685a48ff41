"""Lists of words: on lines, between commas, or in a column of a table."""

import re
from pathlib import Path

from relsim_core.errors import InputError
from relsim_core.text.columns import column_titles, skipped_rows
from relsim_core.text.file_reports import counted
from relsim_core.text.files import TextFile, read_file
from relsim_core.text.lines import at_line, content_lines, named, raw_lines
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
MAX_LIST_LINE_LENGTH = 200_000
"""A whole list may be on one line."""
_MOST_WORDS_A_TERM = 5
_WORD_HEADINGS = frozenset({"word", "words", "term", "terms", "noun", "nouns"})


def read_words(path: str | Path) -> list[str]:
    if not (words := _words(file := read_file(path))):
        raise InputError(f"There are no words in {file.origin}.")
    return words


def parse_words(text: str, origin: str) -> list[str]:
    return _words(TextFile(text, origin))


def _words(file: TextFile) -> list[str]:
    """Words on lines of their own or between commas, semicolons or tabs; or the column
    that is headed “word”. Repeats are kept."""
    with named(file.origin):
        rows, header, titles = list_rows(file.text), None, {}
        if heading := word_heading(rows):
            start, column = heading
            header, body = rows[start], [row for row in rows[start + 1 :] if row.cell(column)]
            titles["the words"] = column_titles(header, [column])
            cells = [(row.line, row.cell(column)) for row in body]
        else:
            body = _below_titles(rows)
            cells = [
                (row.line, part)
                for row in body
                for part in re.split(f"[{DELIMITERS}\n]", "\n".join(row.filled))
            ]
        cells = [(line, cell) for line, cell in cells if cell.strip()]
        check_size(len(cells), file.origin)
        words = [listed_term(cell, line) for line, cell in cells]
    if words:
        form, skipped = "a table" if header else "a list", skipped_rows(rows, [header, *body])
        file.report(counted(len(words), "word"), form, titles, skipped)
    return words


def list_rows(text: str) -> list[Row]:
    lines = content_lines(raw_lines(text), MAX_LIST_LINE_LENGTH)
    return list(split_rows(lines, find_delimiter(lines)))


def word_heading(rows: list[Row]) -> tuple[int, int] | None:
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


def listed_term(cell: str, line: int) -> str:
    with at_line(line):
        term = clean_term(without_bullet(cell.strip()).strip('"“”*'))
        if term.count(" ") >= _MOST_WORDS_A_TERM:
            raise InputError(f"“{term}” is too long for one term. Put commas between words.")
        if not any(map(str.isalpha, term)):
            raise InputError(f"“{term}” is not a word. In a table, head the words’ column “word”.")
    return term


def check_size(words: int, origin: str) -> None:
    if words > MAX_WORDS:
        raise InputError(f"There are {words:,} words in {origin}; the limit is {MAX_WORDS:,}.")
