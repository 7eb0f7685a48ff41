"""The Bigger Analogy Test Set (Gladkova, Drozd and Matsuoka, 2016): a file for each relation, with
a word and its answers on each line."""

import random
import re
from dataclasses import replace
from itertools import permutations
from pathlib import Path

from relsim_core.errors import InputError
from relsim_core.text.files import TextFile, read_file
from relsim_core.text.gaps import PLACES, GapQuestion, has_gap
from relsim_core.text.lines import LineError, at_line, content_lines, named, raw_lines
from relsim_core.text.notation import SEPARATOR
from relsim_core.text.pairs import Pair
from relsim_core.text.rows import MOST_TITLE_ROWS, Row, find_delimiter, split_rows, without_titles

Rows = list[list[Pair]]
"""A relation: for each first word, its pair with every listed answer, the usual one first."""

_CODES = {f"{kind}{number:02}" for kind in "IDEL" for number in range(1, 11)}
_HEADER = re.compile(r"(word|term|source|question|a) ?1? (word|term|target|answers?|b) ?2?", re.I)
_MAX_LINE_LENGTH = 50_000


def is_bats_name(name: str) -> bool:
    return name[:3] in _CODES


def is_whole_bats(names: list[str]) -> bool:
    return sorted(name[:3] for name in names) == sorted(_CODES)


def is_held_out(name: str) -> bool:
    """The even-numbered E and L relations, which no bundled model was trained on."""
    return is_bats_name(name) and name[0] in "EL" and int(name[1:3]) % 2 == 0


def read_bats(folder: Path, *, held_out: bool) -> dict[str, Rows]:
    """The held-out relations, or all the others."""
    files = sorted(folder.glob("**/*.txt"), key=lambda file: file.name)
    if not (files := [file for file in files if is_bats_name(file.name)]):
        raise InputError(f"{folder} has no BATS files, such as “E02 [country - language].txt”.")
    wanted = (file for file in files if is_held_out(file.name) == held_out)
    return {file.stem: relation_in(read_file(file))[0] for file in wanted}


def is_relation(file: TextFile) -> bool:
    """Whether most of its first lines are two words, as no question is."""
    rows = _rows(TextFile("\n".join(file.text.splitlines()[:100]), file.origin))
    plain = [row for row in rows if not (SEPARATOR.search(row.text) or has_gap(row.text))]
    return 2 * sum(len(row.cells) == 2 for row in plain) > len(rows)


def relation_in(file: TextFile) -> tuple[Rows, list[Row]]:
    """Its pairs, and the titles above them."""
    rows, relation = _rows(file), []
    top = list(enumerate(rows[: MOST_TITLE_ROWS + 1]))
    below_header = [n + 1 for n, row in top if _HEADER.fullmatch(row.text)]
    with named(file.origin):
        start = [*below_header, 0][0] or len(rows) - len(without_titles(rows, _is_entry))
        for row in rows[start:]:
            with at_line(row.line):
                answers = [word for word in row.cell(1).split("/") if word.strip()]
                if len(row.cells) != 2 or not answers:
                    raise LineError(row.line, "Give a word, a tab and its answers: cat  kitten/kit")
                relation.append([Pair(row.cells[0], word) for word in answers])
    return relation, rows[:start]


def all_questions(name: str, rows: Rows) -> list[GapQuestion]:
    """BATS's own protocol: each row with each other, and the last word hidden."""
    asked = [(row[0].cased, tuple(dict.fromkeys(pair.second for pair in row))) for row in rows]
    return [
        GapQuestion.of((*example, pair[0], ""), answers, name)
        for (example, _), (pair, answers) in permutations(asked, 2)
    ]


def draw_questions(name: str, rows: Rows, count: int, seed: int) -> list[GapQuestion]:
    """Two rows at random, with the gap in each place in turn. Any word is right that the relation
    lists with the gap's partner."""
    chance, questions = random.Random(f"{seed} {name}"), []
    listed = [pair.terms for row in rows for pair in row]
    for number in range(count if len(rows) > 1 else 0):
        place = number % PLACES
        asked = GapQuestion.hiding(place, *(row[0] for row in chance.sample(rows, 2)))
        side = place % 2
        answers = dict.fromkeys(pair[side] for pair in listed if pair[1 - side] == asked.kept)
        questions.append(replace(asked, answers=tuple(answers), group=name))
    return questions


def _is_entry(row: Row) -> bool:
    return len(row.cells) == 2


def _rows(file: TextFile) -> list[Row]:
    with named(file.origin):
        lines = content_lines(raw_lines(file.text), _MAX_LINE_LENGTH)
        rows = [Row(row.line, row.filled) for row in split_rows(lines, find_delimiter(lines))]
    if 2 * sum(len(row.cells) > 1 for row in rows) > len(rows):
        return rows
    return [Row(row.line, row.text.split()) for row in rows]
