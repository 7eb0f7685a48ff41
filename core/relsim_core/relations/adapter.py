"""Our own part of an encoder: a prompt, small changes to RoBERTa's weights, and a read-out."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from relsim_core.storage.arrays import from_bytes, to_bytes
from relsim_core.storage.formats import Array, Format, load_model, require, save_model, typed

ADAPTER_FORMAT = Format("RelSim encoder adapter", 1)


def adapter_file(size: str) -> str:
    return f"adapter-{size}.npz"


@dataclass(frozen=True)
class Adapter:
    template: str
    layers: int
    """The layers above these are not run."""
    matrices: dict[str, Array]
    """`NAME.up` and `NAME.down`, of shape (rank, outputs) and (rank, inputs), for each changed
    linear map, and perhaps a `NAME.shift` of its bias; `NAME.inputs`, the mean and the spread of
    each map's inputs; and `head`, of shape (dimensions, states), with `head.bias`."""

    @staticmethod
    def load(path: Path) -> "Adapter":
        with load_model(path, ADAPTER_FORMAT) as (fields, arrays):
            matrices = {name: arrays[name].astype(np.float32) for name in fields["exact"]}
            for name in fields["rounded"]:
                matrices[name] = from_bytes(arrays[name], arrays[f"{name}.steps"])
            require(matrices["head"].ndim == 2)
            require(matrices["head.bias"].shape == matrices["head"].shape[:1])
            for name in {name.rpartition(".")[0] for name in fields["rounded"]}:
                up, down = matrices[f"{name}.up"], matrices[f"{name}.down"]
                require(up.ndim == down.ndim == 2 and len(up) == len(down))
            described = {name: fields[name] for name in ("template", "layers")}
            return Adapter(**typed(described, Adapter), matrices=matrices)

    def save(self, path: Path) -> None:
        rounded = [name for name in self.matrices if name.endswith((".up", ".down"))]
        exact = [name for name in self.matrices if name not in rounded]
        arrays: dict[str, Array] = {name: self.matrices[name].astype(np.float16) for name in exact}
        for name in rounded:
            arrays[name], arrays[f"{name}.steps"] = to_bytes(self.matrices[name])
        fields = {
            "template": self.template,
            "layers": self.layers,
            "exact": exact,
            "rounded": rounded,
        }
        save_model(path, ADAPTER_FORMAT, fields, arrays)

    def applied(self, name: str, weight: Array) -> Array:
        if f"{name}.up" not in self.matrices:
            return weight
        return weight + self.matrices[f"{name}.up"].T @ self.matrices[f"{name}.down"]
