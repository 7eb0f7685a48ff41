"""Checksums of whole files, and arrays whose blocks are checked as they are first read.

Such an array is an ordinary `.npy` file, followed by a checksum of each block and one of the
header. Each is seeded with the file's name and the block's place, so a misplaced block fails too.
"""

import os
from contextlib import ExitStack
from io import BytesIO
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike
from xxhash import xxh3_64, xxh3_64_intdigest

from relsim_core.storage.formats import Array, release_pages, require
from relsim_core.storage.npy import map_file, read_npy

BLOCK_BYTES = 1 << 14
_BYTES_AT_ONCE = 1 << 18
_CHECKSUM = np.dtype("<u8")


def file_checksum(path: Path) -> str:
    checksum = xxh3_64()
    with path.open("rb") as file:
        while piece := file.read(_BYTES_AT_ONCE):
            checksum.update(piece)
    return checksum.hexdigest()


class CheckedArray:
    """A memory-mapped row of numbers. Reading a damaged block raises ValueError."""

    def __init__(self, path: Path, *, has_checksums: bool = True) -> None:
        self._name, self._seed = _name_and_seed(path)
        content = map_file(path)
        self._values, header = read_npy(content)
        require(self._values.ndim == 1)
        self._bytes = self._values.view(np.uint8).data
        self._block_shift = (BLOCK_BYTES // self._values.itemsize).bit_length() - 1
        blocks = -(-len(self._bytes) // BLOCK_BYTES)
        self._is_checked = np.zeros(blocks, bool)
        self._is_all_checked = not has_checksums
        if has_checksums:
            self._checksums = np.frombuffer(content, _CHECKSUM, -1, len(header) + len(self._bytes))
            is_sound = self._checksums[blocks:].tolist() == [xxh3_64_intdigest(header, self._seed)]
            require(is_sound, f"{self._name} fails its checksum")

    def __len__(self) -> int:
        return len(self._values)

    def __getitem__(self, places: int | Array) -> Any:
        """Only a single place may count from the end."""
        if isinstance(places, int):
            place = range(len(self._values))[places]
            return self.span(place, place + 1)[0]
        if not self._is_all_checked:
            self._check_blocks(places >> self._block_shift)
        return self._values[places]

    def take(self, places: Array) -> Array:
        """A place beyond either end reads that end."""
        if not self._is_all_checked:
            self._check_blocks(places.clip(0, len(self._values) - 1) >> self._block_shift)
        return self._values.take(places, mode="clip")

    def span(self, start: int, stop: int) -> Array:
        """For 0 ≤ start ≤ stop."""
        if not self._is_all_checked:
            last = min(stop, len(self._values)) - 1
            for block in range(start >> self._block_shift, (last >> self._block_shift) + 1):
                if not self._is_checked[block]:
                    self._check([block])
        return self._values[start:stop]

    def windows(self, starts: Array, width: int) -> Array:
        """The `width` numbers from each start, shape (len(starts), width)."""
        if not self._is_all_checked:
            self._check_blocks(np.append(starts, starts + width - 1) >> self._block_shift)
        values = self._values
        # As one item each, windows are copied twice as fast as rows are.
        items: Array = np.ndarray(
            len(values) - width + 1, f"V{width * values.itemsize}", values, strides=values.strides
        )
        return items[starts].view(values.dtype).reshape(-1, width)

    def whole(self) -> Array:
        if not self._is_all_checked:
            self._check(np.flatnonzero(~self._is_checked).tolist())
            self._is_all_checked = True
        return self._values

    def release(self) -> None:
        release_pages(self._values)

    def _check_blocks(self, blocks: Array) -> None:
        if len(new := blocks[~self._is_checked.take(blocks)]):
            self._check(np.flatnonzero(np.bincount(new)).tolist())
            # Past this point, finishing costs less than asking at every read.
            if 2 * np.count_nonzero(self._is_checked) > len(self._is_checked):
                self.whole()

    def _check(self, blocks: list[int]) -> None:
        data, seed = self._bytes, self._seed
        for block in blocks:
            found = xxh3_64_intdigest(data[block * BLOCK_BYTES :][:BLOCK_BYTES], seed + block)
            if found != self._checksums.item(block):
                raise ValueError(f"{self._name} fails its checksum")
            self._is_checked[block] = True


class CheckedArrayWriter:
    """The file grows as values are appended. numpy leaves room in the header for any length."""

    def __init__(self, path: Path, kind: DTypeLike, files: ExitStack) -> None:
        self._kind, (_, self._seed) = np.dtype(kind), _name_and_seed(path)
        self._file = files.enter_context(path.open("wb"))
        self.length = 0
        self._checksums: list[int] = []
        self._unfinished_block = b""
        self._file.write(self._header())

    def append(self, values: ArrayLike) -> None:
        array = np.ascontiguousarray(values, self._kind)
        self.length += len(array)
        data = array.view(np.uint8).data
        self._file.write(data)
        start = BLOCK_BYTES - len(self._unfinished_block)
        block: bytes | memoryview = self._unfinished_block + data[:start]
        while len(block) == BLOCK_BYTES:
            self._add_checksum(block)
            block, start = data[start : start + BLOCK_BYTES], start + BLOCK_BYTES
        self._unfinished_block = bytes(block)

    def finish(self) -> None:
        if self._unfinished_block:
            self._add_checksum(self._unfinished_block)
        header = self._header()
        checksums = [*self._checksums, xxh3_64_intdigest(header, self._seed)]
        self._file.write(np.array(checksums, _CHECKSUM).data)
        self._file.seek(0)
        self._file.write(header)
        self._file.flush()
        os.fsync(self._file.fileno())

    def _add_checksum(self, block: bytes | memoryview) -> None:
        self._checksums.append(xxh3_64_intdigest(block, self._seed + len(self._checksums)))

    def _header(self) -> bytes:
        fields = {"descr": self._kind.str, "fortran_order": False, "shape": (self.length,)}
        np.lib.format.write_array_header_1_0(header := BytesIO(), fields)
        return header.getvalue()


def save_checked(path: Path, array: Array) -> None:
    with ExitStack() as files:
        writer = CheckedArrayWriter(path, array.dtype, files)
        writer.append(array)
        writer.finish()


def _name_and_seed(path: Path) -> tuple[str, int]:
    name = f"{path.parent.name}/{path.name}"
    return name, xxh3_64_intdigest(name.encode()) >> 1
