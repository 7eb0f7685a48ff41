"""A list of words sorted into a category, as CSV."""

import csv
import io
from collections.abc import Iterable
from pathlib import Path

from relsim_core.documents.tables import inert
from relsim_core.storage.atomic import save_whole
from relsim_core.symmetric.categories.categorization import LabelledWord

_MEMBER = {True: "yes", False: "no", None: ""}


def write_csv(path: Path, labelled_words: Iterable[LabelledWord]) -> None:
    text = io.StringIO()
    csv.writer(text).writerows(
        [("word", "member", "score", "round", "seed"), *map(_row, labelled_words)]
    )
    # Without the byte-order mark, Excel misreads accents.
    save_whole(path, text.getvalue().encode("utf-8-sig"))


def _row(each: LabelledWord) -> tuple[object, ...]:
    score = "" if each.score is None else f"{each.score:.6g}"
    return inert(each.word), _MEMBER[each.member], score, each.round, _MEMBER[each.is_seed]
