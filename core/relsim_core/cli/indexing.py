"""`relsim index build` and `index add`, for an index in a folder."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from relsim_core.cli.options import Arguments
from relsim_core.cli.output import print_summary, terminal_progress, warn
from relsim_core.errors import InputError
from relsim_core.evidence.corpus.files import Skipped
from relsim_core.evidence.index.build import add_to_index, build_index
from relsim_core.evidence.index.source import Index
from relsim_core.evidence.remote import OPENSEARCH


def index_text(arguments: Arguments) -> None:
    if arguments.shards or "://" in arguments.index:
        raise InputError(
            f"An index on a server is written {OPENSEARCH}:URL/INDEX; only it has shards."
        )
    folder, write = Path(arguments.index), add_to_index if arguments.add else build_index
    with terminal_progress() as progress:
        summary = write(folder, arguments.files, progress)
    print_index_summary(arguments, asdict(summary), summary.skipped)
    if arguments.add and Index(folder).manifest.pack:
        warn("Its neighbours and vectors do not know the new text. Run `relsim index learn` again.")


def print_index_summary(
    arguments: Arguments, summary: dict[str, Any], skipped: Sequence[Skipped]
) -> None:
    for each in skipped:
        warn(each.report)
    listed = [asdict(each) for each in skipped] if arguments.json else len(skipped)
    print_summary({"index": str(arguments.index), **summary, "skipped": listed}, arguments.json)
