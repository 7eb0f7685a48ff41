"""One part of an index: some sentences, their tokens, and where each token stands."""

from collections.abc import Sequence
from dataclasses import MISSING, dataclass, fields
from pathlib import Path

import numpy as np

from relsim_core.storage.arrays import find
from relsim_core.storage.formats import Array, map_array, release_pages

MARGIN = 8
"""Sentence ends before the first token and after the last, so that looking a few tokens to
either side needs no bounds check."""


@dataclass(frozen=True)
class Segment:
    tokens: Array
    capital_bits: Array
    positions: Array
    """Places in `tokens`, sorted by the token there."""
    position_starts: Array
    """Where each token's run in `positions` begins."""
    sentence_ends: Array
    text: Array
    text_starts: Array
    files: Array
    lines: Array
    documents: Array
    times: Array | None = None
    """Each sentence's count if it is an n-gram, or else 0."""
    titles: Array | None = None
    """UTF-8 bytes."""
    title_ends: Array | None = None
    titled_documents: Array | None = None

    @staticmethod
    def open(folder: Path, optional: Sequence[str]) -> "Segment":
        names = [field.name for field in fields(Segment) if field.default is MISSING]
        return Segment(**{name: map_array(folder / f"{name}.npy") for name in (*names, *optional)})

    def release(self) -> None:
        """All but the tokens, which the next search would only have to map again."""
        for field in fields(self):
            if field.name != "tokens":
                release_pages(getattr(self, field.name))

    def places(self, token: int) -> Array:
        if token + 1 >= len(self.position_starts):
            return self.positions[:0]
        return self.positions[self.position_starts[token] : self.position_starts[token + 1]]

    def runs(self, tokens: Array) -> Array:
        """Two rows: where each token's places begin in `positions`, and where they end."""
        return self.position_starts.take([tokens, tokens + 1], mode="clip").astype(np.int64)

    def is_capital(self, place: int) -> bool:
        return bool(self.capital_bits[place >> 3] & (0x80 >> (place & 7)))

    def sentences_at(self, places: Array) -> Array:
        # Like types keep numpy from converting the whole array at each search.
        return np.searchsorted(self.sentence_ends, places.astype(np.uint32))

    def sentence_span(self, sentence: int) -> tuple[int, int]:
        start = int(self.sentence_ends[sentence - 1]) + 1 if sentence else MARGIN
        return start, int(self.sentence_ends[sentence])

    def sentence_text(self, sentence: int) -> str:
        start, end = self.text_starts[sentence : sentence + 2]
        return " ".join(self.text[start:end].tobytes().decode().split())

    def title(self, sentence: int) -> str:
        if self.titles is None or self.title_ends is None or self.titled_documents is None:
            return ""
        (place,) = find(self.titled_documents, self.documents[sentence : sentence + 1])
        if place < 0:
            return ""
        start, end = self.title_ends[place : place + 2]
        return self.titles[start:end].tobytes().decode()
