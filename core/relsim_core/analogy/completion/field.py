"""One question's candidates under the default preset, counted and ready to be ranked."""

from dataclasses import dataclass
from functools import cached_property

from relsim_core.analogy.completion.features import describe
from relsim_core.analogy.completion.joined import Joined
from relsim_core.analogy.completion.pool import Finder, Givens, gather
from relsim_core.analogy.completion.result import Filler
from relsim_core.analogy.inquiry import Inquiry
from relsim_core.evidence.source import Side
from relsim_core.stored import Array
from relsim_core.text.gaps import GapQuestion


@dataclass(frozen=True)
class Field:
    givens: Givens
    finders: dict[str, list[Finder]]
    orders: tuple[Joined, ...]
    """With the kept word first, and with it second."""

    @staticmethod
    def of(question: GapQuestion, inquiry: Inquiry) -> "Field":
        """Raises `SourceError` if any search fails: every candidate's share depends on it."""
        example = question.example
        givens = Givens.of(example, question.kept, inquiry)
        finders = gather(givens, inquiry)
        orders = tuple(
            Joined(inquiry.evidence(pair), givens.stand_ins, side, list(finders), inquiry)
            for side, pair in zip(Side, (example, example.reversed()), strict=True)
        )
        return Field(givens, finders, orders)

    @cached_property
    def words(self) -> list[str]:
        return list(self.finders)

    def features(self) -> dict[str, Array]:
        return describe(self.givens, self.words, self.orders)

    def filler(self, place: int, score: float) -> Filler:
        findings = [finding for order in self.orders for finding in order.findings(place)]
        findings.sort(key=lambda finding: -finding.value)
        word = self.words[place]
        return Filler(word, float(score), tuple(self.finders[word]), tuple(findings))
