"""`relsim train encoder` and `relsim train offline`, the commands that need PyTorch."""

from dataclasses import asdict

from relsim_core.building.bridges.run import train_offline
from relsim_core.building.encoder.run import train_adapter
from relsim_core.cli.options import Arguments
from relsim_core.cli.output import print_summary, terminal_progress
from relsim_core.cli.training import training_data
from relsim_core.relations.opening import open_encoder


def train(arguments: Arguments) -> None:
    with terminal_progress() as progress:
        summary = train_adapter(arguments.out, arguments.size, training_data(arguments), progress)
    print_summary(asdict(summary), arguments.json)


def offline(arguments: Arguments) -> None:
    with terminal_progress() as progress:
        data, teacher = training_data(arguments), open_encoder("large", progress)
        assert teacher
        summary = train_offline(arguments.out, data, teacher, progress)
    print_summary(asdict(summary), arguments.json)
