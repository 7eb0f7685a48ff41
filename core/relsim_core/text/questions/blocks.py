"""The SAT question file: a source line, `word word n:n` lines and the answer's letter."""

import re
from collections.abc import Iterator

from relsim_core.text.lines import Line, LineError, at_line, quoted
from relsim_core.text.pairs import Pair, choice_letter
from relsim_core.text.questions.drafts import QuestionDraft, WrittenChoice
from relsim_core.text.questions.layout import Layout

_TAGGED_PAIR = re.compile(r"(\w[^\s:)]*)\s+([^\s:]+)\s+([a-z]:[a-z])", re.I)
_TAG_AT_END = re.compile(r"(^|\s)[nvar]\W[nvar]$", re.I)
_ANSWER = re.compile(r"(?:answer:?\s*)?\(?([a-z])[.)]?", re.I)


def is_blocks(lines: list[Line]) -> bool:
    texts = (line.text.strip() for line in lines)
    return any(_TAGGED_PAIR.fullmatch(text) and _TAG_AT_END.search(text) for text in texts)


def read_blocks(lines: list[Line]) -> Layout:
    layout = Layout("the SAT question file's blocks")
    for block in _blocks(lines):
        if len(block) > 2 or any(":" in line.text for line in block):
            layout.drafts.append(_draft(block))
        else:
            layout.skip(block[0].number, block[0].text)
    return layout


def _blocks(lines: list[Line]) -> Iterator[list[Line]]:
    block: list[Line] = []
    for line in lines:
        if block and (line.after_gap or _is_answered(block)):
            yield block
            block = []
        block.append(Line(line.number, line.text.strip(), line.after_gap))
    yield block


def _is_answered(block: list[Line]) -> bool:
    return len(block) > 1 and bool(_ANSWER.fullmatch(block[-1].text))


def _draft(block: list[Line]) -> QuestionDraft:
    source = None
    if len(block) > 1 and not (
        _TAGGED_PAIR.fullmatch(block[0].text) or _TAG_AT_END.search(block[0].text)
    ):
        source = block.pop(0).text
    answer = block.pop() if _is_answered(block) else None
    draft = QuestionDraft(block[0].number, _pair(block[0]), source)
    for line in block[1:]:
        draft.add_choice(WrittenChoice(line.number, str(_pair(line))))
    # Letters are given before “no choice” goes, so that they stay those of the file.
    draft.choices = [
        WrittenChoice(choice.line, choice.text, choice_letter(index))
        for index, choice in enumerate(draft.choices)
        if choice.text != "no : choice"
    ]
    if answer:
        draft.set_answer(WrittenChoice(answer.number, _ANSWER.sub(r"\1", answer.text, count=1)))
    return draft


def _pair(line: Line) -> Pair:
    if not (found := _TAGGED_PAIR.fullmatch(line.text)):
        cause = f"{quoted(line.text)} is not a pair. Write two words and a tag: bird nest n:n."
        raise LineError(line.number, cause)
    with at_line(line.number):
        return Pair(found[1], found[2])
