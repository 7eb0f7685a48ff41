"""Spreadsheets saved as text: one question a row, with or without a header."""

import csv
from dataclasses import dataclass

from relsim_core.errors import InputError
from relsim_core.text.headings import is_heading, is_instruction
from relsim_core.text.labels import Labelled, split_labelled
from relsim_core.text.lines import Line, at_line, quoted
from relsim_core.text.notation import (
    has_words,
    is_pair,
    joins_words,
    split_stem,
)
from relsim_core.text.questions.columns import Columns, columns_by_content, columns_by_header
from relsim_core.text.questions.drafts import QuestionDraft, WrittenChoice
from relsim_core.text.questions.layout import Layout
from relsim_core.text.questions.numerals import as_letter
from relsim_core.text.questions.prompts import draft_asking
from relsim_core.text.questions.word_banks import listed_choices
from relsim_core.text.rows import DELIMITERS, split_rows

_LINES_ABOVE_HEADER = 30


@dataclass(frozen=True)
class QuestionTable:
    lines: list[Line]
    """From the header, or else from the first question."""
    delimiter: str
    titles: list[Line]


def find_table(lines: list[Line]) -> QuestionTable | None:
    """The table, if a header or a row of pairs comes before any other kind of question."""
    pairs_above = 0
    for index, line in enumerate(lines[:_LINES_ABOVE_HEADER]):
        for delimiter in DELIMITERS:
            cells = _cells_alone(line, delimiter)
            # One line above a header may be a title with a colon; more would be a question.
            is_header = pairs_above < 2 and columns_by_header(cells)
            if is_header or (not pairs_above and _is_row(cells)):
                return QuestionTable(lines[index:], delimiter, lines[:index])
        text = line.text.strip(' "' + DELIMITERS)
        if joins_words(text) and not (is_heading(text) or is_instruction(text)):
            pairs_above += 2 if split_stem(text) else 1
    return None


def read_table(table: QuestionTable) -> Layout:
    layout, header = Layout("a table"), None
    for line in table.titles:
        if has_words(line.text):
            layout.skip(line.number, line.text.strip(' "' + DELIMITERS))
    for row in split_rows(table.lines, table.delimiter):
        cells = _cells(row.cells)
        if found := columns_by_header(cells):
            header = found
        elif not _is_caption(cells):
            with at_line(row.line):
                columns = header or columns_by_content(cells)
                layout.drafts.append(_draft(row.line, cells, columns))
            if not layout.columns:
                layout.columns, layout.skipped_columns = columns.described(), columns.unused()
        elif any(cells):
            layout.skip(row.line, row.text)
    return layout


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


def _draft(line: int, cells: list[str], columns: Columns) -> QuestionDraft:
    row: dict[int | None, str] = {index: cell for index, cell in enumerate(cells) if cell}
    draft = _stem(line, row, columns)
    draft.group = row.pop(columns.group, None)
    answer, key = row.pop(columns.answer, ""), row.get(columns.key, "")
    if columns.key is not None and not key:
        raise InputError(f"{draft.stem} has no right choice.")
    # Beside columns called D and D', an answer may be the name of either.
    by_name = {columns.header[i].lower(): row.get(i, "") for i in columns.choices if key}
    if key and [row.get(index) for index in columns.choices].count(key) > 1:
        raise InputError(f"{quoted(key)} is both the right choice and a wrong one.")
    for index, label in columns.choices.items():
        for choice in _choices(row.pop(index, ""), label, of_terms=bool(draft.half)):
            draft.add_choice(WrittenChoice(line, choice.text, choice.label))
    answer = as_letter(answer) if columns.has_numerals else by_name.get(answer.lower(), answer)
    draft.set_answer(WrittenChoice(line, answer or key))
    for index, cell in enumerate(cells):
        unnamed = index > columns.stem[0] and not columns.is_named(index)
        if index in row and index not in columns.remarks and (unnamed or is_pair(cell)):
            raise InputError(f"{quoted(cell)} is in no column of choices or answers.")
    return draft


def _stem(line: int, row: dict[int | None, str], columns: Columns) -> QuestionDraft:
    written = [row.pop(index, "") for index in columns.stem]
    if not all(written):
        if not any(map(joins_words, row.values())) and columns.stem[0] < 0:
            raise InputError(
                "The row has no stem, but single words. Add a column of wrong choices called "
                "“foil”, or use `relsim complete` to fill a gap."
            )
        raise InputError("The row has no stem.")
    draft = draft_asking(line, " : ".join(written))
    if third := row.pop(columns.third, ""):
        draft.take_half_pair(f"{third} : ?")
    return draft


def _choices(cell: str, label: str, *, of_terms: bool) -> list[Labelled]:
    """A column with no label of its own may list several."""
    before, labelled = split_labelled(cell)
    if label:
        own_label = not before and [choice.label for choice in labelled] == [label.lower()]
        return [Labelled(label, labelled[0].text if own_label else cell)] if cell else []
    if labelled and not before:
        return labelled
    return listed_choices(cell, of_terms=of_terms) if cell else []
