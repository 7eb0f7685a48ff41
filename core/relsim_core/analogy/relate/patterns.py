"""The patterns of a pair in both of its orders."""

from dataclasses import replace
from typing import Any

from relsim_core.analogy.counts.lookup import PairLookup
from relsim_core.analogy.method.contexts import X, Y
from relsim_core.analogy.method.pair_counts import PairPattern
from relsim_core.relations.bridge import swap_slots
from relsim_core.text.pairs import Pair


def patterns_both_ways(pair: Pair, lookup: PairLookup) -> tuple[PairPattern, ...]:
    """X is the first word wherever it stands. The pair's own come before borrowed ones."""
    forward = lookup.counts(pair).summary.pair_patterns()
    backward = [
        replace(
            each,
            pattern=swap_slots(each.pattern),
            lenders=tuple(replace(by, first=by.second, second=by.first) for by in each.lenders),
        )
        for each in lookup.counts(pair.reversed()).summary.pair_patterns()
    ]
    return tuple(sorted([*forward, *backward], key=lambda each: (-own_count(each), -each.count)))


def is_reversed(pattern: PairPattern) -> bool:
    """Whether the pair's second word comes first in it."""
    return pattern.pattern.index(Y) < pattern.pattern.index(X)


def own_count(pattern: PairPattern) -> int:
    return round(pattern.count - pattern.borrowed_count)


def pattern_json(pattern: PairPattern) -> dict[str, Any]:
    return {
        "pattern": pattern.pattern,
        "count": pattern.count,
        "borrowed": pattern.borrowed,
        "borrowed_count": pattern.borrowed_count,
        "lenders": [[lender.first, lender.second] for lender in pattern.lenders],
    }
