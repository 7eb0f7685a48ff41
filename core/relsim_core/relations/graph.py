"""An ONNX graph of RoBERTa with an adapter merged in, its linear maps rounded to bytes.

Inputs are rounded token by token. The usual dynamic rounding takes one scale for the whole batch,
which would make a pair's vector depend on the other choices.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from onnx import NodeProto, TensorProto, helper, numpy_helper
from safetensors import safe_open

from relsim_core.relations.adapter import Adapter
from relsim_core.relations.roberta import FIRST_POSITION, HEAD_SIZE, NORM_EPSILON
from relsim_core.storage.arrays import to_bytes
from relsim_core.storage.formats import Array
from relsim_core.tasks.progress import Progress

_LARGEST_WEIGHT = 63
"""Seven bits: with eight, sums overflow on processors that lack VNNI."""
_OPSET, _IR_VERSION = 20, 9
_INPUTS: dict[str, tuple[int, list[str | int]]] = {
    "tokens": (TensorProto.INT64, ["all"]),
    "positions": (TensorProto.INT64, ["all"]),
    "spread": (TensorProto.INT64, ["prompts", "padded"]),
    "padding": (TensorProto.FLOAT, ["prompts", 1, 1, "padded"]),
    "collect": (TensorProto.INT64, ["all"]),
}
"""Prompts lie end to end. For attention, `spread` lays them out in padded rows, `padding` hides
the filling, and `collect` puts them end to end again."""


def build_graph(
    weights_file: Path, adapter: Adapter, progress: Progress, read: Sequence[int] = ()
) -> bytes:
    """Its one output has a row for each token: the states after each of the `read` layers side by
    side, or else after the last."""
    graph = _Graph(weights_file, adapter)
    layers = [graph.embed()]
    for layer in range(adapter.layers):
        progress.report("Preparing the encoder", layer, adapter.layers)
        layers.append(graph.layer(f"encoder.layer.{layer}", layers[-1]))
    states = graph.side_by_side([layers[count] for count in read]) if read else layers[-1]
    inputs = [helper.make_tensor_value_info(name, *kind) for name, kind in _INPUTS.items()]
    output = helper.make_tensor_value_info(states, TensorProto.FLOAT, ["all", "width"])
    model = helper.make_model(
        helper.make_graph(graph.nodes, "encoder", inputs, [output], graph.constants),
        opset_imports=[helper.make_opsetid("", _OPSET)],
        ir_version=_IR_VERSION,
    )
    return model.SerializeToString()


class _Graph:
    def __init__(self, weights_file: Path, adapter: Adapter) -> None:
        self._weights: Any = safe_open(weights_file, "numpy")
        self._adapter = adapter
        self.nodes: list[NodeProto] = []
        self.constants: list[TensorProto] = []

    def embed(self) -> str:
        words, positions, kinds = (
            self._read(f"embeddings.{name}_embeddings.weight")
            for name in ("word", "position", "token_type")
        )
        word = self._add("Gather", words.astype(np.float16), "tokens")
        place = self._add("Gather", positions[FIRST_POSITION:] + kinds[0], "positions")
        return self._norm("embeddings", self._add("Cast", word, to=TensorProto.FLOAT), place)

    def layer(self, at: str, states: str) -> str:
        (attended,) = self._linear(self._attend(at, states), f"{at}.attention.output.dense")
        states = self._norm(f"{at}.attention.output", states, attended)
        (inner,) = self._linear(states, f"{at}.intermediate.dense")
        (outer,) = self._linear(self._add("Gelu", inner), f"{at}.output.dense")
        return self._norm(f"{at}.output", states, outer)

    def side_by_side(self, states: list[str]) -> str:
        return self._add("Concat", *states, axis=1)

    def _attend(self, at: str, states: str) -> str:
        def heads(flat: str, *order: int) -> str:
            padded = self._add("Gather", flat, "spread")
            split = self._add("Reshape", padded, np.array([0, 0, -1, HEAD_SIZE], np.int64))
            return self._add("Transpose", split, perm=order)

        names = (f"{at}.attention.self.{name}" for name in ("query", "key", "value"))
        query, key, value = self._linear(states, *names)
        scores = self._add("MatMul", heads(query, 0, 2, 1, 3), heads(key, 0, 2, 3, 1))
        scores = self._add("Mul", scores, np.array(HEAD_SIZE**-0.5, np.float32))
        shares = self._add("Softmax", self._add("Add", scores, "padding"))
        mixed = self._add("MatMul", shares, heads(value, 0, 2, 1, 3))
        flat = self._add("Flatten", self._add("Transpose", mixed, perm=(0, 2, 1, 3)), axis=2)
        return self._add("Gather", flat, "collect")

    def _linear(self, inputs: str, *names: str) -> list[str]:
        """Maps that read the same inputs. A few of RoBERTa's inputs are far larger than the rest,
        so half of that unevenness is moved into the weights (Xiao and colleagues, 2023)."""
        mean, spread = self._adapter.matrices[f"{names[0]}.inputs"]
        evening = np.sqrt(np.maximum(spread, spread.mean() / 10))
        even = self._add("Mul", self._add("Sub", inputs, mean), 1 / evening)
        largest = self._add("ReduceMax", self._add("Abs", even), np.array([1], np.int64))
        middle, step = np.array(128, np.uint8), np.array(1 / 127, np.float32)
        rounded = self._add("QuantizeLinear", self._add("Div", even, largest), step, middle)
        outputs = []
        for name in names:
            weight = self._adapter.applied(name, self._read(f"{name}.weight"))
            multiples, steps = to_bytes(weight * evening, _LARGEST_WEIGHT)
            sums = self._add("MatMulInteger", rounded, multiples.T, middle)
            scaled = self._add("Mul", self._add("Cast", sums, to=TensorProto.FLOAT), largest)
            scaled = self._add("Mul", scaled, steps[:, 0] * step)
            bias = self._read(f"{name}.bias") + self._adapter.matrices.get(f"{name}.shift", 0)
            outputs.append(self._add("Add", scaled, bias + weight @ mean))
        return outputs

    def _norm(self, name: str, first: str, second: str) -> str:
        scale, shift = (self._read(f"{name}.LayerNorm.{part}") for part in ("weight", "bias"))
        total = self._add("Add", first, second)
        return self._add("LayerNormalization", total, scale, shift, epsilon=NORM_EPSILON)

    def _read(self, name: str) -> Array:
        return self._weights.get_tensor(f"roberta.{name}").astype(np.float32, copy=False)

    def _add(self, operation: str, *inputs: str | Array, **attributes: object) -> str:
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        output = f"{operation}{len(self.nodes)}"
        node = helper.make_node(operation, names, [output])
        node.attribute.extend(helper.make_attribute(*each) for each in attributes.items())
        self.nodes.append(node)
        return output

    def _constant(self, array: Array) -> str:
        self.constants.append(numpy_helper.from_array(array, f"constant{len(self.constants)}"))
        return self.constants[-1].name
