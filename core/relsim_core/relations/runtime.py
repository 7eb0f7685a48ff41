"""The encoder, run by onnxruntime."""

import os
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from threading import Lock
from typing import TypeVar

import numpy as np
import onnxruntime

from relsim_core.relations.adapter import Adapter
from relsim_core.relations.prompts import PARTS, Prompt, Prompter
from relsim_core.storage.arrays import unit_rows
from relsim_core.storage.formats import Array
from relsim_core.tasks.progress import Progress
from relsim_core.text.pairs import Pair

T = TypeVar("T")

_PROMPTS_AT_ONCE = 24
_PADDING_STEP = 8
"""A prompt's padded length depends on it alone, so its sums round the same in any batch."""
_MASKED_SCORE = -1e9
_MOST_REMEMBERED = 100_000


class OnnxRoberta:
    def __init__(self, graph: Path | bytes) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = int(os.environ.get("OMP_NUM_THREADS") or 0)
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        onnxruntime.disable_telemetry_events()
        self._session = onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])

    def states(
        self, prompts: Mapping[T, Prompt], label: str, progress: Progress
    ) -> Iterator[tuple[T, Array]]:
        """Each prompt's key, with a row for each of its tokens. They come in any order."""
        by_length = defaultdict[int, list[T]](list)
        for key, (tokens, _) in prompts.items():
            by_length[-(-len(tokens) // _PADDING_STEP) * _PADDING_STEP].append(key)
        done = 0
        for padded, keys in by_length.items():
            for start in range(0, len(keys), _PROMPTS_AT_ONCE):
                progress.report(label, done, len(prompts))
                batch = keys[start : start + _PROMPTS_AT_ONCE]
                yield from zip(
                    batch, self._run([prompts[key] for key in batch], padded), strict=True
                )
                done += len(batch)

    def _run(self, prompts: list[Prompt], padded: int) -> list[Array]:
        lengths = np.array([len(tokens) for tokens, _ in prompts], np.int64)
        starts = np.cumsum(lengths) - lengths
        real = np.arange(padded) < lengths[:, None]
        inputs = {
            "tokens": np.array([token for tokens, _ in prompts for token in tokens], np.int64),
            "positions": real.nonzero()[1].astype(np.int64),
            "spread": starts[:, None] + np.arange(padded) * real,
            "padding": np.where(real, 0, _MASKED_SCORE).astype(np.float32)[:, None, None, :],
            "collect": np.flatnonzero(real).astype(np.int64),
        }
        return np.split(self._session.run(None, inputs)[0], starts[1:])


class OnnxEncoder:
    def __init__(self, size: str, graph_file: Path, prompter: Prompter, adapter: Adapter) -> None:
        self.size = size
        self._prompter = prompter
        self._head, self._bias = adapter.matrices["head"], adapter.matrices["head.bias"]
        self._roberta = OnnxRoberta(graph_file)
        self._vectors: dict[Pair, Array] = {}
        self._lock = Lock()

    def encode(self, pairs: Sequence[Pair], progress: Progress | None = None) -> Array:
        with self._lock:
            found = {pair: self._vectors[pair] for pair in pairs if pair in self._vectors}
        prompts = {pair: self._prompter.prompt(*pair.terms) for pair in pairs if pair not in found}
        for pair, states in self._roberta.states(
            prompts, "Asking the encoder", progress or Progress()
        ):
            found[pair] = self._read_out(states, prompts[pair][1])
        with self._lock:
            if len(self._vectors) > _MOST_REMEMBERED:
                self._vectors.clear()
            self._vectors |= found
        return np.array([found[pair] for pair in pairs])

    def _read_out(self, states: Array, parts: list[int]) -> Array:
        means = [states[np.equal(parts, part)].mean(axis=0) for part in range(PARTS)]
        return unit_rows(self._head @ np.concatenate(means) + self._bias)
