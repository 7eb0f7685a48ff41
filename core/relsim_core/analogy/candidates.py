"""Section 3.2: the words that one pair's patterns put in the gap of another."""

from collections import defaultdict
from dataclasses import dataclass

from relsim_core.analogy.contexts import SNIPPET_LIMIT
from relsim_core.analogy.inquiry import Inquiry
from relsim_core.analogy.patterns import fill
from relsim_core.analogy.symmetries import Symmetry, equation_5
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
    symmetry: Symmetry, stem: Pair, choice: Pair, inquiry: Inquiry
) -> list[Candidate]:
    """The best first. Only the likeliest words found are scored in full."""
    giver_pair, tried = symmetry.pairs(stem, choice)
    giver, kept = inquiry.evidence(giver_pair), tried.terms[symmetry.kept]
    patterns = giver.patterns[:_PATTERNS_TRIED]
    promise: defaultdict[str, float] = defaultdict(float)
    found_by: defaultdict[str, list[str]] = defaultdict(list)
    for pattern, hits in zip(patterns, giver.hits(patterns).values, strict=True):
        fillers = _fillers(pattern, kept, symmetry.kept, inquiry)
        total = sum(fillers.values())
        for word, times in fillers.items():
            promise[word] += hits * times / total
            found_by[word].append(pattern)
    promise.pop(kept, None)
    candidates = []
    for word in sorted(promise, key=lambda each: (-promise[each], each))[:_CANDIDATES_SCORED]:
        pair = Pair(kept, word) if symmetry.kept is Side.FIRST else Pair(word, kept)
        if score := equation_5(symmetry, giver, inquiry.evidence(pair)).value:
            candidates.append(Candidate(word, score, tuple(found_by[word])))
    return sorted(candidates, key=lambda candidate: -candidate.score)


def _fillers(pattern: str, kept: str, side: Side, inquiry: Inquiry) -> dict[str, int]:
    """The words that match the wildcard of p(C, *) or p(*, D), and how often."""
    lexicon, pooled = inquiry.knowledge.lexicon, inquiry.settings.pooled
    fillers: defaultdict[str, int] = defaultdict(int)
    for form in lexicon.inflections(kept) if pooled else [kept]:
        terms: list[str | Wildcard] = [Wildcard.WORD, Wildcard.WORD]
        terms[side] = form
        query = fill(pattern, terms[0], terms[1])
        gap = query.slots.index(Wildcard.WORD)
        for context in inquiry.searches.contexts(query, SNIPPET_LIMIT) or ():
            word = context.tokens[context.start + gap]
            fillers[lexicon.lemma(word) if pooled else word] += context.times
    return fillers
