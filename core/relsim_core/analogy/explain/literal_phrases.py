"""The very words that a pattern stands in, in the source. Nothing else may be quoted from it.

The default preset adds up a pair's inflections and its lenders, so “calf is called a cow” may have
a count and yet never occur.
"""

from relsim_core.analogy.explain.readability import spoken
from relsim_core.analogy.method.pair_counts import HitCount, PairSummary
from relsim_core.analogy.verdict import Quote
from relsim_core.text.pairs import Pair


def literal_quote(pattern: str, pair: PairSummary, hits: HitCount) -> Quote | None:
    """`hits` is the pair's count of the pattern. None if no spelling's own count is known."""
    if not hits.value:
        return None
    if phrase := pair.phrases.get(pattern):
        words = Pair(phrase.first, phrase.second)
        return Quote(spoken(pattern, words), phrase.count, phrase.is_borrowed)
    if hits.borrowed or hits.estimated or any(len(forms) > 1 for forms in pair.forms):
        return None
    return Quote(spoken(pattern, pair.pair), round(hits.value))


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count:,} times")
