"""Bundled sentences for the two pairs of a score, since a pack holds only phrases."""

from dataclasses import dataclass

from relsim_core.analogy.method.equation_5 import Score
from relsim_core.analogy.method.patterns import wording_of
from relsim_core.evidence.source import EvidenceSource
from relsim_core.relations.pair_sentences import PairSentence, pair_sentences
from relsim_core.text.pairs import Pair
from relsim_core.text.tokens import tokenize

_SEARCHED, _SHOWN = 20, 2


@dataclass(frozen=True)
class PatternSentence:
    pair: Pair
    sentence: PairSentence | None
    """None when the pair has none."""
    has_wording: bool = False
    """Whether the pattern's very words stand between the pair's."""


def pattern_sentences(score: Score, pattern: str, source: EvidenceSource) -> list[PatternSentence]:
    """A few for each pair. Those in the pattern's wording come first."""
    found = []
    for pair in dict.fromkeys((score.given.pair, score.target.pair)):
        own = [
            PatternSentence(pair, each, _wording(each) == wording_of(pattern))
            for each in pair_sentences(pair, source, _SEARCHED)
        ]
        own.sort(key=lambda each: not each.has_wording)
        found += own[:_SHOWN] or [PatternSentence(pair, None)]
    return sorted(found, key=lambda each: (not each.has_wording, not each.sentence))


def _wording(sentence: PairSentence) -> str:
    (_, start), (end, _) = sentence.marks
    return " ".join(tokenize(sentence.text[start:end]))
