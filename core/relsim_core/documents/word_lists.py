"""A list of words sorted into a category, as CSV."""

from collections.abc import Iterable
from pathlib import Path

from relsim_core.documents.tables import inert, save_csv
from relsim_core.symmetric.categories.categorization import LabelledWord

_MEMBER = {True: "yes", False: "no", None: ""}


def write_csv(path: Path, labelled_words: Iterable[LabelledWord]) -> None:
    save_csv(path, [("word", "member", "score", "round", "seed"), *map(_row, labelled_words)])


def _row(each: LabelledWord) -> tuple[object, ...]:
    score = "" if each.score is None else f"{each.score:.6g}"
    return inert(each.word), _MEMBER[each.member], score, each.round, _MEMBER[each.is_seed]
