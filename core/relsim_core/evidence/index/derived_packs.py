"""Where the cache keeps the pack that was derived from an index, and for how long."""

import os
from pathlib import Path

from relsim_core.evidence.index.manifest import sound_manifest
from relsim_core.evidence.index.source import Index
from relsim_core.evidence.pack import PACK_FORMAT
from relsim_core.storage.atomic import is_untouched, remove, save_whole, writing
from relsim_core.storage.folders import cache_folder

_PACK = "pack"
_INDEX_PATH = "index-path"
_DAY_SECONDS = 24 * 3600
_UNUSED_DAYS = 90


def derived_pack_folder(index: Index) -> Path:
    return _packs() / f"{index.identity}-{PACK_FORMAT.version}" / _PACK


def note_use(index: Index) -> None:
    """Records where the index is, and when its pack was last wanted."""
    entry = derived_pack_folder(index).parent
    with writing(entry):
        entry.mkdir(parents=True, exist_ok=True)
    save_whole(entry / _INDEX_PATH, os.fsencode(index.folder.resolve()))


def clear_abandoned_packs() -> None:
    """Those whose index has changed, gone or learnt its own, and those long unused."""
    for entry in _packs().glob("*"):
        if _is_abandoned(entry):
            remove(entry)


def _is_abandoned(entry: Path) -> bool:
    try:
        folder = Path(os.fsdecode((entry / _INDEX_PATH).read_bytes()))
    except OSError:  # It is an earlier release's, which may still be running.
        return is_untouched(entry, _DAY_SECONDS)
    manifest = sound_manifest(folder)
    if not manifest or manifest.pack or not entry.name.startswith(manifest.vocabulary):
        return True
    return is_untouched(entry / _INDEX_PATH, _UNUSED_DAYS * _DAY_SECONDS)


def _packs() -> Path:
    return cache_folder() / "packs"
