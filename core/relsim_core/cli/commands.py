"""Every command: its name, its arguments, and the function that runs it.

That function is named as "module.function" within this package, and its module is imported only
when the command is run. So no command waits for the libraries of another.
"""

import argparse
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from relsim_core.analogy.settings import PARAMETERS, PRESETS
from relsim_core.cli.options import Arguments
from relsim_core.cli.output import TABLE_CANDIDATES, TABLE_PATTERNS
from relsim_core.evaluation.benchmark.scorecard import PAPER_FOLDS
from relsim_core.evidence.index.source import UNITS
from relsim_core.evidence.opening import BUNDLED, is_remote
from relsim_core.evidence.remote import OPENSEARCH
from relsim_core.relations.checkpoints import CHECKPOINTS
from relsim_core.relations.encoder import NO_ENCODER
from relsim_core.symmetric.categories.methods import GRAPHS, METHODS, CategoryAlgorithm
from relsim_core.symmetric.discovery import MEASURES

_OUT = "a new folder, or an index to replace"
_FILES = "text, JSON Lines, a MediaWiki dump or n-grams, plain or compressed; or a folder of them"


class _CommandGroup:
    def __init__(self, parser: argparse.ArgumentParser) -> None:
        self._choices = parser.add_subparsers(required=True, metavar="COMMAND")

    def add(
        self, name: str, summary: str, run: str | Callable[[Arguments], str]
    ) -> argparse.ArgumentParser:
        """`run` names the function, or chooses its name from the arguments."""
        parser = self._choices.add_parser(name, help=summary, description=summary)
        _add_common_options(parser, with_defaults=False)
        parser.set_defaults(run=run)
        return parser

    def group(self, name: str, summary: str) -> "_CommandGroup":
        return _CommandGroup(self._choices.add_parser(name, help=summary, description=summary))


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="relsim",
        description="Solve word analogies and see why. A pair is written a:b.",
        epilog="For example: relsim solve puppy:dog hoof:pony kitten:cat nest:robin",
    )
    _add_common_options(parser, with_defaults=True)
    commands = _CommandGroup(parser)
    _add_analogy_commands(commands)
    _add_word_commands(commands)
    _add_evaluate(commands)
    _add_report(commands)
    _add_index_and_pack(commands)
    _add_train(commands)
    return parser


def _add_analogy_commands(commands: _CommandGroup) -> None:
    parser = commands.add("solve", "pick the choice most analogous to a stem", "solving.solve")
    parser.add_argument("pairs", nargs="*", metavar="A:B", help="the stem, then the choices")
    parser.add_argument("--file", type=Path, help="a file of questions; answers are optional")
    parser = commands.add("patterns", "list the patterns that join a pair", "solving.patterns")
    parser.add_argument("pair", metavar="A:B")
    parser.add_argument(
        "--top", type=_positive, help=f"at most this many (a table shows {TABLE_PATTERNS})"
    )

    parser = commands.add("complete", "fill the gap of a:b c:?", "completing.complete")
    parser.add_argument("pairs", nargs="*", metavar="A:B", help="two pairs, with ? for one word")
    parser.add_argument("--file", type=Path, help="a file with one such question a line")
    parser.add_argument(
        "--top", type=_positive, help=f"at most this many (a table shows {TABLE_CANDIDATES})"
    )

    parser = commands.add(
        "count", "count a phrase, in which * is one token or none", "counting.count"
    )
    parser.add_argument("query", nargs="?", metavar="QUERY", help="in quotes: 'lion is a * cat'")
    parser.add_argument("--file", type=Path, help="a file of queries, one a line")
    parser.add_argument("--unit", choices=UNITS, help="what an index counts")


def _add_word_commands(commands: _CommandGroup) -> None:
    parser = commands.add("neighbours", "list a word's nearest neighbours", _neighbours)
    parser.add_argument("word", metavar="WORD")
    parser.add_argument("--top", type=_positive, default=10, help="at most this many")
    _add_model_option(parser, None, "the ten SP neighbours that lend patterns")

    parser = commands.add(
        "similarity", "score how alike, and how opposite, words are", "word_models.similarity"
    )
    parser.add_argument("pairs", nargs="*", metavar="A:B")
    parser.add_argument("--file", type=Path, help="a file of pairs, one a line")
    _add_model_option(parser)

    parser = commands.add(
        "discover", "find symmetric patterns in text or in a source", "discovering.discover"
    )
    parser.add_argument("files", type=Path, nargs="*", metavar="FILE", help="text, or --source")
    parser.add_argument("--measure", choices=MEASURES, default=MEASURES[0], help="what M counts")
    parser.add_argument("--top", type=_positive, default=10, help="at most this many")

    parser = commands.group("vectors", "exchange word vectors with other programs").add(
        "export", "write a model's vectors in word2vec's format", "word_models.export"
    )
    parser.add_argument("out", type=Path, metavar="OUT")
    parser.add_argument("--binary", action="store_true", help="as for a name that ends in .bin")
    _add_model_option(parser)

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
    _add_method_options(parser)


