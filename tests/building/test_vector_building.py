import numpy as np
import pytest
from scipy import sparse

from relsim_core.building.neighbours import highest
from relsim_core.building.vectors import reduce
from relsim_core.symmetric.matrices import ppmi_matrix, unit_sparse_rows


@pytest.mark.parametrize("columns", [4, 128, 700])
def test_the_highest_scores_are_those_of_a_full_sort(columns):
    scores = np.random.default_rng(0).standard_normal((20, columns), np.float32)
    scores[3] = 0
    expected = [(r, c) for r, row in enumerate(scores) for c in np.argsort(-row)[:10] if row[c] > 0]
    assert list(zip(*highest(scores, 10), strict=True)) == expected


def test_reduced_vectors_have_the_cosines_of_an_exact_svd():
    chance = np.random.default_rng(0)
    rates = chance.gamma(0.2, size=(300, 8)) @ chance.gamma(0.2, size=(8, 200))
    counts = sparse.csr_array(chance.poisson(20 * rates + 1).astype(np.float32))
    left, values, _ = np.linalg.svd(unit_sparse_rows(ppmi_matrix(counts)).toarray())
    exact = left[:, :6] * np.sqrt(values[:6])
    exact /= np.linalg.norm(exact, axis=1, keepdims=True)
    exact -= exact.mean(axis=0)
    exact /= np.linalg.norm(exact, axis=1, keepdims=True)
    found = reduce(counts, 6)
    np.testing.assert_allclose(found @ found.T, exact @ exact.T, atol=0.01)
