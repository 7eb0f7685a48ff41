"""A RoBERTa of two narrow layers with random weights, and the same model in plain numpy."""

import numpy as np
from safetensors.numpy import save_file
from scipy.special import erf, softmax
from tokenizers import Tokenizer, models, pre_tokenizers

from relsim_core.relations.checkpoints import TOKENIZER_FILE, WEIGHTS_FILE
from relsim_core.relations.roberta import LINEARS

WIDTH, INNER, LAYERS = 128, 256, 2
SPECIAL = ["<s>", "</s>", "<mask>"]


def linear_shapes():
    shapes = {"intermediate.dense": (INNER, WIDTH), "output.dense": (WIDTH, INNER)}
    return {
        f"encoder.layer.{layer}.{name}": shapes.get(name, (WIDTH, WIDTH))
        for layer in range(LAYERS)
        for name in LINEARS
    }


def write_checkpoint(folder):
    """Its tokens are single bytes."""
    vocabulary = [*SPECIAL, *sorted(pre_tokenizers.ByteLevel.alphabet())]
    tokenizer = Tokenizer(models.BPE({token: n for n, token in enumerate(vocabulary)}, []))
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.add_special_tokens(SPECIAL)
    tokenizer.save(str(folder / TOKENIZER_FILE))
    normal = np.random.default_rng(0).normal
    weights = {
        f"embeddings.{name}_embeddings.weight": normal(size=(rows, WIDTH))
        for name, rows in (("word", len(vocabulary)), ("position", 514), ("token_type", 1))
    }
    for name, shape in linear_shapes().items():
        weights[f"{name}.weight"] = normal(size=shape) / shape[1] ** 0.5
        weights[f"{name}.bias"] = normal(size=shape[0]) / 10
    norms = [name.removesuffix(".dense") for name in linear_shapes() if "output" in name]
    for name in ("embeddings", *norms):
        weights[f"{name}.LayerNorm.weight"] = normal(1, 0.1, WIDTH)
        weights[f"{name}.LayerNorm.bias"] = normal(0, 0.1, WIDTH)
    named = {f"roberta.{name}": each.astype(np.float32) for name, each in weights.items()}
    save_file(named, folder / WEIGHTS_FILE)
    return weights


def plain_states(weights, adapter, tokens):
    def linear(name, inputs):
        weight = adapter.applied(name, weights[f"{name}.weight"])
        return inputs @ weight.T + weights[f"{name}.bias"]

    def norm(name, x):
        x = (x - x.mean(axis=1, keepdims=True)) / np.sqrt(x.var(axis=1, keepdims=True) + 1e-5)
        return x * weights[f"{name}.LayerNorm.weight"] + weights[f"{name}.LayerNorm.bias"]

    x = weights["embeddings.word_embeddings.weight"][tokens]
    x = x + weights["embeddings.position_embeddings.weight"][2 : 2 + len(tokens)]
    x = norm("embeddings", x + weights["embeddings.token_type_embeddings.weight"])
    for at in (f"encoder.layer.{layer}" for layer in range(LAYERS)):
        heads = [
            np.hsplit(linear(f"{at}.attention.self.{name}", x), WIDTH // 64)
            for name in ("query", "key", "value")
        ]
        mixed = np.hstack(
            [softmax(q @ k.T / 8, axis=1) @ v for q, k, v in zip(*heads, strict=True)]
        )
        x = norm(f"{at}.attention.output", x + linear(f"{at}.attention.output.dense", mixed))
        inner = linear(f"{at}.intermediate.dense", x)
        x = norm(
            f"{at}.output", x + linear(f"{at}.output.dense", inner * (1 + erf(inner / 2**0.5)) / 2)
        )
    return x
