"""Slurs and sexual terms, which the app never brings up by itself.

The list is model-written. It includes words that also have an innocent sense, such as “cock”,
because a lecture's audience would not read them in it.
"""

import re
from functools import cache

import relsim_data

_INNOCENT = frozenset(("spiced", "spices", "spicing", "spiked", "spikes", "spiking"))
"""These only look like forms of a listed word."""


def is_offensive(term: str) -> bool:
    """True for a listed word in any regular inflection, and for a phrase that holds one."""
    term = term.lower()
    return not _listed_forms().isdisjoint([term, *re.split(r"[\s_-]+", term)])


@cache
def _listed_forms() -> frozenset[str]:
    words = (relsim_data.WORDS / "offensive.txt").read_text("utf-8").splitlines()
    return frozenset(form for word in words for form in _inflections(word)) - _INNOCENT


def _inflections(word: str) -> list[str]:
    stems = word.removesuffix("e"), word + word[-1], re.sub("y$", "i", word)
    return [word, f"{word}s", *(stem + ending for stem in stems for ending in ("es", "ed", "ing"))]
