"""A source's own word knowledge. An index has none until a pack is derived from it."""

from relsim_core.analogy.counts.lookup import WordKnowledge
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
        from relsim_core.building.pack import build_pack  # Brings in scikit-learn.

        build_pack(folder, source, progress)
    return WordKnowledge.of(Pack(folder, name=source.info.name))
