"""Lists of word pairs, with or without a rating: `a:b` lines, or columns as in SimLex-999."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from relsim_core.errors import InputError
from relsim_core.text.columns import column_titles
from relsim_core.text.file_reports import counted
from relsim_core.text.files import read_file
from relsim_core.text.lines import LineError, named
from relsim_core.text.pair_tables import CLASS_HEADING, WORD_CLASSES, PairTable, pair_table
from relsim_core.text.pairs import Pair
from relsim_core.text.rating_columns import mean_in, rating_columns

_TAGGED = re.compile(
    r"(.+?)[-_/.#|+ ](n|v|j|a|s|r|noun|propn|verb|adj|adv|nnp?s?|vb[dgnpz]?|jj[rs]?|rb)"
    r"(?:[.#]\d+)?",
    re.I,
)
"""MEN's `car-n`, a tagger's `car_NOUN` or `car/NN`, and WordNet's `car.n.01`."""
_CLASS_OF_TAG = {"J": "A", "S": "A", "P": "N"}
_TAGS_NOTE = "A part-of-speech tag, as in car-n, was taken off every word."


@dataclass(frozen=True)
class RatedPair:
    pair: Pair
    rating: float
    part_of_speech: str | None
    tagged: Pair | None = None
    """The pair as the file has it, if its words have tags."""


@dataclass(frozen=True)
class Ratings:
    pairs: list[RatedPair]
    columns: dict[str, str]
    """Where the words and the rating were found."""


def read_pairs(path: str | Path) -> list[Pair]:
    file = read_file(path)
    table = pair_table(file)
    untagged = _untagged(table.pairs)
    found, notes = counted(len(table.pairs), "pair"), [_TAGS_NOTE] if untagged else []
    file.report(found, table.form, table.titles, table.skipped, notes)
    return [pair for pair, _ in untagged] or table.pairs


def read_rated_pairs(path: str | Path) -> list[RatedPair]:
    return read_ratings(path).pairs


def read_ratings(path: str | Path, columns: Sequence[str] = ()) -> Ratings:
    """`columns` chooses the rating's, or those of the two words and then of the rating. Several
    columns of ratings are averaged."""
    file = read_file(path)
    table = pair_table(file, columns)
    rating, rivals = table.chosen, list[int]()
    if not rating:
        rating, rivals = rating_columns(table.header, table.rows, table.other_columns)
    untagged, classes, rated = _untagged(table.pairs), _classes(table), []
    with named(file.origin):
        for place, (pair, row) in enumerate(zip(table.pairs, table.rows, strict=True)):
            if (value := mean_in(row, rating)) is None:
                raise LineError(row.line, f"{pair} needs a number for its rating.")
            bare, tag = untagged[place] if untagged else (pair, None)
            rated.append(RatedPair(bare, value, classes[place] or tag, pair if untagged else None))
    source = ("the mean of " if len(rating) > 1 else "") + column_titles(table.header, rating)
    titles, notes = table.titles | {"the rating": source}, [_TAGS_NOTE] if untagged else []
    if rivals:
        others = column_titles(table.header, rivals)
        notes.append(f"There are numbers in {others} too; choose the rating with --columns.")
    file.report(counted(len(rated), "rated pair"), table.form, titles, table.skipped, notes)
    return Ratings(rated, titles)


def _classes(table: PairTable) -> list[str]:
    """Each pair's part of speech, where a column has it."""
    header, among = table.header, table.other_columns
    headed = [n for n in among if header and CLASS_HEADING.fullmatch(header.cell(n).lower())]
    found = headed or [n for n in among if table.rows[0].cell(n).upper() in WORD_CLASSES]
    return [row.cell(found[0]).upper() if found else "" for row in table.rows]


def _untagged(pairs: Sequence[Pair]) -> list[tuple[Pair, str | None]]:
    """Each pair without its tags, and the class that its words share. Empty unless every word has
    a tag, since `vitamin-a` alone is a word."""
    untagged = []
    for pair in pairs:
        first, second = map(_TAGGED.fullmatch, pair.cased)
        if not (first and second):
            return []
        one, other = (_word_class(each[2].upper()) for each in (first, second))
        try:
            untagged.append((Pair(first[1], second[1]), one if one == other else None))
        except InputError:
            return []
    return untagged


def _word_class(tag: str) -> str:
    return "R" if tag == "ADV" else _CLASS_OF_TAG.get(tag[0], tag[0])
