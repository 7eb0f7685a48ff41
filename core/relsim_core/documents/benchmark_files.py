"""An evaluation's exports: CSV for spreadsheets and scripts, and its figures as JSON."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path

from relsim_core.documents.tables import inert, save_csv
from relsim_core.evaluation.benchmark.scorecard import Scorecard
from relsim_core.storage.atomic import save_whole


def write_rows(path: Path, rows: Iterable[Mapping[str, str | float | None]]) -> None:
    """The first row's names are the headings. Numbers keep every digit."""
    lines: list[Iterable[object]] = []
    for row in rows:
        if not lines:
            lines.append(row.keys())
        lines.append([inert(cell) if isinstance(cell, str) else cell for cell in row.values()])
    save_csv(path, lines)


def write_figures(path: Path, scorecard: Scorecard) -> None:
    save_whole(path, f"{json.dumps(scorecard.to_json(), indent=1)}\n".encode())
