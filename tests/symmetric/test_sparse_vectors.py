import numpy as np
import pytest

from relsim_core.symmetric.vectors import Vectors


def test_leaving_out_the_words_without_a_vector_changes_no_vector(tmp_path):
    vectors = np.random.default_rng(0).normal(0, 0.3, (11, 8))
    vectors[[0, 4, 10]] = 0
    Vectors.write(tmp_path, "all", vectors)
    Vectors.write(tmp_path, "some", vectors, sparse=True)
    whole, sparse = (Vectors(tmp_path, name, 11) for name in ("all", "some"))
    for rows in (slice(None), 4, 5, [10, 1]):
        assert np.array_equal(sparse[rows], whole[rows])
    assert (tmp_path / "some.npy").stat().st_size < (tmp_path / "all.npy").stat().st_size


@pytest.mark.parametrize("sparse", [False, True])
def test_products_with_the_packed_rows_are_those_with_the_unpacked(tmp_path, sparse):
    vectors = np.random.default_rng(0).normal(0, 0.3, (2500, 8))
    vectors[::7] = 0
    Vectors.write(tmp_path, "some", vectors, sparse=sparse)
    stored = Vectors(tmp_path, "some", len(vectors))
    expected = stored[:2200] @ vectors[1]
    assert stored.products(vectors[1], 2200) == pytest.approx(expected, abs=1e-5)
