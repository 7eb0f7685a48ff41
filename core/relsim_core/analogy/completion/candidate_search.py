"""The few hundred words that might fill the gap, each with the ways in which it was found."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

import numpy as np

from relsim_core.analogy.completion.bridge_neighbours import BridgeNeighbours
from relsim_core.analogy.completion.inflection import inflected, inflection
from relsim_core.analogy.completion.pattern_candidates import likely_fillers
from relsim_core.analogy.completion.spelling import respellings
from relsim_core.analogy.completion.vector_scan import cosines_with, scan
from relsim_core.analogy.counts.lookup import PairLookup
from relsim_core.analogy.counts.substitutes import Substitutes
from relsim_core.analogy.counts.word_knowledge import bundled_knowledge
from relsim_core.evidence.pack.source import Pack
from relsim_core.evidence.pack.table import CountTable
from relsim_core.evidence.source import Side
from relsim_core.storage.arrays import tally
from relsim_core.storage.formats import Array
from relsim_core.symmetric.lexicon import Sense
from relsim_core.symmetric.similarity import best
from relsim_core.symmetric.wordnet_links import bundled_links
from relsim_core.text.offensive import is_offensive
from relsim_core.text.pairs import Pair
from relsim_core.text.tokens import NUMBER, is_word

_LIKENESS_WEIGHT = 6.0


class Finder(StrEnum):
    PATTERNS = "patterns"
    COOCCURRENCE = "co-occurrence"
    NEIGHBOURS = "neighbours"
    VECTORS = "vectors"
    THESAURUS = "thesaurus"
    BRIDGE = "the bridge's examples"
    WORDNET = "WordNet"
    SPELLING = "spelling"
    INFLECTION = "inflection"


@dataclass(frozen=True)
class KnownWords:
    """The three words of `a:b :: c:?`."""

    example: Pair
    kept: str
    substitutes: Substitutes
    """`c`, and the neighbours that lend it their counts."""
    senses: tuple[Sense, Sense, Sense] | None
    """In the bundled lexicon, which the ranker knows. None if it lacks `b` or `c`."""
    lacks_a: bool
    """Then `c` holds its place in `senses`: a word like `b` can still be sought near `c`."""
    like_pairs: BridgeNeighbours | None

    @staticmethod
    def of(example: Pair, kept: str, lookup: PairLookup) -> "KnownWords":
        bundled, knowledge = bundled_knowledge().lexicon, lookup.knowledge
        a, b = bundled.senses(example)
        among_names = a is None or bundled.is_name(a.entry)
        c, own = (lexicon.sense(kept, among_names) for lexicon in (bundled, knowledge.lexicon))
        near = knowledge.neighbours.of(own)[: lookup.settings.neighbours] if own else []
        near = [each for each in near if not is_offensive(each.word)]
        substitutes = Substitutes.of(kept, kept, own, near, knowledge.lexicon)
        senses = (a or c, b, c) if b and c else None
        like_pairs = BridgeNeighbours.of(example, c.entry, lookup) if c else None
        return KnownWords(example, kept, substitutes, senses, not a, like_pairs)


def gather(known: KnownWords, lookup: PairLookup) -> dict[str, list[Finder]]:
    lexicon, (a, b), c = lookup.knowledge.lexicon, known.example.terms, known.kept
    lemmas = {Finder.PATTERNS: _fillers(known, lookup), **_related(known, lookup)}
    wanted = inflection(b, lexicon)
    own_forms = lexicon.inflections(c)
    pool: defaultdict[str, list[Finder]] = defaultdict(list)
    for finder, words in lemmas.items():
        for lemma in dict.fromkeys(words):
            if lemma not in own_forms:
                for word in dict.fromkeys((lemma, inflected(lemma, wanted, lexicon))):
                    pool[word].append(finder)
    spelt = [word for word in respellings(known.example, c) if lexicon.entry(word) is not None]
    for word in dict.fromkeys(spelt + (own_forms if b in lexicon.inflections(a) else [])):
        pool[word].append(Finder.SPELLING)
    return {
        word: finders
        for word, finders in pool.items()
        if word not in (c, NUMBER) and all(map(is_word, word.split()))
    }


def _fillers(known: KnownWords, lookup: PairLookup) -> list[str]:
    """The paper's candidates. A pack is slow to say what comes before a word, and is not asked."""
    orders = {Side.FIRST: known.example, Side.SECOND: known.example.reversed()}
    if known.senses and isinstance(lookup.searches.source, Pack):
        del orders[Side.SECOND]
    return [
        word
        for side, pair in orders.items()
        for word in likely_fillers(lookup.counts(pair), known.kept, side, lookup)
    ]


