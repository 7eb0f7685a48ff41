import ast
import os
import stat

import numpy as np
import pytest

from relsim_core import InputError
from relsim_core.storage.atomic import replacing, save_whole
from relsim_core.storage.checksums import BLOCK_BYTES, CheckedArray, save_checked
from relsim_core.storage.formats import load_arrays, map_array


@pytest.mark.parametrize("mode", [0o600, 0o664, 0o755])
def test_a_saved_file_keeps_its_mode_even_as_a_draft(tmp_path, mode):
    (path := tmp_path / "talk").write_text("old")
    path.chmod(mode)
    with replacing(path) as draft:
        assert stat.S_IMODE(draft.stat().st_mode) == mode
        draft.write_text("new")
    assert (path.read_text(), stat.S_IMODE(path.stat().st_mode)) == ("new", mode)


def test_a_read_only_file_is_not_replaced(tmp_path, monkeypatch):
    (path := tmp_path / "talk").write_text("old")
    monkeypatch.setattr(os, "access", lambda *_: False)  # The superuser may write anything.
    with pytest.raises(InputError, match="read-only"):
        save_whole(path, b"new")
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]


def test_only_long_abandoned_drafts_of_ours_are_cleared(tmp_path):
    for name in ".0123456789ab.draft", ".ba9876543210.draft", ".my-own-notes.draft":
        (tmp_path / name).touch()
        if "ba98" not in name:
            os.utime(tmp_path / name, (0, 0))
    save_whole(tmp_path / "talk", b"new")
    left = {path.name for path in tmp_path.iterdir()}
    assert left == {".ba9876543210.draft", ".my-own-notes.draft", "talk"}


@pytest.mark.parametrize(
    "array", [np.arange(6).reshape(2, 3).T, np.zeros((0, 4), "f4"), np.array(2.5), np.ones(3, "u1")]
)
def test_arrays_are_read_without_the_parser_that_fails_on_two_threads(tmp_path, monkeypatch, array):
    np.save(tmp_path / "one.npy", array)
    np.savez_compressed(tmp_path / "several.npz", a=array)
    with monkeypatch.context() as patch:
        patch.setattr(ast, "parse", None)
        found = map_array(tmp_path / "one.npy"), load_arrays(tmp_path / "several.npz")["a"]
    for each in found:
        np.testing.assert_array_equal(each, array, strict=True)


def test_only_reading_a_damaged_block_fails(tmp_path):
    size = BLOCK_BYTES // 4
    save_checked(path := tmp_path / "row.npy", np.arange(9 * size, dtype=np.uint32))
    np.load(path, mmap_mode="r+")[3 * size] = 7
    assert CheckedArray(path)[np.array([5, 3 * size - 1])].tolist() == [5, 3 * size - 1]
    assert CheckedArray(path)[-1] == 9 * size - 1
    for read in (
        lambda array: array[4 * size - 1],
        lambda array: array[np.array([0, 3 * size])],
        lambda array: array.take(np.array([3 * size, 10**9])),
        lambda array: array.span(2 * size, 3 * size + 1),
        lambda array: array.windows(np.array([3 * size - 2]), 3),
        lambda array: array.whole(),
    ):
        with pytest.raises(ValueError, match="fails its checksum"):
            read(CheckedArray(path))
