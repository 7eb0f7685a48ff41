"""JSON questions: one object a line as in RelBERT, or an array, which may be wrapped."""

import json
import re
from collections.abc import Iterator

from relsim_core.text.lines import LineError, at_line, quoted
from relsim_core.text.pairs import choice_letter
from relsim_core.text.questions.drafts import WrittenChoice
from relsim_core.text.questions.json_fields import EXAMPLE, QuestionObject, has_stem, read_object
from relsim_core.text.questions.layout import Layout

_OPENING = re.compile(r"""\s*+(\[\s*+)?\{\s*+(["'“}]|$)""")
_BETWEEN_OBJECTS = re.compile(r"[\s,\[\]]*")
_STRING_OR_BRACE = re.compile(r'"(?:[^"\\]|\\.)*+"|\{')
_DEEPEST_WRAPPING = 6


def is_json(raw: list[str]) -> bool:
    return any(map(_OPENING.match, raw))


def read_json(raw: list[str]) -> Layout:
    text = "\n".join(raw).replace("\xa0", " ").rstrip("\x1a \t\n")
    if text.lstrip().startswith("[") and not text.endswith("]"):
        raise LineError(text.count("\n") + 1, "The JSON array has no closing bracket.")
    layout, objects = Layout("JSON"), []
    for line, record in _records(text):
        with at_line(line):
            objects.append(read := read_object(record, line))
        layout.drafts.append(read.draft)
        layout.columns = layout.columns | read.places
    unused = dict.fromkeys(name for each in objects for name in each.unused)
    layout.skipped_columns = [f"the field {quoted(name)}" for name in unused]
    _answer_by_number([each for each in objects if each.number is not None], layout)
    return layout


def _records(text: str) -> Iterator[tuple[int, object]]:
    """Each question with the line on which it starts."""
    decoder, line, counted, end = json.JSONDecoder(), 1, 0, 0
    while (gap := _BETWEEN_OBJECTS.match(text, end)) and (start := gap.end()) < len(text):
        line, counted = line + text.count("\n", counted, start), start
        try:
            record, end = decoder.raw_decode(text, start)
            held = list(_questions_within(record, _DEEPEST_WRAPPING))
            lines = _lines_of_objects(record, text[start:end], line) if held else {}
        except json.JSONDecodeError as error:
            # A record cut short is noticed only on the next line, which is not at fault.
            cause = f"This is not valid JSON ({error.msg.removesuffix(' at')}). Write {EXAMPLE}."
            raise LineError(line, cause) from None
        except (RecursionError, ValueError):
            raise LineError(line, "The JSON is nested too deeply or has a huge number.") from None
        yield from [(lines.get(id(each), line), each) for each in held] or [(line, record)]


def _questions_within(value: object, depth: int) -> Iterator[object]:
    """Those of a wrapper such as {"title": …, "questions": […]}."""
    if not depth or not isinstance(value, dict | list):
        return
    if isinstance(value, dict) and has_stem(value):
        return
    inner = list(value.values() if isinstance(value, dict) else value)
    asking = [each for each in inner if isinstance(each, dict) and has_stem(each)]
    if asking:
        yield from inner if isinstance(value, list) else asking
    else:
        for each in inner:
            yield from _questions_within(each, depth - 1)


def _lines_of_objects(value: object, text: str, line: int) -> dict[int, int]:
    """By their ids. Objects come in the order of their opening braces."""

    def objects(value: object) -> Iterator[object]:
        if isinstance(value, dict):
            yield value
        if isinstance(value, dict | list):
            for each in value.values() if isinstance(value, dict) else value:
                yield from objects(each)

    starts = (found.start() for found in _STRING_OR_BRACE.finditer(text) if found[0] == "{")
    lines, counted = {}, 0
    for each, start in zip(objects(value), starts, strict=False):
        line, counted = line + text.count("\n", counted, start), start
        lines[id(each)] = line
    return lines


def _answer_by_number(objects: list[QuestionObject], layout: Layout) -> None:
    """A 0 shows that the file counts from 0, and a last choice's number that it counts from 1."""
    if not objects:
        return
    if any(each.counts_from_0 or each.number == 0 for each in objects):
        first = 0
    elif any(each.number == len(each.draft.choices) for each in objects):
        first = 1
    else:
        raise LineError(
            objects[0].draft.line,
            f"The answer {objects[0].number} could count from 0 or from 1. Give the choice's "
            "letter or text, or call the field “answerIndex” if it counts from 0.",
        )
    if not objects[0].counts_from_0:
        layout.notes.append(f"The answers count from {first}.")
    for each in objects:
        draft, place = each.draft, (each.number or 0) - first
        if draft.choices and not 0 <= place < len(draft.choices):
            last = len(draft.choices) - 1 + first
            cause = f"The answer {each.number} is not a choice: they count from {first} to {last}."
            raise LineError(draft.line, cause)
        if draft.choices:
            draft.set_answer(WrittenChoice(draft.line, choice_letter(place)))
