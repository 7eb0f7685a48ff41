"""Which columns of a table hold a gap question, its answer and its section."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from relsim_core.errors import InputError
from relsim_core.text.columns import chosen_columns, column_titles
from relsim_core.text.gaps import PLACES, has_gap
from relsim_core.text.lines import LineError
from relsim_core.text.pairs import choice_letter
from relsim_core.text.rows import Row, possible_headers

_WORD_COLUMNS = tuple(rf"(?:word|term|w)?[ _]?[{letter}{n}]" for n, letter in enumerate("abcd", 1))
_LAYOUTS = (
    _WORD_COLUMNS,
    _WORD_COLUMNS[:-1],
    ("a", r"a[*']|a[ _]?(?:star|prime)", "b", r"b[*']|b[ _]?(?:star|prime)"),
    (r"stem|example|pair[ _]?1", r"query|choice|pair[ _]?2"),
    (r"questions?|analog(?:y|ies)",),
)
"""The names of the columns that hold a question, in each way of spreading it over them."""
_ANSWER_COLUMN = r"(?:answers?|key|solution|targets?|expected|gold|correct)(?:[ _](?:word|answer))?"
_GROUP_COLUMN = r"section|group|(?:sub)?category|relation|type"


@dataclass(frozen=True)
class GapColumns:
    rows: list[Row]
    """Below the header."""
    header: Row | None = None
    words: Sequence[int] = ()
    """Empty if a whole row is the question."""
    answer: int | None = None
    group: int | None = None

    @property
    def titles(self) -> dict[str, str]:
        others = {"the answer": self.answer, "the section": self.group}
        found = {"the question": self.words} | {k: [n] for k, n in others.items() if n is not None}
        return {thing: column_titles(self.header, n) for thing, n in found.items() if n}


def headed_gap_columns(rows: list[Row]) -> GapColumns | None:
    headers = [(place, row) for place, row in possible_headers(rows) if not has_gap(row.text)]
    for layout in _LAYOUTS:
        for place, header in headers:
            found = [n for name in layout if (n := _column(header, name)) is not None]
            if len(found) == len(layout):
                is_alone = len(header.filled) == 1  # Then it may as well be a title.
                key, group = _column(header, _ANSWER_COLUMN), _column(header, _GROUP_COLUMN)
                return GapColumns(rows[place + 1 :], header, [] if is_alone else found, key, group)
    for _, header in headers:
        lacking = [n for n, name in enumerate(_WORD_COLUMNS) if _column(header, name) is None]
        if len(lacking) == 1:  # Or the header would pass for a question.
            raise LineError(header.line, f"The header has no column {choice_letter(lacking[0])}.")
    return None


def chosen_gap_columns(rows: list[Row], chosen: Sequence[str], origin: str) -> GapColumns:
    """Columns chosen by number have a header only if its names are the usual ones."""
    if len(chosen) not in (PLACES, PLACES + 1):
        raise InputError("Choose the columns of A, B, C and the answer, and perhaps the section's.")
    if all(len(row.cells) == 1 for row in rows):
        rows = [Row(row.line, row.text.split()) for row in rows]
    place, columns = chosen_columns(rows, chosen, origin)
    if place is not None:
        table = GapColumns(rows[place + 1 :], rows[place])
    else:
        table = headed_gap_columns(rows) or GapColumns(rows)
    return GapColumns(table.rows, table.header, columns[: PLACES - 1], *columns[PLACES - 1 :])


def _column(header: Row, name: str) -> int | None:
    return next((n for n, cell in enumerate(header.cells) if re.fullmatch(name, cell, re.I)), None)
