"""`relsim evaluate`."""

from relsim_core.cli import benchmarking, categorizing, completing, evaluating_words
from relsim_core.cli.options import Commands


def add_commands(commands: Commands) -> None:
    kinds = commands.group("evaluate", "measure accuracy on a benchmark")
    benchmarking.add_evaluation(kinds)
    completing.add_evaluation(kinds)
    evaluating_words.add_commands(kinds)
    categorizing.add_evaluation(kinds)
