"""Word pairs and the questions made of them."""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from string import ascii_uppercase

from relsim_core.errors import InputError

MAX_TERM_LENGTH = 100
MAX_CHOICES = len(ascii_uppercase)
MACHINE_MADE = "machine-made"
"""A generated question's group starts with it, so that the mark goes wherever the question does."""


def clean_term(typed: str) -> str:
    """A word or phrase in lower case with single spaces. An underscore stands for a space."""
    return cased_term(typed).lower()


@lru_cache(1 << 12)
def cased_term(typed: str) -> str:
    """The same, but with its capitals."""
    if len(typed.strip()) > MAX_TERM_LENGTH:
        raise InputError(f"“{typed.strip()[:30]}…” is longer than {MAX_TERM_LENGTH} characters.")
    if typed.isascii() and typed.isalnum():
        return typed
    visible = "".join(char for char in typed if unicodedata.category(char) != "Cf")
    plain = unicodedata.normalize("NFKC", visible).replace("_", " ").replace("’", "'")
    term = " ".join(plain.split())
    if not any(char.isalnum() for char in term):
        raise InputError(f"“{typed.strip()}” is not a word." if term else "A word is missing.")
    return term


@dataclass(frozen=True, order=True)
class Pair:
    """Two terms in order. A term is a word or a phrase; its letter case is dropped."""

    first: str
    second: str

    def __post_init__(self) -> None:
        # Not a field, so that it is neither compared nor stored.
        vars(self)["_cased"] = cased_term(self.first), cased_term(self.second)
        object.__setattr__(self, "first", clean_term(self.first))
        object.__setattr__(self, "second", clean_term(self.second))

    def __str__(self) -> str:
        return f"{self.first} : {self.second}"

    @property
    def terms(self) -> tuple[str, str]:
        return self.first, self.second

    @property
    def cased(self) -> tuple[str, str]:
        """The terms with their capitals, for vectors that tell China from china."""
        return vars(self)["_cased"]

    def reversed(self) -> "Pair":
        return _reversed(*self.cased)


@lru_cache(1 << 8)
def _reversed(first: str, second: str) -> Pair:
    return Pair(second, first)


@dataclass(frozen=True)
class Question:
    """A stem and its choices. One choice makes it a comparison of two pairs."""

    stem: Pair
    choices: tuple[Pair, ...]
    answer: int | None = None
    """The key, counted from 0, where it is known."""
    group: str | None = None
    """RelBERT's `prefix`, or the source line of an SAT block."""

    def __post_init__(self) -> None:
        if not self.choices:
            raise InputError(f"{self.stem} has no choices.")
        if len(self.choices) > MAX_CHOICES:
            raise InputError(f"{self.stem} has more than {MAX_CHOICES} choices.")
        if self.answer is not None and not 0 <= self.answer < len(self.choices):
            raise InputError(
                f"The answer {self.answer} is not a choice: "
                f"they count from 0 to {len(self.choices) - 1}."
            )

    @property
    def is_machine_made(self) -> bool:
        return (self.group or "").startswith(MACHINE_MADE)


def choice_letter(index: int) -> str:
    return ascii_uppercase[index]
