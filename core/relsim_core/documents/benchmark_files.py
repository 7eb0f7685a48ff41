"""An evaluation's exports: CSV for spreadsheets and scripts, and its figures as JSON."""

import csv
import io
import json
from collections.abc import Iterable, Mapping
from pathlib import Path

from relsim_core.documents.tables import inert
from relsim_core.evaluation.benchmark.scorecard import Scorecard
from relsim_core.storage.atomic import save_whole


def write_rows(path: Path, rows: Iterable[Mapping[str, str | float | None]]) -> None:
    """The first row's names are the headings. Numbers keep every digit."""
    text = io.StringIO()
    writer = csv.writer(text)
    for number, row in enumerate(rows):
        if not number:
            writer.writerow(row)
        writer.writerow(inert(cell) if isinstance(cell, str) else cell for cell in row.values())
    # Without the byte-order mark, Excel misreads accents.
    save_whole(path, text.getvalue().encode("utf-8-sig"))


def write_figures(path: Path, scorecard: Scorecard) -> None:
    save_whole(path, f"{json.dumps(scorecard.to_json(), indent=1)}\n".encode())
