"""The subcommands of `relsim evaluate`."""

import argparse
from pathlib import Path
from typing import Any

from relsim_core.cli.commands.group import CommandGroup, add_workers_option, positive
from relsim_core.cli.commands.words import (
    add_arithmetic_option,
    add_method_options,
    add_model_option,
    add_vectors_option,
)
from relsim_core.cli.options import Arguments


class _Each(argparse.Action):
    """Notes that it was given, since its default is for the solver on BATS alone."""

    def __call__(self, _parser: Any, arguments: Arguments, values: Any, _flag: Any = None) -> None:
        arguments.each, arguments.each_is_given = values, True


def add_evaluate(commands: CommandGroup) -> None:
    kinds = commands.group("evaluate", "measure accuracy on a benchmark")
    parser = kinds.add("analogies", "accuracy on questions with answers", _evaluate_analogies)
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument(
        "--study", action="store_true", help="run the paper's experiments, fitting SVMs in folds"
    )
    parser.add_argument("--folds", type=positive, help="of a study (10, as in the paper)")
    parser.add_argument("--seed", type=int, help="deals the stems into a study's folds (0)")
    parser.add_argument("--export", type=Path, metavar="CSV", help="save a row for each question")
    parser.add_argument("--features", type=Path, metavar="CSV", help="save a row for each choice")
    add_vectors_option(parser, "measure these vectors too, as baselines")
    add_workers_option(parser)

    parser = kinds.add(
        "completion", "how often the right word fills a gap", "evaluating_completion.evaluate"
    )
    parser.add_argument(
        "path",
        type=Path,
        metavar="PATH",
        help="questions-words.txt, MSR's files, a BATS file or folder, or a table with answers",
    )
    parser.add_argument(
        "--each",
        type=positive,
        default=100,
        action=_Each,
        metavar="N",
        help="draw at most N questions from each section (all, but 100 for the solver on BATS)",
    )
    parser.set_defaults(each_is_given=False)
    parser.add_argument("--seed", type=int, default=0, help="of the draw")
    parser.add_argument(
        "--relations",
        choices=("held-out", "all"),
        help="of BATS (all, but held-out for the solver on the whole set)",
    )
    _add_columns(parser, "A,B,C,ANSWER[,SECTION]")
    add_vectors_option(parser, "measure these vectors in place of the solver")
    add_arithmetic_option(parser)
    parser.add_argument("--export", type=Path, metavar="CSV", help="save a row for each question")

    parser = kinds.add(
        "similarity", "Spearman's ρ against rated pairs", "evaluating_words.similarity"
    )
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--seed", type=int, default=0, help="for the ten splits")
    _add_columns(parser, "[WORD,WORD,]RATING")
    add_model_option(parser)
    parser = kinds.add(
        "antonyms", "the talk's antonyms, as deciles of a file's pairs", "evaluating_words.antonyms"
    )
    parser.add_argument("file", type=Path, metavar="FILE")
    add_model_option(parser)
    parser = kinds.add(
        "antonymy", "AUC on pairs rated 1 (antonyms) or 0 (synonyms)", "evaluating_words.antonymy"
    )
    parser.add_argument("files", type=Path, nargs="+", metavar="FILE")
    _add_columns(parser, "[WORD,WORD,]LABEL")

    parser = kinds.add(
        "categories", "accuracy and F1 on a table of categories", "categorizing.evaluate"
    )
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument(
        "--seeds",
        type=_counts,
        default=[4, 10, 20, 40],
        metavar="N,N",
        help="counts of seeds, half of which belong (4,10,20,40)",
    )
    parser.add_argument("--draws", type=positive, default=20, help="for each count (20)")
    parser.add_argument("--seed", type=int, default=0, help="of the random draws")
    parser.add_argument(
        "--categories", metavar="C,C|all", help="by default animal, food, clothing and tool, or all"
    )
    _add_columns(parser, "WORD[,CATEGORY]")
    add_method_options(parser)


def _add_columns(parser: argparse.ArgumentParser, order: str) -> None:
    parser.add_argument(
        "--columns",
        "--column",
        type=lambda text: [name.strip() for name in text.split(",")],
        default=[],
        metavar=order,
        help="the columns to read, by heading or by number from 1",
    )


def _evaluate_analogies(arguments: Arguments) -> str:
    return "studying.study" if arguments.study else "benchmarking.analogies"


def _counts(text: str) -> list[int]:
    return [positive(part.strip()) for part in text.split(",")]
