"""An index's folder, which is changed one step at a time."""

from pathlib import Path

from relsim_core.errors import InputError
from relsim_core.evidence.index import INDEX_FORMAT
from relsim_core.evidence.index.derived_packs import clear_abandoned_packs
from relsim_core.storage.formats import PART_PREFIX
from relsim_core.storage.parts import FolderKind

INDEX_FOLDER = FolderKind(INDEX_FORMAT, "relsim-index", PART_PREFIX)


def require_index(folder: Path) -> None:
    """A damaged one will do."""
    if not INDEX_FOLDER.is_in(folder):
        raise InputError(f"{folder} is not an index. To make one: relsim index build OUT FILE…")


def delete_index(folder: Path) -> None:
    INDEX_FOLDER.delete(folder)
    clear_abandoned_packs()
