"""Finding chunks, the runs of text between white space, without a Python loop."""

import numpy as np

from relsim_core.storage.arrays import find, ranges
from relsim_core.storage.formats import Array

SPACE, LINE_END = b" \n"
MASKS = np.array([(1 << 8 * size) - 1 for size in range(9)], np.uint64)
"""To keep so many of `eight_bytes_from_each`."""
_OTHER_SPACES = [
    *"\0\t\v\f\r\x1c\x1d\x1e\x1f\x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000",
    *map(chr, range(0x2000, 0x200B)),
]
_SPACE_CODES = np.array(sorted(int.from_bytes(each.encode(), "little") for each in _OTHER_SPACES))
_FIRST_OF_TWO, _FIRST_OF_THREE = 0xC2, 0xE0
"""The lowest bytes that begin a character of that length in UTF-8."""


def eight_bytes_from_each(codes: Array) -> Array:
    """For each place, the bytes from there on as one little-endian number."""
    return np.ndarray(len(codes), "<u8", np.append(codes, np.zeros(8, np.uint8)), strides=(1,))


class Chunks:
    """The chunks of some lines: where each starts and ends in `codes`, the lines' UTF-8."""

    def __init__(self, lines: bytes) -> None:
        """Every line must have its end."""
        codes = self.codes = np.frombuffer(bytearray(lines), np.uint8)
        ahead = eight_bytes_from_each(codes)
        unusual = np.flatnonzero((codes < SPACE) | (codes >= _FIRST_OF_TWO))
        line_ends = unusual[codes[unusual] == LINE_END]
        self._blank_other_spaces(unusual, ahead)
        is_space = np.ones(len(codes) + 1, bool)
        np.equal(codes, SPACE, out=is_space[1:])
        is_space[line_ends + 1] = True
        edges = np.flatnonzero(is_space[1:] != is_space[:-1])
        self.starts, self.ends = edges[::2], edges[1::2]
        self.through_line = edges.searchsorted(line_ends, side="right") // 2
        """How many there are up to the end of each line."""
        sizes = self.ends - self.starts
        wide = np.flatnonzero(sizes > 8)
        rest = sizes[wide] - 8
        self.first_bytes = ahead[self.starts] & MASKS.take(sizes, mode="clip")
        self.next_bytes = np.zeros_like(self.first_bytes)
        """With `first_bytes`, each chunk's first 16 bytes."""
        self.next_bytes[wide] = ahead[self.starts[wide] + 8] & MASKS.take(rest, mode="clip")
        self.long = wide[rest > 8]
        """The places of those that have more."""

    def __len__(self) -> int:
        return len(self.starts)

    def as_lines(self, places: Array) -> Array:
        """The codes of these chunks, with a line's end after each."""
        lengths = self.ends[places] - self.starts[places] + 1
        codes = self.codes.take(ranges(self.starts[places], lengths))
        codes[np.cumsum(lengths) - 1] = LINE_END
        return codes

    def texts(self, places: Array) -> list[str]:
        return self.as_lines(places).tobytes().decode().split("\n")[:-1]

    def _blank_other_spaces(self, places: Array, ahead: Array) -> None:
        lengths = 1 + np.searchsorted([_FIRST_OF_TWO, _FIRST_OF_THREE], self.codes[places], "right")
        characters = (ahead[places] & MASKS[lengths]).view(np.int64)
        is_space = find(_SPACE_CODES, characters) >= 0
        self.codes[ranges(places[is_space], lengths[is_space])] = SPACE
