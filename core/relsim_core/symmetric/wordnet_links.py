"""The links that WordNet states between the bundled lexicon's words."""

from enum import IntEnum
from functools import cache
from pathlib import Path

import numpy as np

import relsim_data
from relsim_core.evidence.pack.table import Cells, CountTable
from relsim_core.storage.formats import Array, reading

LINKS_FILE = "wordnet-links"
STRONGEST = 7
"""A link is stronger the more of its words' use is in the senses that it joins."""


class WordNetLink(IntEnum):
    """What the second word is to the first."""

    SYNONYM = 0
    SIMILAR = 1
    ANTONYM = 2
    INDIRECT_ANTONYM = 3
    DERIVED = 4
    HYPERNYM = 5
    HIGHER_HYPERNYM = 6
    PART = 7
    SUBSTANCE = 8
    MEMBER = 9
    IN_DEFINITION = 10


SYMMETRIC_LINKS = WordNetLink.HYPERNYM
"""The links before this one hold both ways, and are stored once."""


class WordNetLinks:
    def __init__(self, cells: Cells) -> None:
        back = np.where(cells.kind < SYMMETRIC_LINKS, cells.kind, cells.kind + len(WordNetLink))
        rows = np.append(cells.row, cells.column)
        order = np.argsort(rows, kind="stable")
        self._rows, self._columns = rows[order], np.append(cells.column, cells.row)[order]
        self._kinds = np.append(cells.kind, back).astype(np.uint8)[order]
        self._strengths = np.tile(cells.counts.astype(np.uint8), 2)[order]

    @staticmethod
    def load(folder: Path) -> "WordNetLinks":
        with reading(folder):
            return WordNetLinks(CountTable(folder, LINKS_FILE).everything())

    def of(self, entry: int) -> tuple[Array, Array]:
        """The entries linked to this one, in order, and each one's strengths from 0 to 1. Their
        shape is (entries, 2 × links): each link as stated, and then in reverse."""
        own = slice(*self._rows.searchsorted(np.array((entry, entry + 1), self._rows.dtype)))
        linked, places = np.unique(self._columns[own], return_inverse=True)
        strengths = np.zeros((len(linked), 2 * len(WordNetLink)), np.float32)
        strengths[places, self._kinds[own]] = self._strengths[own] / STRONGEST
        return linked, strengths

    def between(self, entry: int, others: Array) -> Array:
        """The strengths of its links to each of the others, shaped as `of` gives them."""
        linked, strengths = self.of(entry)
        return np.equal.outer(others, linked) @ strengths


@cache
def bundled_links() -> WordNetLinks:
    return WordNetLinks.load(relsim_data.MODELS)
