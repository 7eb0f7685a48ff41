import os

import pytest
from hypothesis import settings

from relsim_core import Solver
from relsim_core.building.pack import build_pack
from relsim_core.evidence.pack.source import Pack
from support.corpora import WORKED_PHRASES, index_of, sentences_with

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _private_home(tmp_path, monkeypatch):
    monkeypatch.setenv("RELSIM_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("RELSIM_SIMPLE_WIKIPEDIA", "http://127.0.0.1:1/")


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
