"""A pair typed by itself, or as `a:b :: ?:?`, which asks for the pairs like it."""

import re

from relsim_core.errors import InputError
from relsim_core.text.lines import MAX_LINE_LENGTH
from relsim_core.text.notation import parse_pair
from relsim_core.text.pairs import Pair

_GAP = r"(?:[?？]{1,9}|_{1,20}|\.{3}|…|\bwhat\b ?\??)"
_TWO_GAPS = rf"{_GAP} ?(?:[:：∶]|\bis to\b) ?{_GAP}"
_BETWEEN = r"(?: ?(?:::|: :|∷|=|,? ?\bas\b|[,;]) ?| )"
_FORMS = [
    re.compile(form, re.I)
    for form in (rf"(.+?){_BETWEEN}{_TWO_GAPS}[ .?]*", rf"{_TWO_GAPS}{_BETWEEN}(.+)")
]


def pair_beside_gaps(text: str) -> Pair | None:
    """The pair of `a:b :: ?:?`, `?:? :: a:b` or `a is to b as ? is to ?`. None for other text."""
    if len(text) > MAX_LINE_LENGTH:
        return None
    written = " ".join(text.split())
    found = next(filter(None, (form.fullmatch(written) for form in _FORMS)), None)
    return parse_pair(found[1]) if found else None


def lone_pair(text: str) -> Pair | None:
    """None unless the text is one line with one pair, with or without gaps beside it."""
    if len(text.strip().splitlines()) != 1:
        return None
    try:
        return pair_beside_gaps(text) or parse_pair(text.strip().removesuffix("::"))
    except InputError:
        return None


def parse_pair_list(text: str) -> tuple[Pair, ...]:
    """Pairs on one line, with commas or semicolons between them."""
    parts = text.split(";" if ";" in text else "," if text.count(":") > 1 else "\n")
    return tuple(dict.fromkeys(parse_pair(part) for part in parts if part.strip()))
