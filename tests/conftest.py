import os
import socket

import pytest
from huggingface_hub import constants as hub_settings
from hypothesis import settings

from relsim_core import Solver
from relsim_core.building.pack import build_pack
from relsim_core.evidence.pack.source import Pack
from support.corpora import WORKED_PHRASES, index_of, sentences_with

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def refusing_address():
    """A port of our own, on which nothing listens."""
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{unused.getsockname()[1]}"


@pytest.fixture(autouse=True)
def _private_home(tmp_path, monkeypatch, refusing_address):
    monkeypatch.setenv("RELSIM_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("RELSIM_SIMPLE_WIKIPEDIA", refusing_address)


@pytest.fixture(autouse=True)
def _private_hub(tmp_path, monkeypatch, refusing_address, request):
    """Keeps a test from the user's cache and token and, unless it is marked, from the real hub."""
    for name, path in {"HF_HUB_CACHE": "hub-cache", "HF_TOKEN_PATH": "hub-token"}.items():
        monkeypatch.setattr(hub_settings, name, str(tmp_path / path))
        monkeypatch.setenv(name, str(tmp_path / path))
    for name in ("HF_TOKEN", "HUGGING_FACE_HUB_TOKEN"):
        monkeypatch.delenv(name, raising=False)
    if not request.node.get_closest_marker("download"):
        monkeypatch.setattr(hub_settings, "HF_HUB_OFFLINE", False)
        monkeypatch.setenv("HF_ENDPOINT", refusing_address)


@pytest.fixture(scope="session")
def worked_folder(tmp_path_factory):
    """Holds `index` and `pack`, both of the worked example's corpus."""
    folder = tmp_path_factory.mktemp("worked")
    build_pack(folder / "pack", index_of(sentences_with(WORKED_PHRASES), folder))
    return folder


@pytest.fixture(scope="session")
def worked_pack(worked_folder):
    return Pack(worked_folder / "pack")


@pytest.fixture(scope="session")
def solvers():
    """Both presets, on the bundled pack."""
    return {preset: Solver(preset=preset) for preset in ("default", "paper")}
