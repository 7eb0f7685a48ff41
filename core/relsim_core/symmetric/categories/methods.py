"""The methods and graphs by name. It imports neither until one is run, so listing them is quick."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from relsim_core.errors import InputError
from relsim_core.storage.formats import Array
from relsim_core.symmetric.categories.nodes import Nodes
from relsim_core.symmetric.lexicon import Lexicon
from relsim_core.tasks.progress import Progress

if TYPE_CHECKING:
    from scipy.sparse import csr_array

    from relsim_core.symmetric.categories.propagation import Propagation

METHODS = {
    "diffusion": "Diffusion",
    "knn": "Iterative k-NN (the talk’s)",
    "mad": "Modified Adsorption",
    "ncut": "Normalised cut",
}
GRAPHS = {
    "blend": "SPs and vectors",
    "patterns": "SPs both ways (the talk’s)",
    "cosine": "Vector cosine",
    "tree": "Word-cluster tree",
}


@dataclass(frozen=True)
class CategoryAlgorithm:
    """A method and the graph that it runs on."""

    method: str = "diffusion"
    graph: str = "blend"

    def __post_init__(self) -> None:
        for kind, name, names in ("method", self.method, METHODS), ("graph", self.graph, GRAPHS):
            if name not in names:
                raise InputError(f"“{name}” is not a {kind}. Use one of {', '.join(names)}.")

    @classmethod
    def named(cls, method: str, graph: str | None = None) -> "CategoryAlgorithm":
        """Unless told otherwise, the talk's methods run on the talk's graph."""
        return cls(method, graph or (cls.graph if method == cls.method else "patterns"))

    @property
    def needs_both_labels(self) -> bool:
        """The talk's methods would give a lone label to every word."""
        return self.method != "diffusion"

    def build_graph(self, lexicon: Lexicon, nodes: Nodes, progress: Progress) -> "csr_array":
        if self.graph == "tree":
            from relsim_core.symmetric.categories.cluster_tree import tree_graph

            return tree_graph(nodes, progress)
        from relsim_core.symmetric.categories import graphs

        return {
            "blend": graphs.blended_graph,
            "patterns": graphs.pattern_graph,
            "cosine": graphs.cosine_graph,
        }[self.graph](lexicon, nodes, progress)

    def propagate(self, graph: "csr_array", seeds: Array, progress: Progress) -> "Propagation":
        """`seeds` holds 1 for a node that belongs, −1 for one that doesn't, and otherwise 0."""
        from relsim_core.symmetric.categories import adsorption, diffusion, knn, normalised_cut

        return {
            "diffusion": diffusion.diffuse,
            "knn": knn.iterative_knn,
            "mad": adsorption.modified_adsorption,
            "ncut": normalised_cut.normalised_cut,
        }[self.method](graph, seeds, progress)
