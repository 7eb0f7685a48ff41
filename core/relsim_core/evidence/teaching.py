"""A few made-up sentences in which the paper's own example has evidence. It is for teaching
only: it is no part of the pack, and its kind lets a benchmark refuse it."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from threading import Lock
from zlib import crc32

import relsim_data
from relsim_core.evidence.index import INDEX_FORMAT
from relsim_core.evidence.index.source import Index
from relsim_core.storage.folders import cache_folder

TEACHING = "teaching"
SENTENCES = relsim_data.FOLDER / "teaching" / "made-up.txt"
_building = Lock()


def teaching_corpus() -> Index:
    """Indexed into the cache on first use, which takes a moment."""
    edition = f"{crc32(SENTENCES.read_bytes()):08x}-{INDEX_FORMAT.version}"
    with _building:
        return _open(cache_folder() / TEACHING / edition)


@cache
def _open(folder: Path) -> Index:
    if not INDEX_FORMAT.is_in(folder):
        from relsim_core.evidence.index.build import build_index  # Solving does without it.

        build_index(folder, [SENTENCES])
    index = Index(folder)
    index.info = replace(
        index.info,
        kind=TEACHING,
        name="the made-up teaching corpus",
        limits="Its sentences were written by a model to show the method. They prove nothing.",
    )
    return index
