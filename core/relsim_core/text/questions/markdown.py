"""Markdown's headings, tick boxes and emphasis, turned into the lines of a plain worksheet."""

import re
from dataclasses import replace

from relsim_core.text.labels import split_labelled
from relsim_core.text.lines import Line
from relsim_core.text.notation import is_pair, split_stem
from relsim_core.text.questions.cues import (
    BULLET,
    opens_choices,
    spaced_as_prose,
    split_number,
    without_decoration,
)
from relsim_core.text.questions.drafts import QuestionDraft
from relsim_core.text.questions.keys import key_start
from relsim_core.text.questions.word_banks import bank_start

_HEADING = re.compile(r" {0,3}(#{1,6})[ \t]+(.{1,500})")
_FRONT_MATTER = re.compile(r"[\w-]+:.*|\s+.*|")
_LIST_MARK = r"(?:[-*+•] +)?(?:[(\[]?\w{1,4}[.)\]] +)?"
_TICKED = re.compile(rf"\s*({_LIST_MARK})(?:\[[x*✓✔]\]|\([*•]\)|[☑☒✓✔✅◉])\ufe0f?\s*(?=\S)", re.I)
_EMPTY_BOX = re.compile(rf"\s*({_LIST_MARK})(?:\[ ?\]|\( ?\))\s*")
_ROUND_TICK = re.compile(rf"\s*({_LIST_MARK})\(x\)\s*", re.I)
_STARRED = re.compile(r"\s*\*([(\[]?[a-z][.)\]] )(?![^*]*\*)", re.I)
_SUMMARY = re.compile(r"<summary>[^<]{0,30}(?:answer|solution)[^<]{0,30}</summary>", re.I)
_ITALIC_ANSWER = re.compile(r"(?<![*_\w])[*_]((?:correct )?answer:[^*_]*+)[*_](?![*_])", re.I)
_TAG = re.compile(r"</?(?:details|b|strong|i|em|u|p|br) ?/?>", re.I)
_BOLD_ITEM = re.compile(rf"\s*{_LIST_MARK}\*\*[^*]+\*\*\s*")


def with_headings(written: list[str], uncommented: list[str]) -> list[str]:
    """`#` starts a comment, but a heading above a list of choices is their stem."""
    lines, below = list(uncommented), ["", ""]
    written = [line.replace("\xa0", " ") for line in written]
    for place in reversed(range(len(lines))):
        if heading := _HEADING.fullmatch(written[place].rstrip()):
            text = heading[2].rstrip("# ")
            if _is_content(without_decoration(text), len(heading[1]), *below):
                lines[place] = text
        if written[place].strip():
            below = [written[place], below[0]]
    fences = [place for place, line in enumerate(written[:30]) if line.strip() == "---"]
    if len(fences) > 1 and fences[0] == 0:
        fields = written[1 : fences[1]]
        if all(map(_FRONT_MATTER.fullmatch, fields)) and "title:" in "".join(fields).lower():
            lines[: fences[1]] = [""] * fences[1]
    return lines


def with_ticks(lines: list[Line]) -> list[Line]:
    """However the right choice was marked, it now ends in ✓."""
    has_round_boxes = any("( )" in line.text for line in lines)

    def tidied(text: str) -> str:
        text = _TAG.sub("", _SUMMARY.sub("Answer: ", text)).replace("\\_", "_")
        text = _ITALIC_ANSWER.sub(r"\1", text)
        tick = _TICKED.match(text) or _STARRED.match(text)
        if tick := tick or (_ROUND_TICK.match(text) if has_round_boxes else None):
            return f"{tick[1]}{text[tick.end() :].rstrip()} ✓"
        box = _EMPTY_BOX.match(text)
        return f"{box[1]}{text[box.end() :]}" if box else text

    return [replace(line, text=tidied(line.text)) for line in lines]


def answer_by_bold(lines: list[Line], drafts: list[QuestionDraft]) -> bool:
    """Where one choice alone is in bold, it is the answer. Returns whether any was."""
    bold, found = {line.number for line in lines if _BOLD_ITEM.fullmatch(line.text)}, False
    for draft in drafts:
        marked = [choice for choice in draft.choices if choice.line in bold]
        if not draft.answer and len(marked) == 1 < len(draft.choices):
            draft.set_answer(marked[0])
            found = True
    return found


def _is_content(heading: str, level: int, following: str, after_that: str) -> bool:
    if key_start(heading) is not None or bank_start(heading) is not None:
        return level > 1 or not heading.partition(":")[2]
    number, text = split_number(heading)
    if not (split_stem(text) or is_pair(text)):
        return False
    item = without_decoration(following)
    heads_its_own = opens_choices(without_decoration(after_that)) or (
        _indent(after_that) > _indent(following)
    )
    if following.lstrip().startswith("#") or split_stem(split_number(item)[1]) or heads_its_own:
        return False
    is_lettered = [choice.label for choice in split_labelled(item)[1][:1]] in (["a"], ["i"])
    if is_lettered or _TICKED.match(following) or _EMPTY_BOX.match(following):
        return True
    if number is None and spaced_as_prose(text) and not (split_stem(text) or spaced_as_prose(item)):
        return False
    return level > 1 or bool(BULLET.match(following.lstrip())) or opens_choices(item)


def _indent(text: str) -> int:
    return len(text) - len(text.lstrip())
