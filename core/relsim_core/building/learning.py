"""Giving an index neighbours and vectors of its own, which solving then uses."""

from pathlib import Path

from relsim_core.evidence.index import INDEX_FORMAT
from relsim_core.evidence.index.build import require_index
from relsim_core.evidence.index.parts import changing, new_part
from relsim_core.evidence.index.source import Index
from relsim_core.tasks.progress import Progress


def learn_words(folder: Path, progress: Progress) -> int:
    """Returns how many words now have vectors."""
    from relsim_core.building.pack import write_pack  # Brings in scikit-learn.

    require_index(folder)
    with changing(folder, progress):
        index, part = Index(folder), new_part(folder)
        part.mkdir()
        words = write_pack(part, index, progress).words
        progress.check()
        INDEX_FORMAT.write_manifest(folder, index.manifest | {"pack": part.name})
    return words


def forget_words(folder: Path, progress: Progress) -> None:
    require_index(folder)
    with changing(folder, progress):
        INDEX_FORMAT.write_manifest(folder, INDEX_FORMAT.read_manifest(folder) | {"pack": None})
