"""The result of completing: the one object that the window, the command and the API all show."""

from dataclasses import asdict, dataclass
from enum import StrEnum
from typing import Any

from relsim_core.analogy.completion.arrangements import Arrangement
from relsim_core.analogy.counts.word_knowledge import UnknownWord
from relsim_core.analogy.method.pair_counts import HitCount, Lender
from relsim_core.analogy.verdict import Quote
from relsim_core.evidence.searches import SearchTally
from relsim_core.relations.bridge import PARTLY_FITS, BridgeFit
from relsim_core.text.gaps import GapQuestion
from relsim_core.text.pairs import Pair


class Scoring(StrEnum):
    EQUATION_5 = "equation 5"
    RANKER = "ranker"
    ENCODER = "ranker and encoder"
    GRAMMAR = "grammar and ranker"
    COS_ADD = "3CosAdd"
    COS_MUL = "3CosMul"

    @property
    def explanation(self) -> str:
        if self is Scoring.COS_ADD:
            return "For a:b :: c:?, the score is a word's cosine with b − a + c."
        if self is Scoring.COS_MUL:
            return "For a:b :: c:?, the score is a word's nearness to b and c, over that to a."
        if self is Scoring.EQUATION_5:
            return "The score is equation 5, on patterns alone."
        if self is Scoring.GRAMMAR:
            return "The score is a word's share of 1. The form that grammar gives is put first."
        reader = " as the encoder reads them" if self is Scoring.ENCODER else ""
        return (
            "The score is a word's share of 1. A trained ranker weighs patterns, vectors, WordNet "
            f"and spelling, and the best words are then tried in the bridges{reader}."
        )


@dataclass(frozen=True)
class SharedPattern:
    """A pattern that joins both the example and the completed pair: one term of equation 5."""

    pattern: str
    given: Pair
    target: Pair
    """The two pairs, each in the order of the pattern's X and Y."""
    value: float
    given_hits: HitCount
    target_hits: HitCount
    lenders: tuple[Lender, ...] = ()
    quote: Quote | None = None
    """The completed pair's commonest spelling in it, or else that of the pair that lent most. None
    when the count is an estimate."""

    @property
    def borrowed(self) -> bool:
        """True when either pair was itself never seen in the pattern."""
        return self.given_hits.only_borrowed or self.target_hits.only_borrowed

    @property
    def phrase(self) -> str:
        """In the source's own words where they are known, and otherwise with X and Y."""
        return self.quote.phrase if self.quote else self.pattern

    def __str__(self) -> str:
        return ("≈ " if self.borrowed else "") + self.phrase


@dataclass(frozen=True)
class TriedBridge:
    """The example's first bridge, filled with the example and with the completed pair."""

    example: BridgeFit
    candidate: BridgeFit
    score: float
    """The completed pair's bridge score, over all of the example's bridges."""
    is_grammatical: bool = True
    defining_word: str = ""
    """A word of the bridges with which WordNet defines both the candidate and its counterpart."""


@dataclass(frozen=True)
class RankedWord:
    """A candidate for the gap."""

    word: str
    score: float
    """What the candidates are ordered by; `Completion.scored_by` says what it is."""
    found_by: tuple[str, ...]
    findings: tuple[SharedPattern, ...]
    """The largest first. There are none for a word that no pattern speaks for."""
    encoder_cosine: float | None = None
    read_as: Arrangement | None = None
    """The arrangement that gave it most of its score, and that its patterns and bridge are for."""
    bridge: TriedBridge | None = None
    inflection: str = ""
    """The name of its form, such as “past tense”, if grammar gave it."""

    @property
    def in_words(self) -> str:
        """Its bridge sentence and fit, or its inflection, or else what found it."""
        if self.inflection and self.read_as:
            return f"The {self.inflection} of “{self.read_as.kept}”."
        if self.bridge and (self.bridge.example.fit or 0) >= PARTLY_FITS:
            tried = self.bridge.candidate
            # As a question, because the sentence is false of most candidates.
            return f"{tried.sentence.removesuffix('.')}? Fit {tried.fit:.2f}"
        return f"Found by {', '.join(self.found_by)}."

    @property
    def equation_5(self) -> float:
        return sum(finding.value for finding in self.findings)


@dataclass(frozen=True)
class Completion:
    question: GapQuestion
    candidates: tuple[RankedWord, ...]
    """The best first. There are none without evidence, or after a failed search."""
    reason: str
    scored_by: Scoring
    unknown: tuple[UnknownWord, ...]
    searches: SearchTally

    @property
    def answer_rank(self) -> int | None:
        """Where the first of the question's answers stands, from 1."""
        words = enumerate((each.word.lower() for each in self.candidates), 1)
        return next((rank for rank, word in words if word in self.question.answers), None)

    def to_json(self, top: int | None = None) -> dict[str, Any]:
        candidates = [_json(each) for each in self.candidates[:top]]
        return {
            "question": [term or None for term in self.question.terms],
            "candidates": None if self.searches.failed else candidates,
            "reason": self.reason,
            "scored_by": self.scored_by,
            "answers": list(self.question.answers),
            "unknown": [each.word for each in self.unknown],
            "suggestions": {each.word: list(each.suggestions) for each in self.unknown},
            "failures": list(self.searches.failures),
        }


_JSON_PATTERNS = 10


def _json(candidate: RankedWord) -> dict[str, Any]:
    bridge = candidate.bridge
    return {
        "word": candidate.word,
        "score": candidate.score,
        "equation_5": candidate.equation_5,
        "encoder_cosine": candidate.encoder_cosine,
        "swapped": bool(candidate.read_as and candidate.read_as.is_swapped),
        "bridge": bridge and {"example": bridge.example.sentence, **asdict(bridge.candidate)},
        "bridge_score": bridge and bridge.score,
        "defining_word": (bridge and bridge.defining_word) or None,
        "inflection": candidate.inflection or None,
        "found_by": list(candidate.found_by),
        "patterns": [
            {
                "pattern": each.pattern,
                "pair": list(each.target.terms),
                "term": each.value,
                "borrowed": each.borrowed,
                "quote": each.quote and _quote_json(each.quote),
            }
            for each in candidate.findings[:_JSON_PATTERNS]
        ],
    }


def _quote_json(quote: Quote) -> dict[str, Any]:
    return {"phrase": quote.phrase, "count": quote.count, "borrowed": quote.is_borrowed}
