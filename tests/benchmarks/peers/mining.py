"""Pattern extraction from 1,000 real contexts."""

from prefixspan import PrefixSpan
from work import Result, require, timed

from relsim_core import Pair
from relsim_core.analogy.method.contexts import X, Y, gather_contexts, substitute
from relsim_core.analogy.method.patterns import mine_patterns, within_reach
from relsim_core.analogy.settings import PRESETS
from relsim_core.evidence.index.source import Index
from relsim_core.evidence.searches import Searches
from relsim_core.text.tokens import NEGATION

_PAIRS = Pair("men", "women"), Pair("north", "south"), Pair("capital", "city")
_CONTEXTS = 1000
_RULES = PRESETS["paper"]


def patterns(work):
    ours = theirs = 0
    for pair in _PAIRS:
        found = gather_contexts(pair, Searches(Index(work.index)))[:_CONTEXTS]
        contexts = [substitute(context, pair) for context in found]
        our_time, mined = timed(mine_patterns, [(tokens, 1) for tokens in contexts], _RULES)
        their_time, expected = timed(_with_prefixspan, contexts)
        require({each.text: each.frequency for each in mined} == expected, f"patterns of {pair}")
        ours, theirs = ours + our_time / len(_PAIRS), theirs + their_time / len(_PAIRS)
    detail = f"{1000 * ours:.0f} ms, prefixspan {1000 * theirs:.0f} ms"
    yield Result("Pattern extraction, times as fast", detail, theirs / ours, least=10)


def _with_prefixspan(contexts):
    """It knows no gaps, so its patterns are checked afterwards. Like us, it is spared the ends of
    a context that no pattern can reach."""
    sequences, found = [within_reach(tokens, _RULES) for tokens in contexts], {}

    def check(pattern, matches):
        support = sum(_occurs(pattern, sequences[number]) for number, _ in matches)
        if support >= _RULES.min_support:
            found[" ".join(pattern)] = support

    miner = PrefixSpan(sequences)
    miner.maxlen = _RULES.max_length
    miner.frequent(
        _RULES.min_support, filter=lambda p, _: p.count(X) == p.count(Y) == 1, callback=check
    )
    return found


def _occurs(pattern, tokens):
    ends = [(place, 0) for place, token in enumerate(tokens) if token == pattern[0]]
    for wanted in pattern[1:]:
        ends = [
            (place + gap + 1, skipped + gap)
            for place, skipped in ends
            for gap in range(min(_RULES.max_gap, _RULES.max_skips - skipped) + 1)
            if tokens[place + gap + 1 : place + gap + 2] == (wanted,)
            and NEGATION not in tokens[place + 1 : place + gap + 1]
        ]
    return bool(ends)
