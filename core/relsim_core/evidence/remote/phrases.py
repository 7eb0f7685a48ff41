"""A query as it would stand in raw text, which is what infini-gram matches."""

import re
from dataclasses import dataclass

from relsim_core.evidence.query import Query, TypedQuery
from relsim_core.text.spacing import as_written
from relsim_core.text.tokens import ABBREVIATIONS, NUMBER, is_word

_NUMBER = re.compile(rf"\W?{NUMBER}")
_NEGATED = re.compile(
    r"\b(do|does|did|is|are|was|were|has|have|had|can|could|will|would|should|must|need) not\b"
)
_IRREGULAR = {"can": "can't", "will": "won't"}
_CERTAIN_MARKS = frozenset([*",.;:!?()[]", "'s"])
"""Quotes, dashes and other marks are written and spaced in many ways."""


@dataclass(frozen=True)
class Spellings:
    phrases: tuple[str, ...]
    """Their counts add up. In lower case, no word is an operator."""
    is_complete: bool
    """False when the query is also written in other ways, so that the sum is a lower bound."""


def spellings(query: Query) -> Spellings | None:
    """None for a query with a gap or a number."""
    tokens = [slot for slot in query.slots if isinstance(slot, str) and not _NUMBER.fullmatch(slot)]
    if len(tokens) < len(query.slots):
        return None
    if isinstance(query, TypedQuery):
        typed = as_written(query.text.strip("* \t").split())
        return Spellings((typed.lower(),), typed == typed.lower())
    phrase = re.sub(r'" (.+?) "', r'"\1"', as_written(tokens)).replace(" / ", "/")
    contracted, negations = _NEGATED.subn(lambda m: _IRREGULAR.get(m[1], f"{m[1]}n't"), phrase)
    phrases = dict.fromkeys([phrase, contracted, phrase.replace("can not", "cannot")])
    is_plain = all(is_word(token) or token in _CERTAIN_MARKS for token in tokens)
    has_lost_a_stop = not ABBREVIATIONS.isdisjoint(tokens[:-1])
    return Spellings(tuple(phrases), is_plain and negations < 2 and not has_lost_a_stop)
