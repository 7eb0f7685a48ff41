"""The subcommands of `relsim train`."""

import argparse
from pathlib import Path

from relsim_core.cli.commands.group import CommandGroup, positive
from relsim_core.relations.checkpoints import CHECKPOINTS


def add_train(commands: CommandGroup) -> None:
    kinds = commands.group("train", "fit an SVM to your questions, or the bundled models again")
    parser = kinds.add("svm", "fit an SVM to your own questions, for --svm", "training.svm")
    parser.add_argument("out", type=Path, metavar="OUT", help="a new file, or an SVM to replace")
    parser.add_argument("--file", type=Path, required=True, help="questions with answers")

    parser = kinds.add(
        "completion", "fit the ranker of candidates for a gap", "training.completion"
    )
    _add_relation_arguments(parser)
    parser = kinds.add("words", "make the word forms and word vectors", "training_words.words")
    parser.add_argument("out", type=Path, metavar="OUT", help="the folder for the models")
    parser.add_argument("--wordnet", type=Path, required=True, metavar="FOLDER")
    parser.add_argument("--corpus", type=Path, required=True, metavar="FOLDER", help="of xz files")
    parser = kinds.add(
        "similarity",
        "fit the default similarity vectors; needs PyTorch",
        "training_similarity.similarity",
    )
    parser.add_argument("--wordnet", type=Path, required=True, metavar="FOLDER")
    parser.add_argument("--bats", type=Path, required=True, metavar="FOLDER", help="to hold out")
    parser.add_argument("--hold-out-pairs", type=Path, nargs="+", default=[], metavar="FILE")
    _add_training_arguments(parser)
    parser = kinds.add("definitions", "make the bundled dictionary", "training_texts.definitions")
    parser.add_argument("out", type=Path, metavar="OUT", help="the folder for the file")
    parser.add_argument("--wordnet", type=Path, required=True, metavar="FOLDER")
    parser = kinds.add("sentences", "choose the bundled sentences", "training_texts.sentences")
    parser.add_argument("out", type=Path, metavar="OUT", help="the folder for the file")
    parser.add_argument("--wordnet", type=Path, required=True, metavar="FOLDER")
    parser.add_argument("--corpus", type=Path, required=True, metavar="FOLDER", help="of xz files")
    parser.add_argument("--count", type=positive, required=True, help="how many to keep")
    parser = kinds.add(
        "offline", "fit the offline relation model; needs PyTorch", "training_encoder.offline"
    )
    _add_relation_arguments(parser)
    parser = kinds.add(
        "encoder", "fit an encoder's adapter; needs PyTorch", "training_encoder.train"
    )
    parser.add_argument("--size", choices=CHECKPOINTS, required=True)
    _add_relation_arguments(parser)
    parser = kinds.add("analogies", "fit the bridge models and the SVMs", "training.analogies")
    parser.add_argument(
        "--sizes",
        nargs="+",
        choices=CHECKPOINTS,
        default=["base"],
        help="the encoders to fit SVMs for",
    )
    _add_relation_arguments(parser)
    parser = kinds.add(
        "pairs", "index the bridges' pairs, and fit the test of relatedness", "training.pairs"
    )
    parser.add_argument("out", type=Path, metavar="OUT", help="the folder for the models")
    parser = kinds.add("antonymy", "fit the antonymy score", "training.antonymy")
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
    parser.add_argument(
        "--exclude",
        type=Path,
        nargs="+",
        default=[],
        metavar="FILE",
        help="hashes of further pairs to drop",
    )
