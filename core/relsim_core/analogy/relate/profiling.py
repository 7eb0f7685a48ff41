"""From a pair to its profile."""

from itertools import islice

from relsim_core.analogy.counts.lookup import PairLookup
from relsim_core.analogy.relate.patterns import patterns_both_ways
from relsim_core.analogy.relate.profile import PairProfile, SimilarPair
from relsim_core.analogy.relate.similar_pairs import similar_examples
from relsim_core.relations.bridge_model import PairFits
from relsim_core.relations.bridge_reader import BridgeReader
from relsim_core.relations.definitions import definitions
from relsim_core.relations.encoder import NO_ENCODER
from relsim_core.relations.pair_sentences import has_own_sentences, pair_sentences
from relsim_core.relations.relatedness import bundled_relatedness
from relsim_core.relations.sentences import bridge_sentence
from relsim_core.storage.arrays import unit_rows
from relsim_core.text.pairs import Pair

_SENTENCES = 8


def profile_pair(pair: Pair, lookup: PairLookup, top: int) -> PairProfile:
    """The lookup must have bridges. A failed search leaves its part empty, and is in the tally."""
    reader, searches = lookup.bridges, lookup.searches
    assert reader
    fits, models = lookup.fits(pair), reader.relation_models
    patterns, unknown = patterns_both_ways(pair, lookup), lookup.unknown_words([pair])
    return PairProfile(
        pair=pair,
        words=lookup.words(pair),
        definitions=(definitions(*pair.terms), definitions(*pair.reversed().terms)),
        bridges=reader.bridges_of(pair, fits),
        relatedness=bundled_relatedness().score(pair, models.inputs),
        patterns=patterns,
        sentences=tuple(pair_sentences(pair, searches.source, _SENTENCES, searches.progress)),
        has_own_sentences=has_own_sentences(searches.source),
        similar=_similar(pair, fits, reader, top) if fits else (),
        vector=tuple(unit_rows(fits.vector.ravel()).tolist()) if fits else None,
        unknown=unknown,
        notes=_notes(pair, lookup),
        source=searches.source.info,
        searches=searches.tally,
        preset=lookup.settings.preset,
        encoder=models.encoder.size if models.encoder else NO_ENCODER,
    )


def _similar(pair: Pair, fits: PairFits, reader: BridgeReader, top: int) -> tuple[SimilarPair, ...]:
    lexicon = reader.relation_models.inputs.lexicon
    return tuple(
        SimilarPair(each.pair, each.score, bridge_sentence(each.bridge, each.pair, lexicon))
        for each in islice(similar_examples(pair, fits, reader), top)
    )


def _notes(pair: Pair, lookup: PairLookup) -> tuple[str, ...]:
    notes = [
        f"“{word.term}” is not known as a whole, so it is read as a kind of “{word.entry}”."
        for word in lookup.words(pair)
        if word.is_read_by_head
    ]
    if not lookup.settings.extended:
        notes.append("The patterns are the paper's. The bridges are no part of its method.")
    return tuple(notes)
