"""`relsim train definitions` and `relsim train sentences`: the bundled text about words."""

from relsim_core.analogy.counts.word_knowledge import bundled_knowledge
from relsim_core.building.dictionary import build_dictionary
from relsim_core.building.sentences.run import build_sentences
from relsim_core.building.wordnet import WordNet
from relsim_core.cli.options import Arguments
from relsim_core.cli.output import print_summary, terminal_progress
from relsim_core.errors import InputError
from relsim_core.relations.dictionary import DICTIONARY_FILE
from relsim_core.relations.sentence_file import SENTENCES_FILE


def definitions(arguments: Arguments) -> None:
    path = arguments.out / DICTIONARY_FILE
    words = build_dictionary(WordNet.read(arguments.wordnet), arguments.wordnet, path)
    print_summary({"words": words, "bytes": path.stat().st_size}, arguments.json)


def sentences(arguments: Arguments) -> None:
    if not (corpus := list(arguments.corpus.glob("*.xz"))):
        raise InputError(f"{arguments.corpus} has no .xz files.")
    lexicon, wordnet = bundled_knowledge().lexicon, WordNet.read(arguments.wordnet)
    arguments.out.mkdir(parents=True, exist_ok=True)
    path = arguments.out / SENTENCES_FILE
    with terminal_progress() as progress:
        kept = build_sentences(corpus, lexicon, wordnet, arguments.count, path, progress)
    print_summary({"sentences": kept, "bytes": path.stat().st_size}, arguments.json)
