"""Tables of the categories to which words belong: a column for each category, or a row for each
member, as in `animal,dog`."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from relsim_core.errors import InputError
from relsim_core.text.columns import chosen_columns, column_titles, skipped_rows
from relsim_core.text.file_reports import counted
from relsim_core.text.files import TextFile, read_file
from relsim_core.text.lines import LineError, named, quoted
from relsim_core.text.rows import Row, possible_headers, without_titles
from relsim_core.text.word_lists import check_size, list_rows, listed_term, word_heading

MAX_COLUMNS = 1_000
_MARKS = dict.fromkeys(("x", "y", "yes", "true"), True) | dict.fromkeys(
    ("", "-", "n", "no", "false"), False
)
_SENSE_DIGIT = re.compile(r"(?<=[^\W\d]{2})\d$")
_CATEGORY_HEADING = re.compile(r"(categor(y|ies)|class|label|group|type|kind)([ _]name)?", re.I)
_MEMBER_HEADING = re.compile(r"(word|term|noun|member|exemplar|item|concept|response)s?", re.I)


@dataclass(frozen=True)
class CategoryTable:
    words: tuple[str, ...]
    members: dict[str, frozenset[str]]
    """By category."""


@dataclass(frozen=True)
class _CategoryColumns:
    header: Row | None
    body: list[Row]
    word: int
    category: int | None = None
    """None when each category has a column of marks."""


def read_category_table(path: str | Path, columns: Sequence[str] = ()) -> CategoryTable:
    """`columns` chooses that of the words, and that of their categories if it has one.

    Columns of other things are passed over, and so is a row without a word, such as THINGS's
    totals. A word listed twice, or once a sense (`bow1`, `bow2`), belongs wherever one of its rows
    does.
    """
    file = read_file(path)
    with named(file.origin):
        rows = list_rows(file.text)
        layout = _chosen(rows, columns, file) if columns else _by_member(rows) or _by_marks(rows)
        body = [row for row in layout.body if row.cell(layout.word)]
        if body and body[-1].filled[0].lower() in ("total", "totals", "sum"):
            body.pop()
        check_size(len({row.cell(layout.word) for row in body}), file.origin)
        words = [_SENSE_DIGIT.sub("", listed_term(row.cell(layout.word), row.line)) for row in body]
        members = _members(layout, body, words)
    if not members:
        raise InputError(
            f"There are no categories in {file.origin}. Write rows such as animal,dog; or a "
            "heading row, a column of words, and a column for each category with 1 beside its "
            "members."
        )
    table = CategoryTable(tuple(dict.fromkeys(words)), members)
    titles, form = {"the words": column_titles(layout.header, [layout.word])}, "a table of marks"
    if layout.category is not None:
        titles["their categories"] = column_titles(layout.header, [layout.category])
        form = "one member a row"
    kinds = "1 category" if len(members) == 1 else f"{len(members):,} categories"
    found = f"{counted(len(table.words), 'word')} in {kinds}"
    file.report(found, form, titles, skipped_rows(rows, [layout.header, *body]))
    return table


def _chosen(rows: list[Row], chosen: Sequence[str], file: TextFile) -> _CategoryColumns:
    if len(chosen) > 2:
        raise InputError("Choose the column of the words, and perhaps that of their categories.")
    place, columns = chosen_columns(rows, chosen, file.origin)
    if place is not None:
        return _CategoryColumns(rows[place], rows[place + 1 :], *columns)
    found = _by_marks(rows) if len(columns) == 1 else _by_member(rows)
    return (
        _CategoryColumns(found.header, found.body, *columns)
        if found
        else _CategoryColumns(None, rows, *columns)
    )


def _by_member(rows: list[Row]) -> _CategoryColumns | None:
    for place, header in possible_headers(rows[:-1]):
        body, cells = rows[place + 1 :], list(enumerate(header.cells))
        named_so = [n for n, cell in cells if _CATEGORY_HEADING.fullmatch(cell)]
        if kinds := [n for n in named_so if _holds_names(body, n)]:
            others = [n for n, _ in cells if n not in kinds and _holds_names(body, n)]
            words = [n for n in others if _MEMBER_HEADING.fullmatch(header.cell(n))] or others
            if words:
                return _CategoryColumns(header, body, words[0], kinds[0])
    body = without_titles(rows, lambda row: len(row.filled) == 2)
    columns = sorted({n for row in body for n, cell in enumerate(row.cells) if cell})
    if len(columns) != 2 or word_heading(rows) or not all(_holds_names(body, n) for n in columns):
        return None
    # Each category has several words, so it is the column that repeats.
    (few, category), (many, word) = sorted((len({r.cell(n) for r in body}), n) for n in columns)
    return _CategoryColumns(None, body, word, category) if few < many else None


def _by_marks(rows: list[Row]) -> _CategoryColumns:
    wide = [number for number, row in enumerate(rows) if len(row.filled) > 1]
    start, word = word_heading(rows) or (wide[0] if wide else len(rows), 0)
    return _CategoryColumns(rows[start] if start < len(rows) else None, rows[start + 1 :], word)


def _holds_names(body: list[Row], column: int) -> bool:
    cells = [row.cell(column) for row in body if row.cell(column)]
    return 2 * sum(_mark(c) is None and any(map(str.isalpha, c)) for c in cells) > len(cells)


def _members(
    layout: _CategoryColumns, body: list[Row], words: list[str]
) -> dict[str, frozenset[str]]:
    members: defaultdict[str, set[str]] = defaultdict(set)
    if layout.category is not None:
        for word, row in zip(words, body, strict=True):
            if name := _name(row.cell(layout.category)).rstrip("."):
                members[name].add(word)
    elif layout.header and body:
        if len(layout.header.cells) > MAX_COLUMNS:
            raise LineError(layout.header.line, f"It passes the limit of {MAX_COLUMNS:,} columns.")
        for column, name in enumerate(map(_name, layout.header.cells)):
            if name and column != layout.word and (marks := _marks(body, column, name)):
                members[name] |= {word for word, mark in zip(words, marks, strict=True) if mark}
    return {name: frozenset(found) for name, found in members.items()}


def _name(category: str) -> str:
    return " ".join(category.lower().split())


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
