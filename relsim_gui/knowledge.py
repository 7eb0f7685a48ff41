"""The source's word knowledge, shared by the pages. For workers only."""

from dataclasses import dataclass, field
from functools import lru_cache
from threading import Lock

from relsim_core.analogy.inquiry import WordKnowledge
from relsim_core.building import derived
from relsim_core.evidence.source import EvidenceSource
from relsim_core.progress import Progress


@dataclass
class _Slot:
    lock: Lock = field(default_factory=Lock)
    knowledge: WordKnowledge | None = None


_slot_of = lru_cache(1)(lambda source: _Slot())


def knowledge_of(source: EvidenceSource, progress: Progress) -> WordKnowledge:
    """A second page waits for the first, or both would derive an index's pack into one folder."""
    slot = _slot_of(source)
    with slot.lock:
        progress.check()
        slot.knowledge = slot.knowledge or derived.knowledge_of(source, progress)
        return slot.knowledge
