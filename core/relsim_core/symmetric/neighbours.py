"""A word's SP neighbours: the words that can best stand in for it."""

from dataclasses import dataclass

from relsim_core.evidence.pack.table import CountTable
from relsim_core.storage.formats import Array, reading
from relsim_core.symmetric.lexicon import Lexicon, Sense

STORED_NEIGHBOURS = 10
COSINE_STEPS = 255
SP_WEIGHT = 0.7
ROLE_SHARE = 0.3


@dataclass(frozen=True)
class Neighbour:
    word: str
    entry: int
    score: float
    """`vector_cosine` + 0.7 × `sp_cosine`."""
    vector_cosine: float
    sp_cosine: float


def vector_cosine(window: Array, role: Array) -> Array:
    """Role counts too, or the neighbours of `mason` would include `masonry`."""
    return (1 - ROLE_SHARE) * window + ROLE_SHARE * role


class NeighbourTable:
    """The search over the whole vocabulary is done when the pack is built."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        with reading(lexicon.pack.folder):
            shape = len(lexicon.words), len(lexicon.words), 1
            self._table = CountTable(lexicon.pack.folder, "neighbours", shape)

    def of(self, sense: Sense) -> list[Neighbour]:
        lexicon, cells = self._lexicon, self._table.row(sense.entry)
        cosines = vector_cosine(
            lexicon.window[cells.column] @ sense.window, lexicon.role[cells.column] @ sense.role
        )
        columns = cells.column.tolist(), cosines.tolist(), (cells.counts / COSINE_STEPS).tolist()
        found = [
            Neighbour(lexicon.words[entry], entry, cosine + SP_WEIGHT * sp, cosine, sp)
            for entry, cosine, sp in zip(*columns, strict=True)
        ]
        return sorted(found, key=lambda neighbour: -neighbour.score)
