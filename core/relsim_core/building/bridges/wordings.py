"""The corpus's wordings that go with each bridge."""

from collections import Counter
from collections.abc import Sequence
from math import log

from relsim_core.analogy.method.patterns import pattern_of
from relsim_core.building.inventory import BridgeExamples
from relsim_core.relations.bridge import swap_slots
from relsim_core.symmetric.lexicon import Lexicon
from relsim_core.tasks.progress import Progress
from relsim_core.text.pairs import Pair

_PAIRS_READ = 80
_KEPT = 24
_LEAST_PAIRS = 2
_LEAST_LIFT = 2.0


def find_wordings(
    inventory: Sequence[BridgeExamples], lexicon: Lexicon, progress: Progress
) -> list[tuple[str, ...]]:
    """Those that join many of a bridge's examples, and few of the other bridges'."""
    seen = []
    for done, each in enumerate(inventory):
        progress.report("Finding each bridge's wordings", done, len(inventory))
        seen.append(
            Counter(text for pair in each.pairs[:_PAIRS_READ] for text in _patterns(pair, lexicon))
        )
    everywhere = Counter[str]()
    for own in seen:
        everywhere.update(own)
    return [_telling(own, everywhere) for own in seen]


def _patterns(pair: Pair, lexicon: Lexicon) -> list[str]:
    first, second = ([lexicon.inflections(term)] for term in pair.terms)
    forward, backward = (
        map(pattern_of, lexicon.pack.joins(*order).wordings)
        for order in ((first, second), (second, first))
    )
    return [*forward, *map(swap_slots, backward)]


def _telling(own: Counter[str], everywhere: Counter[str]) -> tuple[str, ...]:
    scale = everywhere.total() / max(own.total(), 1)
    lifts = {
        text: scale * pairs / everywhere[text]
        for text, pairs in own.items()
        if pairs >= _LEAST_PAIRS
    }
    scores = {text: own[text] * log(lift) for text, lift in lifts.items() if lift >= _LEAST_LIFT}
    return tuple(sorted(scores, key=lambda text: (-scores[text], text))[:_KEPT])
