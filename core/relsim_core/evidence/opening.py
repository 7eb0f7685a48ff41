"""Opening a source by the name or path that a user gives."""

from functools import cache
from pathlib import Path

import relsim_data
from relsim_core.errors import InputError
from relsim_core.evidence.index.source import UNITS, Index
from relsim_core.evidence.pack import PACK_FORMAT
from relsim_core.evidence.pack.source import Pack
from relsim_core.evidence.teaching import TEACHING, teaching_corpus
from relsim_core.stored import MANIFEST

BUNDLED = "bundled"


@cache
def bundled_pack() -> Pack:
    return Pack(relsim_data.PACK, name="the bundled pack")


def open_source(name: str | Path, unit: str = UNITS[0]) -> Pack | Index:
    source: Pack | Index
    if name == TEACHING:
        source = teaching_corpus()
    else:
        source = bundled_pack() if name == BUNDLED else _open_folder(Path(name).expanduser(), unit)
    if source.info.unit != unit:
        raise InputError(f"Only an index counts {unit}; a pack counts {source.info.unit}.")
    return source


def _open_folder(folder: Path, unit: str) -> Pack | Index:
    if not folder.exists():
        raise InputError(f"{folder} does not exist. A source is “bundled”, an index or a pack.")
    if PACK_FORMAT.is_in(folder):
        return Pack(folder)
    if (folder / MANIFEST).exists():
        return Index(folder, unit)
    raise InputError(
        f"{folder} is not an index or a pack. To index text, run: relsim index build OUT FILE…"
    )
