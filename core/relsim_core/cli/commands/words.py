"""The commands that complete gaps, and compare and sort words."""

import argparse
from pathlib import Path

from relsim_core.cli.commands.group import CommandGroup, positive
from relsim_core.cli.options import Arguments
from relsim_core.cli.output import TABLE_CANDIDATES
from relsim_core.symmetric.arithmetic import ARITHMETIC
from relsim_core.symmetric.categories.methods import GRAPHS, METHODS, CategoryAlgorithm
from relsim_core.symmetric.discovery import MEASURES


def add_word_commands(commands: CommandGroup) -> None:
    parser = commands.add("complete", "fill the gap of a:b c:?", "completing.complete")
    parser.add_argument("pairs", nargs="*", metavar="A:B", help="two pairs, with ? for one word")
    parser.add_argument("--file", type=Path, help="a file with one such question a line")
    parser.add_argument(
        "--top", type=positive, help=f"at most this many (a table shows {TABLE_CANDIDATES})"
    )
    add_vectors_option(parser, "rank by these vectors alone")
    add_arithmetic_option(parser)
    parser.add_argument(
        "--allow-offensive", action="store_true", help="offer slurs and sexual terms too"
    )

    parser = commands.add("neighbours", "list a word's nearest neighbours", _neighbours)
    parser.add_argument("word", metavar="WORD")
    parser.add_argument("--top", type=positive, default=10, help="at most this many")
    add_model_option(parser, None, "the ten SP neighbours that lend patterns")

    parser = commands.add(
        "similarity", "score how alike, and how opposite, words are", "word_models.similarity"
    )
    parser.add_argument("pairs", nargs="*", metavar="A:B")
    parser.add_argument("--file", type=Path, help="a file of pairs, one a line")
    add_model_option(parser)

    parser = commands.add(
        "discover", "find symmetric patterns in text or in a source", "discovering.discover"
    )
    parser.add_argument("files", type=Path, nargs="*", metavar="FILE", help="text, or --source")
    parser.add_argument("--measure", choices=MEASURES, default=MEASURES[0], help="what M counts")
    parser.add_argument("--top", type=positive, default=10, help="at most this many")

    parser = commands.group("vectors", "exchange word vectors with other programs").add(
        "export", "write a model's vectors in word2vec's format", "word_models.export"
    )
    parser.add_argument("out", type=Path, metavar="OUT")
    parser.add_argument("--binary", action="store_true", help="as for a name that ends in .bin")
    add_model_option(parser)

    parser = commands.add(
        "categorize", "sort words by a few examples of a category", "categorizing.sort_words"
    )
    for flag, side in ("--yes", "belong"), ("--no", "don't"):
        parser.add_argument(
            flag, action="append", default=[], metavar="W,W", help=f"words that {side}"
        )
    parser.add_argument(
        "--words", type=Path, metavar="FILE", help="the words to sort (or: those near the seeds)"
    )
    parser.add_argument("--votes", action="store_true", help="give every vote in the JSON")
    parser.add_argument("--out", type=Path, metavar="CSV", help="also write the list to a file")
    add_method_options(parser)


def _neighbours(arguments: Arguments) -> str:
    return "word_models.neighbours" if arguments.model else "neighbours.sp_neighbours"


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
    parser.add_argument(
        "--vectors", dest="model", default=default, metavar="FILE", help="the same as --model FILE"
    )
    _add_vector_file_options(parser)


def add_vectors_option(parser: argparse.ArgumentParser, use: str) -> None:
    parser.add_argument(
        "--vectors", type=Path, metavar="FILE", help=f"{use} (word2vec's or GloVe's format)"
    )
    _add_vector_file_options(parser)


def add_arithmetic_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--method", type=str.lower, choices=list(ARITHMETIC), help="with --vectors (3cosadd)"
    )


def _add_vector_file_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--limit", type=positive, metavar="N", help="read only the first N words of the vectors"
    )
    parser.add_argument(
        "--ignore-case",
        action="store_true",
        help="give a word its first vector in any letter case, as gensim's evaluations do",
    )


def add_method_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--method",
        choices=list(METHODS),
        default=CategoryAlgorithm.method,
        help="knn is the talk's",
    )
    parser.add_argument(
        "--graph", choices=list(GRAPHS), help="by default blend for diffusion, otherwise patterns"
    )
