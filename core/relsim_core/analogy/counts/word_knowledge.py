"""What is known of single words: their vectors and neighbours, or that they are unknown."""

from dataclasses import dataclass
from functools import cache
from weakref import WeakValueDictionary

from relsim_core.evidence.opening import bundled_pack, local_part
from relsim_core.evidence.pack.source import Pack
from relsim_core.evidence.source import EvidenceSource
from relsim_core.symmetric.lexicon import Lexicon
from relsim_core.symmetric.neighbours import Neighbour, NeighbourTable

_lexicons = WeakValueDictionary[int, Lexicon]()
"""Those in use, by the identity of the pack that each holds."""


@dataclass(frozen=True)
class WordKnowledge:
    """The vectors and neighbours that go with a source: its own, or else the bundled ones."""

    lexicon: Lexicon
    neighbours: NeighbourTable

    @staticmethod
    def of(source: EvidenceSource) -> "WordKnowledge":
        local = local_part(source)
        pack = local if isinstance(local, Pack) else local.pack
        return bundled_knowledge() if pack is None or pack is bundled_pack() else _knowledge(pack)


@cache
def bundled_knowledge() -> WordKnowledge:
    return _knowledge(bundled_pack())


def _knowledge(pack: Pack) -> WordKnowledge:
    lexicon = _lexicons.get(id(pack)) or _lexicons.setdefault(id(pack), Lexicon(pack))
    return WordKnowledge(lexicon, NeighbourTable(lexicon))


@dataclass(frozen=True)
class Word:
    """One term of a pair, as the lexicon read it."""

    term: str
    neighbours: tuple[Neighbour, ...] = ()
    entry: str | None = None
    """The lexicon's spelling of it, or of its head word. None if the lexicon has neither."""
    is_read_by_head: bool = False


@dataclass(frozen=True)
class UnknownWord:
    word: str
    suggestions: tuple[str, ...]

    def __str__(self) -> str:
        hint = " or ".join(f"“{word}”" for word in self.suggestions)
        return f"“{self.word}” is unknown." + (f" Did you mean {hint}?" if hint else "")
