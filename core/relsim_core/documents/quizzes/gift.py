"""A quiz in GIFT, the text format that Moodle imports."""

import re
from collections.abc import Sequence

from relsim_core.documents.quizzes.explanation import Explanation, as_typed
from relsim_core.text.pairs import MACHINE_MADE

_NO_CATEGORY = "$course$/top"


def gift_text(explanations: Sequence[Explanation]) -> str:
    """Every question must have a key. A question's group becomes its category."""
    blocks, group = [], None
    for number, each in enumerate(explanations, 1):
        if each.question.group != group:
            group = each.question.group
            blocks.append(f"$CATEGORY: {_category(group) if group else _NO_CATEGORY}")
        blocks.append(_question(number, each))
    return "\n\n".join(blocks) + "\n"


def _question(number: int, explanation: Explanation) -> str:
    question = explanation.question
    mark = f" ({MACHINE_MADE})" if question.is_machine_made else ""
    # Moodle would read the text and the answers as HTML without [plain].
    lines = [f"::Question {number}{mark}::[plain]{_escaped(f'{as_typed(question.stem)} :: ?')} {{"]
    for place, (pair, why) in enumerate(zip(question.choices, explanation.choices, strict=True)):
        sign = "=" if place == question.answer else "~"
        lines.append(f"\t{sign}{_field(as_typed(pair))}{_feedback('#', str(why))}")
    # The explanation's note is left out: it has letters, and Moodle shuffles the choices.
    ruling = "" if explanation.pick == question.answer else " The key rules."
    return "\n".join([*lines, _feedback("\t####", explanation.hint + ruling) + "}"])


def _feedback(lead: str, text: str) -> str:
    """Some importers end a feedback at one of GIFT's signs, escaped or not, so that is left out."""
    return lead + _field(text) if text and not re.search("[~=#{}]", text) else ""


def _field(text: str) -> str:
    """A leading % would start a weight, and a leading [ the name of a format."""
    return ("[plain]" if text.startswith(("%", "[")) else "") + _escaped(text)


def _escaped(text: str) -> str:
    return re.sub(r"[\\~=#{}:]", r"\\\g<0>", text)


def _category(group: str) -> str:
    """A single slash would start a subcategory, and a category has no way to escape a brace."""
    return " ".join(group.split()).translate(str.maketrans({"/": "//", "{": "(", "}": ")"}))
