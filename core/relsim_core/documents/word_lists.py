"""A list of words sorted into a category, as CSV."""

import csv
import io
from collections.abc import Iterable
from pathlib import Path

from relsim_core.documents.tables import inert
from relsim_core.storage.atomic import save_whole
from relsim_core.symmetric.categories.sorting import Standing

_MEMBER = {True: "yes", False: "no", None: ""}


def write_csv(path: Path, standings: Iterable[Standing]) -> None:
    text = io.StringIO()
    csv.writer(text).writerows(
        [("word", "member", "score", "round", "seed"), *map(_row, standings)]
    )
    # Without the byte-order mark, Excel misreads accents.
    save_whole(path, text.getvalue().encode("utf-8-sig"))


def _row(each: Standing) -> tuple[object, ...]:
    score = "" if each.score is None else f"{each.score:.6g}"
    return inert(each.word), _MEMBER[each.member], score, each.round, _MEMBER[each.is_seed]
