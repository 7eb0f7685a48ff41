"""Files and pasted text with one gap question a line, and word2vec's `questions-words.txt`."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import dropwhile
from pathlib import Path

from relsim_core.errors import InputError
from relsim_core.text.files import read_text_or_sheet
from relsim_core.text.gaps import PLACES, GapQuestion, from_cells, has_gap, parse_gap_question
from relsim_core.text.headings import is_heading, is_instruction
from relsim_core.text.lines import Line, LineError, at_line, content_lines, named, raw_lines
from relsim_core.text.notation import SEPARATOR, has_words, parse_term, without_bullet
from relsim_core.text.pairs import choice_letter
from relsim_core.text.rows import (
    MOST_TITLE_ROWS,
    Row,
    find_delimiter,
    possible_headers,
    split_rows,
    without_titles,
)

_SECTION = re.compile(r": ([\w -]+)")
_ANSWER = re.compile(r"\s+[(\[]?(?:answer|ans|key) ?[:=] ?([^)\]]+)[)\]]?$", re.I)
_WORD_COLUMNS = tuple(rf"(?:word|term|w)?[ _]?[{letter}{n}]" for n, letter in enumerate("abcd", 1))
_LAYOUTS = (
    _WORD_COLUMNS,
    _WORD_COLUMNS[:-1],
    (r"stem|example|pair[ _]?1", r"query|choice|pair[ _]?2"),
    (r"questions?|analog(?:y|ies)",),
)
"""The names of the columns that hold a question, in each way of spreading it over them."""
_ANSWER_COLUMN = r"answers?|key|solution"
_PLAIN_WORDS = re.compile(r"(?:(?:[^\W\d_](?:[^\W\d]|['/-])*+|[?_]++)(?:[\s,;|]+|$)){3,5}")
_IN_PROSE = re.compile(r"\b(?:the|an?|each|every|this|these|all|your|is|of|and|for)\b", re.I)
_ENDS_IN_GAP = re.compile(r"[?_]\.?$|[?_] ?:(?!:)|[?_] ?::[^,;(]*$")


def read_gap_questions(path: str | Path) -> list[GapQuestion]:
    return parse_gap_questions(*read_text_or_sheet(path))


def parse_gap_questions(text: str, origin: str = "the pasted text") -> list[GapQuestion]:
    with named(origin):
        questions = list(_questions(content_lines(raw_lines(text))))
    if not questions:
        raise InputError(f"There are no questions in {origin}. Write one as bird:nest :: bee:?")
    return questions


def gaps_in_text(text: str, origin: str = "the pasted text") -> list[GapQuestion] | None:
    """None unless the text is meant for completion. A gap that choices follow is not."""
    try:
        texts = [line.text.strip() for line in content_lines(raw_lines(text))]
    except LineError:  # JSON has no limit on a line, and the reader of questions names the rest.
        return None
    if any(map(_SECTION.fullmatch, texts[: MOST_TITLE_ROWS + 1])):
        return parse_gap_questions(text, origin)
    from_gap = dropwhile(lambda line: not has_gap(line) or _is_remark(line), texts)
    if not (asked := [line for line in from_gap if not _is_remark(line)]):
        return None
    try:
        return parse_gap_questions(text, origin)
    except InputError:
        if all(map(_ENDS_IN_GAP.search, asked)):
            raise
        return None


def _questions(lines: list[Line]) -> Iterator[GapQuestion]:
    columns, key, rows = _below_header(list(split_rows(lines, find_delimiter(lines))))
    group: str | None = None
    has_begun = False
    for row in rows:
        cells = [row.cell(n) for n in columns] or _trimmed(row.cells)
        is_due = has_begun or _has_cells(row)
        if section := _SECTION.fullmatch(row.text):
            group = section[1]
        elif all(_is_remark(text, is_due=is_due) for text in (row.text, " ".join(cells))):
            continue
        else:
            with at_line(row.line):
                question = _question(cells)
                answers = () if key is None else _answers(row.cell(key))
            yield replace(question, answers=answers or question.answers, group=group)
        has_begun = True


def _below_header(rows: list[Row]) -> tuple[list[int], int | None, list[Row]]:
    """The columns of the question and of its answer, where a header names them, and the rows."""
    headers = [(place, row) for place, row in possible_headers(rows) if not has_gap(row.text)]
    for layout in _LAYOUTS:
        for place, header in headers:
            found = [n for name in layout if (n := _column(header.cells, name)) is not None]
            if len(found) == len(layout):
                is_alone = len(header.filled) == 1  # Then it may as well be a title.
                key = _column(header.cells, _ANSWER_COLUMN)
                return [] if is_alone else found, key, rows[place + 1 :]
    for _, header in headers:
        lacking = [n for n, name in enumerate(_WORD_COLUMNS) if _column(header.cells, name) is None]
        if len(lacking) == 1:  # Or the header would pass for a question.
            raise LineError(header.line, f"The header has no column {choice_letter(lacking[0])}.")
    is_marked = any(map(_is_marked, rows[: MOST_TITLE_ROWS + 1]))
    return [], None, without_titles(rows, _is_marked if is_marked else _is_bare_words)


def _is_marked(row: Row) -> bool:
    """Whether a gap, a colon or its cells show it to be a question or a section."""
    has_sign = has_gap(row.text) or SEPARATOR.search(row.text) or _has_cells(row)
    return bool(has_sign) and not _is_remark(row.text, is_due=_has_cells(row))


def _has_cells(row: Row) -> bool:
    return len(row.filled) >= PLACES - 1


def _is_bare_words(row: Row) -> bool:
    return len(without_bullet(row.text).split()) in (PLACES - 1, PLACES)


def _column(names: list[str], name: str) -> int | None:
    return next((n for n, cell in enumerate(names) if re.fullmatch(name, cell, re.I)), None)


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
