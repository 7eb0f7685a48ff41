"""`relsim train similarity`."""

from dataclasses import asdict
from functools import partial

from relsim_core.analogy.counts.word_knowledge import bundled_knowledge
from relsim_core.building.relation_sets import bats_relations
from relsim_core.building.similarity.run import train_similarity
from relsim_core.building.similarity.sentence_encoder import encode_texts
from relsim_core.building.wordnet import WordNet
from relsim_core.cli.options import Arguments
from relsim_core.cli.output import print_summary, terminal_progress
from relsim_core.cli.training import excluded_word_pairs


def similarity(arguments: Arguments) -> None:
    wordnet, excluded = WordNet.read(arguments.wordnet), excluded_word_pairs(arguments)
    excluded = excluded.plus(bats_relations(arguments.bats)[1])
    with terminal_progress() as progress:
        encode = partial(encode_texts, progress=progress)
        lexicon = bundled_knowledge().lexicon
        summary = train_similarity(arguments.out, lexicon, wordnet, excluded, encode)
    print_summary(asdict(summary), arguments.json)
