import re
import sys
from importlib import import_module
from pathlib import Path

from relsim_core.cli import commands


def test_every_command_names_a_function():
    """Read from the text, since some are chosen only once the arguments are known."""
    text = "".join(file.read_text("utf-8") for file in Path(commands.__file__).parent.glob("*.py"))
    named = set(re.findall(r'"(\w+)\.(\w+)"', text))
    named.remove(("module", "function"))
    named -= {  # These import PyTorch.
        ("training_encoder", "train"),
        ("training_encoder", "offline"),
        ("training_similarity", "similarity"),
    }
    assert ("solving", "solve") in named
    for module, function in named:
        assert callable(getattr(import_module(f"relsim_core.cli.{module}"), function))


def test_training_an_encoder_without_pytorch_says_what_to_install(relsim, monkeypatch, tmp_path):
    for name in [*sys.modules]:
        if name.startswith(("relsim_core.building.encoder", "relsim_core.cli.training_encoder")):
            monkeypatch.delitem(sys.modules, name)
    import_module("relsim_core.building.training_data")  # scipy looks for torch as it is imported.
    monkeypatch.setitem(sys.modules, "torch", None)
    sets = "--semeval", tmp_path, "--bats", tmp_path
    outcome = relsim("train", "encoder", tmp_path, "--size", "base", *sets)
    assert outcome.status == 2
    assert "pip install torch" in outcome.err
