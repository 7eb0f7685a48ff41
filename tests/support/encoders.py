from zlib import crc32

import numpy as np

from relsim_core.storage.arrays import unit_rows
from relsim_core.tasks.progress import Progress
from relsim_core.text.pairs import Pair


class FakeEncoder:
    """Gives each pair an arbitrary vector, but one vector to all the pairs of a group."""

    size = "base"

    def __init__(self, *groups):
        self._seeds = {}
        for number, group in enumerate(groups):
            pairs = [Pair(*pair.split(":")) if isinstance(pair, str) else pair for pair in group]
            self._seeds |= dict.fromkeys(pairs, 2 * number + 1)
            self._seeds |= {pair.reversed(): 2 * number + 2 for pair in pairs}

    def encode(self, pairs, progress=None):
        (progress or Progress()).check()
        seeds = [self._seeds.get(pair, crc32(str(pair).encode())) for pair in pairs]
        return unit_rows(np.array([np.random.default_rng(s).normal(size=128) for s in seeds]))
