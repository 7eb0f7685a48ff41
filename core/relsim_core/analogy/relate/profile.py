"""The result of relating one pair: plain data, which the window, the command and the API show."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from relsim_core.analogy.counts.word_knowledge import UnknownWord, Word
from relsim_core.analogy.method.pair_counts import PairPattern
from relsim_core.analogy.relate.patterns import is_reversed, pattern_json
from relsim_core.evidence.searches import SearchTally
from relsim_core.evidence.source import SourceInfo
from relsim_core.relations.bridge import FITS, PairBridge
from relsim_core.text.pairs import Pair

if TYPE_CHECKING:  # The package exports this class, and solving needs neither module.
    from relsim_core.relations.definitions import Definition
    from relsim_core.relations.pair_sentences import PairSentence

RELATED, UNRELATED = 0.5, 0.25
"""A relatedness between the two is in doubt."""


@dataclass(frozen=True)
class SimilarPair:
    pair: Pair
    score: float
    """At most 1."""
    sentence: str
    """The pair in the bridge that it is an example of."""


@dataclass(frozen=True, repr=False)
class PairProfile:
    pair: Pair
    words: tuple[Word, Word]
    """With their SP neighbours."""
    definitions: "tuple[tuple[Definition, ...], tuple[Definition, ...]]"
    """Of each word, with the sense that suits the pair first."""
    bridges: tuple[PairBridge, ...]
    """Those that the pair has as a stem, heaviest first. Empty if no model knows it."""
    relatedness: float | None
    """From 0 to 1. None when the lexicon lacks a word."""
    patterns: tuple[PairPattern, ...]
    """Of both orders, its own before borrowed ones. X is the first word wherever it stands."""
    sentences: "tuple[PairSentence, ...]"
    has_own_sentences: bool
    """Whether they were sought in the source, and not among the bundled ones."""
    similar: tuple[SimilarPair, ...]
    vector: tuple[float, ...] | None
    """Of length 1. The product of two pairs' vectors says how alike their relations are."""
    unknown: tuple[UnknownWord, ...]
    notes: tuple[str, ...]
    source: SourceInfo
    searches: SearchTally
    preset: str
    encoder: str

    @property
    def seems_unrelated(self) -> bool:
        return self.relatedness is not None and self.relatedness < UNRELATED

    @property
    def fitting_bridge(self) -> PairBridge | None:
        """The one bridge that may be stated as a fact. The second and third only make up what the
        first leaves out, and are often not literally true."""
        is_doubted = self.relatedness is not None and self.relatedness < RELATED
        if self.unknown or is_doubted or not self.bridges:
            return None
        if self.pair.first == self.pair.second or not any(self.definitions):  # As in “the : of”.
            return None
        return self.bridges[0] if self.bridges[0].fit >= FITS else None

    @property
    def headline(self) -> str:
        if self.fitting_bridge:
            return self.fitting_bridge.sentence
        if self.unknown:
            words = " or ".join(f"“{each.word}”" for each in self.unknown)
            return f"No bridge fits {self.pair}, because the app does not know {words}."
        if not self.bridges:
            return f"No bridge fits {self.pair}, because the model does not know both words."
        if self.pair.first == self.pair.second:
            return f"No bridge fits {self.pair}. It is one word twice."
        if self.seems_unrelated:
            return f"No bridge fits {self.pair}. The two words seem unrelated."
        return f"No bridge fits {self.pair} well. The nearest is: “{self.bridges[0].sentence}”"

    @property
    def why_no_sentence(self) -> str:
        if self.has_own_sentences:
            return f"No sentence in {self.source.name} has the two words near each other."
        return "No bundled sentence has both words. An index of your own text may have some."

    def __repr__(self) -> str:
        return f"<PairProfile of {self.pair}: {self.headline}>"

    def to_json(self, *, with_vector: bool = False) -> dict[str, Any]:
        meanings = zip(self.pair.terms, self.definitions, strict=True)
        record = {
            "pair": list(self.pair.terms),
            "headline": self.headline,
            "fits": self.fitting_bridge is not None,
            "relatedness": self.relatedness,
            "bridges": [each.to_json() for each in self.bridges],
            "patterns": [
                pattern_json(each) | {"reversed": is_reversed(each)} for each in self.patterns
            ],
            "sentences": [
                {"text": each.text, "source": each.source, "credit": each.credit}
                for each in self.sentences
            ],
            "definitions": {term: [each.text for each in senses] for term, senses in meanings},
            "neighbours": {
                word.term: [near.word for near in word.neighbours] for word in self.words
            },
            "similar": [
                {"pair": list(each.pair.terms), "score": each.score, "sentence": each.sentence}
                for each in self.similar
            ],
            "unknown": [each.word for each in self.unknown],
            "suggestions": {each.word: list(each.suggestions) for each in self.unknown},
            "notes": list(self.notes),
            "failures": list(self.searches.failures),
            "preset": self.preset,
            "encoder": self.encoder,
        }
        return record | {"vector": self.vector and list(self.vector)} if with_vector else record
