"""One question's JSON object, under the names that RelBERT and quiz apps give its fields."""

import json
import re
from dataclasses import dataclass

from relsim_core.errors import InputError
from relsim_core.text.labels import LABEL, split_labelled
from relsim_core.text.lines import plain, quoted
from relsim_core.text.pairs import Pair, choice_letter
from relsim_core.text.questions.drafts import QuestionDraft, WrittenChoice
from relsim_core.text.questions.prompts import draft_asking, without_html

EXAMPLE = '{"stem": ["bird", "nest"], "choice": [["bee", "hive"]], "answer": 0}'
_STEM = ("stem", "question", "questiontext", "prompt", "analogy", "query", "input", "q")
_LOOSE_STEM = ("pair", "text", "title")
_CHOICES = ("choice", "choices", "options", "answeroptions", "answerchoices", "alternatives")
_LOOSE_CHOICES = ("answers", "candidates", "targetscores")
_FOILS = ("incorrectanswers", "wronganswers", "distractors", "foils", "incorrect", "wrong")
_INDEX = ("answerindex", "correctindex", "correctanswerindex", "correctoptionindex")
_ANSWER = (
    *("answer", "correctanswer", "correct", "correctoption", "correctchoice", "rightanswer"),
    *(*_INDEX, "answerkey", "key", "solution", "target", "gold", "label"),
)
_GROUP = ("prefix", "group", "category", "level")
_CHOICE_TEXT = ("text", "answertext", "answer", "option", "choice", "pair", "value", "label")
_IS_RIGHT = ("correct", "iscorrect", "right", "isright", "isanswer")
_ONE_CHOICE = re.compile(rf"(?:option|choice|answer)?({LABEL})")


@dataclass(frozen=True)
class QuestionObject:
    draft: QuestionDraft
    number: int | None
    """An answer given as a number, which may count from 0 or from 1."""
    counts_from_0: bool
    """Whether the names of the fields settle that."""
    places: dict[str, str]
    unused: list[str]


def has_stem(record: dict[str, object]) -> bool:
    return bool(_name_among(_STEM, _names(record)))


def read_object(record: object, line: int) -> QuestionObject:
    if not isinstance(record, dict):
        raise InputError(f"A question must be a JSON object, such as {EXAMPLE}.")
    names = _names(record)
    if not (stem := _name_among(_STEM + _LOOSE_STEM, names)):
        raise InputError(f"The question has no “stem”. Write {EXAMPLE}.")
    asked, answer, group = record[stem], _name_among(_ANSWER, names), _name_among(_GROUP, names)
    if isinstance(asked, str):
        draft = draft_asking(line, without_html(asked))
    else:
        draft = QuestionDraft(line, _pair(asked))
    if isinstance(label := record.get(group), list | dict):
        if group.strip().lower() == "prefix":
            raise InputError("“prefix” must be the name of a group.")
    elif label is not None:
        draft.group = plain(str(label)).strip() or None
    listed = _add_choices(draft, record, names, record.get(answer))
    number = _set_answer(draft, record.get(answer))
    is_from_0 = names.get("stem") == stem or answer == _name_among(_INDEX, names)
    parts = {
        "the stem": [stem],
        "the choices": listed,
        "the answer": [answer],
        "the group": [group],
    }
    places = {part: ", ".join(map(quoted, at)) for part, at in parts.items() if all(at)}
    unused = [name for name in record if name not in (stem, answer, group, *listed)]
    return QuestionObject(draft, number, is_from_0, places, unused)


def _names(record: dict[str, object]) -> dict[str, str]:
    """`correct_answer` and `correctAnswer` are one name."""
    return {re.sub(r"[\W_]", "", name.lower()): name for name in record}


def _name_among(wanted: tuple[str, ...], names: dict[str, str]) -> str:
    return next((names[name] for name in wanted if name in names), "")


def _add_choices(
    draft: QuestionDraft, record: dict[str, object], names: dict[str, str], answer: object
) -> list[str]:
    """Returns the fields that held them."""
    used = [_name_among(_CHOICES + _LOOSE_CHOICES, names) or _name_among(_FOILS, names)]
    choices = record.get(used[0])
    if not used[0] and (used := [names[n] for n in names if n != "q" and _ONE_CHOICE.fullmatch(n)]):
        choices = {name: record[name] for name in used}
    elif used == [_name_among(_FOILS, names)] and isinstance(choices, list):
        choices = [answer, *choices]
    if isinstance(choices, list):
        for choice in choices:
            _add_choice(draft, choice, None)
    elif not isinstance(choices, dict):
        raise InputError(f"The question has no list under “choice”. Write {EXAMPLE}.")
    elif all(isinstance(score, int | float) for score in choices.values()):
        for text, score in choices.items():
            _add_choice(draft, {"text": text, "correct": score > 0}, None)
    else:
        for name, written in _names(choices).items():
            if choices[written] not in (None, ""):
                label = found[1] if (found := _ONE_CHOICE.fullmatch(name)) else None
                _add_choice(draft, choices[written], None if "0" in choices else label)
    return used


def _add_choice(draft: QuestionDraft, choice: object, label: str | None) -> None:
    is_right = False
    if isinstance(choice, dict) and (field := _name_among(_CHOICE_TEXT, names := _names(choice))):
        is_right = str(choice.get(_name_among(_IS_RIGHT, names))).lower() in ("true", "1", "yes")
        own = str(choice.get(_name_among(("label", "id", "key", "letter"), names)))
        choice, label = choice[field], own if re.fullmatch("[a-zA-Z]", own) else label
    if isinstance(choice, str):
        text = plain(" ".join(without_html(choice).split()))
        before, labelled = split_labelled(text)
        if not before and len(labelled) == 1:
            text, label = labelled[0].text, label or labelled[0].label
        draft.add_choice(WrittenChoice(draft.line, text, label))
    else:
        draft.add_choice(WrittenChoice(draft.line, str(pair := _pair(choice)), label, pair))
    if is_right:
        draft.set_answer(WrittenChoice(draft.line, label or choice_letter(len(draft.choices) - 1)))


def _set_answer(draft: QuestionDraft, value: object) -> int | None:
    """Returns a number instead, since only the whole file can show how it counts."""
    match value:
        case None:
            return None
        case [str() | int() as only]:
            return _set_answer(draft, only)
        case [str(), str()]:
            value = str(_pair(value))
    if isinstance(value, float) and value.is_integer():  # pandas writes 1.0 beside a null.
        value = int(value)
    if type(value) is int or (isinstance(value, str) and re.fullmatch(r"\s*[0-9]{1,3}\s*", value)):
        if not any((choice.label or "").isdigit() for choice in draft.choices):
            return int(value)
        value = str(value)
    if not isinstance(value, str):
        raise InputError(f"The answer {_shown(value)} is not a choice: give its number, from 0.")
    text = re.sub(rf"(?i)^(?:option|choice|answer)_?(?={LABEL}$)", "", without_html(value))
    draft.set_answer(WrittenChoice(draft.line, plain(text)))
    return None


def _pair(value: object) -> Pair:
    match value:
        case [str(first), str(second)]:
            return Pair(plain(first), plain(second))
    raise InputError(f'{_shown(value)} is not a pair. Write two words, as in ["bird", "nest"].')


def _shown(value: object) -> str:
    try:
        return quoted(json.dumps(value))
    except RecursionError:
        return "A deeply nested value"
