"""Deriving a pack from an index."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import reduce
from operator import add
from pathlib import Path
from typing import Any

import numpy as np

from relsim_core.building import vectors
from relsim_core.building.instances import count_instances, instance_cells
from relsim_core.building.joins import JoinTables, count_joins
from relsim_core.building.meaning_vectors import meaning_vectors
from relsim_core.building.neighbours import nearest_neighbours
from relsim_core.building.pack_folder import PACK_FOLDER, make_current
from relsim_core.building.pattern_discovery import choose_patterns, discover_in, worth_showing
from relsim_core.building.skipgram import HAS_GENSIM, train_skipgram
from relsim_core.building.terms import Terms
from relsim_core.building.thesaurus import thesaurus_cells
from relsim_core.errors import InputError
from relsim_core.evidence.index.source import Index
from relsim_core.evidence.pack import PACK_FORMAT
from relsim_core.evidence.pack.forms import Forms
from relsim_core.evidence.pack.source import Pack
from relsim_core.evidence.pack.table import CountTable
from relsim_core.storage.formats import save_lines
from relsim_core.storage.sealing import seal
from relsim_core.symmetric.antonymy import bundled_antonymy
from relsim_core.symmetric.graph import counted_patterns
from relsim_core.symmetric.lexicon import Lexicon
from relsim_core.symmetric.published import PUBLISHED_PATTERNS
from relsim_core.symmetric.vectors import Vectors
from relsim_core.tasks.progress import Progress

_LARGE_TOKENS = 50_000_000


@dataclass(frozen=True)
class PackSummary:
    tokens: int
    words: int
    wordings: int
    rows: int
    bytes: int


def build_pack(
    folder: Path, index: Index, progress: Progress | None = None, *, stands_alone: bool = True
) -> PackSummary:
    """A pack already in `folder` is replaced only once the new one is whole."""
    progress = progress or Progress()
    with PACK_FOLDER.changing(folder, progress):
        part = PACK_FOLDER.new_part(folder)
        summary = write_pack(part, index, progress, stands_alone=stands_alone)
        progress.check()
        make_current(part)
    return summary


def write_pack(
    folder: Path, index: Index, progress: Progress, *, stands_alone: bool
) -> PackSummary:
    """Into a new folder. A pack that stays with its index leaves it to count h(p(C, *))."""
    folder.mkdir()
    progress.report("Choosing words")
    terms = Terms(index)
    if not terms.attested_size:
        raise InputError(f"There are too few words in {index.info.name} to make a pack.")
    Forms.write(folder, terms.forms, terms.form_counts, terms.form_entries)
    save_lines(folder / "entries.zst", terms.entries, _level(terms))
    np.save(folder / "entry-counts.npy", terms.entry_counts.astype(np.uint32))

    progress.report("Making word vectors")
    window = vectors.reduce(vectors.window_counts(terms), vectors.WINDOW_DIMENSIONS)
    Vectors.write(folder, "window", window)
    Vectors.write(
        folder, "role", vectors.reduce(vectors.role_counts(terms), vectors.ROLE_DIMENSIONS)
    )
    if HAS_GENSIM:
        Vectors.write(folder, "skipgram", train_skipgram(terms, progress))

    tables = count_joins(terms, window, progress, totals=stands_alone)
    wordings, rows = _write_joins(folder, terms, tables)
    del window, tables
    patterns = _write_patterns(folder, terms, progress)
    CountTable.write(folder, "thesaurus", thesaurus_cells(terms), _level(terms))
    counts = {
        "tokens": int(terms.token_counts.sum()),
        "words": len(terms.entries),
        "wordings": wordings,
        "rows": rows,
    }
    PACK_FORMAT.write_manifest(
        folder,
        {
            "files": index.files,
            **counts,
            "attested_words": terms.attested_size,
            "patterns": patterns,
        },
    )
    progress.report("Fitting the meaning vectors")
    Vectors.write(folder, "meaning", meaning_vectors(Lexicon(Pack(folder)), bundled_antonymy()))
    seal(folder, PACK_FORMAT)
    return PackSummary(**counts, bytes=sum(file.stat().st_size for file in folder.iterdir()))


def _write_joins(folder: Path, terms: Terms, tables: JoinTables) -> tuple[int, int]:
    save_lines(folder / "wordings.zst", tables.wordings, _level(terms))
    np.savez_compressed(folder / "wordings.npz", totals=tables.wording_totals)
    CountTable.write(folder, "joins", tables.joins, _level(terms))
    CountTable.write(folder, "totals", tables.totals, _level(terms))
    return len(tables.wordings) - 1, len(tables.joins.row)


def _write_patterns(folder: Path, terms: Terms, progress: Progress) -> dict[str, Sequence[str]]:
    candidates = discover_in(terms, progress)
    save_lines(
        folder / "discovered.zst", [json.dumps(asdict(c)) for c in worth_showing(candidates)]
    )
    sets: dict[str, Sequence[str]] = {
        # A text too short for any pair to turn up in both orders makes do with the published list.
        "discovered": choose_patterns(candidates) or PUBLISHED_PATTERNS,
        "published": PUBLISHED_PATTERNS,
    }
    progress.report("Counting symmetric patterns")
    counted = counted_patterns(sets)
    instances = dict(zip(counted, count_instances(terms, counted), strict=True))
    CountTable.write(folder, "instances", instance_cells(list(instances.values())), _level(terms))
    links = {
        name: reduce(add, (instances[each] + instances[each].T for each in patterns)).tocsr()
        for name, patterns in sets.items()
    }
    totals: dict[str, Any] = {name: m.sum(axis=0).astype(np.uint32) for name, m in links.items()}
    np.savez_compressed(folder / "instance-totals.npz", **totals)
    window, role = (Vectors(folder, name, len(terms.entries)) for name in ("window", "role"))
    nearest = nearest_neighbours(terms, window, role, links["discovered"], progress)
    CountTable.write(folder, "neighbours", nearest, _level(terms))
    return sets


def _level(terms: Terms) -> int:
    """Zstandard's. The best is worth its time only for a pack large enough to be handed round."""
    return 19 if terms.token_counts.sum() > _LARGE_TOKENS else 3
