"""`relsim train`.

The builders are imported only when run: they bring in scipy and scikit-learn.
"""

import argparse
from dataclasses import asdict
from importlib.util import find_spec
from pathlib import Path

from relsim_core.cli import completing, training_svm
from relsim_core.cli.options import Arguments, Commands, open_evidence, open_knowledge
from relsim_core.cli.output import print_summary, terminal_progress
from relsim_core.errors import InputError
from relsim_core.relations.checkpoints import CHECKPOINTS
from relsim_core.relations.opening import open_encoder
from relsim_core.symmetric.antonymy import ANTONYMY_FILE
from relsim_core.text.pair_lists import read_pairs, read_rated_pairs
from relsim_core.text.pairs import Question
from relsim_core.text.questions import read_questions


def add_commands(commands: Commands) -> None:
    kinds = commands.group("train", "fit an SVM to your questions, or the bundled models again")
    training_svm.add_command(kinds)
    completing.add_training(kinds)
    parser = kinds.add("encoder", "fit an encoder's adapter; needs PyTorch", train_encoder)
    parser.add_argument("--size", choices=CHECKPOINTS, required=True)
    _add_relation_arguments(parser)
    parser = kinds.add("analogies", "fit the relation reader and the SVMs", train_analogies)
    parser.add_argument(
        "--sizes",
        nargs="+",
        choices=CHECKPOINTS,
        default=["base"],
        help="the encoders to fit SVMs for; the reader learns from the first",
    )
    _add_relation_arguments(parser)
    parser = kinds.add("antonymy", "fit the antonymy score", train_antonymy)
    parser.add_argument(
        "--pairs", type=Path, nargs="+", required=True, help="rated 1 (antonyms) or 0 (synonyms)"
    )
    parser.add_argument("--hold-out-pairs", type=Path, nargs="+", default=[], metavar="FILE")
    _add_training_arguments(parser)


def _add_relation_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--semeval", type=Path, required=True, metavar="FOLDER")
    parser.add_argument("--bats", type=Path, required=True, metavar="FOLDER")
    _add_training_arguments(parser)


def _add_training_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("out", type=Path, metavar="OUT", help="the folder for the models")
    parser.add_argument(
        "--hold-out",
        type=Path,
        nargs="+",
        default=[],
        metavar="FILE",
        help="questions to be evaluated on; their pairs are dropped from the training data",
    )


def train_encoder(arguments: Arguments) -> None:
    from relsim_core.building.training_data import gather_training_data

    if not find_spec("torch"):
        raise InputError("Training an adapter needs PyTorch. Install it with `pip install torch`.")
    from relsim_core.building.encoder.run import train_adapter

    data = gather_training_data(arguments.semeval, arguments.bats, _held_out(arguments))
    with terminal_progress() as progress:
        summary = train_adapter(arguments.out, arguments.size, data, progress)
    print_summary(asdict(summary), arguments.json)


def train_analogies(arguments: Arguments) -> None:
    from relsim_core.building.training import Trainer
    from relsim_core.building.training_data import gather_training_data

    data = gather_training_data(arguments.semeval, arguments.bats, _held_out(arguments))
    with terminal_progress() as progress:
        trainer = Trainer(arguments.out, data, open_evidence(arguments), progress)
        encoders = [each for size in arguments.sizes if (each := open_encoder(size, progress))]
        summaries = list(trainer.train(encoders))
    for summary in summaries:
        print_summary(asdict(summary), arguments.json)


def train_antonymy(arguments: Arguments) -> None:
    from relsim_core.building.antonymy import fit_antonymy
    from relsim_core.building.relation_sets import in_both_orders
    from relsim_core.building.training_data import evaluated_pairs

    labelled = [each for file in arguments.pairs for each in read_rated_pairs(file)]
    banned = evaluated_pairs(_held_out(arguments))
    banned |= in_both_orders(pair for file in arguments.hold_out_pairs for pair in read_pairs(file))
    model, pairs = fit_antonymy(open_knowledge(arguments).lexicon, labelled, banned)
    model.save(arguments.out / ANTONYMY_FILE)
    print_summary({"model": str(arguments.out / ANTONYMY_FILE), "pairs": pairs}, arguments.json)


def _held_out(arguments: Arguments) -> list[Question]:
    return [question for file in arguments.hold_out for question in read_questions(file)]
