"""Tell a text's form by its content, and read its questions."""

from bisect import bisect
from pathlib import Path

from relsim_core.errors import InputError
from relsim_core.text.file_reports import counted
from relsim_core.text.files import TextFile, read_file
from relsim_core.text.lines import LineError, all_lines, content_lines, named, plain, raw_lines
from relsim_core.text.notation import has_words
from relsim_core.text.pairs import MACHINE_MADE, Question
from relsim_core.text.questions.blocks import is_blocks, read_blocks
from relsim_core.text.questions.gift import is_gift, read_gift
from relsim_core.text.questions.json_lines import is_json, read_json
from relsim_core.text.questions.layout import Layout
from relsim_core.text.questions.markdown import with_headings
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
    questions = []
    with named(file.origin):
        layout = _read(file.text)
        for draft in layout.drafts:
            questions.append(question := draft.finished())
            if need_answers and question.answer is None:
                raise LineError(draft.line, f"{draft.stem} has no answer, and one is needed here.")
    if not questions:
        skipped = f" Skipped {layout.skipped[0]}." if layout.skipped else ""
        raise InputError(
            f"There are no questions in {file.origin}.{skipped} "
            "Write one as bird:nest :: bee:hive, cow:milk."
        )
    found = counted(len(questions), "question")
    answered = sum(question.answer is not None for question in questions)
    if 0 < answered < len(questions):
        found += f", {answered:,} of them with an answer,"
    elif not answered:
        found += " with no answer"
    file.report(found, layout.form, layout.columns, layout.skipped, layout.notes)
    return questions


def _read(text: str) -> Layout:
    written, uncommented = all_lines(text), raw_lines(text)
    if is_gift(written):
        return read_gift(written)
    if is_json(uncommented):
        return read_json(uncommented)
    lines = content_lines(uncommented)
    if is_blocks(lines):
        layout = read_blocks(lines)
    elif table := find_table(lines):
        layout = read_table(table)
    else:
        uncommented = with_headings(written, uncommented)
        layout = read_worksheet(content_lines(uncommented))
        _keep_machine_made_mark(written, layout)
    for number, (line, kept) in enumerate(zip(written, uncommented, strict=True), 1):
        if not kept and has_words(line) and not line.lstrip().startswith("```"):
            layout.skip(number, line)
    return layout


def _keep_machine_made_mark(written: list[str], layout: Layout) -> None:
    """`relsim generate` puts it in a comment above its questions."""
    comments = ((n, line.strip("# ")) for n, line in enumerate(written, 1) if line.startswith("#"))
    marks = {number: plain(text) for number, text in comments if text.startswith(MACHINE_MADE)}
    above = list(marks)
    for draft in layout.drafts:
        if place := bisect(above, draft.line):
            draft.group = marks[above[place - 1]]
