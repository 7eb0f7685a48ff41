"""Every command: its name, its arguments, and the function that runs it.

That function is named as "module.function" within `cli`, and its module is imported only
when the command is run. So no command waits for the libraries of another.
"""

import argparse

from relsim_core.cli.commands.analogies import add_analogy_commands
from relsim_core.cli.commands.documents import add_document_commands
from relsim_core.cli.commands.evaluate import add_evaluate
from relsim_core.cli.commands.group import CommandGroup, add_common_options
from relsim_core.cli.commands.sources import add_index_and_pack
from relsim_core.cli.commands.train import add_train
from relsim_core.cli.commands.words import add_word_commands


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="relsim",
        description="Solve word analogies and see why. A pair is written a:b.",
        epilog="For example: relsim solve puppy:dog hoof:pony kitten:cat nest:robin",
    )
    add_common_options(parser, with_defaults=True)
    commands = CommandGroup(parser)
    add_analogy_commands(commands)
    add_word_commands(commands)
    add_evaluate(commands)
    add_document_commands(commands)
    add_index_and_pack(commands)
    add_train(commands)
    return parser
