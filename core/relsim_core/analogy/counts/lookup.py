"""Looking a pair up: choosing the way to count it, and doing so once for a whole question."""

from collections.abc import Sequence
from dataclasses import replace

from relsim_core.analogy.counts.borrowed import BorrowedCounts
from relsim_core.analogy.counts.literal import LiteralCounts
from relsim_core.analogy.counts.needed_counts import SearchedCounts
from relsim_core.analogy.counts.remote.borrowed import RemoteBorrowedCounts
from relsim_core.analogy.counts.remote.literal import SnippetCounts
from relsim_core.analogy.counts.remote.planning import prefetch_counts
from relsim_core.analogy.counts.remote.sample import Spellings, prefetch_samples
from relsim_core.analogy.counts.remote.second_source import SecondSourceCounts
from relsim_core.analogy.counts.substitutes import Substitutes
from relsim_core.analogy.counts.word_knowledge import UnknownWord, Word, WordKnowledge
from relsim_core.analogy.method.symmetries import SYMMETRIES
from relsim_core.analogy.settings import Settings, Switch
from relsim_core.evidence.query import Query
from relsim_core.evidence.searches import Searches
from relsim_core.relations.bridge_model import PairFits
from relsim_core.relations.bridge_reader import BridgeReader
from relsim_core.symmetric.lexicon import Sense
from relsim_core.text.pairs import Pair
from relsim_core.text.tokens import NUMBER, tokenize


