"""The contexts behind a count, cut at the pair's words so that they can be lined up."""

from dataclasses import dataclass
from itertools import pairwise

from relsim_core.analogy.counts.lookup import PairLookup
from relsim_core.analogy.method.contexts import X, Y
from relsim_core.analogy.method.equation_5 import Score
from relsim_core.analogy.method.pair_counts import Occurrence
from relsim_core.text.tokens import tokenize


def find_occurrences(score: Score, pattern: str, lookup: PairLookup) -> list[Occurrence]:
    """The text behind one term of a score: the given pair's contexts, then the target's."""
    pairs = score.given.pair, score.target.pair
    found = [each for pair in pairs for each in lookup.counts(pair).occurrences(pattern)]
    lookup.searches.raise_failure()
    return found


@dataclass(frozen=True)
class ConcordanceLine:
    """The five parts are the context's own text, in order."""

    occurrence: Occurrence
    before: str
    first: str
    between: str
    second: str
    after: str

    @staticmethod
    def of(occurrence: Occurrence, pattern: str) -> "ConcordanceLine":
        context, tokens = occurrence.context, pattern.split()
        words = occurrence.lender or occurrence.pair
        lengths = {X: len(tokenize(words.first)), Y: len(tokenize(words.second))}
        if (
            occurrence.by_skipping
        ):  # Its match runs from one word to the other, whatever the pattern.
            tokens = [X, Y]
        left, right = sorted((X, Y), key=tokens.index)
        start = context.start + tokens.index(left)
        end = context.end - tokens[::-1].index(right)
        cuts = start, start + lengths[left], end - lengths[right], end

        chunks = context.text.split()
        owners = [place for place, chunk in enumerate(chunks) for _ in tokenize(chunk)]
        # Text is cut only at its spaces, unless that would leave the two words in one piece.
        if len(owners) != len(context.tokens) or owners[cuts[1] - 1] >= owners[cuts[2]]:
            chunks, owners = list(context.tokens), list(range(len(context.tokens)))
        edges = owners[cuts[0]], owners[cuts[1] - 1] + 1, owners[cuts[2]], owners[cuts[3] - 1] + 1
        parts = (" ".join(chunks[low:high]) for low, high in pairwise((0, *edges, len(chunks))))
        return ConcordanceLine(occurrence, *parts)

    @property
    def match(self) -> str:
        return " ".join(filter(None, (self.first, self.between, self.second)))

    @property
    def remark(self) -> str:
        occurrence = self.occurrence
        if occurrence.by_skipping:
            return "words skipped, so not counted"
        return f"lent to {occurrence.pair} by {occurrence.lender}" if occurrence.lender else ""

    @property
    def leftwards(self) -> list[str]:
        """What a concordance sorts the left side by: its words, the nearest to the pair first."""
        return self.before.lower().split()[::-1]
