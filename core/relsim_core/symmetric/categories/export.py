"""A sorted list as CSV."""

import csv
from collections.abc import Iterable
from pathlib import Path

from relsim_core.errors import InputError
from relsim_core.symmetric.categories.sorting import Standing

_FORMULA_STARTS = ("=", "+", "-", "@")
_MEMBER = {True: "yes", False: "no", None: ""}


def write_csv(path: Path, standings: Iterable[Standing]) -> None:
    try:
        # Without the byte-order mark, Excel misreads accents.
        with path.open("w", encoding="utf-8-sig", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(("word", "member", "score", "round", "seed"))
            writer.writerows(map(_row, standings))
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}.") from error


def _row(standing: Standing) -> tuple[object, ...]:
    # After an apostrophe, a spreadsheet takes a cell for text instead of running it.
    word = "'" * standing.word.startswith(_FORMULA_STARTS) + standing.word
    score = "" if standing.score is None else f"{standing.score:.6g}"
    return word, _MEMBER[standing.member], score, standing.round, _MEMBER[standing.is_seed]
