"""Spreadsheets saved as text: one question a row, with or without a header."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass

from relsim_core.errors import InputError
from relsim_core.text.headings import is_heading, is_instruction
from relsim_core.text.labels import LABEL, position, split_labelled
from relsim_core.text.lines import Line, at_line, quoted
from relsim_core.text.notation import (
    has_words,
    is_pair,
    joins_words,
    parse_pair,
    split_stem,
)
from relsim_core.text.pairs import MAX_CHOICES, choice_letter
from relsim_core.text.questions.drafts import QuestionDraft, WrittenChoice
from relsim_core.text.rows import DELIMITERS, split_rows

_LINES_ABOVE_HEADER = 30
_STEM_NAMES = ("stem", "stem pair", "question", "analogy", "prompt", "pair")
_ANSWER_NAME = re.compile(
    r"(correct|right)( answer| choice| option)?|answers?( key)?|ans|key|solution"
)
_GROUP_NAME = re.compile(r"group|prefix|level|category")
_CHOICE_NAME = re.compile(rf"(?:(?:choice|option|answer|pair) ?)?({LABEL})|choice|option")
_REMARK_NAME = re.compile(r"notes?|comments?|explanation|source|relation(ship)?|date|time")


@dataclass(frozen=True)
class QuestionTable:
    lines: list[Line]
    """From the header, or else from the first question."""
    delimiter: str


@dataclass(frozen=True)
class _Columns:
    stem: int
    choices: dict[int, str]
    """The label of each column of choices."""
    answer: int | None = None
    group: int | None = None
    remarks: frozenset[int] = frozenset()
    named: frozenset[int] = frozenset()


def find_table(lines: list[Line]) -> QuestionTable | None:
    """The table, if a header or a row of pairs comes before any other kind of question."""
    pairs_above = 0
    for index, line in enumerate(lines[:_LINES_ABOVE_HEADER]):
        for delimiter in DELIMITERS:
            cells = _cells_alone(line, delimiter)
            # One line above a header may be a title with a colon; more would be a question.
            if (pairs_above < 2 and _header(cells)) or (not pairs_above and _is_row(cells)):
                return QuestionTable(lines[index:], delimiter)
        text = line.text.strip(' "' + DELIMITERS)
        if joins_words(text) and not (is_heading(text) or is_instruction(text)):
            pairs_above += 2 if split_stem(text) else 1
    return None


def read_table(table: QuestionTable) -> Iterator[QuestionDraft]:
    columns = None
    for row in split_rows(table.lines, table.delimiter):
        cells = _cells(row.cells)
        if header := _header(cells):
            columns = header
        elif not _is_caption(cells):
            with at_line(row.line):
                draft = _draft(row.line, cells, columns or _columns_by_content(cells))
            yield draft


def _cells_alone(line: Line, delimiter: str) -> list[str]:
    return _cells(next(csv.reader([line.text], delimiter=delimiter, skipinitialspace=True)))


def _cells(row: list[str]) -> list[str]:
    """The cells, with dashes and the like counted as empty."""
    return [" ".join(c.split()) if has_words(c) and c.strip() != "N/A" else "" for c in row]


def _is_row(cells: list[str]) -> bool:
    pairs = [cell for cell in cells if joins_words(cell)]
    if len(pairs) < 2 or all(map(is_heading, pairs)) or is_instruction(pairs[0]):
        return False
    stem = split_stem(pairs[0])
    labelled = any(split_labelled(pair)[1] for pair in pairs[:2])
    return (
        not labelled
        and not (stem and has_words(stem[1]))
        and is_pair(stem[0] if stem else pairs[0])
    )


def _is_caption(cells: list[str]) -> bool:
    """An empty row, a subtitle or a total."""
    filled = [cell for cell in cells if cell]
    if any(joins_words(cell) and not is_heading(cell) for cell in filled):
        return False
    return len(filled) < 2 or filled[0].lower().startswith("total")


def _header(cells: list[str]) -> _Columns | None:
    names = [" ".join(re.findall(r"[^\W_]+", cell.lower())) for cell in cells]

    def called(name: re.Pattern[str]) -> list[int]:
        return [index for index, written in enumerate(names) if name.fullmatch(written)]

    stems = [names.index(name) for name in _STEM_NAMES if name in names]
    choices = called(_CHOICE_NAME)[:MAX_CHOICES]
    answers = called(_ANSWER_NAME)
    if not (choices and (stems or (answers and choices[1:]))) or any(map(joins_words, cells)):
        return None
    labels = [found[1] for index in choices if (found := _CHOICE_NAME.fullmatch(names[index]))]
    # Unless they count from A or from 1, the names say nothing about what an answer means.
    if not all(labels) or sorted(map(position, labels)) != list(range(len(labels))):
        labels = [choice_letter(index) for index in range(len(labels))]
    return _Columns(
        stem=stems[0] if stems else choices[0] - 1,
        choices=dict(zip(choices, labels, strict=True)),
        answer=next(iter(answers), None),
        group=next(iter(called(_GROUP_NAME)), None),
        remarks=frozenset(called(_REMARK_NAME)),
        named=frozenset(index for index, name in enumerate(names) if name),
    )


def _columns_by_content(cells: list[str]) -> _Columns:
    """Without a header: perhaps a number, the stem, the choices, and perhaps the answer."""
    filled = [index for index, cell in enumerate(cells) if cell]
    if len(filled) > 1 and re.fullmatch(r"[qQ]?[0-9]+[.)]?", cells[filled[0]]):
        filled.pop(0)
    last, answer = cells[filled[-1]], None
    repeats = is_pair(last) and parse_pair(last) in [
        parse_pair(cells[index]) for index in filled[1:-1] if is_pair(cells[index])
    ]
    if len(filled) > 2 and (repeats or not joins_words(last)):
        answer = filled.pop()
    choices = range(filled[0] + 1, filled[-1] + 1)
    if len(choices) > MAX_CHOICES:
        raise InputError(f"The row has more than {MAX_CHOICES} choices.")
    return _Columns(filled[0], {i: choice_letter(n) for n, i in enumerate(choices)}, answer)


def _draft(line: int, cells: list[str], columns: _Columns) -> QuestionDraft:
    row: dict[int | None, str] = {index: cell for index, cell in enumerate(cells) if cell}
    written = row.pop(columns.stem, "")
    if not written:
        raise InputError("The row has no stem.")
    stem, rest = split_stem(written) or (written, "")
    draft = QuestionDraft(line, parse_pair(stem), row.pop(columns.group, None))
    if has_words(draft.take_half_pair(rest)):
        raise InputError(f"{quoted(written)} is more than a stem. Give each choice its own cell.")
    for index, label in columns.choices.items():
        if text := row.pop(index, ""):
            before, labelled = split_labelled(text)
            own_label = not before and [choice.label for choice in labelled] == [label.lower()]
            draft.add_choice(WrittenChoice(line, labelled[0].text if own_label else text, label))
    draft.set_answer(WrittenChoice(line, row.pop(columns.answer, "")))
    for index, cell in enumerate(cells):
        unnamed = index > columns.stem and index not in columns.named
        if index in row and index not in columns.remarks and (unnamed or is_pair(cell)):
            raise InputError(f"{quoted(cell)} is in no column of choices or answers.")
    return draft
