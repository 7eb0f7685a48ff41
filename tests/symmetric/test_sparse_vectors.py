import numpy as np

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
