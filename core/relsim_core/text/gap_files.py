"""Files and pasted text with one gap question a line, and word2vec's `questions-words.txt`."""

import csv
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import dropwhile
from pathlib import Path

from relsim_core.errors import InputError
from relsim_core.text.files import read_text
from relsim_core.text.gaps import PLACES, GapQuestion, from_cells, has_gap, parse_gap_question
from relsim_core.text.questions.headings import is_heading, is_instruction
from relsim_core.text.questions.lines import Line, LineError, at_line, content_lines, raw_lines
from relsim_core.text.questions.notation import SEPARATOR, has_words, parse_term

_SECTION = re.compile(r": ([\w -]+)")
_NUMBER = re.compile(r"^(?:(?:q(?:uestion)? ?)?[(#]?\d+[.)]|[(]?[a-z]\)|[-*•–])\s+", re.I)
_ANSWER = re.compile(r"\s+[(\[]?(?:answer|ans|key) ?[:=] ?([^)\]]+)[)\]]?$", re.I)
_LAYOUTS = (
    tuple(rf"(?:word|term|w)?[ _]?[{letter}{n}]" for n, letter in enumerate("abcd", 1)),
    (r"stem|example|pair[ _]?1", r"query|choice|pair[ _]?2"),
    (r"questions?|analog(?:y|ies)",),
)
"""The names of the columns that hold a question, in each way of spreading it over them."""
_ANSWER_COLUMN = r"answers?|key|solution"
_MOST_TITLE_LINES = 5


def read_gap_questions(path: Path) -> list[GapQuestion]:
    return parse_gap_questions(read_text(path), str(path))


def parse_gap_questions(text: str, origin: str = "the pasted text") -> list[GapQuestion]:
    try:
        questions = list(_questions(content_lines(raw_lines(text))))
    except LineError as error:
        raise InputError(f"In {origin}, {error}") from None
    if not questions:
        raise InputError(f"There are no questions in {origin}. Write one as bird:nest :: bee:?")
    return questions


def gaps_in_text(text: str, origin: str = "the pasted text") -> list[GapQuestion] | None:
    """None unless the text is meant for completion. A gap that choices follow is not."""
    lines = [line.strip() for line in raw_lines(text) if not _is_remark(line.strip())]
    if lines and _SECTION.fullmatch(lines[0]):
        return parse_gap_questions(text, origin)
    if not (asked := list(dropwhile(lambda line: not has_gap(line), lines))):
        return None
    try:
        return parse_gap_questions(text, origin)
    except InputError:
        if all(re.search(r"[?_]\.?$|[?_] ?:(?!:)|[?_] ?::[^,;(]*$", line) for line in asked):
            raise
        return None


def _questions(lines: list[Line]) -> Iterator[GapQuestion]:
    sample = [line.text for line in lines[:100]]
    mark = max("\t;,|", key=lambda mark: sum(mark in text for text in sample))
    rows = [(line.number, _cells(line, mark)) for line in lines]
    columns: list[int] | None = None
    key: int | None = None
    group: str | None = None
    for place, (_, names) in enumerate(rows[: _MOST_TITLE_LINES + 1]):
        if columns := _columns(names):
            key, rows = _column(names, _ANSWER_COLUMN), rows[place + 1 :]
            break
    else:
        rows = rows[_title_lines([" ".join(cells).strip() for _, cells in rows]) :]
    for number, cells in rows:
        with at_line(number):
            text = " ".join(cells).strip()
            if section := _SECTION.fullmatch(text):
                group = section[1]
            elif _is_remark(text):
                continue
            elif columns:
                cell = dict(enumerate(cells))
                question = _question([cell.get(n, "") for n in columns])
                answers = () if key is None else _answers(cell.get(key, ""))
                yield replace(question, answers=answers or question.answers, group=group)
            else:
                yield replace(_question(_trimmed(cells)), group=group)


def _cells(line: Line, mark: str) -> list[str]:
    try:
        return [cell.strip() for cell in next(csv.reader([line.text.strip(" ")], delimiter=mark))]
    except csv.Error as error:
        raise LineError(line.number, f"{error}.") from None


def _columns(names: list[str]) -> list[int] | None:
    for layout in _LAYOUTS:
        found = [place for name in layout if (place := _column(names, name)) is not None]
        if len(found) == len(layout):
            return found
    return None


def _column(names: list[str], name: str) -> int | None:
    return next((n for n, cell in enumerate(names) if re.fullmatch(name, cell, re.I)), None)


def _title_lines(texts: list[str]) -> int:
    """Capitalised prose above the first line that is plainly a question or a section."""
    for place, text in enumerate(texts[: _MOST_TITLE_LINES + 1]):
        if _is_remark(text):
            continue
        if has_gap(text) or SEPARATOR.search(text):
            return place
        if not text[:1].isupper():
            break
    return 0


def _is_remark(text: str) -> bool:
    if has_gap(text) and len(SEPARATOR.findall(text)) > 1 and not text.lower().startswith("name:"):
        return False
    is_blank = not (has_words(text) or SEPARATOR.search(text))
    return is_blank or text.startswith("sep=") or is_heading(text) or is_instruction(text)


def _trimmed(cells: list[str]) -> list[str]:
    """Without a spreadsheet's empty margins, or a column of question numbers."""
    cells = list(dropwhile(lambda cell: not cell, cells[::-1]))[::-1]
    has_pairs = any(map(SEPARATOR.search, cells))
    while len(cells) > (1 if has_pairs else PLACES) and re.fullmatch(r"\d*[.)]?", cells[0]):
        del cells[0]
    return cells


def _question(cells: list[str]) -> GapQuestion:
    cells = [_NUMBER.sub("", cells[0]), *cells[1:]]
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
