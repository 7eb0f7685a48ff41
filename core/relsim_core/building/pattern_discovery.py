"""Running discovery on an index, and choosing the patterns that a pack's vectors rest on."""

import numpy as np

from relsim_core.building.terms import NONE, Terms
from relsim_core.symmetric.discovery import (
    FREQUENT_WORDS,
    MEASURES,
    Discovered,
    SlottedText,
    contained,
    discover,
    ranked,
)
from relsim_core.tasks.progress import Progress

_LEAST_EDGES = 1000
_FEWEST_EDGES_EVER = 20
_FUNCTION_WORD_RATIO = 3
_MOST_FUNCTION_WORDS = 300
_EXPLAINING_SHARE = 0.8
_SHOWN = 30
_MOST_CHOSEN = 12
_LEAST_SHARE_OF_BEST = 0.15


def discover_in(terms: Terms, progress: Progress) -> list[Discovered]:
    by_frequency = np.argsort(-terms.token_counts * terms.is_word, kind="stable")
    frequent = by_frequency[terms.is_word[by_frequency]][:FREQUENT_WORDS]
    numbers = np.zeros(len(terms.tokens), np.int16)
    numbers[frequent] = np.arange(1, len(frequent) + 1)
    # In any language, the words far commoner than the rest are its grammar.
    is_common = terms.entry_counts > _FUNCTION_WORD_RATIO * terms.entry_counts.mean()
    grammar = min(int(is_common.sum()), _MOST_FUNCTION_WORDS)
    texts = [
        SlottedText(numbers[t.tokens], np.where(t.word_entries >= grammar, t.word_entries, NONE))
        for t in terms.marked_segments()
    ]
    least = max(_FEWEST_EDGES_EVER, terms.threshold(_LEAST_EDGES))
    return discover(texts, [terms.tokens[n] for n in frequent], terms.entries, least, progress)


def choose_patterns(candidates: list[Discovered]) -> list[str]:
    """The leaders by M, without one whose instances a chosen pattern already covers."""
    best = ranked(candidates)[:_MOST_CHOSEN]
    least = _LEAST_SHARE_OF_BEST * best[0].symmetry["edges"] if best else 0
    two_way = {each.pattern: each.edges * each.symmetry["edges"] for each in best}
    # “X to Y” is not symmetric if only its instances inside “from X to Y” are.
    explained = {
        inner
        for outer in two_way
        for inner in contained(outer)
        if two_way[outer] >= _EXPLAINING_SHARE * two_way.get(inner, 0)
    }
    chosen = [e.pattern for e in best if e.symmetry["edges"] > least and e.pattern not in explained]
    return [pattern for pattern in chosen if set(contained(pattern)).isdisjoint(chosen)]


def worth_showing(candidates: list[Discovered]) -> list[Discovered]:
    """The most symmetric by each measure, and for contrast the commonest, such as “X of Y”."""
    orders = [ranked(candidates, measure) for measure in MEASURES]
    orders.append(sorted(orders[0], key=lambda each: -each.instances))
    return list({each.pattern: each for order in orders for each in order[:_SHOWN]}.values())
