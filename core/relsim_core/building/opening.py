"""A source's own neighbours and vectors. An index has none until a pack is derived from it.

The pack builder brings in scipy, so it is imported here on demand.
"""

from contextlib import suppress
from pathlib import Path

from msgspec.structs import asdict

from relsim_core.analogy.counts.word_knowledge import WordKnowledge, bundled_knowledge
from relsim_core.errors import InputError
from relsim_core.evidence.index.derived_packs import (
    clear_abandoned_packs,
    derived_pack_folder,
    note_use,
)
from relsim_core.evidence.index.parts import INDEX_FOLDER, require_index
from relsim_core.evidence.index.source import Index
from relsim_core.evidence.opening import local_part
from relsim_core.evidence.pack import PACK_FORMAT
from relsim_core.evidence.pack.sharing import open_pack
from relsim_core.evidence.pack.source import Pack
from relsim_core.evidence.source import EvidenceSource
from relsim_core.storage.atomic import remove, writing
from relsim_core.storage.locks import exclusively
from relsim_core.storage.sealing import is_sound
from relsim_core.tasks.progress import Progress

_LEARNT_IN_PASSING = 5_000
"""Tokens: a few pages, such as the teaching corpus."""


def knowledge_of(source: EvidenceSource, progress: Progress | None = None) -> WordKnowledge:
    """Slow the first time for an index: see `learning_time`."""
    source = local_part(source)
    if not isinstance(source, Index) or source.manifest.pack:
        return WordKnowledge.of(source)
    return WordKnowledge.of(_cached_pack(source) or _derive(source, progress or Progress()))


def knowledge_at_hand(source: EvidenceSource, progress: Progress) -> WordKnowledge:
    """As `knowledge_of`, but the bundled knowledge where the source's own would mean a wait."""
    return bundled_knowledge() if unlearnt_index(source) else knowledge_of(source, progress)


def unlearnt_index(source: EvidenceSource) -> Index | None:
    """The source's index, if its words are yet to be learnt and too many to learn in passing."""
    index = local_part(source)
    if not isinstance(index, Index) or index.manifest.pack:
        return None
    is_slow = index.manifest.summary["tokens"] > _LEARNT_IN_PASSING
    return index if is_slow and not is_sound(derived_pack_folder(index), PACK_FORMAT) else None


def _cached_pack(index: Index) -> Pack | None:
    """None if none has been derived, or if it has been damaged since."""
    folder = derived_pack_folder(index)
    if not is_sound(folder, PACK_FORMAT):
        return None
    with suppress(InputError):  # A cache that cannot be written can still be read.
        note_use(index)
    return open_pack(folder, index.info.name)


def derive_pack(folder: Path, progress: Progress) -> None:
    """Into the cache, for the index in `folder`. It suits `run_in_child_process`."""
    _derive(Index(folder), progress)


def _derive(index: Index, progress: Progress) -> Pack:
    from relsim_core.building.pack import build_pack

    folder = derived_pack_folder(index)
    note_use(index)
    clear_abandoned_packs()
    with writing(folder), exclusively(folder, progress):
        if pack := _cached_pack(index):  # Another program made it while this one waited.
            return pack
        remove(folder)
        build_pack(folder, index, progress, stands_alone=False)
    return open_pack(folder, index.info.name)


def learn_words(folder: Path, progress: Progress) -> int:
    """Keeps them in the index, where solving uses them. Returns how many words have vectors."""
    from relsim_core.building.pack import write_pack

    require_index(folder)
    with INDEX_FOLDER.changing(folder, progress):
        index, part = Index(folder), INDEX_FOLDER.new_part(folder)
        words = write_pack(part, index, progress, stands_alone=False).words
        progress.check()
        INDEX_FOLDER.commit(folder, asdict(index.manifest) | {"pack": part.name})
    clear_abandoned_packs()
    return words


def forget_words(folder: Path, progress: Progress) -> None:
    require_index(folder)
    with INDEX_FOLDER.changing(folder, progress):
        INDEX_FOLDER.commit(folder, asdict(Index(folder).manifest) | {"pack": None})
