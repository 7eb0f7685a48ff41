"""A question's text where it has a field to itself: a cell, a JSON string or GIFT's."""

import html
import re

from relsim_core.errors import InputError
from relsim_core.text.headings import is_instruction
from relsim_core.text.lines import plain, quoted
from relsim_core.text.notation import has_words, joins_words, parse_pair, split_stem
from relsim_core.text.questions.cues import split_number
from relsim_core.text.questions.drafts import QuestionDraft

_BREAK = re.compile(r"</?(?:p|br|div|li|h\d)\b[^<>]*>", re.I)
_TAG = re.compile(r"</?[a-z][^<>]*>", re.I)
_BEFORE_INSTRUCTION = re.compile(r"(?<=[.?!)]) (?=(?:which|what|choose|select|pick|find) )", re.I)


def without_html(text: str) -> str:
    return html.unescape(_TAG.sub("", _BREAK.sub("\n", text))).strip()


def draft_asking(line: int, prompt: str) -> QuestionDraft:
    """A question with no choices yet. Instructions may stand before or after its stem."""
    sentences = [
        split_number(" ".join(sentence.split()))[1]
        for part in prompt.splitlines()
        for sentence in _BEFORE_INSTRUCTION.split(plain(part).replace("**", ""))
    ]
    asking = [each for each in sentences if each and not is_instruction(each)]
    while asking[1:] and not joins_words(asking[0]):
        asking.pop(0)
    written = " ".join(asking or sentences)
    stem, rest = split_stem(written) or (written.rstrip("? "), "")
    draft = QuestionDraft(line, parse_pair(stem))
    if has_words(draft.take_half_pair(rest)):
        raise InputError(f"{quoted(written)} is more than a stem. List the choices apart from it.")
    return draft
