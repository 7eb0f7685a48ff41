import pytest

from release.version_1 import restore


@pytest.fixture
def stored(tmp_path, monkeypatch):
    return restore(tmp_path, monkeypatch)
