"""The ways to read a query as something a pack keeps. `ice cream cone` has several."""

from collections.abc import Iterator
from itertools import takewhile

from relsim_core.evidence.query import MAX_GAP, Slot, Wildcard
from relsim_core.evidence.source import Side
from relsim_core.text.tokens import is_word

_TERM_TOKENS = (1, 2)


def literal(slots: tuple[Slot, ...]) -> str | None:
    tokens = list(takewhile(lambda slot: isinstance(slot, str), slots))
    return " ".join(map(str, tokens)) if len(tokens) == len(slots) else None


def term(slots: tuple[Slot, ...]) -> str | None:
    only_words = all(isinstance(slot, str) and is_word(slot) for slot in slots)
    return literal(slots) if only_words and len(slots) in _TERM_TOKENS else None


def as_pair(slots: tuple[Slot, ...]) -> Iterator[tuple[str, tuple[Slot, ...], str]]:
    """Two terms and the slots between them."""
    for left in _TERM_TOKENS:
        for right in _TERM_TOKENS:
            first, second = term(slots[:left]), term(slots[-right:])
            middle = slots[left:-right]
            fits = 0 <= len(slots) - left - right <= MAX_GAP and Wildcard.WORD not in middle
            if first and second and fits:
                yield first, middle, second


def as_term_and_wording(slots: tuple[Slot, ...]) -> Iterator[tuple[Side, str, str]]:
    """A term on one side of a wording, with nothing on the other: `lion is a large`."""
    for size in _TERM_TOKENS:
        ends = (slots[:size], slots[size:]), (slots[-size:], slots[:-size])
        for side, (end, rest) in zip(Side, ends, strict=True):
            found, wording = term(end), literal(rest)
            if found and wording is not None and len(rest) <= MAX_GAP:
                yield side, found, wording


def as_open_pair(slots: tuple[Slot, ...]) -> Iterator[tuple[Side, str, str]]:
    """A term on one side of a wording, and any word on the other."""
    if slots[-1] is Wildcard.WORD:
        yield from (each for each in as_term_and_wording(slots[:-1]) if each[0] is Side.FIRST)
    if slots[0] is Wildcard.WORD:
        yield from (each for each in as_term_and_wording(slots[1:]) if each[0] is Side.SECOND)


def placements(slots: tuple[Slot, ...], wording: tuple[str, ...]) -> int:
    """In how many ways the slots' literal tokens can be placed so that they span the wording."""
    gap = len(list(takewhile(lambda slot: slot is Wildcard.OPTIONAL, slots)))
    if gap == len(slots):
        return int(len(wording) <= gap)
    return sum(
        placements(slots[gap + 1 :], wording[place + 1 :])
        for place, token in enumerate(wording[: gap + 1])
        if token == slots[gap]
    )
