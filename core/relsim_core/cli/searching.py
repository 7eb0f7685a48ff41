"""`relsim count`."""

from pathlib import Path

from relsim_core.cli.options import Arguments, Commands
from relsim_core.cli.output import print_json, print_table
from relsim_core.errors import InputError, SourceError, UnanswerableError
from relsim_core.evidence.index.source import UNITS
from relsim_core.evidence.opening import open_source
from relsim_core.evidence.query import Query
from relsim_core.evidence.source import Count
from relsim_core.text.files import read_text


def add_commands(commands: Commands) -> None:
    parser = commands.add("count", "count a phrase, in which * is one token or none", count)
    parser.add_argument("query", nargs="?", metavar="QUERY", help="in quotes: 'lion is a * cat'")
    parser.add_argument("--file", type=Path, help="a file of queries, one a line")
    parser.add_argument("--unit", choices=UNITS, default=UNITS[0], help="what an index counts")


def count(arguments: Arguments) -> None:
    queries, source = _queries(arguments), open_source(arguments.source, arguments.unit)
    rows, problems = [], []
    for text, query in queries:
        found: Count | None = None
        try:
            found = source.count(query)
        except (SourceError, UnanswerableError) as error:
            problems.append(error)
        if arguments.json:
            value, exact = (found.value, found.exact) if found else (None, False)
            print_json({"query": text, "count": value, "unit": source.info.unit, "exact": exact})
        elif found:
            rows.append((text, f"{found.value:,}" if found.exact else f"at least {found.value:,}"))
        else:
            rows.append((text, "no answer"))
    if rows:
        print_table(("query", f">{source.info.unit}"), rows)
    if problems:
        raise problems[0]


def _queries(arguments: Arguments) -> list[tuple[str, Query]]:
    if (arguments.file is None) == (arguments.query is None):
        raise InputError("Give either one query, in quotes, or --file.")
    if arguments.file is None:
        return [(arguments.query, Query.parse(arguments.query))]
    queries = []
    for number, line in enumerate(read_text(arguments.file).splitlines(), start=1):
        try:
            if text := line.strip():
                queries.append((text, Query.parse(text)))
        except InputError as error:
            raise InputError(f"In {arguments.file}, line {number}: {error}") from None
    if not queries:
        raise InputError(f"There are no queries in {arguments.file}.")
    return queries