class PairLookup:
    """For one thread at a time."""

    def __init__(
        self,
        searches: Searches,
        knowledge: WordKnowledge,
        settings: Settings,
        bridges: BridgeReader | None = None,
    ) -> None:
        self.searches = searches
        self.knowledge = knowledge
        self.settings = settings
        self.bridges = bridges
        self._fits: dict[Pair, PairFits | None] = {}
        self._counts: dict[Pair, SearchedCounts] = {}
        self._senses: dict[Pair, tuple[Sense | None, Sense | None]] = {}
        self._sides: dict[Pair, tuple[Substitutes, Substitutes]] = {}
        self._words: dict[Pair, tuple[Word, Word]] = {}

    def senses(self, pair: Pair) -> tuple[Sense | None, Sense | None]:
        if pair not in self._senses:
            first, second = self.knowledge.lexicon.senses(pair)
            self._senses[pair], self._senses[pair.reversed()] = (first, second), (second, first)
        return self._senses[pair]

    def words(self, pair: Pair) -> tuple[Word, Word]:
        if pair not in self._words:
            first, second = map(self._word, pair.terms, self.senses(pair))
            self._words[pair], self._words[pair.reversed()] = (first, second), (second, first)
        return self._words[pair]

    def fits(self, pair: Pair) -> PairFits | None:
        """None without bridges, or when no relation model knows the pair."""
        if pair not in self._fits:
            self.read_ahead([pair])
        return self._fits.get(pair)

    def read_ahead(self, pairs: Sequence[Pair]) -> None:
        """Lets the relation models take these pairs in one batch, which is quicker."""
        if not self.bridges:
            return
        # One order is read and the other mirrored, so that the two agree to the last digit.
        ordered = [min(pair, pair.reversed()) for pair in pairs if self.is_readable(pair)]
        found = self.bridges.read(ordered, self.searches.progress)
        for pair, fits in zip(ordered, found, strict=True):
            self._fits[pair.reversed()] = self.bridges.model.reversed(fits) if fits else None
            self._fits[pair] = fits

    def stem_fits(self, stem: Pair) -> PairFits | None:
        """With the bridge that a user chose, if any, in place of its own."""
        fits = self.fits(stem)
        if not (fits and self.bridges and self.settings.bridge):
            return fits
        return replace(
            fits, weights={self.bridges.model.places[self.settings.bridge]: 1.0}, is_chosen=True
        )

    def is_readable(self, pair: Pair) -> bool:
        """An encoder gives a vector for any string, but has nothing to go by in unknown words."""
        return not all(map(self.is_unknown, self.words(pair)))

    def counts(self, pair: Pair) -> SearchedCounts:
        if pair not in self._counts:
            found = self._look_up(pair)
            recounted = self.searches.counter and SecondSourceCounts(found, self.searches)
            self._counts[pair] = recounted or found
        return self._counts[pair]

    def prefetch(self, stem: Pair, choices: Sequence[Pair]) -> None:
        """Asks a server for all that these comparisons need, in as few batches as can be."""
        searches = self.searches
        if not any(each and each.batch_size > 1 for each in (searches.remote, searches.counter)):
            return
        if searches.remote:
            pairs = [ordered for pair in (stem, *choices) for ordered in (pair, pair.reversed())]
            prefetch_samples([self._forms(pair) for pair in pairs], searches)
        scores = [
            (self.counts(given), self.counts(target), symmetry.kept)
            for choice in choices
            for symmetry in SYMMETRIES
            for given, target in [symmetry.pairs(stem, choice)]
        ]
        prefetch_counts(scores, searches)

    def unknown_words(self, pairs: Sequence[Pair]) -> tuple[UnknownWord, ...]:
        words = [word for pair in pairs for word in self.words(pair)]
        terms = dict.fromkeys(word.term for word in words if self.is_unknown(word))
        return tuple(UnknownWord(term, self.knowledge.lexicon.suggestions(term)) for term in terms)

    def is_unknown(self, word: Word) -> bool:
        """Whether nothing that this preset consults has ever seen the term."""
        if self.settings.extended and word.entry:
            return False
        tokens = tokenize(word.term)
        if tokens == (NUMBER,):
            return True
        if self.searches.remote and self._was_seen_in_a_pair(word.term):
            return False
        count = self.searches.count(Query(tokens), enough=1)
        return count is not None and count.asked and not count.value

    def _word(self, term: str, sense: Sense | None) -> Word:
        if sense is None:
            return Word(term)
        neighbours = tuple(self.knowledge.neighbours.of(sense))
        return Word(term, neighbours, sense.word, sense.is_head_word)

    def _was_seen_in_a_pair(self, term: str) -> bool:
        return any(
            term in pair.terms and counts.summary.cooccurrences.value != 0
            for pair, counts in self._counts.items()
        )

    def _look_up(self, pair: Pair) -> SearchedCounts:
        searches, settings, remote = self.searches, self.settings, self.searches.remote
        if not settings.extended:
            kind = SnippetCounts if remote and remote.counts_from_snippets else LiteralCounts
            return kind(pair, searches, settings)
        if pair not in self._sides:
            words = self.words(pair)
            first, second = map(self._substitutes, words, self.senses(pair), words[::-1])
            self._sides[pair], self._sides[pair.reversed()] = (first, second), (second, first)
        sides = self._sides[pair]
        guide = self._bridge_patterns(pair)
        if remote:
            return RemoteBorrowedCounts(pair, self._forms(pair), sides, searches, settings, guide)
        return BorrowedCounts(pair, sides, searches, settings, guide)

    def _bridge_patterns(self, pair: Pair) -> frozenset[str]:
        if not (self.bridges and (fits := self.fits(pair))):
            return frozenset()
        directed = self.bridges.model.directed
        return frozenset(text for place in fits.weights for text in directed[place].wordings)

    def _forms(self, pair: Pair) -> Spellings:
        """The spellings that a server is asked for."""
        remote, inflections = self.searches.remote, self.knowledge.lexicon.inflections
        if self.settings.extended and remote and not remote.counts_from_snippets:
            return inflections(pair.first), inflections(pair.second)
        return [pair.first], [pair.second]

    def _substitutes(self, word: Word, sense: Sense | None, partner: Word) -> Substitutes:
        near = [
            each
            for each in word.neighbours[: self.settings.neighbours]
            if Switch("neighbour", each.word, word.term) not in self.settings.off
        ]
        return Substitutes.of(word.term, partner.term, sense, near, self.knowledge.lexicon)
