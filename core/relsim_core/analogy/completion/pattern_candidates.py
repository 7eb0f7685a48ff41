"""Section 3.2: the words that one pair's patterns put in the gap of another."""

from collections import defaultdict
from dataclasses import dataclass

from relsim_core.analogy.counts.lookup import PairLookup
from relsim_core.analogy.method.contexts import SNIPPET_LIMIT
from relsim_core.analogy.method.equation_5 import Score, equation_5
from relsim_core.analogy.method.pair_counts import PairCounts
from relsim_core.analogy.method.patterns import fill
from relsim_core.analogy.method.symmetries import Symmetry
from relsim_core.evidence.query import Wildcard
from relsim_core.evidence.source import Side
from relsim_core.text.pairs import Pair

_PATTERNS_TRIED = 10
_CANDIDATES_SCORED = 15


@dataclass(frozen=True)
class Candidate:
    word: str
    score: float
    """Equation 5, with this word in the gap."""
    patterns: tuple[str, ...]
    """The patterns that found it."""


def find_candidates(
    symmetry: Symmetry, stem: Pair, choice: Pair, lookup: PairLookup
) -> list[Candidate]:
    given, target = symmetry.pairs(stem, choice)
    scored = score_fillers(symmetry, given, target.terms[symmetry.kept], lookup)
    return [Candidate(each.hidden_word, each.value or 0.0, tuple(found)) for each, found in scored]


def score_fillers(
    symmetry: Symmetry, given: Pair, kept: str, lookup: PairLookup
) -> list[tuple[Score, list[str]]]:
    """The best first, each with the patterns that found it. Only the likeliest are scored."""
    counts, side = lookup.counts(given), symmetry.kept
    scored = [
        (equation_5(counts, lookup.counts(pair_with(kept, side, word)), side), patterns)
        for word, patterns in likely_fillers(counts, kept, side, lookup).items()
    ]
    return sorted((each for each in scored if each[0].value), key=lambda e: -(e[0].value or 0))


def likely_fillers(
    given: PairCounts, kept: str, side: Side, lookup: PairLookup
) -> dict[str, list[str]]:
    """The likeliest words to stand opposite the kept one, each with the patterns that found it."""
    patterns = given.summary.patterns[:_PATTERNS_TRIED]
    weights: defaultdict[str, float] = defaultdict(float)
    found_by: defaultdict[str, list[str]] = defaultdict(list)
    for pattern, hits in zip(patterns, given.hits(patterns).values, strict=True):
        fillers = _fillers(pattern, kept, side, lookup)
        total = sum(fillers.values())
        for word, times in fillers.items():
            weights[word] += hits * times / total
            found_by[word].append(pattern)
    weights.pop(kept, None)
    ranked = sorted(weights, key=lambda each: (-weights[each], each))
    return {word: found_by[word] for word in ranked[:_CANDIDATES_SCORED]}


def pair_with(kept: str, side: Side, word: str) -> Pair:
    return Pair(kept, word) if side is Side.FIRST else Pair(word, kept)


def _fillers(pattern: str, kept: str, side: Side, lookup: PairLookup) -> dict[str, int]:
    """The words that match the wildcard of p(C, *) or p(*, D), and how often."""
    lexicon, extended = lookup.knowledge.lexicon, lookup.settings.extended
    fillers: defaultdict[str, int] = defaultdict(int)
    for form in lexicon.inflections(kept) if extended else [kept]:
        terms: list[str | Wildcard] = [Wildcard.WORD, Wildcard.WORD]
        terms[side] = form
        query = fill(pattern, terms[0], terms[1])
        gap = query.slots.index(Wildcard.WORD)
        for context in lookup.searches.contexts(query, SNIPPET_LIMIT) or ():
            word = context.tokens[context.start + gap]
            fillers[lexicon.lemma(word) if extended else word] += context.times
    return fillers
