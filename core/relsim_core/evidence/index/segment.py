"""One part of an index: some sentences, their tokens, and where each token stands."""

from collections.abc import Sequence
from dataclasses import MISSING, dataclass, fields
from pathlib import Path

import numpy as np

from relsim_core.storage.arrays import find
from relsim_core.storage.checksums import CheckedArray
from relsim_core.storage.formats import Array, require

MARGIN = 8
"""Sentence ends before the first token and after the last, so that looking a few tokens to
either side needs no bounds check."""


@dataclass(frozen=True)
class Segment:
    tokens: CheckedArray
    capital_bits: CheckedArray
    positions: CheckedArray
    """Places in `tokens`, sorted by the token there."""
    position_starts: CheckedArray
    """Where each token's run in `positions` begins."""
    sentence_ends: CheckedArray
    text: CheckedArray
    text_starts: CheckedArray
    files: CheckedArray
    lines: CheckedArray
    documents: CheckedArray
    times: CheckedArray | None = None
    """Each sentence's count if it is an n-gram, or else 0."""
    titles: CheckedArray | None = None
    """UTF-8 bytes."""
    title_ends: CheckedArray | None = None
    titled_documents: CheckedArray | None = None

    @staticmethod
    def open(folder: Path, optional: Sequence[str], *, has_checksums: bool) -> "Segment":
        require(("times" in optional) == (folder / "times.npy").exists())
        names = [field.name for field in fields(Segment) if field.default is MISSING]
        paths = {name: folder / f"{name}.npy" for name in (*names, *optional)}
        return Segment(
            **{
                name: CheckedArray(path, has_checksums=has_checksums)
                for name, path in paths.items()
            }
        )

    @property
    def _arrays(self) -> list[CheckedArray]:
        return [array for array in vars(self).values() if array is not None]

    def release(self) -> None:
        """All but the tokens, which the next search would only have to map again."""
        for array in self._arrays:
            if array is not self.tokens:
                array.release()

    def read_whole(self) -> None:
        """Checks every block, and keeps none in memory."""
        for array in self._arrays:
            array.whole()
            array.release()

    def run(self, token: int) -> Sequence[int]:
        """Where the token's places begin in `positions`, and where they end."""
        bounds = self.position_starts.span(token, token + 2).tolist()
        return bounds if len(bounds) == 2 else (0, 0)

    def places(self, token: int) -> Array:
        return self.positions.span(*self.run(token))

    def runs(self, tokens: Array) -> Array:
        """Two rows: each token's `run`."""
        bounds = np.minimum([tokens, tokens + 1], len(self.position_starts) - 1)
        return self.position_starts[bounds].astype(np.int64)

    def is_capital(self, place: int) -> bool:
        return bool(self.capital_bits[place >> 3] & (0x80 >> (place & 7)))

    def sentences_at(self, places: Array) -> Array:
        # Like types keep numpy from converting the whole array at each search.
        return np.searchsorted(self.sentence_ends.whole(), places.astype(np.uint32))

    def sentence_span(self, sentence: int) -> tuple[int, int]:
        start = int(self.sentence_ends[sentence - 1]) + 1 if sentence else MARGIN
        return start, int(self.sentence_ends[sentence])

    def sentence_text(self, sentence: int) -> str:
        start, end = self.text_starts.span(sentence, sentence + 2).tolist()
        return " ".join(self.text.span(start, end).tobytes().decode().split())

    def title(self, sentence: int) -> str:
        if self.titles is None or self.title_ends is None or self.titled_documents is None:
            return ""
        document = self.documents.span(sentence, sentence + 1)
        (place,) = find(self.titled_documents.whole(), document).tolist()
        if place < 0:
            return ""
        return self.titles.span(*self.title_ends.span(place, place + 2).tolist()).tobytes().decode()
