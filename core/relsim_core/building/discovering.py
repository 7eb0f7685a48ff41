"""Running discovery on an index, and choosing the patterns that a pack's vectors rest on."""

import numpy as np

from relsim_core.building.terms import NONE, Terms
from relsim_core.progress import Progress
from relsim_core.symmetric.discovery import (
    FREQUENT_WORDS,
    Discovered,
    SlottedText,
    discover,
    ranked,
)

_LEAST_EDGES = 1000
_FEWEST_EDGES_EVER = 20
_FUNCTION_WORD_SHARE = 0.4
_MOST_FUNCTION_WORDS = 300
_MOST_CHOSEN = 12
_LEAST_SHARE_OF_BEST = 0.15


def discover_in(terms: Terms, progress: Progress) -> list[Discovered]:
    by_frequency = np.argsort(-terms.token_counts * terms.is_word, kind="stable")
    frequent = by_frequency[terms.is_word[by_frequency]][:FREQUENT_WORDS]
    numbers = np.zeros(len(terms.tokens), np.int16)
    numbers[frequent] = np.arange(1, len(frequent) + 1)
    # In any language, the few words that make up much of the text are its grammar.
    share = np.cumsum(terms.entry_counts) / terms.entry_counts.sum()
    grammar = max(int(np.searchsorted(share, _FUNCTION_WORD_SHARE)), len(share) // 100)
    grammar = min(grammar, _MOST_FUNCTION_WORDS)
    texts = [
        SlottedText(numbers[t.tokens], np.where(t.word_entries >= grammar, t.word_entries, NONE))
        for t in terms.marked_segments()
    ]
    least = max(_FEWEST_EDGES_EVER, terms.threshold(_LEAST_EDGES))
    return discover(texts, [terms.tokens[n] for n in frequent], terms.entries, least, progress)


def choose_patterns(candidates: list[Discovered]) -> list[str]:
    best = ranked(candidates)[:_MOST_CHOSEN]
    least = _LEAST_SHARE_OF_BEST * best[0].symmetry["edges"] if best else 0
    return [each.pattern for each in best if each.symmetry["edges"] > least]
