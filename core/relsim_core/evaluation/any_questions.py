"""Telling a test with choices from a test of completion, when a user opens either."""

from contextlib import suppress
from pathlib import Path

from relsim_core.errors import InputError
from relsim_core.evaluation.completion_score import check_answers
from relsim_core.evaluation.completion_sets import CompletionSet, Sampling, read_completion_set
from relsim_core.text.files import read_file
from relsim_core.text.gap_files import gaps_in_file
from relsim_core.text.msr_files import msr_files
from relsim_core.text.pairs import Question
from relsim_core.text.questions import read_questions


def read_any_questions(path: Path, sampling: Sampling) -> list[Question] | CompletionSet:
    """A file that is neither gets the message of the kind that it seems meant to be."""

    def read_gaps() -> CompletionSet:
        check_answers((found := read_completion_set(path, sampling)).questions)
        return found

    if path.is_dir() or msr_files(path):
        return read_gaps()
    try:
        questions = read_questions(path, need_answers=True)
    except InputError:
        with suppress(InputError):
            return read_gaps()
        if gaps_in_file(read_file(path)):
            return read_gaps()
        raise
    if all(len(each.choices) == 1 for each in questions):  # Four words make one such question.
        with suppress(InputError):
            return read_gaps()
    return questions
