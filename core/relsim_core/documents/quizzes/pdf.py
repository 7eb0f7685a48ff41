"""A blank worksheet, and its key, as PDF. Typst sets them from `templates/quiz.typ`."""

import json
import re
from collections.abc import Sequence
from importlib.resources import files
from typing import Any

import typst

from relsim_core.documents.quizzes.explanation import Explanation
from relsim_core.errors import InputError
from relsim_core.text.pairs import Question, choice_letter

_NO_FONT = re.compile(r'the text `"(.+)"` could not be displayed')


def worksheet_pdf(questions: Sequence[Question], title: str) -> bytes:
    return _typeset(title, [_fields(question) for question in questions], is_key=False)


def key_pdf(explanations: Sequence[Explanation], title: str) -> bytes:
    questions = [
        _fields(each.question)
        | {
            "answer": each.answer,
            "has_key": each.question.answer is not None,
            "hint": each.hint,
            "note": each.note,
            "reasons": [{"sentence": why.sentence, "why": why.why} for why in each.choices],
        }
        for each in explanations
    ]
    return _typeset(title, questions, is_key=True)


def _fields(question: Question) -> dict[str, Any]:
    return {
        "stem": question.stem.cased,
        "choices": [
            {"letter": choice_letter(place), "pair": pair.cased}
            for place, pair in enumerate(question.choices)
        ],
        "is_machine_made": question.is_machine_made,
    }


def _typeset(title: str, questions: list[dict[str, Any]], *, is_key: bool) -> bytes:
    """Users' text goes in as data, never as markup. Typst finds each character a font among its
    own and the computer's. PDF/A makes it refuse one that has none, rather than print a box."""
    quiz = json.dumps({"title": title, "is_key": is_key, "questions": questions})
    template = (files(__package__) / "templates" / "quiz.typ").read_bytes()
    try:
        return typst.compile(template, sys_inputs={"quiz": quiz}, pdf_standards="a-2b")
    except typst.TypstError as error:
        cause, remedy = error.message, "Hand out"
        if missing := _NO_FONT.search(error.message):
            cause = f"no font on this computer has “{missing[1]}”"
            remedy = "Install a font for that script, or hand out"
        raise InputError(
            f"The PDF cannot be made: {cause}. {remedy} the HTML quiz instead."
        ) from error
