"""Telling which column of a table holds the ratings, when several hold numbers."""

import math
import re
from collections.abc import Sequence
from statistics import fmean

from relsim_core.text.rows import Row

_MEAN = r"(?:mean|average|avg|ave|median|gold|consensus|overall|final)"
_RATING = r"(?:sim(?:ilarity|lex|verb)?|related(?:ness)?|(?:score|rating|label|human|judge?ment)s?)"
RATING_HEADING = re.compile(rf"(?:(?:{_MEAN}|{_RATING}) ?)+\d*")
_HEADINGS = (
    re.compile(rf"(?:{_RATING} ?)*{_MEAN}(?: ?{_RATING})*"),
    re.compile(rf"(?:{_RATING} ?)+(?:\d{{3,}})?"),
    re.compile(rf".*\b{_MEAN}\b.*"),
    re.compile(rf".*\b{_RATING}\b.*"),
)
"""From the surest heading of a rating to the weakest."""
_RATER = re.compile(
    r"(?:[a-z]+ ?)?\d{1,2}|.*\b(?:rater|annotator|judge|subject|participant|coder) ?\w+( \w+)?"
)
_OTHER_NUMBERS = re.compile(
    r"|.*\b(?:sd|std|stdev|dev|deviation|var|variance|error|count|n|id|index|no|number|row|item"
    r"|unnamed|freq|frequency|length|time|rt)\b.*"
)
_SAMPLED_ROWS = 200
_ROUNDING = 0.051


def number_in(text: str) -> float | None:
    try:
        value = float(text.replace(",", ".").replace("−", "-"))
    except ValueError:
        return None
    return value if math.isfinite(value) else None


def rating_columns(
    header: Row | None, rows: Sequence[Row], among: Sequence[int]
) -> tuple[list[int], list[int]]:
    """The column of the rating, or those of the raters whose mean it is. Then any other columns
    that might as well have been meant."""
    rows = rows[:_SAMPLED_ROWS]
    names = {n: heading_words(header.cell(n)) if header else "?" for n in among}
    numeric = [n for n in among if _holds_numbers(rows, n)]
    likely = [n for n in numeric if not _OTHER_NUMBERS.fullmatch(names[n])] or numeric
    raters = [n for n in likely if _RATER.fullmatch(names[n])]
    for heading in _HEADINGS:
        if found := [n for n in likely if n not in raters and heading.fullmatch(names[n])]:
            return found[:1], found[1:]
    if means := [n for n in likely if _is_mean(rows, n, [m for m in likely if m != n])]:
        return means[-1:], []
    if len(raters) > 1 and raters == likely:
        return raters, []
    return likely[:1], likely[1:]


def heading_words(heading: str) -> str:
    """“Human (mean)” gives “human mean”."""
    return " ".join(re.findall(r"[^\W_]+", heading.lower()))


def _holds_numbers(rows: Sequence[Row], column: int) -> bool:
    cells = [row.cell(column) for row in rows if row.cell(column)]
    return 2 * sum(number_in(cell) is not None for cell in cells) >= max(len(cells), 1)


def mean_in(row: Row, columns: Sequence[int]) -> float | None:
    """A rater who gave no number is left out."""
    values = [value for n in columns if (value := number_in(row.cell(n))) is not None]
    return fmean(values) if values else None


def _is_mean(rows: Sequence[Row], column: int, others: Sequence[int]) -> bool:
    means = ((number_in(row.cell(column)), mean_in(row, others)) for row in rows)
    return len(others) > 1 and all(
        own is not None and mean is not None and abs(own - mean) < _ROUNDING for own, mean in means
    )
