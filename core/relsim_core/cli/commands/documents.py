"""The commands that write something to hand out."""

from pathlib import Path

from relsim_core.cli.commands.group import CommandGroup


def add_document_commands(commands: CommandGroup) -> None:
    parser = commands.add("report", "write questions or a deck as one web page", "reporting.report")
    parser.add_argument("--file", type=Path, required=True, help="a file of questions, or a deck")
    parser.add_argument("--out", type=Path, required=True, metavar="PAGE", help="the HTML file")