def _add_evaluate(commands: _CommandGroup) -> None:
    kinds = commands.group("evaluate", "measure accuracy on a benchmark")
    parser = kinds.add("analogies", "accuracy on questions with answers", _evaluate_analogies)
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument(
        "--study", action="store_true", help="run the paper's experiments, fitting SVMs in folds"
    )
    parser.add_argument("--folds", type=_positive, help=f"of a study ({PAPER_FOLDS})")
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
        "--each", type=_positive, default=100, help="questions from each held-out BATS relation"
    )
    parser.add_argument("--seed", type=int, default=0)

    parser = kinds.add(
        "similarity", "Spearman's ρ against rated pairs", "evaluating_words.similarity"
    )
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--seed", type=int, default=0, help="for the ten splits")
    _add_model_option(parser)
    parser = kinds.add(
        "antonyms", "the talk's antonyms, as deciles of a file's pairs", "evaluating_words.antonyms"
    )
    parser.add_argument("file", type=Path, metavar="FILE")
    _add_model_option(parser)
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
    parser.add_argument("--draws", type=_positive, default=20, help="for each count (20)")
    parser.add_argument("--seed", type=int, default=0, help="of the random draws")
    parser.add_argument(
        "--categories", metavar="C,C|all", help="by default animal, food, clothing and tool, or all"
    )
    _add_method_options(parser)


def _add_report(commands: _CommandGroup) -> None:
    parser = commands.add("report", "write questions or a deck as one web page", "reporting.report")
    parser.add_argument("--file", type=Path, required=True, help="a file of questions, or a deck")
    parser.add_argument("--out", type=Path, required=True, metavar="PAGE", help="the HTML file")


def _add_index_and_pack(commands: _CommandGroup) -> None:
    index = commands.group("index", "make an index of your own text")
    for name, summary, metavar, folder in (
        ("build", "index files, or folders of them", "OUT", _OUT),
        ("add", "add more text to an index", "INDEX", "its folder"),
    ):
        parser = index.add(name, summary, _index_text)
        parser.set_defaults(add=name == "add")
        parser.add_argument("index", metavar=metavar, help=f"{folder}; or {OPENSEARCH}:URL/INDEX")
        parser.add_argument("files", type=Path, nargs="+", metavar="FILE", help=_FILES)
        parser.add_argument("--shards", type=_positive, metavar="N", help="for OpenSearch")
    parser = index.add(
        "learn", "give an index neighbours and vectors of its own", "learning_words.learn"
    )
    parser.add_argument("index", type=Path, metavar="INDEX")
    parser.add_argument("--forget", action="store_true", help="go back to the bundled ones")
    parser = index.add(
        "simplewiki", "download and index Simple English Wikipedia", "simple_wikipedia.download"
    )
    parser.add_argument("index", type=Path, metavar="OUT", help=_OUT)

    parser = commands.group("pack", "make a compact pack from an index").add(
        "build", "derive counts, vectors and neighbours from an index", "packing.build"
    )
    parser.add_argument("out", type=Path, metavar="OUT", help="a new folder, or a pack to replace")
    parser.add_argument("index", type=Path, metavar="INDEX")


def _add_train(commands: _CommandGroup) -> None:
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
    parser = kinds.add("antonymy", "fit the antonymy score", "training.antonymy")
    parser.add_argument(
        "--pairs", type=Path, nargs="+", required=True, help="rated 1 (antonyms) or 0 (synonyms)"
    )
    parser.add_argument("--hold-out-pairs", type=Path, nargs="+", default=[], metavar="FILE")
    _add_training_arguments(parser)


def _neighbours(arguments: Arguments) -> str:
    return "word_models.neighbours" if arguments.model else "neighbours.sp_neighbours"


def _evaluate_analogies(arguments: Arguments) -> str:
    return "studying.study" if arguments.study else "benchmarking.analogies"


def _index_text(arguments: Arguments) -> str:
    return "indexing_cluster.index_text" if is_remote(arguments.index) else "indexing.index_text"


def _add_common_options(parser: argparse.ArgumentParser, *, with_defaults: bool) -> None:
    group = parser.add_argument_group("common options")

    def add(flag: str, default: object, **details: Any) -> None:
        # A command's own default would overwrite what was given before its name.
        group.add_argument(flag, default=default if with_defaults else argparse.SUPPRESS, **details)

    add("--json", False, action="store_true", help="print JSON Lines instead of tables")
    add(
        "--source",
        BUNDLED,
        metavar="NAME|PATH",
        help="bundled, teaching, an index, a pack, wikipedia[:URL] or opensearch:URL/INDEX",
    )
    add("--counts", None, metavar="infini-gram[:URL]", help="count the source's patterns there")
    add(
        "--contact",
        os.environ.get("RELSIM_CONTACT", ""),
        metavar="EMAIL|URL",
        help="yours, for Wikipedia: without one, it allows only 10 requests a minute",
    )
    add("--preset", "default", choices=list(PRESETS), help="our method, or the paper's")
    add(
        "--encoder",
        NO_ENCODER,
        metavar="none|base|large|PATH",
        help="a language model that adds features of its own; naming a size downloads it",
    )
    add("--svm", None, type=Path, metavar="PATH", help="a model from `relsim train`")
    names = ", ".join(name for name in PARAMETERS if name.isascii())
    add(
        "--set",
        [],
        action="append",
        metavar="NAME=VALUE",
        help=f"{names}; or alpha, beta, gamma, N, patterns",
    )


def _add_model_option(
    parser: argparse.ArgumentParser, default: str | None = "default", meaning: str = "default"
) -> None:
    parser.add_argument(
        "--model",
        default=default,
        metavar="NAME|FILE",
        help="default, first-order, second-order, antonym, third-order, bag-of-words, skip-gram, "
        f"joint, or a file of word2vec or GloVe vectors (if not given: {meaning})",
    )


def _add_method_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--method",
        choices=list(METHODS),
        default=CategoryAlgorithm.method,
        help="knn is the talk's",
    )
    parser.add_argument(
        "--graph", choices=list(GRAPHS), help="by default blend for diffusion, otherwise patterns"
    )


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


def _counts(text: str) -> list[int]:
    return [_positive(part.strip()) for part in text.split(",")]


def _positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"“{text}” is not a whole number above 0")
    return int(text)
