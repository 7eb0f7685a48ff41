"""`relsim train encoder`, the one command that needs PyTorch."""

from dataclasses import asdict

from relsim_core.building.encoder.run import train_adapter
from relsim_core.building.training_data import gather_training_data
from relsim_core.cli.options import Arguments, held_out
from relsim_core.cli.output import print_summary, terminal_progress


def train(arguments: Arguments) -> None:
    data = gather_training_data(arguments.semeval, arguments.bats, held_out(arguments))
    with terminal_progress() as progress:
        summary = train_adapter(arguments.out, arguments.size, data, progress)
    print_summary(asdict(summary), arguments.json)
