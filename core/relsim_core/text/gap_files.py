"""Files and pasted text with one gap question a line, and word2vec's `questions-words.txt`."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import dropwhile
from pathlib import Path

from relsim_core.errors import InputError
from relsim_core.text.columns import skipped_rows
from relsim_core.text.file_reports import counted, reading_files
from relsim_core.text.files import TextFile, read_file
from relsim_core.text.gap_tables import GapColumns, chosen_gap_columns, headed_gap_columns
from relsim_core.text.gaps import PLACES, GapQuestion, from_cells, has_gap, parse_gap_question
from relsim_core.text.headings import is_heading, is_instruction
from relsim_core.text.lines import LineError, at_line, content_lines, named, raw_lines
from relsim_core.text.notation import SEPARATOR, has_words, parse_term, without_bullet
from relsim_core.text.questions import parse_questions
from relsim_core.text.rows import (
    MOST_TITLE_ROWS,
    Row,
    find_delimiter,
    split_rows,
    without_titles,
)
from relsim_core.text.word2vec_questions import SECTION, word2vec_questions

_ANSWER = re.compile(r"\s+[(\[]?(?:answer|ans|key) ?[:=] ?([^)\]]+)[)\]]?$", re.I)
_PLAIN_WORDS = re.compile(r"(?:(?:[^\W\d_](?:[^\W\d]|['/-])*+|[?_]++)(?:[\s,;|]+|$)){3,5}")
_IN_PROSE = re.compile(r"\b(?:the|an?|each|every|this|these|all|your|is|of|and|for)\b", re.I)
_ENDS_IN_GAP = re.compile(r"[?_]\.?$|[?_] ?:(?!:)|[?_] ?::[^,;(]*$")


def read_gap_questions(path: str | Path, columns: Sequence[str] = ()) -> list[GapQuestion]:
    return gap_questions_in(read_file(path), columns)


def parse_gap_questions(text: str, origin: str = "the pasted text") -> list[GapQuestion]:
    return gap_questions_in(TextFile(text, origin))


def gap_questions_in(file: TextFile, chosen: Sequence[str] = ()) -> list[GapQuestion]:
    """`chosen` names the columns of A, B, C and the answer, and perhaps that of the section."""
    table, skipped = GapColumns([]), list[str]()
    with named(file.origin):
        if chosen or not (questions := word2vec_questions(file.text)):
            lines = content_lines(raw_lines(file.text))
            rows = list(split_rows(lines, find_delimiter(lines)))
            table = chosen_gap_columns(rows, chosen, file.origin) if chosen else _columns(rows)
            read = list(_questions(table))
            questions = [question for _, question in read if question]
            skipped = skipped_rows(rows, [table.header, *(row for row, _ in read)])
    if not questions:
        raise InputError(
            f"There are no questions in {file.origin}. Write one as bird:nest :: bee:?"
        )
    sections = len({question.group for question in questions} - {None})
    found = counted(len(questions), "question")
    found += f" in {counted(sections, 'section')}" if sections else ""
    file.report(found, "a table" if table.words else "one question a line", table.titles, skipped)
    return questions


def gaps_in_text(text: str, origin: str = "the pasted text") -> list[GapQuestion] | None:
    return gaps_in_file(TextFile(text, origin))


def gaps_in_file(file: TextFile) -> list[GapQuestion] | None:
    """None unless the text is meant for completion. A gap that choices follow is not."""
    try:
        texts = [line.text.strip() for line in content_lines(raw_lines(file.text))]
    except LineError:  # JSON has no limit on a line, and the reader of questions names the rest.
        return None
    if any(map(SECTION.fullmatch, texts[: MOST_TITLE_ROWS + 1])):
        return gap_questions_in(file)
    from_gap = dropwhile(lambda line: not has_gap(line) or _is_remark(line), texts)
    if not (asked := [line for line in from_gap if not _is_remark(line)]):
        return None
    with reading_files(), suppress(InputError):  # A trial, of which nothing is reported.
        if all(len(each.choices) > 1 for each in parse_questions(file.text, file.origin)):
            return None
    try:
        return gap_questions_in(file)
    except InputError:
        if all(map(_ENDS_IN_GAP.search, asked)):
            raise
        return None


def _questions(table: GapColumns) -> Iterator[tuple[Row, GapQuestion | None]]:
    """Each row that is a question, and with None, each that names a section."""
    section: str | None = None
    has_begun = is_below_gap = False
    for row in table.rows:
        is_bare = not (table.words or SEPARATOR.search(row.text) or has_gap(row.text))
        if (
            is_below_gap
            and is_bare
            and len(row.text.split()) == PLACES - 1
            and not _is_remark(row.text)
        ):
            cause = "It may be a question, or words to choose from for the gap above."
            raise LineError(row.line, f"{cause} Write a question as bird:nest :: bee:?")
        is_below_gap = has_gap(row.text) and bool(SEPARATOR.search(row.text))
        if heading := SECTION.fullmatch(row.text):
            section = heading[1]
            yield row, None
        elif question := _row_question(row, table, section, is_due=has_begun or _has_cells(row)):
            yield row, question
        else:
            continue
        has_begun = True


def _columns(rows: list[Row]) -> GapColumns:
    if headed := headed_gap_columns(rows):
        return headed
    is_marked = any(map(_is_marked, rows[: MOST_TITLE_ROWS + 1]))
    return GapColumns(without_titles(rows, _is_marked if is_marked else _is_bare_words))


def _row_question(
    row: Row, table: GapColumns, section: str | None, *, is_due: bool
) -> GapQuestion | None:
    cells = [row.cell(n) for n in table.words] or _trimmed(row.cells)
    if all(_is_remark(text, is_due=is_due) for text in (row.text, " ".join(cells))):
        return None
    with at_line(row.line):
        question = _question(cells)
        answers = () if table.answer is None else _answers(row.cell(table.answer))
    group = section if table.group is None else row.cell(table.group).rstrip(".") or section
    return replace(question, answers=answers or question.answers, group=group)


def _is_marked(row: Row) -> bool:
    """Whether a gap, a colon or its cells show it to be a question or a section."""
    has_sign = has_gap(row.text) or SEPARATOR.search(row.text) or _has_cells(row)
    return bool(has_sign) and not _is_remark(row.text, is_due=_has_cells(row))


def _has_cells(row: Row) -> bool:
    return len(row.filled) >= PLACES - 1


def _is_bare_words(row: Row) -> bool:
    return len(without_bullet(row.text).split()) in (PLACES - 1, PLACES)


def _is_remark(text: str, *, is_due: bool = False) -> bool:
    """`find finds go goes` starts as an instruction does. With a capital and no gap, it is a
    question only where one `is_due`."""
    is_words = _PLAIN_WORDS.fullmatch(text) and has_words(text) and not _IN_PROSE.search(text)
    if is_words and (is_due or has_gap(text) or not text[0].isupper()):
        return False
    if has_gap(text) and len(SEPARATOR.findall(text)) > 1 and not text.lower().startswith("name:"):
        return False
    is_blank = not (has_words(text) or SEPARATOR.search(text))
    return is_blank or is_heading(text) or is_instruction(text)


def _trimmed(cells: list[str]) -> list[str]:
    """Without a spreadsheet's empty margins, or a column of question numbers."""
    cells = list(dropwhile(lambda cell: not cell, cells[::-1]))[::-1]
    has_pairs = any(map(SEPARATOR.search, cells))
    while len(cells) > (1 if has_pairs else PLACES) and re.fullmatch(r"\d*[.)]?", cells[0]):
        del cells[0]
    return cells


