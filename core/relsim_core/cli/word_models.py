"""`relsim similarity`, `vectors export` and `neighbours --model`."""

from dataclasses import asdict
from math import isnan

import numpy as np

from relsim_core.cli.neighbours import print_neighbours, unknown_word
from relsim_core.cli.options import Arguments, set_values
from relsim_core.cli.output import print_records, print_summary, warn
from relsim_core.cli.vector_options import open_model_file
from relsim_core.cli.word_knowledge import open_knowledge
from relsim_core.documents.overwriting import check_outputs
from relsim_core.errors import InputError
from relsim_core.symmetric.dense import DenseModel
from relsim_core.symmetric.imported import ImportedModel
from relsim_core.symmetric.models import MODELS, WordModels
from relsim_core.symmetric.similarity import SimilarityModel, Tuning
from relsim_core.symmetric.vector_files import write_vectors
from relsim_core.text.pair_lists import read_pairs
from relsim_core.text.pairs import cased_term, clean_term
from relsim_core.text.questions import parse_pair


def open_models(arguments: Arguments) -> tuple[WordModels, SimilarityModel]:
    tuning = Tuning().changed(set_values(arguments))
    models = WordModels(open_knowledge(arguments).lexicon)
    return models, open_model_file(arguments) or models.model(arguments.model, tuning)


def neighbours(arguments: Arguments) -> None:
    models, model = open_models(arguments)
    term = (cased_term if isinstance(model, ImportedModel) else clean_term)(arguments.word)
    found = models.with_opposites(term, model.neighbours(term, arguments.top))
    records = [asdict(each) for each in found]
    if not arguments.json:
        records = [each | {"opposite": "yes" if each["opposite"] else ""} for each in records]
    if not records and (message := _if_unknown(term, model, models)):
        raise InputError(message)
    print_neighbours(term, records, arguments)


def similarity(arguments: Arguments) -> None:
    if bool(arguments.file) == bool(arguments.pairs):
        raise InputError("Give either pairs, as in cup:mug, or --file.")
    pairs = read_pairs(arguments.file) if arguments.file else list(map(parse_pair, arguments.pairs))
    models, model = open_models(arguments)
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
        if message := _if_unknown(term, model, models):
            warn(message)


def _if_unknown(term: str, model: SimilarityModel, models: WordModels) -> str:
    if isinstance(model, ImportedModel):
        return f"“{term}” is unknown to {model.name}." if model.row(term) is None else ""
    return unknown_word(term, models.lexicon) if models.lexicon.entry(term) is None else ""


def export(arguments: Arguments) -> None:
    check_outputs(
        [arguments.out], [None if arguments.model in MODELS else arguments.model, arguments.source]
    )
    models, model = open_models(arguments)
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
