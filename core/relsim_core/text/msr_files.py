"""Microsoft Research's syntactic analogies (Mikolov, Yih and Zweig, 2013).

They come as two files with a line for each question: `good better rough` in `….questions`, and
`JJ_JJR rougher` in `….answers`. Some copies join the two lines into one.
"""

import re
from pathlib import Path

from relsim_core.errors import InputError
from relsim_core.text.file_reports import counted
from relsim_core.text.files import TextFile, read_file
from relsim_core.text.gaps import GapQuestion
from relsim_core.text.lines import Line, LineError, at_line, content_lines, named, raw_lines
from relsim_core.text.pairs import cased_term, clean_term

_TAGS = re.compile(r"[A-Z$]{2,6}_[A-Z$]{2,6}")
_PARTS = "questions", "answers"


def msr_files(path: Path) -> tuple[Path, Path] | None:
    """The questions and the answers, if `path` is either and the other is beside it."""
    for part in _PARTS:
        start, found, end = path.name.rpartition(part)
        if found:
            questions, answers = (path.with_name(f"{start}{each}{end}") for each in _PARTS)
            if questions.is_file() and answers.is_file() and _has_three_words(questions):
                return questions, answers
            if path.suffix == f".{part}" and path.is_file() and not is_joined(read_file(path)):
                missing = answers if path == questions else questions
                if not missing.exists() and (missing == questions or _has_three_words(path)):
                    raise InputError(f"{path} is half of MSR's set. Put {missing.name} beside it.")
    return None


def read_msr(questions: Path, answers: Path) -> list[GapQuestion]:
    files = read_file(questions), read_file(answers)
    asked, keys = map(_lines, files)
    if len(asked) != len(keys):
        raise InputError(
            f"{questions} has {counted(len(asked), 'question')}, but {answers} has "
            f"{counted(len(keys), 'answer')}. They must match line for line."
        )
    with named(files[0].origin):
        given = [_words(line, 3) for line in asked]
    with named(files[1].origin):
        read = [_question(words, key, 1) for words, key in zip(given, keys, strict=True)]
    notes = [f"The answers are from {answers.name}."]
    files[0].report(counted(len(read), "question"), "MSR's questions", notes=notes)
    return read


def is_joined(file: TextFile) -> bool:
    """Whether its first line has four words and a tag such as JJ_JJR."""
    fields = file.text.lstrip().partition("\n")[0].split()
    return len(fields) == 5 and any(map(_TAGS.fullmatch, fields))


def joined_questions(file: TextFile) -> list[GapQuestion]:
    with named(file.origin):
        read = [_question([], line, 4) for line in _lines(file)]
    file.report(counted(len(read), "question"), "MSR's questions with their answers")
    return read


def _has_three_words(path: Path) -> bool:
    return any(len(line.text.split()) == 3 for line in _lines(read_file(path))[:1])


def _lines(file: TextFile) -> list[Line]:
    with named(file.origin):
        return content_lines(raw_lines(file.text))


def _question(given: list[str], line: Line, words: int) -> GapQuestion:
    """The line has the answer, any words before it that are not `given`, and perhaps a section."""
    fields = line.text.split()
    section = None
    if len(fields) == words + 1:
        section = next(filter(_TAGS.fullmatch, fields), fields[0])
        fields.remove(section)
    *rest, answer = _words(Line(line.number, " ".join(fields), after_gap=False), words)
    return GapQuestion.of([*given, *rest, ""], tuple(map(clean_term, answer.split("/"))), section)


def _words(line: Line, count: int) -> list[str]:
    if len(words := line.text.split()) != count:
        raise LineError(line.number, f"It should have {counted(count, 'word')}, not {len(words)}.")
    with at_line(line.number):
        return list(map(cased_term, words))
