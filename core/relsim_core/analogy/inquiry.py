"""One piece of work's view of the evidence: each pair is looked up once and then shared."""

from dataclasses import dataclass
from functools import cache

from relsim_core.analogy.borrowing import PooledEvidence, StandIns
from relsim_core.analogy.counts import PairEvidence
from relsim_core.analogy.literal import LiteralEvidence
from relsim_core.analogy.settings import Settings, Switch
from relsim_core.evidence.opening import bundled_pack
from relsim_core.evidence.pack.source import Pack
from relsim_core.evidence.query import Query
from relsim_core.evidence.searches import Searches
from relsim_core.evidence.source import EvidenceSource
from relsim_core.symmetric.lexicon import Lexicon, Sense
from relsim_core.symmetric.neighbours import Neighbour, Neighbours
from relsim_core.text.pairs import Pair
from relsim_core.text.tokens import NUMBER, tokenize


@dataclass(frozen=True)
class WordKnowledge:
    """The vectors and neighbours that go with a source: a pack's own, or else the bundled ones."""

    lexicon: Lexicon
    neighbours: Neighbours

    @staticmethod
    def of(source: EvidenceSource) -> "WordKnowledge":
        if not isinstance(source, Pack) or source is bundled_pack():
            return bundled_knowledge()
        return _knowledge(source)


@cache
def bundled_knowledge() -> WordKnowledge:
    return _knowledge(bundled_pack())


def _knowledge(pack: Pack) -> WordKnowledge:
    lexicon = Lexicon(pack)
    return WordKnowledge(lexicon, Neighbours(lexicon))


@dataclass(frozen=True)
class Word:
    """One term of a pair, as the lexicon read it."""

    term: str
    sense: Sense | None
    neighbours: tuple[Neighbour, ...]


class Inquiry:
    """For one thread at a time."""

    def __init__(self, searches: Searches, knowledge: WordKnowledge, settings: Settings) -> None:
        self.searches = searches
        self.knowledge = knowledge
        self.settings = settings
        self._evidence: dict[Pair, PairEvidence] = {}
        self._words: dict[Pair, tuple[Word, Word]] = {}

    def words(self, pair: Pair) -> tuple[Word, Word]:
        if pair not in self._words:
            near = self.knowledge.neighbours.of
            first, second = (
                Word(term, sense, tuple(near(sense)) if sense else ())
                for term, sense in zip(pair.terms, self.knowledge.lexicon.senses(pair), strict=True)
            )
            self._words[pair], self._words[pair.reversed()] = (first, second), (second, first)
        return self._words[pair]

    def evidence(self, pair: Pair) -> PairEvidence:
        if pair not in self._evidence:
            if self.settings.pooled:
                first, second = self.words(pair)
                sides = self._stand_ins(first, second), self._stand_ins(second, first)
                for ordered, its_sides in ((pair, sides), (pair.reversed(), sides[::-1])):
                    self._evidence[ordered] = PooledEvidence(
                        ordered, its_sides, self.searches, self.settings
                    )
            else:
                self._evidence[pair] = LiteralEvidence(pair, self.searches, self.settings)
        return self._evidence[pair]

    def is_unknown(self, word: Word) -> bool:
        """Whether nothing that this preset consults has ever seen the term."""
        if self.settings.pooled and word.sense:
            return False
        tokens = tokenize(word.term)
        if tokens == (NUMBER,):
            return True
        count = self.searches.count(Query(tokens), enough=1)
        return count is not None and not count.value

    def _stand_ins(self, word: Word, partner: Word) -> StandIns:
        near = [
            each
            for each in word.neighbours[: self.settings.neighbours]
            if Switch("neighbour", each.word, word.term) not in self.settings.off
        ]
        return StandIns.of(word.term, partner.term, word.sense, near, self.knowledge.lexicon)
