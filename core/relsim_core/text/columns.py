"""The columns that a user chooses by heading or number, and how a report names columns and rows."""

from collections.abc import Sequence

from relsim_core.errors import InputError
from relsim_core.text.lines import quoted
from relsim_core.text.rows import MOST_TITLE_ROWS, Row


def chosen_columns(
    rows: Sequence[Row], chosen: Sequence[str], origin: str
) -> tuple[int | None, list[int]]:
    """The place of the header among the rows, if a heading was named, and each column's place.

    Numbers count from 1. Among headings, a number may be a heading too, as a rater's is.
    """
    names = [_plain(name) for name in chosen]
    width = max((len(row.cells) for row in rows), default=0)
    numbers = {str(place + 1): place for place in range(width)}
    if len(set(names)) < len(names):
        raise InputError(f"A column is chosen twice in {quoted(','.join(chosen))}.")
    if all(name in numbers for name in names):
        return None, [numbers[name] for name in names]
    top = rows[: MOST_TITLE_ROWS + 1]
    for place, row in enumerate(top):
        headings = {_plain(cell): n for n, cell in reversed(list(enumerate(row.cells)))}
        if all(name in headings or name in numbers for name in names):
            return place, [(numbers | headings)[name] for name in names]
    widest = max(top, key=lambda row: len(row.filled), default=Row(0, []))
    known = {*map(_plain, widest.cells), *numbers}
    missing = next((c for c, name in zip(chosen, names, strict=True) if name not in known), "")
    raise InputError(
        f"{origin} has no column {quoted(missing)}. Give headings, or numbers from 1 to {width}. "
        f"Its first row has {', '.join(map(quoted, widest.filled[:12])) or 'nothing'}."
    )


def column_titles(header: Row | None, columns: Sequence[int]) -> str:
    """“word1” and “word2”, or column 1 and column 2."""
    *others, last = (
        quoted(header.cell(n)) if header and header.cell(n) else f"column {n + 1}" for n in columns
    )
    return f"{', '.join(others)} and {last}" if others else last


def skipped_rows(rows: Sequence[Row], used: Sequence[Row | None]) -> list[str]:
    lines = {row.line for row in used if row}
    return [f"line {row.line} ({quoted(row.text)})" for row in rows if row.line not in lines]


def _plain(name: str) -> str:
    return "".join(name.lower().replace("_", "").split())
