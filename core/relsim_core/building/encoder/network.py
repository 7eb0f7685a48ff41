"""RoBERTa's lower layers in PyTorch, frozen, with trainable low-rank changes (LoRA) on some."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from relsim_core.relations.prompts import PARTS, Prompt
from relsim_core.relations.roberta import FIRST_POSITION, HEAD_SIZE, LINEARS, NORM_EPSILON


class Batch:
    """Prompts end to end, so that no arithmetic is spent on padding outside attention."""

    def __init__(self, prompts: Sequence[Prompt]) -> None:
        lengths = torch.tensor([len(tokens) for tokens, _ in prompts])
        self.real = torch.arange(int(lengths.max())) < lengths[:, None]
        self.rows, self.positions = self.real.nonzero(as_tuple=True)
        self.tokens = torch.tensor([token for tokens, _ in prompts for token in tokens])
        parts = torch.tensor([part for _, parts in prompts for part in parts])
        slots = torch.where(parts < 0, -1, self.rows * PARTS + parts)
        members = (slots == torch.arange(len(prompts) * PARTS)[:, None]).float()
        self.pooling = members / members.sum(dim=1, keepdim=True)

    def pool(self, states: Tensor) -> Tensor:
        return (self.pooling @ states).view(len(self.real), -1)


class Network(nn.Module):
    def __init__(self, weights_file: Path, layers: int, adapted: int = 0, rank: int = 0) -> None:
        """Runs `layers` layers, of which the last `adapted` can learn."""
        super().__init__()
        self._weights = load_file(weights_file)
        self._layers = layers
        self.changes: dict[str, tuple[nn.Parameter, nn.Parameter]] = {}
        """For a linear map's name: the two factors of what is added to its weight."""
        for layer in range(layers - adapted, layers):
            for name in (f"encoder.layer.{layer}.{linear}" for linear in LINEARS):
                outputs, inputs = self._weights[f"roberta.{name}.weight"].shape
                down = nn.Parameter(torch.randn(rank, inputs) / inputs**0.5)
                self.changes[name] = nn.Parameter(torch.zeros(outputs, rank)), down
        self.views: dict[str, tuple[Tensor, Tensor]] = {}
        """For a changed map: what is taken from its inputs, and what they are then scaled by,
        before the change sees them."""
        self.watch: Callable[[str, Tensor], None] | None = None
        """Is shown each linear map's inputs."""
        self._halved: dict[str, Tensor] = {}
        self._learnt = nn.ParameterList(each for both in self.changes.values() for each in both)

    @contextmanager
    def hurried(self) -> Iterator[None]:
        """The frozen weights multiply in bfloat16, on a processor where that is twice as fast."""
        if torch.cpu.get_capabilities().get("avx512_bf16"):
            self._halved = {
                name: weight.bfloat16()
                for name, weight in self._weights.items()
                if ".layer." in name and weight.ndim == 2
            }
        try:
            yield
        finally:
            self._halved = {}

    def change(self, name: str) -> tuple[Tensor, Tensor, Tensor]:
        """The map's outputs gain `up @ (down @ inputs - offset)`."""
        up, down = self.changes[name]
        mean, scale = self.views.get(name, (torch.zeros(down.shape[1]), 1))
        return up, down * scale, (down * scale) @ mean

    def forward(self, batch: Batch) -> Tensor:
        *_, last = self.states(batch)
        return batch.pool(last)

    def states(self, batch: Batch) -> Iterator[Tensor]:
        """After each layer, shape (tokens, width)."""
        words, positions, kinds = (
            self._weights[f"roberta.embeddings.{name}_embeddings.weight"]
            for name in ("word", "position", "token_type")
        )
        states = words[batch.tokens] + positions[batch.positions + FIRST_POSITION] + kinds[0]
        states = self._norm("embeddings", states)
        for layer in range(self._layers):
            at = f"encoder.layer.{layer}"
            attended = self._linear(f"{at}.attention.output.dense", self._attend(at, states, batch))
            states = self._norm(f"{at}.attention.output", states + attended)
            inner = functional.gelu(self._linear(f"{at}.intermediate.dense", states))
            states = self._norm(f"{at}.output", states + self._linear(f"{at}.output.dense", inner))
            yield states

    def _attend(self, at: str, states: Tensor, batch: Batch) -> Tensor:
        def heads(name: str) -> Tensor:
            padded = states.new_zeros(*batch.real.shape, states.shape[1])
            padded[batch.rows, batch.positions] = self._linear(
                f"{at}.attention.self.{name}", states
            )
            return padded.unflatten(2, (-1, HEAD_SIZE)).transpose(1, 2)

        mixed = functional.scaled_dot_product_attention(
            heads("query"), heads("key"), heads("value"), batch.real[:, None, None, :]
        )
        return mixed.transpose(1, 2)[batch.rows, batch.positions].flatten(1)

    def _linear(self, name: str, inputs: Tensor) -> Tensor:
        if self.watch:
            self.watch(name, inputs)
        weight, bias = self._weight_and_bias(name)
        weight = self._halved.get(f"roberta.{name}.weight", weight)
        outputs = functional.linear(inputs.to(weight.dtype), weight) + bias
        if name not in self.changes:
            return outputs
        up, down, offset = self.change(name)
        return outputs.addmm_(inputs @ down.T - offset, up.T)

    def _norm(self, name: str, states: Tensor) -> Tensor:
        scale, shift = self._weight_and_bias(f"{name}.LayerNorm")
        return functional.layer_norm(states, scale.shape, scale, shift, NORM_EPSILON)

    def _weight_and_bias(self, name: str) -> tuple[Tensor, Tensor]:
        return self._weights[f"roberta.{name}.weight"], self._weights[f"roberta.{name}.bias"]
