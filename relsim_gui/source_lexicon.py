"""The lexicon of the source in use, which the pages share. For workers only."""

from dataclasses import dataclass, field
from threading import Lock

from relsim_core.building.opening import knowledge_of
from relsim_core.evidence.source import EvidenceSource
from relsim_core.symmetric.lexicon import Lexicon
from relsim_core.tasks.progress import Progress


@dataclass
class _CachedLexicon:
    source: EvidenceSource
    lock: Lock = field(default_factory=Lock)
    lexicon: Lexicon | None = None


_cached: _CachedLexicon | None = None
_cache_lock = Lock()


def lexicon_of(source: EvidenceSource, progress: Progress) -> Lexicon:
    """A second page waits for the first, or both would derive an index's pack into one folder."""
    global _cached
    with _cache_lock:
        if not _cached or _cached.source is not source:
            _cached = _CachedLexicon(source)
        cached = _cached
    with cached.lock:
        progress.check()
        if cached.lexicon is None:
            cached.lexicon = knowledge_of(source, progress).lexicon
        return cached.lexicon
