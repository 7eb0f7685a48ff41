"""`relsim neighbours`, `similarity`, `discover` and `vectors`.

The models are imported only when run: they bring in scipy.
"""

import argparse
import tempfile
from dataclasses import asdict
from math import isnan
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from relsim_core.analogy.verdict import UnknownWord
from relsim_core.cli.options import Arguments, Commands, open_knowledge, positive, set_values
from relsim_core.cli.output import print_records, print_summary, terminal_progress, warn
from relsim_core.errors import InputError
from relsim_core.evidence.index.source import Index
from relsim_core.evidence.opening import local_part, open_source
from relsim_core.symmetric.dense import DenseModel, ImportedModel
from relsim_core.symmetric.discovery import MEASURES, Discovered, ranked
from relsim_core.symmetric.lexicon import Lexicon
from relsim_core.symmetric.similarity import SimilarityModel, Tuning
from relsim_core.symmetric.vector_files import MAX_WORDS, read_vectors, write_vectors
from relsim_core.tasks.progress import Progress
from relsim_core.text.pair_lists import read_pairs
from relsim_core.text.pairs import clean_term
from relsim_core.text.questions import parse_pair

if TYPE_CHECKING:
    from relsim_core.symmetric.models import WordModels

_TABLE_EXAMPLES = 3


def add_commands(commands: Commands) -> None:
    parser = commands.add("neighbours", "list a word's nearest neighbours", neighbours)
    parser.add_argument("word", metavar="WORD")
    parser.add_argument("--top", type=positive, default=10, help="at most this many")
    add_model_option(parser, None, "the ten SP neighbours that lend patterns")

    parser = commands.add("similarity", "score how alike, and how opposite, words are", similarity)
    parser.add_argument("pairs", nargs="*", metavar="A:B")
    parser.add_argument("--file", type=Path, help="a file of pairs, one a line")
    add_model_option(parser)

    parser = commands.add("discover", "find symmetric patterns in text or in a source", discover)
    parser.add_argument("files", type=Path, nargs="*", metavar="FILE", help="text, or --source")
    parser.add_argument("--measure", choices=MEASURES, default=MEASURES[0], help="what M counts")
    parser.add_argument("--top", type=positive, default=10, help="at most this many")

    parser = commands.group("vectors", "exchange word vectors with other programs").add(
        "export", "write a model's vectors in word2vec's format", export
    )
    parser.add_argument("out", type=Path, metavar="OUT")
    parser.add_argument("--binary", action="store_true", help="as for a name that ends in .bin")
    add_model_option(parser)


def add_model_option(
    parser: argparse.ArgumentParser, default: str | None = "default", meaning: str = "default"
) -> None:
    parser.add_argument(
        "--model",
        default=default,
        metavar="NAME|FILE",
        help="default, first-order, second-order, antonym, third-order, bag-of-words, skip-gram, "
        f"joint, or a file of word2vec or GloVe vectors (if not given: {meaning})",
    )


def open_models(arguments: Arguments) -> "tuple[WordModels, SimilarityModel, Tuning]":
    from relsim_core.symmetric.models import MODELS, WordModels

    tuning = Tuning().changed(set_values(arguments))
    models = WordModels(open_knowledge(arguments).lexicon)
    if arguments.model in MODELS or not Path(arguments.model).exists():
        return models, models.model(arguments.model, tuning), tuning
    file = read_vectors(Path(arguments.model))
    if file.is_cut_short:
        warn(f"Only the first {MAX_WORDS:,} words of {arguments.model} are used.")
    return models, ImportedModel(file), tuning


def neighbours(arguments: Arguments) -> None:
    term = clean_term(arguments.word)
    if arguments.model:
        models, model, _ = open_models(arguments)
        records = [asdict(each) for each in model.neighbours(term, arguments.top)]
        if not records and models.lexicon.entry(term) is None:
            raise InputError(_unknown(term, models.lexicon))
    else:
        records = _lending_neighbours(term, arguments)[: arguments.top]
    if not records:
        warn(f"This model has no neighbours for “{term}”.")
    print_records(records, arguments.json)


