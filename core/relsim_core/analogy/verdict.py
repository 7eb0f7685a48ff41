"""The result of solving: plain data, which the window, the command and the API all show."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from relsim_core.analogy.counts.word_knowledge import UnknownWord, Word
from relsim_core.analogy.method.symmetries import SymmetryScore
from relsim_core.analogy.settings import Settings
from relsim_core.evidence.searches import SearchTally
from relsim_core.evidence.source import SourceInfo
from relsim_core.relations.bridge import BridgeFit, PairBridge
from relsim_core.relations.encoder import NO_ENCODER
from relsim_core.relations.reading import Agreement, Reading
from relsim_core.text.pairs import Pair, Question

TIE = 1e-9
"""Decision values this close differ only by rounding."""


@dataclass(frozen=True)
class Quote:
    """Words that stand in the source just so, `count` times."""

    phrase: str
    count: int
    is_borrowed: bool = False
    """Whether they are a lender's, and not the pair's own."""


@dataclass(frozen=True)
class ChoiceVerdict:
    pair: Pair
    words: tuple[Word, Word]
    decision: float | None
    """The SVM's decision value; above 0, it takes the pairs for analogous. None after a failure."""
    contributions: dict[str, float | None]
    """What each group of features adds to the verdict's baseline to make `decision`."""
    features: dict[str, float | None]
    """What the SVM was given. None where a group does not know one of the pairs."""
    groups_used: tuple[str, ...]
    """The feature groups that know both this pair and the stem."""
    scores: tuple[SymmetryScore, ...] = ()
    """T1 to T8."""
    reading: Reading | None = None
    agreement: Agreement | None = None
    """Whether the model reads in it the stem's relation, its reverse or another."""
    bridges: tuple[BridgeFit, ...] = ()
    """This pair in each of the stem's bridges."""
    bridge_score: float | None = None
    """The sum of weight × fit over them. None when the model does not know one of the pairs."""
    own_bridges: tuple[PairBridge, ...] = ()
    stem_score: float | None = None
    """The stem's score on this pair's own bridges."""
    quotes: tuple[Quote, ...] = ()
    """For the most telling of the patterns that it shares with the stem."""

    @property
    def symmetries(self) -> list[float | None]:
        return [score.value for score in self.scores]

    @property
    def mean(self) -> float | None:
        """The paper's baseline: the mean of the eight scores."""
        values = [value for value in self.symmetries if value is not None]
        return sum(values) / len(values) if len(values) == len(self.scores) else None


@dataclass(frozen=True, repr=False)
class Verdict:
    question: Question
    pick: int | None
    """The chosen choice, from 0. None when there is no evidence, a tie or a failed query."""
    reason: str
    stem_words: tuple[Word, Word]
    choices: tuple[ChoiceVerdict, ...]
    baseline: float
    unknown: tuple[UnknownWord, ...]
    notes: tuple[str, ...]
    settings: Settings
    source: SourceInfo
    searches: SearchTally
    confidence: float | None = None
    """The calibrated chance that the pick is right. None with no pick, or only one choice."""
    encoder: str = NO_ENCODER
    reading: Reading | None = None
    """Of the stem."""
    bridges: tuple[PairBridge, ...] = ()
    """The stem's, heaviest first. They depend on the stem alone."""
    headline: str = ""
    """The sentence or two to show first. A deck of version 1 recorded none."""

    @property
    def witnesses(self) -> list[str]:
        """The feature groups that know the stem and at least one choice."""
        return list(dict.fromkeys(name for choice in self.choices for name in choice.groups_used))

    def __repr__(self) -> str:
        return f"<Verdict on {self.question.stem}: {self.reason}>"

    def to_json(self) -> dict[str, Any]:
        return {
            "stem": list(self.question.stem.terms),
            "pick": self.pick,
            "confidence": self.confidence,
            "answer": self.question.answer,
            "headline": self.headline or self.reason,
            "bridges": [each.to_json() for each in self.bridges],
            "reason": self.reason,
            "witnesses": self.witnesses,
            "baseline": self.baseline,
            "unknown": [each.word for each in self.unknown],
            "suggestions": {each.word: list(each.suggestions) for each in self.unknown},
            "notes": list(self.notes),
            "failures": list(self.searches.failures),
            "requests": self.searches.requests,
            "preset": self.settings.preset,
            "encoder": self.encoder,
            "reading": self.reading and self.reading.to_json(),
            "choices": [
                {
                    "pair": list(choice.pair.terms),
                    "symmetries": choice.symmetries,
                    "borrowed_shares": [score.borrowed_share for score in choice.scores],
                    "estimated": [score.is_estimated for score in choice.scores],
                    "not_asked": [score.not_asked for score in choice.scores],
                    "mean": choice.mean,
                    "decision": choice.decision,
                    "contributions": choice.contributions,
                    "reading": choice.reading and choice.reading.to_json(),
                    "agreement": choice.agreement,
                    "bridges": [
                        {"sentence": each.sentence, "fit": each.fit} for each in choice.bridges
                    ],
                    "bridge_score": choice.bridge_score,
                    "quotes": [
                        {"phrase": each.phrase, "count": each.count, "borrowed": each.is_borrowed}
                        for each in choice.quotes
                    ],
                }
                for choice in self.choices
            ],
        }


def pick_among(choices: Sequence[ChoiceVerdict], settings: Settings) -> int | None:
    """None after a failed search, with no evidence, or on a tie. The paper lets a choice with no
    evidence win when the others score worse, and the default preset does not."""
    best = leaders([choice.decision for choice in choices])
    if len(best) != 1:
        return None
    needing_evidence = [choices[best[0]]] if settings.extended else choices
    return best[0] if any(choice.groups_used for choice in needing_evidence) else None


def leaders(values: list[float | None]) -> list[int]:
    """The places tied for the highest value; none at all if a value is missing."""
    known = [value for value in values if value is not None]
    if len(known) < len(values):
        return []
    best = max(known)
    return [place for place, value in enumerate(known) if best - value <= TIE * min(1, abs(best))]


def forced_credit(values: list[float | None], key: int | None) -> float:
    """1/k when the key is among k places tied for the highest value."""
    best = leaders(values)
    return 1 / len(best) if key in best else 0.0
