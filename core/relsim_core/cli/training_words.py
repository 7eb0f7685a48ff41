"""`relsim train words`: the table of word forms, and the offline model's word vectors."""

import relsim_data
from relsim_core.analogy.counts.word_knowledge import bundled_knowledge
from relsim_core.building.bridges.grammar import build_grammar
from relsim_core.building.bridges.word_vectors import roberta_vectors
from relsim_core.building.wordnet import WordNet
from relsim_core.cli.options import Arguments
from relsim_core.cli.output import print_summary, terminal_progress
from relsim_core.errors import InputError
from relsim_core.relations.adapter import Adapter, adapter_file
from relsim_core.relations.checkpoints import CHECKPOINTS
from relsim_core.relations.downloading import download
from relsim_core.relations.grammar import GRAMMAR_FILE, save_grammar
from relsim_core.symmetric.lexicon import ROBERTA_VECTORS
from relsim_core.symmetric.vectors import Vectors


def words(arguments: Arguments) -> None:
    if not (corpus := sorted(arguments.corpus.glob("*.xz"))):
        raise InputError(f"{arguments.corpus} has no .xz files.")
    wordnet = WordNet.read(arguments.wordnet)
    lexicon, adapter = bundled_knowledge().lexicon, relsim_data.MODELS / adapter_file("large")
    arguments.out.mkdir(parents=True, exist_ok=True)
    with terminal_progress() as progress:
        forms = build_grammar(lexicon.pack.forms.written, wordnet, corpus, progress)
        save_grammar(arguments.out / GRAMMAR_FILE, forms)
        checkpoint = download(CHECKPOINTS["large"], progress)
        vectors = roberta_vectors(lexicon, checkpoint, Adapter.load(adapter), progress)
        Vectors.write(arguments.out, ROBERTA_VECTORS, vectors, sparse=True)
    print_summary({"forms": len(forms), "vectors": int(vectors.any(axis=1).sum())}, arguments.json)
