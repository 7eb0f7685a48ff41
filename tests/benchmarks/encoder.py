"""The shipped encoder against the same model in PyTorch. Needs torch and transformers:

python tests/benchmarks/encoder.py base|large [QUESTIONS]

PyTorch runs the same layers with the adapter merged in, a question a batch, on the same cores.
"""

import sys
import time

import numpy as np
import torch

import relsim_data
from relsim_core import read_questions
from relsim_core.building.encoder.lora import load_roberta, pooled_states
from relsim_core.relations.adapter import Adapter, adapter_file
from relsim_core.relations.checkpoints import CHECKPOINTS, TOKENIZER_FILE, WEIGHTS_FILE
from relsim_core.relations.opening import open_encoder
from relsim_core.relations.prompts import Prompter
from relsim_core.relations.version_1.known_pairs import likeness
from relsim_core.storage.arrays import unit_rows


def in_pytorch(size):
    adapter, folder = (
        Adapter.load(relsim_data.MODELS / adapter_file(size)),
        CHECKPOINTS[size].find(),
    )
    model = load_roberta(folder / WEIGHTS_FILE, adapter.layers)
    for name in (key.removesuffix(".up") for key in adapter.matrices if key.endswith(".up")):
        linear = model.get_submodule(name)
        linear.weight.data = torch.from_numpy(adapter.applied(name, linear.weight.numpy()))
        linear.bias.data = linear.bias + torch.from_numpy(adapter.matrices[f"{name}.shift"])
    prompter = Prompter(folder / TOKENIZER_FILE, adapter.template)

    def encode(pairs):
        with torch.inference_mode():
            pooled = pooled_states(model, [prompter.prompt(*pair.terms) for pair in pairs]).numpy()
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
