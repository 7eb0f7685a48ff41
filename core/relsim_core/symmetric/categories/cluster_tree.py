"""A baseline graph from the talk: words are near when their clusters are near in a tree."""

import numpy as np
from scipy import sparse
from scipy.cluster.hierarchy import fcluster, leaders, linkage
from scipy.sparse.csgraph import shortest_path

from relsim_core.storage.formats import Array
from relsim_core.symmetric.categories.graphs import nearest_graph
from relsim_core.symmetric.categories.nodes import Nodes
from relsim_core.tasks.progress import Progress

_WORDS_A_CLUSTER = 10


def tree_graph(nodes: Nodes, progress: Progress) -> sparse.csr_array:
    """1 − the distance between two words' clusters in a tree. Ward's clustering of the role
    vectors stands in for Brown's: both group words by the tokens next to them."""

    size = len(nodes)
    if size < 2:
        return sparse.csr_array((size, size))
    merges = linkage(nodes.role, "ward")
    clusters = fcluster(merges, max(2, size // _WORDS_A_CLUSTER), "maxclust")
    tops, numbers = leaders(merges, clusters)
    tops = tops[np.argsort(numbers)]
    branches = np.repeat(np.arange(size, 2 * size - 1), 2), merges[:, :2].astype(int).ravel()
    tree = sparse.csr_array((np.ones(2 * size - 2), branches), (2 * size - 1,) * 2)
    steps = shortest_path(tree, directed=False, indices=tops)[:, tops]
    closeness = (1 - steps / max(steps.max(), 1))[:, clusters - 1]
    # Cluster mates all tie. Without this jitter they would all pick the same few neighbours.
    chance = np.random.default_rng(0)

    def similarities(rows: slice) -> Array:
        block = closeness[clusters[rows] - 1]
        return block - 1e-6 * chance.random(block.shape)

    return nearest_graph(similarities, size, progress)
