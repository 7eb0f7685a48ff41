"""Tell a text's form by its content, and read its questions."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from relsim_core.errors import InputError
from relsim_core.text.files import TextFile, read_file
from relsim_core.text.lines import LineError, content_lines, named, raw_lines
from relsim_core.text.pairs import Question
from relsim_core.text.questions.blocks import is_blocks, read_blocks
from relsim_core.text.questions.drafts import QuestionDraft
from relsim_core.text.questions.json_lines import is_json, read_json
from relsim_core.text.questions.tables import find_table, read_table
from relsim_core.text.questions.worksheets import read_worksheet


def parse_questions(text: str, origin: str = "the pasted text") -> list[Question]:
    """The questions of a text in any supported form. An error names `origin` and the line."""
    return questions_in(TextFile(text, origin))


def read_questions(path: str | Path, *, need_answers: bool = False) -> list[Question]:
    """The questions of a text file or an .xlsx workbook. With `need_answers`, one without a key
    is an `InputError`."""
    return questions_in(read_file(path), need_answers=need_answers)


def questions_in(file: TextFile, *, need_answers: bool = False) -> list[Question]:
    text, origin, questions = file.text, file.origin, []
    with named(origin):
        for line, question in _with_lines(text):
            if need_answers and question.answer is None:
                raise LineError(line, f"{question.stem} has no answer, and one is needed here.")
            questions.append(question)
    if not questions:
        raise InputError(
            f"There are no questions in {origin}. Write one as bird:nest :: bee:hive, cow:milk."
        )
    return questions


def _with_lines(text: str) -> Iterator[tuple[int, Question]]:
    raw = raw_lines(text)
    if is_json(raw):
        return read_json(raw)
    lines = content_lines(raw)
    drafts: Iterable[QuestionDraft]
    if is_blocks(lines):
        drafts = read_blocks(lines)
    elif table := find_table(lines):
        drafts = read_table(table)
    else:
        drafts = read_worksheet(lines)
    return ((draft.line, draft.finished()) for draft in drafts)
