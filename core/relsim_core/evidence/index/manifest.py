"""What an index's manifest holds."""

import re
from pathlib import Path

import msgspec

from relsim_core.errors import DamageError, RelSimError
from relsim_core.evidence.index import INDEX_FORMAT
from relsim_core.storage.formats import (
    MANIFEST,
    MANIFEST_COPY,
    PART_PREFIX,
    damaged,
    reading,
    require,
)

_PART_NAME = re.compile(rf"{PART_PREFIX}\w+")


class Manifest(msgspec.Struct, kw_only=True, weakref=True):
    segments: list[str]
    vocabulary: str
    optional: dict[str, list[str]] = {}
    """By segment, the arrays that only some segments have."""
    checked: list[str] = []
    """The parts that have checksums. Those written in version 1 have none."""
    files: list[str]
    fingerprints: list[str] = []
    summary: dict[str, int]
    pack: str | None = None

    def __post_init__(self) -> None:
        require(self.summary.keys() == {"files", "sentences", "tokens", "distinct_tokens"})


def read_manifest(folder: Path, name: str = MANIFEST) -> Manifest:
    """Every part that it names is there, apart perhaps from the pack."""
    try:
        fields = INDEX_FORMAT.read_manifest(folder, name)
        with reading(folder):
            manifest = msgspec.convert(fields, Manifest)
            parts = [manifest.vocabulary, *manifest.segments]
            require(len(set(parts)) == len(parts) > 1, f"{name} lists its parts wrongly")
            for part in parts:
                is_there = _PART_NAME.fullmatch(part) and (folder / part).is_dir()
                require(is_there, f"{name} names a part that is missing")
            require(not manifest.pack or _PART_NAME.fullmatch(manifest.pack))
    except DamageError as error:
        if name == MANIFEST and sound_manifest(folder, MANIFEST_COPY):
            raise restorable(folder, error.__cause__) from error
        raise
    return manifest


def restorable(folder: Path, fault: object) -> DamageError:
    remedy = f"To restore its manifest, run: relsim index check --repair {folder}"
    return damaged(folder, fault, remedy)


def sound_manifest(folder: Path, name: str = MANIFEST) -> Manifest | None:
    try:
        return read_manifest(folder, name)
    except RelSimError:
        return None
