"""One part of an index: some sentences, their tokens, and where each token stands."""

from dataclasses import dataclass, fields
from pathlib import Path

import numpy as np

from relsim_core.evidence.index.vocabulary import END
from relsim_core.stored import Array, map_array, release_pages

MARGIN = 8
"""Sentence ends before the first token and after the last, so that looking a few tokens to
either side needs no bounds check."""


@dataclass(frozen=True)
class Sentences:
    """Sentences in order, cut into tokens. All but the first three arrays have a row each."""

    tokens: Array
    """Token numbers, with `END` after each sentence."""
    capitals: Array
    """Whether each token began with a capital letter."""
    text: Array
    """UTF-8 bytes."""
    text_lengths: Array
    files: Array
    lines: Array
    documents: Array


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

    @staticmethod
    def open(folder: Path) -> "Segment":
        return Segment(*(map_array(folder / f"{field.name}.npy") for field in fields(Segment)))

    @staticmethod
    def join(parts: list[Sentences]) -> "Segment":
        def joined(name: str) -> Array:
            return np.concatenate([getattr(part, name) for part in parts])

        tokens = np.pad(joined("tokens"), MARGIN, constant_values=END)
        # One sort of packed keys is several times faster than a stable argsort.
        keys = tokens.astype(np.uint64)
        keys <<= np.uint64(32)
        keys |= np.arange(len(tokens), dtype=np.uint32)
        keys.sort()
        return Segment(
            tokens=tokens,
            capital_bits=np.packbits(np.pad(joined("capitals"), MARGIN)),
            positions=keys.astype(np.uint32),
            position_starts=np.append(0, np.cumsum(np.bincount(tokens))).astype(np.uint32),
            sentence_ends=np.flatnonzero(tokens == END)[MARGIN:-MARGIN].astype(np.uint32),
            text=joined("text"),
            text_starts=np.append(0, np.cumsum(joined("text_lengths"))),
            files=joined("files"),
            lines=joined("lines"),
            documents=joined("documents"),
        )

    def save(self, folder: Path) -> None:
        folder.mkdir()
        for field in fields(self):
            np.save(folder / f"{field.name}.npy", getattr(self, field.name))

    def release(self) -> None:
        """All but the tokens, which the next search would only have to map again."""
        for field in fields(self):
            if field.name != "tokens":
                release_pages(getattr(self, field.name))

    def places(self, token: int) -> Array:
        if token + 1 >= len(self.position_starts):
            return self.positions[:0]
        return self.positions[self.position_starts[token] : self.position_starts[token + 1]]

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
        return self.text[start:end].tobytes().decode().strip()