def _related(known: KnownWords, lookup: PairLookup) -> dict[Finder, list[str]]:
    if not (known.senses and (like := known.like_pairs)):
        return {}
    bundled, (a, b, c) = bundled_knowledge(), known.senses
    lexicon = bundled.lexicon
    lookup.searches.progress.check()
    to_a, to_b, to_c = (cosines_with(sense.entry).mean(axis=0) for sense in known.senses)
    nearest = [
        *best(to_c + to_b - 0.5 * to_a, 50),
        *(entry for space in cosines_with(c.entry) for entry in best(space, 20)),
        *best(np.maximum(to_c + 0.05, 0) * np.maximum(to_b, 0), 30),
        *best(to_b + 0.4 * to_c, 25),
    ]
    links = _bundled_table("instances").row(c.entry)
    linked, times = tally(links.column, links.counts)
    ties = lexicon.thesaurus.row(c.entry)
    tied = ties.column[best(ties.counts * np.log1p(lexicon.counts[ties.column]), 15)]

    def likeness_to_b(entries: Array) -> Array:
        return np.append(to_b, 0.0)[np.minimum(entries, len(to_b))]

    in_wordnet, strengths = bundled_links().of(c.entry)
    wanted = bundled_links().between(a.entry, np.array([b.entry]))[0] > 0
    agreement = (strengths * (1 + wanted)).max(axis=1) + 2 * likeness_to_b(in_wordnet)

    def words(entries: Iterable[int]) -> list[str]:
        return [lexicon.words[entry].lower() for entry in entries]

    def cooccurring(forms: list[list[str]], weights: Array, most: int) -> list[str]:
        seen, attraction = _cooccurring(forms, weights)
        scores = attraction, attraction + _LIKENESS_WEIGHT * likeness_to_b(seen)
        return words(entry for each in scores for entry in seen[best(each, most)])

    forms, weights = known.substitutes.forms, known.substitutes.weights
    neighbours = [each.entry for sense in (c, b) for each in bundled.neighbours.of(sense)]
    return {
        Finder.COOCCURRENCE: cooccurring(forms[:1], weights[:1], 40)
        + words(linked[best(times, 15)]),
        Finder.NEIGHBOURS: words(neighbours) + cooccurring(forms[1:], weights[1:], 20),
        Finder.VECTORS: words([b.entry, *nearest]),
        Finder.THESAURUS: words(tied),
        Finder.BRIDGE: words(like.seconds[best(like.near_weights, 25)])
        + words(best(scan(like.expected).mean(axis=0), 30)),
        Finder.WORDNET: words(in_wordnet[best(agreement, 40)]),
    }


def _cooccurring(terms: list[list[str]], weights: Array) -> tuple[Array, Array]:
    """The entries seen soon after the terms, and the log of how strongly each is drawn to them."""
    lexicon = bundled_knowledge().lexicon
    forms = lexicon.pack.forms
    drawn = np.zeros(len(lexicon.words))
    for term, weight in zip(terms, weights, strict=True):
        rows = np.array([forms.numbers[form] for form in term if form in forms.numbers], int)
        cells = _bundled_table("joins").gather(rows)
        drawn += weight * np.sqrt(
            np.bincount(forms.entries[cells.column], cells.counts, len(drawn))
        )
    seen = np.flatnonzero(drawn)
    return seen, 2 * np.log(drawn[seen]) - 0.5 * np.log(lexicon.counts[seen] + 100.0)


@cache
def _bundled_table(name: str) -> CountTable:
    return CountTable(bundled_knowledge().lexicon.pack.folder, name)
