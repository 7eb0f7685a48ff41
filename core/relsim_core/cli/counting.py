"""`relsim count`."""

from relsim_core.cli.options import Arguments, open_evidence
from relsim_core.cli.output import print_json, print_table
from relsim_core.errors import InputError, RelSimError
from relsim_core.evidence.query import TypedQuery
from relsim_core.evidence.searches import MOST_BULK, Searches
from relsim_core.evidence.source import Count
from relsim_core.text.file_reports import counted
from relsim_core.text.files import read_file
from relsim_core.text.lines import all_lines, at_line, content_lines, named

_REMOTE_AT_ONCE = 200
"""Few enough that answers are printed as they come."""


def count(arguments: Arguments) -> None:
    queries, source = _queries(arguments), open_evidence(arguments, arguments.unit)
    searches, unit = Searches(source), source.info.unit
    rows, problems = [], []
    at_once = _REMOTE_AT_ONCE if source.info.hosts else MOST_BULK
    for start in range(0, len(queries), at_once):
        texts, batch = zip(*queries[start : start + at_once], strict=True)
        for text, reply in zip(texts, searches.answers(batch), strict=True):
            found = reply.value if isinstance(reply.value, Count) else None
            if isinstance(reply.value, RelSimError):
                problems.append(reply.value)
            if arguments.json:
                print_json(
                    {
                        "query": text,
                        "count": found and found.value,
                        "unit": unit,
                        "exact": bool(found and found.exact),
                        "estimated": bool(found and found.estimated),
                    }
                )
            else:
                rows.append((text, found or "no answer"))
    if rows:
        print_table(("query", f">{unit}"), rows)
    if problems:
        raise problems[0]


def _queries(arguments: Arguments) -> list[tuple[str, TypedQuery]]:
    if (arguments.file is None) == (arguments.query is None):
        raise InputError("Give either one query, in quotes, or --file.")
    if arguments.file is None:
        return [(arguments.query, TypedQuery.parse(arguments.query))]
    file, queries = read_file(arguments.file), []
    with named(file.origin):
        for line in content_lines(all_lines(file.text)):
            with at_line(line.number):
                queries.append((line.text.strip(), TypedQuery.parse(line.text)))
    if not queries:
        raise InputError(f"There are no queries in {file.origin}.")
    file.report(counted(len(queries), "phrase"), "one query a line")
    return queries
