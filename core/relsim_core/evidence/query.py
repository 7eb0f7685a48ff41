"""Queries: a row of tokens, some of them wildcards."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from itertools import dropwhile

from relsim_core.errors import InputError
from relsim_core.text.tokens import is_word, tokenize

MAX_GAP = 3
"""The most tokens between the two words of a pair, as in the paper's `A * * * B`."""
MAX_QUERY_TOKENS = 64
MAX_WILDCARDS = 12


class Wildcard(Enum):
    OPTIONAL = "*"
    """One token or none."""
    WORD = "<word>"
    """Exactly one word. It asks how often a pattern occurs with any two words."""


Slot = str | Wildcard


@dataclass(frozen=True)
class Query:
    """Its count is the number of different placements of its literal tokens in a sentence."""

    slots: tuple[Slot, ...]

    @staticmethod
    def parse(text: str) -> "Query":
        slots = tuple(Wildcard.OPTIONAL if token == "*" else token for token in tokenize(text))
        wildcards = slots.count(Wildcard.OPTIONAL)
        if wildcards == len(slots):
            raise InputError(f"The query “{text.strip()[:40]}” needs at least one word.")
        if len(slots) > MAX_QUERY_TOKENS or wildcards > MAX_WILDCARDS:
            raise InputError(
                f"The query “{text.strip()[:40]}…” is too long: the limit is "
                f"{MAX_QUERY_TOKENS} tokens, of which {MAX_WILDCARDS} may be wildcards."
            )
        return Query(slots)

    @staticmethod
    def contextual(first: str, second: str, gap: int = MAX_GAP) -> "Query":
        """The paper's `A * B`, `A * * B` or `A * * * B`."""
        return Query((*tokenize(first), *[Wildcard.OPTIONAL] * gap, *tokenize(second)))

    def trimmed(self) -> "Query":
        """Without `*` at either end, where it cannot change the count."""
        slots = self.slots
        if not slots or Wildcard.OPTIONAL not in (slots[0], slots[-1]):
            return self
        for _ in range(2):
            slots = tuple(dropwhile(lambda slot: slot is Wildcard.OPTIONAL, reversed(slots)))
        return Query(slots)

    def spans(self, tokens: Sequence[str]) -> Iterator[tuple[int, int]]:
        """Where each match in one sentence starts and ends, from left to right."""
        slots = self.trimmed().slots
        for start in range(len(tokens)):
            ends = {start}
            for slot in slots:
                moved = {end + 1 for end in ends if end < len(tokens) and _fits(slot, tokens[end])}
                ends = ends | moved if slot is Wildcard.OPTIONAL else moved
                if not ends:
                    break
            yield from ((start, end) for end in sorted(ends))

    def __str__(self) -> str:
        return " ".join(slot if isinstance(slot, str) else slot.value for slot in self.slots)


@dataclass(frozen=True)
class TypedQuery(Query):
    """Keeps what the user typed, for a source that matches raw text: `don't` is not `do not`."""

    text: str

    @staticmethod
    def parse(text: str) -> "TypedQuery":
        return TypedQuery(Query.parse(text).slots, text)

    def trimmed(self) -> "TypedQuery":
        slots = super().trimmed().slots
        return self if slots is self.slots else TypedQuery(slots, self.text)


def _fits(slot: Slot, token: str) -> bool:
    return is_word(token) if slot is Wildcard.WORD else slot in (token, Wildcard.OPTIONAL)
