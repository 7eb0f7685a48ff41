"""One sentence cut into patterns by the paper's rules, with the places that each one keeps."""

from dataclasses import dataclass, replace
from itertools import combinations, pairwise

from relsim_core.analogy.method.contexts import substitute
from relsim_core.analogy.method.patterns import mine_patterns
from relsim_core.analogy.settings import PRESETS
from relsim_core.errors import InputError
from relsim_core.evidence.query import MAX_GAP
from relsim_core.evidence.source import Context
from relsim_core.text.pairs import Pair
from relsim_core.text.tokens import NEGATION, tokenize

MAX_SENTENCE_LENGTH = 200
RULES = replace(PRESETS["paper"], min_support=1)


@dataclass(frozen=True)
class SentencePattern:
    text: str
    skips: int
    places: tuple[int, ...]
    """The tokens that it keeps."""


@dataclass(frozen=True)
class SentencePatterns:
    tokens: tuple[str, ...]
    """With X and Y in place of the pair."""
    patterns: tuple[SentencePattern, ...]
    """Those with fewer skips come first."""


def sentence_patterns(sentence: str, pair: Pair) -> SentencePatterns:
    if len(sentence) > MAX_SENTENCE_LENGTH:
        raise InputError(f"The sentence is longer than {MAX_SENTENCE_LENGTH} characters.")
    tokens = substitute(_context(sentence, pair), pair)
    mined = mine_patterns([(tokens, 1)], RULES)
    if not mined:
        raise InputError("The sentence yields no pattern.")
    patterns = (
        SentencePattern(p.text, p.skips, _places(p.text.split(), p.skips, tokens)) for p in mined
    )
    return SentencePatterns(tokens, tuple(patterns))


def _context(sentence: str, pair: Pair) -> Context:
    """The closest match of `A * * * B`."""
    tokens = tokenize(sentence)
    first, second = map(tokenize, pair.terms)
    starts = [
        [place for place in range(len(tokens)) if tokens[place : place + len(term)] == term]
        for term in (first, second)
    ]
    for term, found in zip(pair.terms, starts, strict=True):
        if not found:
            raise InputError(f"“{term}” is not in the sentence. Give two of its words as the pair.")
    gaps = [(b - a - len(first), a, b) for a in starts[0] for b in starts[1] if b >= a + len(first)]
    if not gaps:
        raise InputError(f"“{pair.first}” must come before “{pair.second}” in the sentence.")
    gap, start, end = min(gaps)
    if gap > MAX_GAP:
        raise InputError(
            f"There are {gap} tokens between “{pair.first}” and “{pair.second}”. "
            f"The method looks no further than {MAX_GAP}."
        )
    return Context(tokens, start, end + len(second), sentence, "")


def _places(pattern: list[str], skips: int, tokens: tuple[str, ...]) -> tuple[int, ...]:
    span = len(pattern) + skips
    return next(
        places
        for start in range(len(tokens) - span + 1)
        if tokens[start] == pattern[0]
        for places in combinations(range(start, start + span), len(pattern))
        if [tokens[place] for place in places] == pattern
        and not any(NEGATION in tokens[a + 1 : b] for a, b in pairwise(places))
    )
