"""`relsim evaluate`."""

from dataclasses import asdict
from pathlib import Path

from relsim_core.cli import categorizing, evaluating_words
from relsim_core.cli.options import Arguments, Commands, open_solver
from relsim_core.cli.output import print_json, print_table, terminal_progress
from relsim_core.evaluation.analogies import evaluate_analogies
from relsim_core.text.questions import read_questions


def add_commands(commands: Commands) -> None:
    kinds = commands.group("evaluate", "measure accuracy on a benchmark")
    parser = kinds.add("analogies", "accuracy on questions with answers", analogies)
    parser.add_argument("file", type=Path, metavar="FILE")
    evaluating_words.add_commands(kinds)
    categorizing.add_evaluation(kinds)


def analogies(arguments: Arguments) -> None:
    questions, solver = read_questions(arguments.file, need_answers=True), open_solver(arguments)
    with terminal_progress() as progress:
        score = evaluate_analogies(solver, questions, progress)
    if arguments.json:
        print_json(asdict(score))
        return
    low, high = score.ci95
    print(
        f"{score.accuracy:.1%} of {score.questions:,} questions right (95% interval {low:.1%} to "
        f"{high:.1%}); no pick on {score.abstained:,}.\n"
    )
    methods = {
        "SVM": score.forced_accuracy,
        "mean of the eight": score.mean_baseline,
        **score.by_type,
        "chance": score.chance,
    }
    print_table(("method", ">forced accuracy"), [(k, f"{v:.1%}") for k, v in methods.items()])
