"""RelBERT's JSON Lines. The same objects may also be indented, or held in one array."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace

from relsim_core.errors import InputError
from relsim_core.text.lines import LineError, at_line, plain, quoted
from relsim_core.text.notation import parse_pair
from relsim_core.text.pairs import Pair, Question
from relsim_core.text.questions.drafts import QuestionDraft, WrittenChoice

_OPENING = re.compile(r"""\s*+(\[\s*+)?\{\s*+(["'“}]|$)""")
_BETWEEN_OBJECTS = re.compile(r"[\s,\[\]]*")
_EXAMPLE = '{"stem": ["bird", "nest"], "choice": [["bee", "hive"]], "answer": 0}'


def is_json(raw: list[str]) -> bool:
    return any(map(_OPENING.match, raw))


def read_json(raw: list[str]) -> Iterator[tuple[int, Question]]:
    """Each question with the line on which it starts."""
    text, decoder = "\n".join(raw).replace("\xa0", " ").rstrip("\x1a \t\n"), json.JSONDecoder()
    if text.lstrip().startswith("[") and not text.endswith("]"):
        raise LineError(text.count("\n") + 1, "The JSON array has no closing bracket.")
    line, counted, end = 1, 0, 0
    while (gap := _BETWEEN_OBJECTS.match(text, end)) and (start := gap.end()) < len(text):
        line, counted = line + text.count("\n", counted, start), start
        try:
            record, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            # A record cut short is noticed only on the next line, which is not at fault.
            cause = f"This is not valid JSON ({error.msg.removesuffix(' at')}). Write {_EXAMPLE}."
            raise LineError(line, cause) from None
        except (RecursionError, ValueError):
            raise LineError(line, "The JSON is nested too deeply or has a huge number.") from None
        with at_line(line):
            question = _question(record, line)
        yield line, question


def _question(record: object, line: int) -> Question:
    if not isinstance(record, dict):
        raise InputError(f"A question must be a JSON object, such as {_EXAMPLE}.")
    fields = {name.strip().lower(): value for name, value in record.items()}
    choices, prefix = fields.get("choice", fields.get("choices")), fields.get("prefix")
    if "stem" not in fields:
        raise InputError(f"The question has no “stem”. Write {_EXAMPLE}.")
    if not isinstance(choices, list):
        raise InputError(f"The question has no list under “choice”. Write {_EXAMPLE}.")
    if isinstance(prefix, list | dict):
        raise InputError("“prefix” must be the name of a group.")
    group = None if prefix is None else plain(str(prefix)).strip() or None
    question = Question(_pair(fields["stem"]), tuple(map(_pair, choices)), group=group)
    return replace(question, answer=_answer(fields.get("answer"), question, line))


def _pair(value: object) -> Pair:
    match value:
        case str():
            return parse_pair(value)
        case [str(first), str(second)]:
            return Pair(plain(first), plain(second))
    raise InputError(f'{_shown(value)} is not a pair. Write two words, as in ["bird", "nest"].')


def _answer(value: object, question: Question, line: int) -> int | None:
    if value is None or type(value) is int:
        return value
    if isinstance(value, float) and value.is_integer():  # pandas writes 1.0 beside a null.
        return int(value)
    if not isinstance(value, str):
        raise InputError(f"The answer {_shown(value)} is not a choice: give its number, from 0.")
    if re.fullmatch(r"[0-9]{1,3}", value.strip()):
        return int(value.strip())
    draft = QuestionDraft(
        line, question.stem, choices=[WrittenChoice(line, str(c)) for c in question.choices]
    )
    draft.set_answer(WrittenChoice(line, plain(value)))
    return draft.finished().answer


def _shown(value: object) -> str:
    try:
        return quoted(json.dumps(value))
    except RecursionError:
        return "A deeply nested value"
