"""The lower layers of transformers' RoBERTa, frozen, with trainable low-rank updates (LoRA)."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from transformers import RobertaConfig, RobertaModel

from relsim_core.relations.prompts import PARTS, Prompt
from relsim_core.relations.roberta import FIRST_POSITION, HEAD_SIZE, LINEARS, NORM_EPSILON

HAS_BFLOAT16 = bool(torch.cpu.get_capabilities().get("avx512_bf16"))
"""On such a processor, matrices multiply twice as fast in it."""


def load_roberta(weights_file: Path, layers: int) -> RobertaModel:
    """The first `layers` layers, without dropout. An encoder's folder need not hold a
    `config.json`, so the sizes are read from the weights."""
    weights = {
        name.removeprefix("roberta."): each for name, each in load_file(weights_file).items()
    }
    words, width = weights["embeddings.word_embeddings.weight"].shape
    config = RobertaConfig(
        vocab_size=words,
        hidden_size=width,
        intermediate_size=len(weights["encoder.layer.0.intermediate.dense.weight"]),
        num_hidden_layers=layers,
        num_attention_heads=width // HEAD_SIZE,
        max_position_embeddings=len(weights["embeddings.position_embeddings.weight"]),
        type_vocab_size=1,
        layer_norm_eps=NORM_EPSILON,
    )
    model = RobertaModel(config, add_pooling_layer=False)
    model.load_state_dict({name: weights[name] for name in model.state_dict()}, assign=True)
    return model.eval().requires_grad_(False)


def pooled_states(model: RobertaModel, prompts: Sequence[Prompt]) -> Tensor:
    """The mean state of each part of each prompt, shape (prompts, PARTS × width)."""
    # The prompts lie end to end, each attending only to itself, so no work goes on padding.
    tokens = torch.tensor([token for tokens, _ in prompts for token in tokens])
    parts = torch.tensor([part for _, parts in prompts for part in parts])
    positions = torch.cat([torch.arange(len(tokens)) for tokens, _ in prompts])
    owners = (positions == 0).cumsum(dim=0) - 1
    output = model(
        tokens[None],
        attention_mask=(owners[:, None] == owners)[None, None],
        position_ids=FIRST_POSITION + positions[None],
        token_type_ids=torch.zeros_like(tokens)[None],
    )
    groups = torch.where(parts < 0, -1, owners * PARTS + parts)
    members = (groups == torch.arange(len(prompts) * PARTS)[:, None]).float()
    with torch.autocast("cpu", enabled=False):
        sums = members @ output.last_hidden_state[0].float()
    return (sums / members.sum(dim=1, keepdim=True)).reshape(len(prompts), -1)


def visit_linear_inputs(
    model: RobertaModel, prompts: Sequence[Prompt], visit: Callable[[str, Tensor], None]
) -> None:
    """Calls `visit` with each linear map's name and its inputs, shape (tokens, inputs)."""

    def hook(name: str, _: nn.Module, inputs: tuple[Tensor]) -> None:
        visit(name, inputs[0][0].float())

    with ExitStack() as hooks, torch.no_grad():
        for name in linear_names(range(model.config.num_hidden_layers)):
            linear = model.get_submodule(name)
            hooks.enter_context(linear.register_forward_pre_hook(partial(hook, name)))
        pooled_states(model, prompts)


def linear_names(layers: range) -> list[str]:
    return [f"encoder.layer.{layer}.{linear}" for layer in layers for linear in LINEARS]


class LowRankUpdate:
    """Hooks into a linear map, whose outputs gain `up @ down @ ((inputs - mean) * scale)`."""

    def __init__(self, linear: nn.Module, rank: int) -> None:
        outputs, inputs = linear.weight.shape
        self.up = nn.Parameter(torch.zeros(outputs, rank))
        self.down = nn.Parameter(torch.randn(rank, inputs) / inputs**0.5)
        self.mean, self.scale = torch.zeros(inputs), torch.ones(inputs)
        linear.register_forward_hook(self._add_to_outputs)

    def factors(self) -> tuple[Tensor, Tensor, Tensor]:
        """With the mean and scale folded in: the outputs gain `up @ (down @ inputs - offset)`."""
        down = self.down * self.scale
        return self.up, down, down @ self.mean

    def _add_to_outputs(self, _: nn.Module, inputs: tuple[Tensor], outputs: Tensor) -> Tensor:
        return outputs + (inputs[0] - self.mean) @ (self.down * self.scale).T @ self.up.T
