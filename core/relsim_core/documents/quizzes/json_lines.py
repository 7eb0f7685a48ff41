"""Writing questions in RelBERT's form, which `read_questions` reads back."""

import json
from collections.abc import Iterable
from typing import Any

from relsim_core.text.pairs import Question


def question_to_json(question: Question) -> dict[str, Any]:
    return {
        "stem": list(question.stem.cased),
        "choice": [list(choice.cased) for choice in question.choices],
        "answer": question.answer,
        "prefix": question.group,
        "machine_made": question.is_machine_made,
    }


def json_lines(questions: Iterable[Question]) -> str:
    records = map(question_to_json, questions)
    return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)
