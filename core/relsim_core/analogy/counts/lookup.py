"""One piece of work's view of the evidence: each pair is looked up once and then shared."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from relsim_core.analogy.counts.borrowed import BorrowedCounts, Substitutes
from relsim_core.analogy.counts.literal import LiteralCounts
from relsim_core.analogy.counts.remote.borrowed import RemoteBorrowedCounts
from relsim_core.analogy.counts.remote.sample import Spellings, ask_for_sample
from relsim_core.analogy.counts.remote.second_source import SecondSourceCounts
from relsim_core.analogy.counts.remote.snippets import SnippetCounts
from relsim_core.analogy.method.pair_counts import PairCounts
from relsim_core.analogy.method.symmetries import score_symmetries
from relsim_core.analogy.settings import Settings, Switch
from relsim_core.evidence.opening import bundled_pack, local_part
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
    """The vectors and neighbours that go with a source: its own, or else the bundled ones."""

    lexicon: Lexicon
    neighbours: Neighbours

    @staticmethod
    def of(source: EvidenceSource) -> "WordKnowledge":
        local = local_part(source)
        pack = local if isinstance(local, Pack) else local.pack
        return bundled_knowledge() if pack is None or pack is bundled_pack() else _knowledge(pack)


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


class PairLookup:
    """For one thread at a time."""

    def __init__(self, searches: Searches, knowledge: WordKnowledge, settings: Settings) -> None:
        self.searches = searches
        self.knowledge = knowledge
        self.settings = settings
        self._evidence: dict[Pair, PairCounts] = {}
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

    def evidence(self, pair: Pair) -> PairCounts:
        if pair not in self._evidence:
            found = self._look_up(pair)
            recounted = self.searches.counter and SecondSourceCounts(found, self.searches)
            self._evidence[pair] = recounted or found
        return self._evidence[pair]

    def expect(self, stem: Pair, choices: Sequence[Pair]) -> None:
        """Asks a server for all that these comparisons need, in as few batches as can be."""
        searches = self.searches
        if not any(each and each.width > 1 for each in (searches.remote, searches.counter)):
            return
        pairs = [ordered for pair in (stem, *choices) for ordered in (pair, pair.reversed())]
        if searches.remote:
            with searches.planning():
                for pair in pairs:
                    ask_for_sample(self._forms(pair), searches)
        for pair in pairs:
            self.evidence(pair)
        for _ in ("numerators", "the totals that they leave worth asking"):
            with searches.planning():
                for choice in choices:
                    score_symmetries(stem, choice, self.evidence)

    def is_unknown(self, word: Word) -> bool:
        """Whether nothing that this preset consults has ever seen the term."""
        if self.settings.extended and word.sense:
            return False
        tokens = tokenize(word.term)
        if tokens == (NUMBER,):
            return True
        if self.searches.remote and self._was_seen_in_a_pair(word.term):
            return False
        count = self.searches.count(Query(tokens), enough=1)
        return count is not None and count.asked and not count.value

    def _was_seen_in_a_pair(self, term: str) -> bool:
        return any(
            term in pair.terms and evidence.cooccurrences.value != 0
            for pair, evidence in self._evidence.items()
        )

    def _look_up(self, pair: Pair) -> PairCounts:
        searches, settings, remote = self.searches, self.settings, self.searches.remote
        if not settings.extended:
            kind = SnippetCounts if remote and remote.is_thrifty else LiteralCounts
            return kind(pair, searches, settings)
        first, second = self.words(pair)
        sides = self._substitutes(first, second), self._substitutes(second, first)
        if remote:
            return RemoteBorrowedCounts(pair, self._forms(pair), sides, searches, settings)
        return BorrowedCounts(pair, sides, searches, settings)

    def _forms(self, pair: Pair) -> Spellings:
        """The spellings that a server is asked for."""
        remote, inflections = self.searches.remote, self.knowledge.lexicon.inflections
        if self.settings.extended and remote and not remote.is_thrifty:
            return inflections(pair.first), inflections(pair.second)
        return [pair.first], [pair.second]

    def _substitutes(self, word: Word, partner: Word) -> Substitutes:
        near = [
            each
            for each in word.neighbours[: self.settings.neighbours]
            if Switch("neighbour", each.word, word.term) not in self.settings.off
        ]
        return Substitutes.of(word.term, partner.term, word.sense, near, self.knowledge.lexicon)
