"""The lexicon of the source in use, which the pages share. For workers only."""

from dataclasses import dataclass, field
from threading import Lock
from weakref import WeakKeyDictionary, ref

from relsim_core.building.opening import knowledge_at_hand
from relsim_core.evidence.source import EvidenceSource
from relsim_core.symmetric.lexicon import Lexicon
from relsim_core.tasks.progress import Progress


@dataclass
class _CachedLexicon:
    lock: Lock = field(default_factory=Lock)
    lexicon: ref[Lexicon] | None = None


_cached = WeakKeyDictionary[EvidenceSource, _CachedLexicon]()
_cache_lock = Lock()


def lexicon_of(source: EvidenceSource, progress: Progress) -> Lexicon:
    """The bundled one for an index whose words have not been learnt: see `LearningOffer`.

    It is kept only for as long as a page holds it."""
    with _cache_lock:
        cached = _cached.setdefault(source, _CachedLexicon())
    with cached.lock:
        progress.check()
        if not (lexicon := cached.lexicon and cached.lexicon()):
            lexicon = knowledge_at_hand(source, progress).lexicon
            cached.lexicon = ref(lexicon)
        return lexicon
