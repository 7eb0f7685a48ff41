"""Deriving a pack from an index."""

import shutil
import tempfile
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np

from relsim_core.building import vectors
from relsim_core.building.instances import count_instances, instance_cells
from relsim_core.building.joins import count_joins
from relsim_core.building.neighbours import nearest_neighbours
from relsim_core.building.terms import Terms
from relsim_core.errors import InputError
from relsim_core.evidence.index.source import Index
from relsim_core.evidence.pack import PACK_FORMAT
from relsim_core.evidence.pack.forms import Forms
from relsim_core.evidence.pack.table import CountTable
from relsim_core.progress import Progress
from relsim_core.stored import save_lines, writing
from relsim_core.symmetric.published import PUBLISHED_PATTERNS
from relsim_core.symmetric.vectors import Vectors


@dataclass(frozen=True)
class PackSummary:
    tokens: int
    words: int
    wordings: int
    rows: int
    bytes: int


def build_pack(folder: Path, index: Index, progress: Progress | None = None) -> PackSummary:
    """A pack already in `folder` is replaced only once the new one is whole."""
    folder = folder.resolve()
    with writing(folder):
        PACK_FORMAT.check_free(folder)
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".relsim-", dir=folder.parent) as scratch:
            draft = Path(scratch) / "pack"
            draft.mkdir()
            summary = _write_pack(draft, index, progress or Progress())
            # File by file, so that anything else the user keeps in the folder stays.
            folder.mkdir(exist_ok=True)
            for file in draft.iterdir():
                shutil.move(file, folder / file.name)
    return summary


def _write_pack(folder: Path, index: Index, progress: Progress) -> PackSummary:
    progress.report("Choosing words")
    terms = Terms(index)
    if not terms.entries:
        raise InputError(f"There are too few words in {index.info.name} to make a pack.")
    Forms.write(folder, terms.forms, terms.form_counts, terms.form_entries)
    save_lines(folder / "entries.zst", terms.entries)
    np.save(folder / "entry-counts.npy", terms.entry_counts.astype(np.uint32))

    progress.report("Making word vectors")
    window = vectors.reduce(vectors.window_counts(terms), vectors.WINDOW_DIMENSIONS)
    role = vectors.reduce(vectors.role_counts(terms), vectors.ROLE_DIMENSIONS)
    Vectors.write(folder, "window", window)
    Vectors.write(folder, "role", role)

    progress.report("Counting symmetric patterns")
    instances = count_instances(terms, PUBLISHED_PATTERNS)
    links = sum((each + each.T for each in instances[1:]), instances[0] + instances[0].T).tocsr()
    CountTable.write(folder, "instances", instance_cells(instances))
    np.save(folder / "instance-totals.npy", links.sum(axis=0).astype(np.uint32))
    CountTable.write(folder, "neighbours", nearest_neighbours(terms, window, role, links, progress))

    tables = count_joins(terms, window, progress)
    progress.report("Compressing")
    save_lines(folder / "wordings.zst", tables.wordings)
    np.savez_compressed(folder / "wordings.npz", totals=tables.wording_totals)
    CountTable.write(folder, "joins", tables.joins)
    CountTable.write(folder, "totals", tables.totals)

    summary = PackSummary(
        tokens=int(terms.token_counts.sum()),
        words=len(terms.entries),
        wordings=len(tables.wordings) - 1,
        rows=len(tables.joins.row),
        bytes=sum(file.stat().st_size for file in folder.iterdir()),
    )
    PACK_FORMAT.write_manifest(
        folder,
        {
            "files": index.files,
            "symmetric_patterns": PUBLISHED_PATTERNS,
            "summary": asdict(summary),
        },
    )
    return summary
