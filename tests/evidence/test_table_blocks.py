import numpy as np
import pytest
import zstandard

from relsim_core.evidence.pack.blocks import decode, decode_version_1, encode


@pytest.mark.parametrize(
    "cells",
    [
        [(0, 0, 0, 1)],
        [(0, 254, 255, 256), (0, 509, 0, 2**31 - 1), (255, 3, 70_000, 1), (900, 3, 1, 1)],
        [(7, 90_000, 1, 1), (7, 5, 1, 1), (8, 0, 0, 1)],
    ],
    ids=["one cell", "numbers around a byte's limit", "columns out of order"],
)
def test_a_block_comes_back_as_it_was(cells):
    block = np.array(cells, "<i4").T
    content = zstandard.decompress(encode(block, zstandard.ZstdCompressor()))
    assert decode(content, len(cells)).tolist() == block.tolist()


def test_a_block_of_version_1_is_read_by_its_own_layout():
    rows, columns = [1, 2, 0, 0, 0, 0, 0, 0], [44, 255, 1, 255, 0, 255, 0, 255]
    kinds, counts = [5, 6, 0, 0, 0, 0, 0, 0], [0, 9, 0, 0, 1, 0, 0, 0]
    block = decode_version_1(bytes(rows + columns + kinds + counts))
    assert block.tolist() == [[1, 3], [300, 299], [5, 6], [65_536, 9]]
