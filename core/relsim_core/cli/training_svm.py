"""`relsim train svm`."""

from dataclasses import asdict
from pathlib import Path

from relsim_core.cli.options import Arguments, Commands, open_solver
from relsim_core.cli.output import print_summary, terminal_progress
from relsim_core.text.questions import read_questions


def add_command(kinds: Commands) -> None:
    parser = kinds.add("svm", "fit an SVM to your own questions, for --svm", train)
    parser.add_argument("out", type=Path, metavar="OUT", help="a new file, or an SVM to replace")
    parser.add_argument("--file", type=Path, required=True, help="questions with answers")


def train(arguments: Arguments) -> None:
    from relsim_core.evaluation.benchmark.own_svm import train_svm  # Brings in scikit-learn.

    questions, solver = read_questions(arguments.file, need_answers=True), open_solver(arguments)
    with terminal_progress() as progress:
        trained = train_svm(arguments.out, solver, questions, progress)
    print_summary(asdict(trained), arguments.json)
