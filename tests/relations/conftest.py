import hashlib
from dataclasses import replace

import numpy as np
import pytest

from relsim_core.relations.adapter import Adapter
from relsim_core.relations.checkpoints import CHECKPOINTS, RemoteFile
from support.tiny_roberta import LAYERS, WIDTH, linear_shapes, write_checkpoint


@pytest.fixture
def tiny(tmp_path, monkeypatch):
    """A folder and its weights, which stand in for the base checkpoint."""
    folder = tmp_path / "tiny"
    folder.mkdir()
    weights = write_checkpoint(folder)

    def described(file):
        content = (folder / file.name).read_bytes()
        return RemoteFile(file.name, len(content), hashlib.sha256(content).hexdigest())

    base = CHECKPOINTS["base"]
    stand_in = replace(base, tokenizer=described(base.tokenizer), weights=described(base.weights))
    monkeypatch.setitem(CHECKPOINTS, "base", stand_in)
    return folder, weights


@pytest.fixture
def adapters(tmp_path):
    normal = np.random.default_rng(1).normal
    matrices = {"head": normal(size=(16, 3 * WIDTH)), "head.bias": normal(size=16)}
    for name, (outputs, inputs) in linear_shapes().items():
        matrices[f"{name}.up"] = normal(size=(2, outputs)) / 4
        matrices[f"{name}.down"] = normal(size=(2, inputs)) / 4
        matrices[f"{name}.inputs"] = np.stack(
            [normal(size=inputs) / 4, 1 + normal(size=inputs) ** 2]
        )
    Adapter("A <mask> B", LAYERS, matrices).save(tmp_path / "adapters" / "adapter-base.npz")
    return tmp_path / "adapters"
