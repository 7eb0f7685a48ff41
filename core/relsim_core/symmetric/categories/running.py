"""Building the graph and running the method that a `CategoryAlgorithm` names."""

from scipy.sparse import csr_array

from relsim_core.storage.formats import Array
from relsim_core.symmetric.categories.adsorption import modified_adsorption
from relsim_core.symmetric.categories.cluster_tree import tree_graph
from relsim_core.symmetric.categories.diffusion import diffuse
from relsim_core.symmetric.categories.graphs import blended_graph, cosine_graph, pattern_graph
from relsim_core.symmetric.categories.knn import iterative_knn
from relsim_core.symmetric.categories.nodes import Nodes
from relsim_core.symmetric.categories.normalised_cut import normalised_cut
from relsim_core.symmetric.categories.propagation import Propagation
from relsim_core.symmetric.lexicon import Lexicon
from relsim_core.tasks.progress import Progress

_GRAPHS = {"blend": blended_graph, "patterns": pattern_graph, "cosine": cosine_graph}
_METHODS = {
    "diffusion": diffuse,
    "knn": iterative_knn,
    "mad": modified_adsorption,
    "ncut": normalised_cut,
}


def word_graph(name: str, lexicon: Lexicon, nodes: Nodes, progress: Progress) -> csr_array:
    if name == "tree":
        return tree_graph(nodes, progress)
    return _GRAPHS[name](lexicon, nodes, progress)


def propagate(method: str, graph: csr_array, seeds: Array, progress: Progress) -> Propagation:
    """`seeds` holds 1 for a node that belongs, −1 for one that doesn't, and otherwise 0."""
    return _METHODS[method](graph, seeds, progress)
