"""JSON Lines and tables on standard output; warnings and progress on standard error.

JSON output does without rich, so this module imports it on first use.
"""

import json
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from relsim_core.cli.streams import print_aside
from relsim_core.tasks.progress import Progress, Step
from relsim_core.text.file_reports import FileReport

TABLE_PATTERNS, TABLE_CANDIDATES = 30, 10
"""How many rows a table shows unless `--top` is given."""


def print_json(record: Mapping[str, Any]) -> None:
    print(json.dumps(record, allow_nan=False))


def warn(message: object) -> None:
    print_aside(f"relsim: {message}")


def print_file_report(report: FileReport) -> None:
    advice = " If its letters come out wrong, name another with --encoding."
    warn(f"{report}{advice if report.is_assumed else ''}")


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """A heading that starts with ">" is aligned right."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
    for heading in headings:
        side: Any = "right" if heading.startswith(">") else "left"
        table.add_column(heading.removeprefix(">"), justify=side, overflow="fold")
    for row in rows:
        table.add_row(*(Text(str(cell)) for cell in row))  # Text, so that none is read as markup.
    Console(width=None if sys.stdout.isatty() else 400).print(table)


def print_summary(record: Mapping[str, Any], as_json: bool) -> None:
    if as_json:
        print_json(record)
        return
    for name, value in record.items():
        print(f"{name.replace('_', ' ')}: {_cell(value, 3, 'undefined')}")


def print_records(
    records: Sequence[Mapping[str, Any]], as_json: bool, digits: int = 2, missing: str = ""
) -> None:
    """Records with the same fields, as JSON Lines or as the rows of a table."""
    if as_json:
        for record in records:
            print_json(record)
    elif records:
        headings = [
            (">" if isinstance(value, int | float | None) else "") + name.replace("_", " ")
            for name, value in records[0].items()
        ]
        print_table(headings, [[_cell(v, digits, missing) for v in r.values()] for r in records])


def _cell(value: object, digits: int, missing: str) -> str:
    if isinstance(value, float):
        return f"{value:.{digits}f}"
    return missing if value is None else f"{value:,}" if isinstance(value, int) else str(value)


@contextmanager
def terminal_progress() -> Iterator[Progress]:
    """One changing line on a terminal; elsewhere, a line for each new step."""
    live, last_label = sys.stderr.isatty(), ""

    def show(step: Step) -> None:
        nonlocal last_label
        if live:
            count = f" ({step.done:,} of {step.total:,})" if step.total else ""
            print_aside(f"\r{step.label}{count}…".ljust(79)[:79], end="")
        elif step.label != last_label:
            print_aside(f"{step.label}…")
        last_label = step.label

    try:
        yield Progress(show)
    finally:
        if live and last_label:
            print_aside("\r".ljust(79), end="\r")
