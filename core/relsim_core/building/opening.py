"""A source's own neighbours and vectors. An index has none until a pack is derived from it.

The pack builder brings in scikit-learn, so it is imported here on demand.
"""

from pathlib import Path

from relsim_core.analogy.counts.word_knowledge import WordKnowledge
from relsim_core.evidence.index import INDEX_FORMAT
from relsim_core.evidence.index.parts import changing, new_part, require_index
from relsim_core.evidence.index.source import Index
from relsim_core.evidence.opening import local_part
from relsim_core.evidence.pack import PACK_FORMAT
from relsim_core.evidence.pack.source import Pack
from relsim_core.evidence.source import EvidenceSource
from relsim_core.storage.folders import cache_folder
from relsim_core.tasks.progress import Progress


def knowledge_of(source: EvidenceSource, progress: Progress | None = None) -> WordKnowledge:
    """Slow the first time for an index: about ten seconds a million words."""
    source = local_part(source)
    if not isinstance(source, Index) or source.pack:
        return WordKnowledge.of(source)
    folder = cache_folder() / "packs" / f"{source.identity}-{PACK_FORMAT.version}"
    if not PACK_FORMAT.is_in(folder):
        from relsim_core.building.pack import build_pack

        build_pack(folder, source, progress)
    return WordKnowledge.of(Pack(folder, name=source.info.name))


def learn_words(folder: Path, progress: Progress) -> int:
    """Keeps them in the index, where solving uses them. Returns how many words have vectors."""
    from relsim_core.building.pack import write_pack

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
