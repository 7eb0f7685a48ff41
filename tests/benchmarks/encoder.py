"""The shipped encoder against the same model in PyTorch. Needs torch and transformers:

python tests/benchmarks/encoder.py base|large [QUESTIONS]

PyTorch runs the same layers with the adapter merged in, a question a batch, on the same cores.
"""

import sys
import time

import numpy as np
import torch
from safetensors.numpy import load_file
from transformers import RobertaConfig, RobertaModel

import relsim_data
from relsim_core import read_questions
from relsim_core.relations.adapter import Adapter, adapter_file
from relsim_core.relations.checkpoints import CHECKPOINTS, TOKENIZER_FILE, WEIGHTS_FILE
from relsim_core.relations.opening import open_encoder
from relsim_core.relations.prompts import PARTS, Prompter
from relsim_core.relations.readings import likeness
from relsim_core.relations.roberta import HEAD_SIZE
from relsim_core.storage.arrays import unit_rows

PADDING = 1


def in_pytorch(size):
    adapter, folder = (
        Adapter.load(relsim_data.MODELS / adapter_file(size)),
        CHECKPOINTS[size].folder,
    )
    weights = {k.removeprefix("roberta."): v for k, v in load_file(folder / WEIGHTS_FILE).items()}
    for name in (key.removesuffix(".up") for key in adapter.matrices if key.endswith(".up")):
        weights[f"{name}.weight"] = adapter.applied(name, weights[f"{name}.weight"])
        weights[f"{name}.bias"] = weights[f"{name}.bias"] + adapter.matrices[f"{name}.shift"]
    words, width = weights["embeddings.word_embeddings.weight"].shape
    config = RobertaConfig(
        vocab_size=words,
        hidden_size=width,
        intermediate_size=4 * width,
        num_hidden_layers=adapter.layers,
        num_attention_heads=width // HEAD_SIZE,
        max_position_embeddings=514,
        type_vocab_size=1,
        layer_norm_eps=1e-5,
    )
    with torch.device("meta"):
        names = RobertaModel(config, add_pooling_layer=False).state_dict()
    state = {name: torch.from_numpy(weights[name]) for name in names}
    model = RobertaModel.from_pretrained(
        None, config=config, state_dict=state, add_pooling_layer=False
    )
    prompter = Prompter(folder / TOKENIZER_FILE, adapter.template)

    def encode(pairs):
        rows, parts = zip(*map(prompter.prompt, pairs), strict=True)
        rows = torch.nn.utils.rnn.pad_sequence(list(map(torch.tensor, rows)), True, PADDING)
        with torch.inference_mode():
            states = model(rows, attention_mask=rows != PADDING).last_hidden_state.numpy()
        pooled = [
            np.concatenate([own[np.flatnonzero(np.equal(part, n))].mean(0) for n in range(PARTS)])
            for own, part in zip(states, parts, strict=True)
        ]
        return unit_rows(pooled @ adapter.matrices["head"].T + adapter.matrices["head.bias"])

    return encode


def main(size, count="100"):
    questions = read_questions(relsim_data.QUESTIONS / "model-written-held-out.jsonl")[: int(count)]
    runners = {"onnxruntime": open_encoder(size).encode, "PyTorch": in_pytorch(size)}
    seconds, picks = {name: [] for name in runners}, {name: [] for name in runners}
    for question in questions:
        pairs = [p for pair in (question.stem, *question.choices) for p in (pair, pair.reversed())]
        for name, encode in runners.items():
            start = time.perf_counter()
            stem, *choices = np.split(encode(pairs), len(pairs) // 2)
            seconds[name].append(time.perf_counter() - start)
            picks[name].append(np.argmax([likeness(stem, choice)[0] for choice in choices]))
    for name in runners:
        right = np.mean(np.equal(picks[name], [question.answer for question in questions]))
        print(f"{name}: median {1000 * np.median(seconds[name]):.0f} ms, {right:.1%} right")
    ratio = np.median(seconds["PyTorch"]) / np.median(seconds["onnxruntime"])
    print(f"{ratio:.2f} times as fast; {np.mean(np.equal(*picks.values())):.1%} of picks agree")


if __name__ == "__main__":
    main(*sys.argv[1:])
