"""Titles, form fields and instructions, which may hold a colon without being pairs."""

import re

from relsim_core.text.labels import split_labelled
from relsim_core.text.notation import SEPARATOR, is_pair

_FIELD = re.compile(
    r"(?:(?:student|first|last|full|your|due) )?"
    r"(?:name|date|class|period|teacher|student|school|subject|grade|level|score|total|time|title"
    r"|topic|source|author|exported|generated|created|notes?|directions?|instructions?|hint|tip"
    r"|explanation|choices|options|(?:part|section|unit|set) [a-z]{1,3}):(?:[\s_]|$)",
    re.I,
)
_TITLE = re.compile(
    r"\b(?:analog(?:y|ies)|worksheet|vocabulary|quiz|homework|practice|copyright)\b|©|https?:|www\."
    r"|\b(?:week|unit|part|section|lesson|chapter|page|set|test|exercise|grade|level) [0-9]",
    re.I,
)
_INSTRUCTION = re.compile(
    r"(?:directions|instructions|explanation|hint|note|tip): +[^\s:]+(?: [^\s:]+){3}"
    r"|(?:which|what|choose|select|circle|pick|find|complete|read)"
    r"(?! is to| are to)(?: [^\s:]+){2}",
    re.I,
)
_PHRASAL_TERM = re.compile(r"\w+ (?:up|out|off|only) \w+(?::\w| : | is to )", re.I)


def is_instruction(text: str) -> bool:
    """`Pick the best pair` is one, and `pick up truck : road` is not."""
    return bool(_INSTRUCTION.match(text)) and not _PHRASAL_TERM.match(text)


def is_heading(text: str) -> bool:
    """Whether it reads like `Name: Jo` or `Week 3: Analogies`. `name : person` does not."""
    if not _sounds_like_heading(text) or "::" in text or len(split_labelled(text)[1]) > 1:
        return False
    return all(_sounds_like_heading(part) for part in re.split(r"[,;] ?", text) if is_pair(part))


def _sounds_like_heading(text: str) -> bool:
    prose = (": " in text and " : " not in text) or "://" in text or not SEPARATOR.search(text)
    return bool(_FIELD.match(text) or (prose and _TITLE.search(text)))
