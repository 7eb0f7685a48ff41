"""The subcommands of `relsim evaluate`."""

from pathlib import Path

from relsim_core.cli.commands.group import CommandGroup, positive
from relsim_core.cli.commands.words import add_method_options, add_model_option
from relsim_core.cli.options import Arguments
from relsim_core.evaluation.benchmark.scorecard import PAPER_FOLDS


def add_evaluate(commands: CommandGroup) -> None:
    kinds = commands.group("evaluate", "measure accuracy on a benchmark")
    parser = kinds.add("analogies", "accuracy on questions with answers", _evaluate_analogies)
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument(
        "--study", action="store_true", help="run the paper's experiments, fitting SVMs in folds"
    )
    parser.add_argument("--folds", type=positive, help=f"of a study ({PAPER_FOLDS})")
    parser.add_argument("--seed", type=int, help="deals the stems into a study's folds (0)")
    parser.add_argument("--export", type=Path, metavar="CSV", help="save a row for each question")
    parser.add_argument("--features", type=Path, metavar="CSV", help="save a row for each choice")

    parser = kinds.add(
        "completion", "how often the right word is in the top ten", "completing.evaluate"
    )
    parser.add_argument(
        "path", type=Path, metavar="PATH", help="the BATS folder, or gap questions with answers"
    )
    parser.add_argument(
        "--each", type=positive, default=100, help="questions from each held-out BATS relation"
    )
    parser.add_argument("--seed", type=int, default=0)

    parser = kinds.add(
        "similarity", "Spearman's ρ against rated pairs", "evaluating_words.similarity"
    )
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--seed", type=int, default=0, help="for the ten splits")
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
    add_method_options(parser)


def _evaluate_analogies(arguments: Arguments) -> str:
    return "studying.study" if arguments.study else "benchmarking.analogies"


def _counts(text: str) -> list[int]:
    return [positive(part.strip()) for part in text.split(",")]
