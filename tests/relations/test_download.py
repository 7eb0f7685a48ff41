import hashlib
import shutil
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from types import SimpleNamespace

import pytest
from huggingface_hub import constants, hf_hub_download

from relsim_core import Pair, SourceError
from relsim_core.errors import CancelledError
from relsim_core.relations import downloading
from relsim_core.relations.checkpoints import CHECKPOINTS, is_downloaded
from relsim_core.relations.downloading import download
from relsim_core.relations.opening import open_encoder
from relsim_core.tasks.progress import Progress


@pytest.fixture
def hub(tiny, monkeypatch):
    """Serves the tiny checkpoint. A `fault` spoils the weights, and `drop` does so only once."""
    state = SimpleNamespace(starts=[], tokens=set(), ranges=True, fault=None)

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            self.reply()

        def do_GET(self):
            content, start, fault = self.reply()
            state.starts.append(start)
            if fault == "drop":
                content, state.fault = content[:-1000], None
            self.wfile.write(content[start:])

        def reply(self):
            *_, revision, name = self.path.split("/")
            fault = state.fault if name.endswith("safetensors") else None
            content = (tiny[0] / name).read_bytes()
            content = {"garble": content[::-1], "swell": content + b"more"}.get(fault, content)
            start = int(self.headers.get("Range", "bytes=0-")[6:-1]) if state.ranges else 0
            state.tokens.add(self.headers["Authorization"])
            self.send_response(503 if fault == "down" else 206 if start else 200)
            self.send_header("X-Repo-Commit", revision)
            self.send_header("ETag", hashlib.sha256(name.encode()).hexdigest())
            self.send_header("Content-Length", str(len(content) - start))
            self.end_headers()
            return content, start, fault

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        yield state
        server.shutdown()


def fetched_weights():
    return (download(CHECKPOINTS["base"], Progress()) / "model.safetensors").read_bytes()


def test_naming_a_size_downloads_it_once(hub, adapters):
    assert not is_downloaded("base")
    for _ in range(2):
        assert open_encoder("base", adapters=adapters).encode([Pair("a", "b")]).shape == (1, 16)
    assert is_downloaded("base")
    assert hub.starts == [0, 0]


def test_the_download_is_shared_with_other_programs(hub, monkeypatch):
    monkeypatch.setattr(constants, "HF_HUB_DISABLE_XET", False)
    base = CHECKPOINTS["base"]
    folder = download(base, Progress())
    theirs = hf_hub_download(
        base.repository, "model.safetensors", revision=base.revision, local_files_only=True
    )
    assert Path(theirs).parent == folder
    assert not constants.HF_HUB_DISABLE_XET


def test_an_encoder_in_the_data_folder_stays_in_use(hub, tiny, adapters, tmp_path):
    shutil.copytree(tiny[0], tmp_path / "home" / "data" / "encoders" / "roberta-base")
    assert is_downloaded("base")
    assert open_encoder("base", adapters=adapters).encode([Pair("a", "b")]).shape == (1, 16)
    assert hub.starts == []


def test_the_token_is_sent(hub, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", "hf_made_up")
    fetched_weights()
    assert hub.tokens == {"Bearer hf_made_up"}


def test_offline_mode_uses_the_cache_and_fetches_nothing(hub, monkeypatch):
    weights = fetched_weights()
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    assert fetched_weights() == weights
    with pytest.raises(SourceError, match="offline mode"):
        download(CHECKPOINTS["large"], Progress())
    assert hub.starts == [0, 0]


@pytest.mark.parametrize("ranges", [True, False])
def test_a_dropped_download_resumes_or_restarts(hub, tiny, ranges):
    hub.fault, hub.ranges = "drop", ranges
    assert fetched_weights() == (tiny[0] / "model.safetensors").read_bytes()
    assert len(hub.starts) == 3
    assert (hub.starts[-1] > 0) == ranges


@pytest.mark.parametrize(
    ("fault", "message"), [("garble", "damaged"), ("swell", "larger"), ("down", "503")]
)
def test_a_bad_reply_is_never_kept(hub, tiny, fault, message):
    hub.fault = fault
    with pytest.raises(SourceError, match=message):
        fetched_weights()
    assert not is_downloaded("base")
    hub.fault = None
    assert fetched_weights() == (tiny[0] / "model.safetensors").read_bytes()


def test_with_no_server_the_cause_is_given():
    with pytest.raises(SourceError, match=r"Could not download .*refused"):
        fetched_weights()


def test_a_download_reports_its_progress_and_can_be_cancelled(hub, monkeypatch):
    monkeypatch.setitem(downloading._HUB_SETTINGS, "DOWNLOAD_CHUNK_SIZE", 100_000)
    progress = Progress(lambda step: 0 < step.done < step.total and progress.cancel())
    with pytest.raises(CancelledError):
        download(CHECKPOINTS["base"], progress)
    assert not is_downloaded("base")
    assert not list(Path(constants.HF_HUB_CACHE).rglob("*.incomplete"))
