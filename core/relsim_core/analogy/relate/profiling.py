"""From a pair to its profile."""

from collections.abc import Iterator
from itertools import islice

from relsim_core.analogy.counts.lookup import PairLookup
from relsim_core.analogy.counts.word_knowledge import UnknownWord
from relsim_core.analogy.relate.patterns import patterns_both_ways
from relsim_core.analogy.relate.profile import RELATED, PairProfile, SimilarPair
from relsim_core.analogy.relate.similar_pairs import similar_examples
from relsim_core.relations.bridge_model import PairFits
from relsim_core.relations.bridge_reader import BridgeReader
from relsim_core.relations.definitions import definitions
from relsim_core.relations.encoder import NO_ENCODER
from relsim_core.relations.pair_sentences import has_own_sentences, pair_sentences
from relsim_core.relations.relatedness import bundled_relatedness
from relsim_core.relations.sentences import bridge_sentence
from relsim_core.storage.arrays import unit_rows
from relsim_core.symmetric.lexicon import Lexicon
from relsim_core.text.pairs import Pair

_SENTENCES = 8
_TIMES_AS_COMMON = 1000
"""A word with no definition is taken for a slip of one that is this much commoner."""


def profile_pair(pair: Pair, lookup: PairLookup, top: int) -> PairProfile:
    """The lookup must have bridges. A failed search leaves its part empty, and is in the tally."""
    reader, searches = lookup.bridges, lookup.searches
    assert reader
    fits, models = lookup.fits(pair), reader.relation_models
    patterns = patterns_both_ways(pair, lookup)
    unknown = (
        *lookup.unknown_words([pair]),
        *_misspelt_in_the_corpus(pair, lookup.knowledge.lexicon),
    )
    relatedness = bundled_relatedness().score(pair, models.inputs)
    return PairProfile(
        pair=pair,
        words=lookup.words(pair),
        definitions=(definitions(*pair.terms), definitions(*pair.reversed().terms)),
        bridges=reader.bridges_of(pair, fits),
        relatedness=relatedness,
        patterns=patterns,
        sentences=tuple(pair_sentences(pair, searches.source, _SENTENCES, searches.progress)),
        has_own_sentences=has_own_sentences(searches.source),
        similar=_similar(pair, fits, reader, top) if fits else (),
        vector=tuple(unit_rows(fits.vector.ravel()).tolist()) if fits else None,
        unknown=unknown,
        notes=_notes(pair, lookup, relatedness),
        source=searches.source.info,
        searches=searches.tally,
        preset=lookup.settings.preset,
        encoder=models.encoder.size if models.encoder else NO_ENCODER,
    )


def _misspelt_in_the_corpus(pair: Pair, lexicon: Lexicon) -> Iterator[UnknownWord]:
    """A common slip such as “teh” is in the lexicon."""
    for term in dict.fromkeys(pair.terms):
        if (entry := lexicon.entry(term)) is None or definitions(term):
            continue
        near = lexicon.suggestions(term)
        likeliest = lexicon.entry(near[0]) if near else None
        least = _TIMES_AS_COMMON * int(lexicon.counts[entry])
        if (
            likeliest is not None
            and not lexicon.is_name(entry)
            and lexicon.counts[likeliest] > least
        ):
            yield UnknownWord(term, near)


def _similar(pair: Pair, fits: PairFits, reader: BridgeReader, top: int) -> tuple[SimilarPair, ...]:
    lexicon = reader.relation_models.inputs.lexicon
    return tuple(
        SimilarPair(each.pair, each.score, bridge_sentence(each.bridge, each.pair, lexicon))
        for each in islice(similar_examples(pair, fits, reader), top)
    )


def _notes(pair: Pair, lookup: PairLookup, relatedness: float | None) -> tuple[str, ...]:
    notes = [
        f"“{word.term}” is not known as a whole, so it is read as a kind of “{word.entry}”."
        for word in lookup.words(pair)
        if word.is_read_by_head
    ]
    if relatedness is not None and relatedness < RELATED:
        notes.append(
            f"The words' relatedness is only {relatedness:.2f} out of 1, going by how often they "
            "occur together, their vectors and their definitions. A bridge's fit takes it for "
            "granted that they are related."
        )
    if not lookup.settings.extended:
        notes.append("The patterns are the paper's. The bridges are no part of its method.")
    return tuple(notes)
