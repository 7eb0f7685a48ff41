"""Roman numerals, turned into letters where they label choices and into digits elsewhere."""

import re
from dataclasses import replace
from itertools import pairwise

from relsim_core.text.lines import Line
from relsim_core.text.notation import joins_words, split_stem
from relsim_core.text.pairs import choice_letter
from relsim_core.text.questions.keys import ANSWER_LEAD
from relsim_core.text.questions.wording import reworded_stem

_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
NUMERALS = [tens + units for tens in ("", "x", "xx") for units in _UNITS][1:27]
_NUMERAL = f"(?a:{'|'.join(reversed(NUMERALS))})"  # Ignoring case would let in the Turkish “ı”.
_MARKED = re.compile(rf"(?<![^\s,;|])([(\[]?)({_NUMERAL})([)\]]|\.(?=\s))", re.I)
_BARE = re.compile(rf"\b(?:{_NUMERAL})\b", re.I)
_KEY_LINE = re.compile(
    rf"(?:(?:answer key|answers|key|solutions)\b)?(?:[\W\d]|\b(?:q\d+|{_NUMERAL})\b)++", re.I
)
_AFTER_NUMBER = re.compile(rf"(\d[.):\-] ?\(?)({_NUMERAL})(?=[.)] )", re.I)
_Style = tuple[str, bool, str]


def without_numerals(lines: list[Line]) -> list[Line]:
    """A lone “i” is a letter, so a style of numerals is known by its “ii”."""
    label_choices: dict[_Style, bool] = {}
    for above, line in pairwise([Line(0, "", True), *lines]):
        for mark in _MARKED.finditer(line.text):
            if mark[2].lower() == "ii" and (style := _style(mark)) not in label_choices:
                follows = _follows_first_choice(f"{above.text}\n{line.text[: mark.start()]}", style)
                if follows or mark.start() == 0:
                    label_choices[style] = follows
    for style, are_choices in label_choices.items():
        rewrite = _lettered if are_choices else _numbered
        lines = [replace(line, text=rewrite(line.text, style)) for line in lines]
    if any(label_choices.values()):
        lines = [replace(line, text=_with_lettered_answers(line.text)) for line in lines]
    return lines


def as_letter(text: str) -> str:
    """The letter of the choice that a numeral names. Any other text stays as it is."""
    numeral = text.strip("()[]. ").lower()
    return choice_letter(NUMERALS.index(numeral)) if numeral in NUMERALS else text


def _style(mark: re.Match[str]) -> _Style:
    return mark[1], mark[2].isupper(), mark[3]


def _value(mark: re.Match[str]) -> int:
    return NUMERALS.index(mark[2].lower()) + 1


def _follows_first_choice(before: str, style: _Style) -> bool:
    firsts = (m for m in _MARKED.finditer(before) if _style(m) == style and _value(m) == 1)
    return any(not split_stem(reworded_stem(before[m.end() :].strip())) for m in firsts)


def _lettered(text: str, style: _Style) -> str:
    last = 0

    def letter(mark: re.Match[str]) -> str:
        nonlocal last
        # Within a line, a numeral that is out of turn belongs to a name, as in “Henry V.”
        is_set_apart = mark[1] or mark.start() == 0 or text[mark.start() - 1] == "\t"
        if _style(mark) != style or not (is_set_apart or _value(mark) == last + 1):
            return mark[0]
        last = _value(mark)
        return f"({as_letter(mark[2]).lower()})"

    return _MARKED.sub(letter, text)


def _numbered(text: str, style: _Style) -> str:
    if not (first := _MARKED.match(text)) or _style(first) != style:
        return text
    rest = text[first.end() :].strip()
    if not re.match(r"\(?\w\b", rest) and not joins_words(reworded_stem(rest)):
        return f"Part {_value(first)} {rest}"
    if joins_words(reworded_stem(rest)):
        return f"{_value(first)}. {rest}"
    return _MARKED.sub(lambda m: f"{_value(m)}." if _style(m) == style else m[0], text)


def _with_lettered_answers(text: str) -> str:
    if _KEY_LINE.fullmatch(text):
        return _BARE.sub(lambda numeral: as_letter(numeral[0]), text)
    for lead in ANSWER_LEAD.finditer(text):
        start = lead.end() + text.startswith("(", lead.end())
        if numeral := _BARE.match(text, start):
            return f"{text[:start]}{as_letter(numeral[0])}{text[numeral.end() :]}"
    return _AFTER_NUMBER.sub(lambda found: found[1] + as_letter(found[2]), text, count=1)