def _question(cells: list[str]) -> GapQuestion:
    cells = [without_bullet(cells[0]), *cells[1:]]
    if not any(map(SEPARATOR.search, cells)):
        return _from_words(cells[0].split() if len(cells) == 1 else cells)
    key = ""
    if len(cells) > 1 and not SEPARATOR.search(cells[-1]) and has_gap(" ".join(cells[:-1])):
        key = cells.pop()
    text = ", ".join(cells)
    if answer := _ANSWER.search(text):
        text, key = text[: answer.start()], answer[1]
    return replace(parse_gap_question(text), answers=_answers(key))


def _from_words(cells: list[str]) -> GapQuestion:
    """A, B, C and D, and perhaps the answer. With no gap among the four, D is the answer."""
    is_whole = all(map(has_words, cells[:PLACES]))
    if len(cells) not in ((PLACES - 1, PLACES) if is_whole else (PLACES, PLACES + 1)):
        raise InputError(
            f"A question has four words or cells, and this has {len(cells)}. "
            "Write it as bird:nest :: bee:? or as bird nest bee hive."
        )
    if is_whole:
        cells = [*cells[: PLACES - 1], "", *cells[PLACES - 1 :]]
    return replace(from_cells(cells[:PLACES]), answers=_answers("".join(cells[PLACES:])))


def _answers(key: str) -> tuple[str, ...]:
    return tuple(parse_term(word) for word in key.split("/") if word.strip())
