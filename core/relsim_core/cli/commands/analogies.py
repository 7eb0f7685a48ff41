"""The commands that solve questions and look up pairs."""

from pathlib import Path

from relsim_core.cli.commands.group import CommandGroup, add_workers_option, positive
from relsim_core.cli.output import TABLE_PATTERNS
from relsim_core.evidence.index.source import UNITS


def add_analogy_commands(commands: CommandGroup) -> None:
    parser = commands.add("solve", "pick the choice most analogous to a stem", "solving.solve")
    parser.add_argument("pairs", nargs="*", metavar="A:B", help="the stem, then the choices")
    parser.add_argument("--file", type=Path, help="a file of questions; answers are optional")
    add_workers_option(parser)
    parser = commands.add("relate", "say what relates the two words of a pair", "relating.relate")
    parser.add_argument("pairs", nargs="*", metavar="A:B")
    parser.add_argument("--file", type=Path, help="a file of pairs, one a line or in two columns")
    parser.add_argument("--top", type=positive, help="how many similar pairs to list (10)")
    parser.add_argument("--vector", action="store_true", help="print each pair's relation vector")
    parser = commands.add("patterns", "list the patterns that join a pair", "solving.patterns")
    parser.add_argument("pair", metavar="A:B")
    parser.add_argument(
        "--top", type=positive, help=f"at most this many (a table shows {TABLE_PATTERNS})"
    )

    parser = commands.add(
        "count", "count a phrase, in which * is one token or none", "counting.count"
    )
    parser.add_argument("query", nargs="?", metavar="QUERY", help="in quotes: 'lion is a * cat'")
    parser.add_argument("--file", type=Path, help="a file of queries, one a line")
    parser.add_argument("--unit", choices=UNITS, help="what an index counts")
