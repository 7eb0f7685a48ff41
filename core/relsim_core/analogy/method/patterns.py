"""Section 3.1, step 2: the subsequences of contexts that serve as patterns, found by PrefixSpan.

A pattern is written as its tokens with spaces between them: `X is a large Y`.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from relsim_core.analogy.method.contexts import X, Y
from relsim_core.analogy.settings import Settings
from relsim_core.evidence.query import Query, Slot, Wildcard
from relsim_core.evidence.source import Side
from relsim_core.tasks.progress import Progress
from relsim_core.text.tokens import NEGATION, tokenize

_Tokens = tuple[str, ...]
_Projection = list[tuple[int, int, int]]
"""Where a prefix ends: the sequence, the place in it, and the tokens skipped so far."""


@dataclass(frozen=True)
class MinedPattern:
    text: str
    frequency: int
    """The number of contexts that yield it."""
    skips: int
    """The fewest tokens skipped to make it."""


def mine_patterns(
    contexts: Iterable[tuple[_Tokens, int]], settings: Settings, progress: Progress | None = None
) -> list[MinedPattern]:
    """The patterns of substituted contexts, each given with the number of times it stands for.
    The commonest come first, then those with fewer skips, then the alphabet decides."""
    weights: Counter[_Tokens] = Counter()
    for tokens, times in contexts:
        weights[within_reach(tokens, settings)] += times
    miner = _PrefixSpan(list(weights), list(weights.values()), settings, progress or Progress())
    return sorted(miner.patterns(), key=lambda p: (-p.frequency, p.skips, p.text))


def fill(pattern: str, first: str | Wildcard, second: str | Wildcard) -> Query:
    """The query p(first, second)."""
    fillers = {
        slot: (term,) if isinstance(term, Wildcard) else tokenize(term)
        for slot, term in ((X, first), (Y, second))
    }
    slots: list[Slot] = []
    for token in pattern.split():
        slots += fillers.get(token, (token,))
    return Query(tuple(slots))


def fill_one(pattern: str, term: str, kept: Side) -> Query:
    """The query p(C, *) or p(*, D)."""
    any_word = Wildcard.OPTIONAL
    return fill(pattern, term, any_word) if kept is Side.FIRST else fill(pattern, any_word, term)


def pattern_of(wording: str) -> str:
    """A wording is what stands between the two words: `is a large`."""
    return f"{X} {wording} {Y}" if wording else f"{X} {Y}"


def wording_of(pattern: str) -> str:
    return pattern[len(X) : -len(Y)].strip()


def within_reach(tokens: _Tokens, settings: Settings) -> _Tokens:
    """Cuts off the ends that no pattern can touch, so that more contexts come out equal."""
    slots = [place for place, token in enumerate(tokens) if token in (X, Y)]
    reach = settings.max_length - 2 + settings.max_skips
    return tokens[max(slots[0] - reach, 0) : slots[-1] + reach + 1] if slots else ()


@dataclass(frozen=True)
class _PrefixSpan:
    sequences: list[_Tokens]
    weights: list[int]
    settings: Settings
    progress: Progress

    def patterns(self) -> Iterator[MinedPattern]:
        starts: defaultdict[str, _Projection] = defaultdict(list)
        span = self.settings.max_length + self.settings.max_skips
        for number, tokens in enumerate(self.sequences):
            for place, token in enumerate(tokens):
                if X in (reachable := tokens[place : place + span]) and Y in reachable:
                    starts[token].append((number, place, 0))
        return self._grow((), starts)

    def _grow(self, prefix: _Tokens, extensions: dict[str, _Projection]) -> Iterator[MinedPattern]:
        self.progress.check()
        for token, projection in extensions.items():
            if token in (X, Y) and token in prefix:
                continue
            grown = (*prefix, token)
            missing = (X not in grown) + (Y not in grown)
            if len(grown) + missing > self.settings.max_length:
                continue
            support = sum(self.weights[number] for number in {each[0] for each in projection})
            if support < self.settings.min_support:
                continue
            if not missing:
                yield MinedPattern(" ".join(grown), support, min(each[2] for each in projection))
            if len(grown) < self.settings.max_length:
                yield from self._grow(grown, self._project(projection))

    def _project(self, projection: _Projection) -> dict[str, _Projection]:
        extensions: defaultdict[str, _Projection] = defaultdict(list)
        for number, place, skipped in projection:
            most = min(self.settings.max_gap, self.settings.max_skips - skipped)
            for gap, token in enumerate(self.sequences[number][place + 1 : place + most + 2]):
                extensions[token].append((number, place + gap + 1, skipped + gap))
                if token == NEGATION:
                    break
        return extensions
