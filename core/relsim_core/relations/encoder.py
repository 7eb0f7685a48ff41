"""What the solver needs of a relation encoder."""

from collections.abc import Sequence
from typing import Protocol

from relsim_core.storage.formats import Array
from relsim_core.tasks.progress import Progress
from relsim_core.text.pairs import Pair

NO_ENCODER = "none"
DIMENSIONS = 128
"""Of a pair's vector, from an encoder or from the offline model."""


class Encoder(Protocol):
    @property
    def size(self) -> str:
        """Which adapter it has: `base` or `large`."""
        ...

    def encode(self, pairs: Sequence[Pair], progress: Progress | None = None) -> Array:
        """A unit vector for each ordered pair, whatever the other pairs. Pairs of one relation
        get near vectors."""
        ...
