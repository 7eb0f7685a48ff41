"""The methods on planted graphs, whose right labels are known."""

from itertools import combinations

import numpy as np
import pytest
from scipy import sparse

from relsim_core.errors import CancelledError, InputError
from relsim_core.symmetric.categories.cut import leaks
from relsim_core.symmetric.categories.graphs import both_ways, nearest_graph
from relsim_core.symmetric.categories.methods import METHODS, CategoryAlgorithm
from relsim_core.symmetric.categories.running import propagate
from relsim_core.tasks.progress import Progress


def graph_of(size, edges):
    matrix = np.zeros((size, size))
    for first, second, weight in edges:
        matrix[first, second] = matrix[second, first] = weight
    return sparse.csr_array(matrix)


def planted(sizes):
    """Cliques, each joined to the next by one weak edge."""
    starts = np.cumsum([0, *sizes])
    cliques = [range(start, start + size) for start, size in zip(starts, sizes, strict=False)]
    edges = [(a, b, 1.0) for clique in cliques for a, b in combinations(clique, 2)]
    return graph_of(starts[-1], edges + [(start - 1, start, 0.2) for start in starts[1:-1]])


def spread(method, graph, yes, no):
    seeds = np.zeros(graph.shape[0], np.int8)
    seeds[yes], seeds[no] = 1, -1
    return propagate(method, graph, seeds, Progress())


def test_an_edge_needs_both_orders_and_weighs_their_geometric_mean():
    counts = sparse.csr_array([[0, 8, 9, 5], [2, 0, 0, 0], [0, 0, 0, 0], [1, 0, 0, 0]])
    assert both_ways(counts, 2).toarray()[0].tolist() == [0, 4, 0, 0]
    assert both_ways(counts, 1)[3, 0] == pytest.approx(5**0.5)


def test_the_nearest_graph_drops_loops_and_negative_similarities():
    similarities = np.array([[1, 0.5, -0.2], [0.5, 1, 0.1], [-0.2, 0.1, 1]])
    graph = nearest_graph(lambda rows: similarities[rows].copy(), 3, Progress())
    assert graph.toarray().tolist() == [[0, 0.5, 0], [0.5, 0, 0.1], [0, 0.1, 0]]


def test_leaks_are_the_share_of_weight_that_leaves():
    path = graph_of(4, [(0, 1, 3), (1, 2, 1), (2, 3, 2)])
    assert leaks(path, np.array([0]), np.array([1, 2])) == pytest.approx([1, 1 / 7, 2 / 10])


@pytest.mark.parametrize("method", METHODS)
def test_two_cliques_are_told_apart(method):
    assert spread(method, planted([6, 6]), [0], [11]).labels.tolist() == [1] * 6 + [-1] * 6


@pytest.mark.parametrize("sizes", [(8, 30, 30, 30, 30), (30, 30), (16, 4)])
def test_the_cut_follows_the_graph_whatever_the_share_of_members(sizes):
    labels = spread("diffusion", planted(sizes), [0, 1], [-1, -2]).labels
    assert np.flatnonzero(labels == 1).tolist() == list(range(sizes[0]))


def test_diffusion_needs_no_words_that_do_not_belong():
    assert (
        spread("diffusion", planted([8, 8, 8]), [0, 1], []).labels.tolist() == [1] * 8 + [-1] * 16
    )


@pytest.mark.parametrize("method", METHODS)
def test_what_no_label_reaches_is_unlabelled(method):
    graph = sparse.csr_array(sparse.block_diag([planted([5, 5]), planted([3]), [[0]]]))
    assert spread(method, graph, [0], [9]).labels[10:].tolist() == [0] * 4


@pytest.mark.parametrize("method", METHODS)
def test_a_graph_without_edges_keeps_the_seeds_alone(method):
    assert spread(method, graph_of(3, []), [0], [1]).labels.tolist() == [1, -1, 0]


@pytest.mark.parametrize("method", ["diffusion", "knn", "mad"])
def test_labels_go_one_step_a_round_to_the_end_of_a_long_path(method):
    path = graph_of(30, [(n, n + 1, 1) for n in range(29)])
    rounds = spread(method, path, [1], [0]).rounds
    assert [np.count_nonzero(each.labels) for each in rounds] == list(range(2, 31))


def test_knn_labels_the_most_agreed_word_first_and_then_lets_it_vote():
    # 3 has two voters for it. 4 has one against, until 3 outweighs that. 5 and 6 hold the heavy
    # edges, so that seed expansion has nothing to do.
    edges = [(0, 3, 1), (1, 3, 1), (2, 4, 1), (3, 4, 3)]
    heavy = [(a, b, 9) for a, b in combinations(range(5, 9), 2)]
    rounds = spread("knn", graph_of(9, edges + heavy), [0, 1], [2]).rounds
    assert [each.labels[3:5].tolist() for each in rounds] == [[0, 0], [1, 0], [1, 1]]
    assert rounds[-1].scores[4] == pytest.approx((3 - 1) / 4)


def test_seed_expansion_comes_first_and_passes_over_disputed_words():
    edges = [(0, 2, 9), (0, 3, 9), (1, 3, 9), (0, 4, 1), (1, 5, 1)]
    result = spread("knn", graph_of(6, edges), [0], [1])
    assert result.rounds[1].labels.tolist() == [1, -1, 1, 0, 0, 0]
    assert result.labels.tolist() == [1, -1, 1, 0, 1, -1]


@pytest.mark.parametrize("method", METHODS)
def test_every_method_can_be_cancelled(method):
    progress = Progress()
    progress.cancel()
    with pytest.raises(CancelledError):
        propagate(method, planted([2, 2]), np.array([1, 0, 0, -1]), progress)


def test_the_talks_methods_run_on_the_talks_graph_unless_told_otherwise():
    assert [CategoryAlgorithm.named(name).graph for name in ("diffusion", "knn")] == [
        "blend",
        "patterns",
    ]
    with pytest.raises(InputError, match="“brown” is not a graph"):
        CategoryAlgorithm.named("knn", "brown")
