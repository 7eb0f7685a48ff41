"""Lists of word pairs, with or without a rating: `a:b` lines, or columns as in SimLex-999."""

import csv
import math
import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from relsim_core.errors import InputError
from relsim_core.text.files import read_text
from relsim_core.text.pairs import Pair
from relsim_core.text.questions import parse_pair

_SEPARATORS = ("\t", ";", ",", "|", ":", " ")
_FIRST_HEADING = re.compile(r"(word|term|w) ?[1a]|first( word)?|(word )?pairs?")
_SECOND_HEADING = re.compile(r"(word|term|w) ?[2b]|second( word)?")
_RATING_HEADING = re.compile(r"sim(lex.*|ilarity)?|score|rating|label|gold|human.*|mean")
_CLASS_HEADING = re.compile(r"pos|part of speech")
_WORD_CLASSES = {"N", "V", "A"}
_MOST_TITLE_LINES = 5

_Row = tuple[int, list[str]]


@dataclass(frozen=True)
class RatedPair:
    pair: Pair
    rating: float
    part_of_speech: str | None


def read_pairs(path: Path) -> list[Pair]:
    return [pair for _, pair, _ in _table(path)[1]]


def read_rated_pairs(path: Path) -> list[RatedPair]:
    """The rating is in the column whose heading says so, or else in the first one of numbers."""
    headings, rows = _table(path)
    cells = rows[0][2]
    numbers = [n for n, cell in enumerate(cells) if _number(cell) is not None]
    rating = [*_headed(headings, _RATING_HEADING), *numbers, len(cells)][0]
    tags = [n for n, cell in enumerate(cells) if cell.upper() in _WORD_CLASSES]
    classes = [*_headed(headings, _CLASS_HEADING), *tags][:1]
    rated = []
    for line, pair, cells in rows:
        value = _number(cells[rating]) if rating < len(cells) else None
        if value is None:
            raise InputError(f"In {path}, line {line}: {pair} needs a number for its rating.")
        tag = next((cells[n].upper() for n in classes if n < len(cells)), "")
        rated.append(RatedPair(pair, value, tag or None))
    return rated


def _table(path: Path) -> tuple[list[str], list[tuple[int, Pair, list[str]]]]:
    """The headings after the pair's, and each row's line, pair and further cells."""
    rows = _rows(path)
    headings: list[str] = []
    for place, (_, cells) in enumerate(rows[: _MOST_TITLE_LINES + 1]):
        names = [cell.lower().replace("_", " ") for cell in cells]
        words = _headed(names, _FIRST_HEADING)[:1] + _headed(names, _SECOND_HEADING)[:1]
        if len(words) == 2 and words != [0, 1]:
            order = words + [n for n in range(len(names)) if n not in words]
            headings = [names[n] for n in order[2:]]
            padded = [(line, row + [""] * len(names)) for line, row in rows[place + 1 :]]
            rows = [(line, [row[n] for n in order]) for line, row in padded]
            break
        if _FIRST_HEADING.fullmatch(names[0]) and (len(names) > 1 or "pair" in names[0]):
            headings, rows = names[1 if "pair" in names[0] else 2 :], rows[place + 1 :]
            break
    else:
        usual = Counter(len(cells) for _, cells in rows).most_common(1)
        # A first line of another shape, with a wider or an empty line under it, is a title.
        if len(rows) > 1 and len(rows[0][1]) != usual[0][0] and ":" not in rows[0][1][0]:
            is_apart = rows[1][0] > rows[0][0] + 1
            rows = rows[1:] if is_apart or len(rows[0][1]) == 1 else rows
    table = []
    for line, cells in rows:
        try:
            if ":" in cells[0] or len(cells) == 1:
                table.append((line, parse_pair(cells[0]), cells[1:]))
            elif any(_number(cell) is not None and not cell.isdecimal() for cell in cells[:2]):
                raise InputError("A rating stands where a word should. Give two words first.")
            else:
                table.append((line, Pair(cells[0], cells[1]), cells[2:]))
        except InputError as error:
            raise InputError(f"In {path}, line {line}: {error}") from None
    if not table:
        raise InputError(f"There are no pairs in {path}. Write one a line, as in cup:mug.")
    return headings, table


def _rows(path: Path) -> list[_Row]:
    lines = [
        (number, line.replace("\xa0", " ").strip(" "))
        for number, line in enumerate(read_text(path).splitlines(), start=1)
        if any(map(str.isalnum, line)) and not line.lstrip(' "').startswith(("#", "sep="))
    ]
    shares = {mark: sum(mark in line for _, line in lines) for mark in _SEPARATORS}
    separator = next((mark for mark in _SEPARATORS if 2 * shares[mark] >= len(lines)), ":")
    rows = []
    for number, line in lines:
        try:
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
        except csv.Error as error:
            raise InputError(f"In {path}, line {number}: {error}.") from None
        cells = [cell.strip() for cell in cells]
        if separator == " " and len(cells) > 2 and not _is_a_field(cells[2]):
            cells = [line]  # A title, or a phrase that needs a colon to show where it ends.
        filled = [place for place, cell in enumerate(cells) if cell]
        rows.append((number, cells[filled[0] : filled[-1] + 1]))
    return rows


def _is_a_field(cell: str) -> bool:
    named = any(name.fullmatch(cell.lower()) for name in (_RATING_HEADING, _CLASS_HEADING))
    return named or not cell or cell.upper() in _WORD_CLASSES or _number(cell) is not None


def _headed(headings: list[str], name: re.Pattern[str]) -> list[int]:
    return [place for place, heading in enumerate(headings) if name.fullmatch(heading)]


def _number(text: str) -> float | None:
    try:
        value = float(unicodedata.normalize("NFKC", text).replace(",", ".").replace("−", "-"))
    except ValueError:
        return None
    return value if math.isfinite(value) else None
