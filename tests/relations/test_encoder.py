import os

import numpy as np
import pytest

from relsim_core import InputError, Pair
from relsim_core.errors import CancelledError
from relsim_core.relations.adapter import Adapter
from relsim_core.relations.opening import open_encoder
from relsim_core.relations.prompts import Prompter
from relsim_core.storage.arrays import unit_rows
from relsim_core.storage.folders import cache_folder
from relsim_core.tasks.progress import Progress
from support.tiny_roberta import SPECIAL, plain_states

PAIRS = [Pair("a", "b"), Pair("oar", "boat"), Pair("sea lion", "café"), Pair("boat", "oar")]


def test_the_graph_computes_what_the_plain_model_does(tiny, adapters):
    folder, weights = tiny
    adapter = Adapter.load(adapters / "adapter-base.npz")
    vectors = open_encoder(folder, adapters=adapters).encode(PAIRS)
    for pair, vector in zip(PAIRS, vectors, strict=True):
        tokens, parts = Prompter(folder / "tokenizer.json", adapter.template).prompt(*pair.terms)
        states = plain_states(weights, adapter, tokens)
        pooled = np.concatenate([states[np.equal(parts, n)].mean(axis=0) for n in range(3)])
        expected = unit_rows(adapter.matrices["head"] @ pooled + adapter.matrices["head.bias"])
        assert vector @ expected > 0.98


def test_a_vector_does_not_depend_on_the_other_pairs(tiny, adapters):
    together = open_encoder(tiny[0], adapters=adapters).encode(PAIRS)
    encoder = open_encoder(tiny[0], adapters=adapters)
    assert np.array_equal(together, [encoder.encode([pair])[0] for pair in PAIRS])


def test_a_typed_mask_is_only_text(tiny):
    tokens, _ = Prompter(tiny[0] / "tokenizer.json", "A <mask> B").prompt("<mask>", "</s>x")
    assert [token for token in tokens if token < len(SPECIAL)] == [0, 2, 1]


def test_the_longest_terms_fit(tiny, adapters):
    vectors = open_encoder(tiny[0], adapters=adapters).encode([Pair("語" * 100, "言" * 100)])
    assert np.linalg.norm(vectors) == pytest.approx(1)


def test_cancelling_stops_the_encoder(tiny, adapters):
    encoder, progress = open_encoder(tiny[0], adapters=adapters), Progress()
    progress.cancel()
    with pytest.raises(CancelledError):
        encoder.encode(PAIRS, progress)


def test_a_damaged_graph_is_made_again(tiny, adapters):
    open_encoder(tiny[0], adapters=adapters)
    graph = next(cache_folder().glob("encoders/*.onnx"))
    whole = graph.read_bytes()
    graph.write_bytes(whole[:-99] + bytes([whole[-99] ^ 1]) + whole[-98:])
    abandoned = graph.with_stem(graph.stem + "0")
    abandoned.touch()
    os.utime(abandoned, (0, 0))
    assert open_encoder(tiny[0], adapters=adapters).encode(PAIRS).shape == (4, 16)
    assert (graph.read_bytes(), abandoned.exists()) == (whole, False)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda file: file.unlink(), "has no model.safetensors"),
        (lambda file: file.write_bytes(file.read_bytes()[:-9]), "cut short"),
        (lambda file: file.write_bytes(file.read_bytes()[:-4] + b"else"), "no other weights"),
    ],
)
def test_a_folder_of_other_files_is_refused(tiny, adapters, spoil, message):
    spoil(tiny[0] / "model.safetensors")
    with pytest.raises(InputError, match=message):
        open_encoder(tiny[0], adapters=adapters)


def test_a_misspelt_size_is_refused():
    with pytest.raises(InputError, match="none, base, large"):
        open_encoder("bass")
