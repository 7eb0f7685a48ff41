"""The pairs that share a pair's relation, and none of its words."""

from collections.abc import Iterator

from relsim_core.relations.bridge_model import PairFits
from relsim_core.relations.bridge_reader import BridgeReader
from relsim_core.relations.inventory_index import Example, bundled_inventory_index
from relsim_core.text.pairs import Pair


def similar_examples(pair: Pair, fits: PairFits, reader: BridgeReader) -> Iterator[Example]:
    """The likest first. No word comes twice, or the list would be ten kinds of one thing."""
    lexicon = reader.relation_models.inputs.lexicon

    def lemmas(each: Pair) -> set[str]:
        return {lexicon.lemma(word) for term in each.terms for word in term.split()}

    used = lemmas(pair)
    for example in bundled_inventory_index().nearest(fits, reader.model):
        if used.isdisjoint(words := lemmas(example.pair)):
            used |= words
            yield example
