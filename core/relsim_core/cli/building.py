"""`relsim index build`, `relsim pack build` and `relsim train`.

The builders are imported only when run: they bring in scipy and scikit-learn.
"""

from dataclasses import asdict
from pathlib import Path

from relsim_core.analogy.settings import PRESETS
from relsim_core.cli.options import Arguments, Commands
from relsim_core.cli.output import print_summary, terminal_progress
from relsim_core.errors import InputError
from relsim_core.evidence.index.build import build_index
from relsim_core.evidence.index.source import Index
from relsim_core.evidence.opening import open_source
from relsim_core.text.questions import read_questions


def add_commands(commands: Commands) -> None:
    parser = commands.group("index", "make an index of your own text").add(
        "build", "index text files or folders of them (plain, .gz, .bz2 or .xz)", index_build
    )
    parser.add_argument(
        "out", type=Path, metavar="OUT", help="a new folder, or an index to replace"
    )
    parser.add_argument("files", type=Path, nargs="+", metavar="FILE")

    parser = commands.group("pack", "make a compact pack from an index").add(
        "build", "derive counts, vectors and neighbours from an index", pack_build
    )
    parser.add_argument("out", type=Path, metavar="OUT", help="a new folder, or a pack to replace")
    parser.add_argument("index", type=Path, metavar="INDEX")

    parser = commands.add("train", f"fit the SVMs of the {' and '.join(PRESETS)} presets", train)
    parser.add_argument("out", type=Path, metavar="OUT", help="the folder for the models")
    parser.add_argument("--semeval", type=Path, required=True, metavar="FOLDER")
    parser.add_argument("--bats", type=Path, required=True, metavar="FOLDER")
    parser.add_argument(
        "--hold-out",
        type=Path,
        nargs="+",
        default=[],
        metavar="FILE",
        help="questions to be evaluated on; their pairs are dropped from the training data",
    )


def index_build(arguments: Arguments) -> None:
    with terminal_progress() as progress:
        summary = build_index(arguments.out, arguments.files, progress)
    print_summary({"index": str(arguments.out), **asdict(summary)}, arguments.json)


def pack_build(arguments: Arguments) -> None:
    from relsim_core.building.pack import build_pack

    index = open_source(arguments.index)
    if not isinstance(index, Index):
        raise InputError(f"{arguments.index} is a pack already. A pack is made from an index.")
    with terminal_progress() as progress:
        summary = build_pack(arguments.out, index, progress)
    print_summary({"pack": str(arguments.out), **asdict(summary)}, arguments.json)


def train(arguments: Arguments) -> None:
    from relsim_core.building.training import train_models
    from relsim_core.building.training_data import gather_training_data

    held_out = [question for file in arguments.hold_out for question in read_questions(file)]
    data = gather_training_data(arguments.semeval, arguments.bats, held_out)
    with terminal_progress() as progress:
        summaries = train_models(arguments.out, data, open_source(arguments.source), progress)
    for summary in summaries:
        print_summary(asdict(summary), arguments.json)
