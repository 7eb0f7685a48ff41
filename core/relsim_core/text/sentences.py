"""Where sentences end, judged from two neighbouring chunks of text. A line's end is always one."""

import re
from enum import IntEnum

from relsim_core.text.tokens import ABBREVIATIONS, TITLES

_CLOSING_MARKS = "\"'”’)]»"
_OPENING_MARKS = "\"'“‘([«"
_INITIALS = re.compile(r"[A-Z]|(?:[^\W\d_]\.)+[^\W\d_]")
_USUAL_OPENERS = frozenset(
    "The A An In It He She They We I This That These There But However His Her Its".split()  # noqa: SIM905
)


class Ending(IntEnum):
    """Whether a chunk ends its sentence."""

    NO = 0
    BEFORE_AN_OPENER = 1
    YES = 2


def ending(chunk: str) -> Ending:
    if chunk[-1:].isalpha():
        return Ending.NO
    bare = chunk.rstrip(_CLOSING_MARKS)
    if bare.endswith(("!", "?", "。")):
        return Ending.YES
    if not bare.endswith("."):
        return Ending.NO
    word = bare[:-1].lstrip(_OPENING_MARKS)
    if word.lower() in TITLES:
        return Ending.NO
    if word.lower() in ABBREVIATIONS or _INITIALS.fullmatch(word):
        return Ending.BEFORE_AN_OPENER
    return Ending.YES


def is_opener(chunk: str) -> bool:
    """Whether the chunk shows that the abbreviation before it ended a sentence."""
    return chunk.lstrip(_OPENING_MARKS).rstrip(",") in _USUAL_OPENERS