def similarity(arguments: Arguments) -> None:
    if bool(arguments.file) == bool(arguments.pairs):
        raise InputError("Give either pairs, as in cup:mug, or --file.")
    pairs = read_pairs(arguments.file) if arguments.file else list(map(parse_pair, arguments.pairs))
    models, model, _ = open_models(arguments)
    scores, antonymy = model.similarities(pairs).tolist(), models.antonymy(pairs).tolist()
    records = [
        {
            "pair": list(pair.terms) if arguments.json else pair,
            "score": None if isnan(score) else score,
            "antonymy": None if isnan(opposite) else opposite,
        }
        for pair, score, opposite in zip(pairs, scores, antonymy, strict=True)
    ]
    print_records(records, arguments.json, missing="unknown")
    unscored = [pair for pair, score in zip(pairs, scores, strict=True) if isnan(score)]
    for term in dict.fromkeys(term for pair in unscored for term in pair.terms):
        if models.lexicon.entry(term) is None:
            warn(_unknown(term, models.lexicon))


def discover(arguments: Arguments) -> None:
    with terminal_progress() as progress:
        found = ranked(_candidates(arguments, progress), arguments.measure)
    found = [each for each in found if each.symmetry[arguments.measure]][: arguments.top]
    if not found:
        warn("No pattern holds enough pairs, some in both orders. The text may be too short.")
    records = []
    for each in found:
        record = {"pattern": each.pattern, "m": each.symmetry[arguments.measure]}
        examples = ", ".join(f"{x}/{y}" for x, y, _, _ in each.reversing[:_TABLE_EXAMPLES])
        brief = {"instances": each.instances, "both ways": examples}
        records.append(record | (asdict(each) if arguments.json else brief))
    print_records(records, arguments.json, digits=3)


def export(arguments: Arguments) -> None:
    models, model, _ = open_models(arguments)
    if isinstance(model, DenseModel):
        words, vectors = models.lexicon.words, model.vectors[:]
    elif isinstance(model, ImportedModel):
        words, vectors = model.words, model.vectors
    else:
        raise InputError("Only default, bag-of-words, skip-gram and files have dense vectors.")
    seen = np.flatnonzero(vectors.any(axis=1))
    words = [words[row] for row in seen]
    binary = arguments.binary or ".bin" in arguments.out.suffixes
    write_vectors(arguments.out, words, vectors[seen], binary=binary)
    summary = {"file": str(arguments.out), "words": len(words), "dimensions": vectors.shape[1]}
    print_summary(summary, arguments.json)


def _lending_neighbours(term: str, arguments: Arguments) -> list[dict[str, object]]:
    knowledge = open_knowledge(arguments)
    sense = knowledge.lexicon.sense(term)
    if sense is None:
        raise InputError(_unknown(term, knowledge.lexicon))
    if sense.is_head_word:
        warn(f"“{term}” is not known as a whole, so it is read as a kind of “{sense.word}”.")
    return [
        {
            "word": each.word,
            "score": each.score,
            "vector_cosine": each.vector_cosine,
            "sp_cosine": each.sp_cosine,
            "sp_count": knowledge.lexicon.graph.links(sense.entry, each.entry),
        }
        for each in knowledge.neighbours.of(sense)
    ]


def _candidates(arguments: Arguments, progress: Progress) -> list[Discovered]:
    from relsim_core.building.discovering import discover_in
    from relsim_core.building.terms import Terms
    from relsim_core.evidence.index.build import build_index
    from relsim_core.symmetric.models import WordModels

    if arguments.files:
        # Windows cannot delete files that are still mapped.
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            for skipped in build_index(Path(folder), arguments.files, progress).skipped:
                warn(skipped.report)
            return discover_in(Terms(Index(Path(folder))), progress)
    source = local_part(open_source(arguments.source))
    if isinstance(source, Index):
        return discover_in(Terms(source), progress)
    return WordModels(Lexicon(source)).discovered()


def _unknown(term: str, lexicon: Lexicon) -> str:
    return str(UnknownWord(term, lexicon.suggestions(term)))
