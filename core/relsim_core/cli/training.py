"""`relsim train`: a user's own SVM, or the bundled models again."""

from dataclasses import asdict

from relsim_core.building.antonymy import fit_antonymy
from relsim_core.building.bridges.pair_models import train_pair_models
from relsim_core.building.completion import train_ranker
from relsim_core.building.exclusions import ExcludedPairs
from relsim_core.building.training import Trainer
from relsim_core.building.training_data import TrainingData, evaluated_pairs, gather_training_data
from relsim_core.cli.options import Arguments, held_out, open_evidence, open_solver
from relsim_core.cli.output import print_summary, terminal_progress
from relsim_core.cli.word_knowledge import open_knowledge
from relsim_core.evaluation.benchmark.own_svm import train_svm
from relsim_core.relations.opening import open_encoder
from relsim_core.symmetric.antonymy import ANTONYMY_FILE
from relsim_core.text.pair_lists import read_pairs, read_rated_pairs
from relsim_core.text.questions import read_questions


def training_data(arguments: Arguments) -> TrainingData:
    return gather_training_data(arguments.semeval, arguments.bats, _evaluated(arguments))


def _evaluated(arguments: Arguments) -> ExcludedPairs:
    return evaluated_pairs(held_out(arguments), arguments.exclude)


def excluded_word_pairs(arguments: Arguments) -> ExcludedPairs:
    listed = (pair for file in arguments.hold_out_pairs for pair in read_pairs(file))
    return _evaluated(arguments).plus(listed)


def analogies(arguments: Arguments) -> None:
    data = training_data(arguments)
    with terminal_progress() as progress:
        trainer = Trainer(arguments.out, data, open_evidence(arguments), progress)
        encoders = [each for size in arguments.sizes if (each := open_encoder(size, progress))]
        summaries = list(trainer.train(encoders))
    for summary in summaries:
        print_summary(asdict(summary), arguments.json)


def antonymy(arguments: Arguments) -> None:
    labelled = [each for file in arguments.pairs for each in read_rated_pairs(file)]
    excluded = excluded_word_pairs(arguments)
    model, used = fit_antonymy(open_knowledge(arguments).lexicon, labelled, excluded)
    model.save(arguments.out / ANTONYMY_FILE)
    print_summary({"model": str(arguments.out / ANTONYMY_FILE), "pairs": used}, arguments.json)


def pairs(arguments: Arguments) -> None:
    with terminal_progress() as progress:
        summary = train_pair_models(arguments.out, progress)
    print_summary(asdict(summary), arguments.json)


def svm(arguments: Arguments) -> None:
    questions, solver = read_questions(arguments.file, need_answers=True), open_solver(arguments)
    with terminal_progress() as progress:
        trained = train_svm(arguments.out, solver, questions, progress)
    print_summary(asdict(trained), arguments.json)


def completion(arguments: Arguments) -> None:
    excluded = _evaluated(arguments)
    with terminal_progress() as progress:
        summary = train_ranker(arguments.out, arguments.semeval, arguments.bats, excluded, progress)
    print_summary(asdict(summary), arguments.json)
