"""What a line of a worksheet looks like, alone or beside the line that follows it."""

import re

from relsim_core.errors import InputError
from relsim_core.text.headings import is_heading, is_instruction
from relsim_core.text.labels import position, split_labelled
from relsim_core.text.lines import Line, quoted
from relsim_core.text.notation import is_pair, joins_words, split_stem
from relsim_core.text.questions.wording import reworded_stem

SHORTEST_SENTENCE = 4
"""In words. Anything shorter may be a pair that has lost its colon."""
BULLET = re.compile(
    r"(?:[•◦▪■□☐○●‣·\uf0b7\uf0a7]|[-–—*+>](?=\s)|o(?=\t)|\[ ?\]|\( ?\)|_{2,}(?=\s*\d))\s*"
)
_NUMBER = re.compile(
    r"(?:(?:question|q|no\.|#) ?([0-9]{1,4})\b ?[.):\-–]?"
    r"|\(?([0-9]{1,4})(?: ?[.)](?![0-9])|\t| [-–] ))\s*",
    re.I,
)
_LEAD_IN = re.compile(
    r"(?:[^:]{0,60}\b(?:question|analogy|stem|example)|q|[0-9]{1,4}):\s+"
    r"|(?:choose|select|pick|find|complete|finish|solve|identify|fill|which|what)"
    r" (?:the|this|pair|word|of|in)\b[^:.?]{1,150}[:.?]\s+",
    re.I,
)


def without_decoration(text: str) -> str:
    text = re.sub(r"\s{2,}", lambda gap: "\t" if "\t" in gap[0] else " ", text.replace("**", ""))
    text = text.strip(" \t,;")
    return text[bullet.end() :] if (bullet := BULLET.match(text)) else text


def split_number(text: str) -> tuple[int | None, str]:
    """A question's number, and its text reworded, without that or a lead-in (`Question:`)."""
    number = None
    if found := _NUMBER.match(text):
        number, text = int(found[1] or found[2]), text[found.end() :]
    if lead := _LEAD_IN.match(text):
        rest = reworded_stem(text[lead.end() :])
        if joins_words((split_stem(rest) or [rest])[0]):  # Not so in “Question: Answer ::”.
            return number, rest
    return number, reworded_stem(text)


def opens_choices(text: str) -> bool:
    """Whether this is choice A or 1, so that what comes before it is a stem."""
    before, labelled = split_labelled(text)
    if before or not labelled or position(labelled[0].label or "") != 0:
        return False
    return labelled[0].label == "a" or not split_stem(split_number(text)[1])


def is_bare_pair(text: str) -> bool:
    unmarked = not (_NUMBER.match(text) or split_stem(text) or split_labelled(text)[1])
    return unmarked and is_pair(text) and not is_heading(text)


def spaced_as_prose(text: str) -> bool:
    return bool(re.search(r"\S: ", text))


def title_or_pair(text: str) -> InputError:
    return InputError(
        f"{quoted(text)} may be a title or a pair. "
        "Put # before a title, or a space before the colon of a pair."
    )


def is_title(heading: str, number: int | None, following: Line) -> bool:
    """`Teacher: Student` is a title or a stem, by what follows it."""
    if not is_pair(heading):
        return True
    if number is not None or (opens_choices(following.text) and following.text[0] != "1"):
        return False
    if following.after_gap or not is_bare_pair(following.text):
        return True
    if spaced_as_prose(following.text):
        return False
    raise title_or_pair(heading)


def may_be_stem(text: str, number: int | None, following: Line, *, has_begun: bool) -> bool:
    if (stem := split_stem(text)) and joins_words(stem[1]):
        return not text.lower().startswith(("directions", "instructions", "explanation"))
    short = len(text.split()) < SHORTEST_SENTENCE and not text.endswith(":")
    if not following.after_gap and is_bare_pair(following.text):
        return short or joins_words(text)
    if number is None or is_instruction(text):
        return False
    # A numbered sentence either introduces a stem or is one of the rules at the top.
    next_number, next_text = split_number(following.text)
    if not joins_words(next_text):
        return short or has_begun
    return short or next_number == number + 1
