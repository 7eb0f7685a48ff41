"""Terms as the nodes of a graph. Terms that read as one word, `dog` and `dogs`, share a node."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from relsim_core.storage.formats import Array
from relsim_core.symmetric.lexicon import Lexicon, Sense


@dataclass(frozen=True)
class Nodes:
    senses: tuple[Sense, ...]
    numbers: dict[str, int]
    """Each known term's node."""

    def __len__(self) -> int:
        return len(self.senses)

    @property
    def entries(self) -> Array:
        return np.array([sense.entry for sense in self.senses], np.int64)

    @property
    def window(self) -> Array:
        return np.array([sense.window for sense in self.senses], np.float32)

    @property
    def role(self) -> Array:
        return np.array([sense.role for sense in self.senses], np.float32)


def read_nodes(lexicon: Lexicon, terms: Iterable[str]) -> Nodes:
    """In the alphabet's order, so that no tie depends on the order of a list."""
    senses: list[Sense] = []
    numbers: dict[str, int] = {}
    seen: dict[int | str, int] = {}
    for term in sorted(set(terms)):
        if sense := lexicon.sense(term):
            numbers[term] = seen.setdefault(
                term if sense.is_head_word else sense.entry, len(senses)
            )
            if numbers[term] == len(senses):
                senses.append(sense)
    return Nodes(tuple(senses), numbers)
