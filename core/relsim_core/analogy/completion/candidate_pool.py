"""One arrangement's candidates under the default preset, counted and ready to be ranked."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from relsim_core.analogy.completion.arrangements import Arrangement
from relsim_core.analogy.completion.candidate_counts import CandidateCounts
from relsim_core.analogy.completion.candidate_search import Finder, KnownWords, gather
from relsim_core.analogy.completion.features import describe
from relsim_core.analogy.completion.result import RankedWord
from relsim_core.analogy.counts.lookup import PairLookup
from relsim_core.evidence.source import Side
from relsim_core.storage.formats import Array


@dataclass(frozen=True)
class CandidatePool:
    arrangement: Arrangement
    known: KnownWords
    finders: dict[str, list[Finder]]
    orders: tuple[CandidateCounts, ...]
    """With the kept word first, and with it second."""

    @staticmethod
    def of(
        arrangement: Arrangement, lookup: PairLookup, is_allowed: Callable[[str], bool]
    ) -> "CandidatePool":
        """Raises `SourceError` if any search fails: every candidate's share depends on it."""
        example = arrangement.example
        known = KnownWords.of(example, arrangement.kept, lookup)
        finders = {word: ways for word, ways in gather(known, lookup).items() if is_allowed(word)}
        if arrangement.is_swapped:
            finders.pop(example.second, None)  # As the user typed it, this is the gap's partner.
        orders = tuple(
            CandidateCounts(lookup.counts(pair), known.substitutes, side, list(finders), lookup)
            for side, pair in zip(Side, (example, example.reversed()), strict=True)
        )
        return CandidatePool(arrangement, known, finders, orders)

    @property
    def is_rankable(self) -> bool:
        return bool(self.known.senses and self.finders)

    @cached_property
    def words(self) -> list[str]:
        return list(self.finders)

    def features(self) -> dict[str, Array]:
        return describe(self.known, self.words, self.orders)

    def filler(self, place: int, score: float) -> RankedWord:
        findings = [finding for order in self.orders for finding in order.findings(place)]
        findings.sort(key=lambda finding: -finding.value)
        word = self.words[place]
        finders = tuple(self.finders[word])
        return RankedWord(word, float(score), finders, tuple(findings), read_as=self.arrangement)
