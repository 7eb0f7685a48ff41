"""How a pair and a stem are written: `a : b`, `a is to b`, `a : b ::`, `a is to b as`."""

import re

from relsim_core.errors import InputError
from relsim_core.text.lines import plain, quoted
from relsim_core.text.pairs import Pair, cased_term

MAX_TERM_WORDS = 6

SEPARATOR = re.compile(r":|\b(?:is|are) to\b", re.I)
_AS = re.compile(r"\bas\b[\s:,]*", re.I)
_DOUBLE_COLON = re.compile(r": ?:")
# Signs that a note, a label or a second pair has run into the term.
_STRAY = re.compile(r"[()\[\]{}<>|=*?;✓✔]|,(?![ \d])")
_BULLET = re.compile(r"^(?:(?:q(?:uestion)? ?)?[(#]?\d+[.)]|\(?[a-z]\)|[-*•–])\s+", re.I)
_WRAPPING = " \"'“”‘’„«»`*_,;"


def parse_pair(text: str) -> Pair:
    """The pair written as `a:b` or `a is to b`. A term may have several words."""
    written = " ".join(plain(text).split())
    if written.startswith("(") and written.endswith(")"):
        written = written[1:-1]
    terms = SEPARATOR.split(written)
    try:
        if len(terms) > 2:
            raise InputError("It has more than two terms.")
        if len(terms) < 2:
            words = min(len(written.split()), 2)
            raise InputError(("It is empty.", "It has only one word.", "It has no colon.")[words])
        first, second = (parse_cased(term, in_sentence=":" not in written) for term in terms)
        return Pair(first, second)
    except InputError as error:
        raise InputError(
            f"{quoted(written)} is not a pair. {error} "
            "Write two words with a colon between them, as in bird:nest."
        ) from None


def parse_term(text: str, *, in_sentence: bool = False) -> str:
    """A term without the quotes and punctuation around it, or the “a” of “a bird is to”."""
    return parse_cased(text, in_sentence=in_sentence).lower()


def parse_cased(text: str, *, in_sentence: bool = False) -> str:
    """The same, but with its capitals."""
    term = text.strip(_WRAPPING)
    if "." not in term.rstrip("."):  # “U.S.” keeps its last stop.
        term = term.rstrip(".").strip(_WRAPPING)
    if in_sentence:
        term = re.sub(r"(?i)^an? ", "", term)
    if stray := _STRAY.search(term):
        raise InputError(f"{quoted(term)} has a stray “{stray[0]}”.")
    if len(term.split()) > MAX_TERM_WORDS:
        raise InputError(f"{quoted(term)} has more than {MAX_TERM_WORDS} words.")
    return cased_term(term)


def without_bullet(text: str) -> str:
    """An item of a list, without its number, letter or bullet."""
    return _BULLET.sub("", text)


def is_pair(text: str) -> bool:
    try:
        parse_pair(text)
    except InputError:
        return False
    return True


def has_words(text: str) -> bool:
    return any(char.isalnum() for char in text)


def joins_words(text: str) -> bool:
    """Whether it seems meant as a pair, well formed or not: words on both sides of a colon."""
    return sum(map(has_words, SEPARATOR.split(text))) > 1


def split_stem(text: str) -> tuple[str, str] | None:
    """What comes before and after the `::` or `as` that ends a stem, if there is one."""
    if mark := _DOUBLE_COLON.search(text):
        return (text[: mark.start()], text[mark.end() :]) if text[: mark.start()].strip() else None
    if not (separator := SEPARATOR.search(text)):
        return None
    if mark := _AS.search(text, separator.end()):
        stem, rest = text[: mark.start()], text[mark.end() :]
        # In “pale : white as snow”, the word belongs to the term.
        if is_pair(stem) and (SEPARATOR.search(rest) or not has_words(rest)):
            return stem, rest
    if text.endswith(":") and is_pair(text[:-1]):
        return text[:-1], ""
    return None
