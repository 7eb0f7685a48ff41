"""The default model for the bundled lexicon. `building/similarity/` makes its vectors."""

import relsim_data
from relsim_core.storage.formats import Array, map_array, reading, require
from relsim_core.symmetric.dense import DenseModel
from relsim_core.symmetric.lexicon import SIMILARITY_VECTORS, Lexicon
from relsim_core.text.offensive import is_offensive

PARTS_FILE = "similarity-parts.npy"
NO_PART = 4
"""For a word that WordNet lacks. The parts of speech are numbered from 0 to 3."""
_NAMES = -1


class DefaultModel(DenseModel):
    """A word's neighbours are single words that usually have the same part of speech as it does,
    and none is a slur or a sexual term."""

    def __init__(self, lexicon: Lexicon) -> None:
        super().__init__(lexicon, lexicon.vectors(SIMILARITY_VECTORS))
        with reading(relsim_data.MODELS):
            self._parts = map_array(relsim_data.MODELS / PARTS_FILE)
            require(self._parts.shape == (len(lexicon.words),))
        self._peers: dict[int, Array] = {}

    def peers(self, entry: int) -> Array:
        if (group := self._peer_group(entry)) not in self._peers:
            peers = self.lexicon.peers(entry)
            if group not in (NO_PART, _NAMES):
                peers = peers[self._parts[peers] == group]
            self._peers[group] = peers[[self._is_offered(peer) for peer in peers.tolist()]]
        return self._peers[group]

    def _is_offered(self, entry: int) -> bool:
        word = self.lexicon.words[entry]
        return (self.lexicon.is_name(entry) or " " not in word) and not is_offensive(word)

    def _peer_group(self, entry: int) -> int:
        return _NAMES if self.lexicon.is_name(entry) else int(self._parts[entry])
