"""The source's word knowledge, shared by the pages. For workers only."""

from dataclasses import dataclass, field
from threading import Lock

from relsim_core.analogy.counts.words import WordKnowledge
from relsim_core.building import opening
from relsim_core.evidence.source import EvidenceSource
from relsim_core.tasks.progress import Progress


@dataclass
class _Slot:
    source: EvidenceSource
    lock: Lock = field(default_factory=Lock)
    knowledge: WordKnowledge | None = None


_latest: _Slot | None = None
_choosing = Lock()


def _slot_of(source: EvidenceSource) -> _Slot:
    global _latest
    with _choosing:
        if not _latest or _latest.source is not source:
            _latest = _Slot(source)
        return _latest


def knowledge_of(source: EvidenceSource, progress: Progress) -> WordKnowledge:
    """A second page waits for the first, or both would derive an index's pack into one folder."""
    slot = _slot_of(source)
    with slot.lock:
        progress.check()
        slot.knowledge = slot.knowledge or opening.knowledge_of(source, progress)
        return slot.knowledge
