"""The names of the methods and graphs. `running.py` has their code, which needs scipy."""

from dataclasses import dataclass

from relsim_core.errors import InputError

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
