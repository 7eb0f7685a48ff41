"""The folder of a user's pack, which is replaced in one step."""

from pathlib import Path

from relsim_core.evidence.pack import PACK_FORMAT
from relsim_core.storage.formats import MANIFEST, PART_PREFIX
from relsim_core.storage.parts import FolderKind

_TABLES = ("joins", "totals", "instances", "neighbours", "thesaurus")
_VECTORS = ("window", "role", "meaning", "skipgram")
_FILES = (
    *(f"{name}.zst" for name in ("forms", "entries", "wordings", "discovered")),
    *(f"{name}.npz" for name in ("forms", "wordings", "instance-totals")),
    *(f"{name}.npy" for name in ("entry-counts", *_TABLES, *_VECTORS)),
    *(f"{name}-blocks.npy" for name in _TABLES),
    *(f"{name}-steps.npy" for name in _VECTORS),
)
PACK_FOLDER = FolderKind(PACK_FORMAT, "relsim-pack", f"{PART_PREFIX}pack-", _FILES)


def make_current(part: Path) -> None:
    """A first pack's files move up beside the manifest. A later one's stay in their part, because
    several files cannot be replaced in one step."""
    folder, manifest = part.parent, PACK_FORMAT.read_manifest(part)
    if any((folder / name).exists() for name in (MANIFEST, *_FILES)):
        manifest["part"] = part.name
    else:
        for name in manifest["checksums"]:
            (part / name).rename(folder / name)
    PACK_FOLDER.commit(folder, manifest)
