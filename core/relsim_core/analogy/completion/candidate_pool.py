"""One question's candidates under the default preset, counted and ready to be ranked."""

from dataclasses import dataclass
from functools import cached_property

from relsim_core.analogy.completion.candidate_counts import CandidateCounts
from relsim_core.analogy.completion.candidate_search import Finder, KnownWords, gather
from relsim_core.analogy.completion.features import describe
from relsim_core.analogy.completion.result import RankedWord
from relsim_core.analogy.counts.lookup import PairLookup
from relsim_core.evidence.source import Side
from relsim_core.storage.formats import Array
from relsim_core.text.gaps import GapQuestion


@dataclass(frozen=True)
class CandidatePool:
    known: KnownWords
    finders: dict[str, list[Finder]]
    orders: tuple[CandidateCounts, ...]
    """With the kept word first, and with it second."""

    @staticmethod
    def of(question: GapQuestion, lookup: PairLookup) -> "CandidatePool":
        """Raises `SourceError` if any search fails: every candidate's share depends on it."""
        example = question.example
        known = KnownWords.of(example, question.kept, lookup)
        finders = gather(known, lookup)
        orders = tuple(
            CandidateCounts(lookup.counts(pair), known.substitutes, side, list(finders), lookup)
            for side, pair in zip(Side, (example, example.reversed()), strict=True)
        )
        return CandidatePool(known, finders, orders)

    @cached_property
    def words(self) -> list[str]:
        return list(self.finders)

    def features(self) -> dict[str, Array]:
        return describe(self.known, self.words, self.orders)

    def filler(self, place: int, score: float) -> RankedWord:
        findings = [finding for order in self.orders for finding in order.findings(place)]
        findings.sort(key=lambda finding: -finding.value)
        word = self.words[place]
        return RankedWord(word, float(score), tuple(self.finders[word]), tuple(findings))
