"""Many short texts, each stored as the numbers of its words.

That takes about a quarter of their size, and a word is found by scanning for its number, so no
index is stored. A text is cut into pieces: a word with the space before it, or one other
character. Each piece has a byte in `outline`, which is its number if it is among the commonest.
For the other pieces that byte is `_RARE`, and their numbers follow one another in `rare`.
"""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np
import zstandard

from relsim_core.storage.arrays import ranges
from relsim_core.storage.formats import Array, decompress, require

_PIECE = re.compile(r" ?[^\W\d_]+|.")
_END = "\n"
_RARE = 255
_PLANES = 3
"""The bytes of a rare piece's number. Like bytes lie together, where they compress best."""


class CodedTexts:
    def __init__(self, arrays: Mapping[str, Array]) -> None:
        self._pieces = decompress(arrays["pieces"].data).decode().split("\0")
        self._numbers = dict(zip(self._pieces, range(len(self._pieces)), strict=True))
        self._outline = unpacked(arrays["outline"])
        self._rare = [unpacked(arrays[f"rare{byte}"]) for byte in range(_PLANES)]
        self._starts = np.append(0, np.flatnonzero(self._outline == self._numbers[_END]) + 1)
        rare_counts = np.add.reduceat(self._outline == _RARE, self._starts[:-1], dtype=np.uint8)
        self._rare_starts = np.append(0, np.cumsum(rare_counts, dtype=np.int64))
        require(all(len(plane) == self._rare_starts[-1] for plane in self._rare))

    def __len__(self) -> int:
        return len(self._starts) - 1

    def texts(self, numbers: Array) -> list[str]:
        codes = self._outline[_places(self._starts, numbers)].astype(np.int32)
        rare = _places(self._rare_starts, numbers)
        codes[codes == _RARE] = sum(
            plane[rare].astype(np.int32) << 8 * byte for byte, plane in enumerate(self._rare)
        )
        joined = "".join([self._pieces[code] for code in codes.tolist()])
        return [text[1:] for text in joined.split(_END)[:-1]]

    def holding(self, word: str) -> Array:
        """The numbers of the texts that have this run of letters, in any usual letter case."""
        spellings = {word.lower(), word.capitalize(), word.upper()}
        pieces = {space + spelling for spelling in spellings for space in ("", " ")}
        found = [self._holding(self._numbers[piece]) for piece in pieces & self._numbers.keys()]
        return np.concatenate([np.zeros(0, np.int64), *found])

    def _holding(self, code: int) -> Array:
        if code < _RARE:
            return self._starts.searchsorted(np.flatnonzero(self._outline == code), "right") - 1
        low, *higher = code.to_bytes(_PLANES, "little")
        places = np.flatnonzero(self._rare[0] == low)
        for plane, byte in zip(self._rare[1:], higher, strict=True):
            places = places[plane[places] == byte]
        return self._rare_starts.searchsorted(places, "right") - 1

    @staticmethod
    def encode(texts: Sequence[str]) -> dict[str, Array]:
        """Arrays for `save_model`. Each text is one line, with fewer than 256 rare pieces."""
        counts: Counter[str] = Counter()
        for text in texts:
            counts.update(_PIECE.findall(f" {text}"))
        by_count = sorted(counts, key=lambda piece: (-counts[piece], piece))
        numbers = {piece: number for number, piece in enumerate([_END, *by_count])}
        pieces = (piece for text in texts for piece in (*_PIECE.findall(f" {text}"), _END))
        codes = np.fromiter(map(numbers.__getitem__, pieces), "<u4")
        planes = codes[codes >= _RARE].view(np.uint8).reshape(-1, 4).T
        parts = {
            "pieces": "\0".join(numbers).encode(),
            "outline": np.minimum(codes, _RARE).astype(np.uint8).tobytes(),
            **{f"rare{byte}": planes[byte].tobytes() for byte in range(_PLANES)},
        }
        return {name: packed(part) for name, part in parts.items()}


def _places(starts: Array, numbers: Array) -> Array:
    return ranges(starts[numbers], starts[numbers + 1] - starts[numbers])


def packed(content: bytes) -> Array:
    """Smaller, and several times faster to read, than what `save_model` would make of it."""
    frame = zstandard.ZstdCompressor(level=19, write_checksum=True).compress(content)
    return np.frombuffer(frame, np.uint8)


def unpacked(frame: Array) -> Array:
    return np.frombuffer(decompress(frame.data), np.uint8)
