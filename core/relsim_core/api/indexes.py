"""Building an index of a user's texts."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from relsim_core.api.warning import FilePath, warn, warning_of_files
from relsim_core.building.opening import learn_words
from relsim_core.evidence.index import build
from relsim_core.tasks.progress import Progress


def build_index(
    folder: FilePath,
    texts: FilePath | Iterable[FilePath],
    *,
    add: bool = False,
    learn: bool = False,
    encoding: str | None = None,
) -> build.IndexSummary:
    """Indexes files and folders, for `Solver(folder)` and `Words(source=folder)`. With `add`, the
    index keeps the text that it has. With `learn`, solving uses its own neighbours and vectors."""
    paths = [Path(each) for each in ([texts] if isinstance(texts, str | PathLike) else texts)]
    with warning_of_files(encoding):
        summary = (build.add_to_index if add else build.build_index)(Path(folder), paths)
    warn(*(each.report for each in summary.skipped))
    if learn:
        learn_words(Path(folder), Progress())
    return summary
