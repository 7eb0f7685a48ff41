import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import pytest

from relsim_core import Pair, SourceError
from relsim_core.errors import CancelledError
from relsim_core.relations.checkpoints import CHECKPOINTS, download, is_downloaded
from relsim_core.relations.opening import open_encoder
from relsim_core.tasks.progress import Progress


@pytest.fixture
def hub(tiny, monkeypatch):
    state = SimpleNamespace(starts=[], ranges=True, fault=None)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            content = (tiny[0] / self.path.rpartition("/")[2]).read_bytes()
            start = int(self.headers.get("Range", "bytes=0-")[6:-1]) if state.ranges else 0
            fault = state.fault if self.path.endswith("safetensors") else None
            state.starts.append(start)
            self.send_response(503 if fault == "down" else 206 if start else 200)
            self.send_header("Content-Length", str(len(content) - start))
            self.end_headers()
            sent = {"drop": content[:-1000], "garble": content[::-1]}.get(fault, content)
            self.wfile.write(sent[start:])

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


@pytest.mark.parametrize("ranges", [True, False])
def test_a_dropped_download_resumes_or_restarts(hub, tiny, ranges):
    hub.fault, hub.ranges = "drop", ranges
    with pytest.raises(SourceError):
        fetched_weights()
    assert not is_downloaded("base")
    hub.fault = None
    assert fetched_weights() == (tiny[0] / "model.safetensors").read_bytes()
    assert (hub.starts[-1] > 0) == ranges


@pytest.mark.parametrize(("fault", "message"), [("garble", "damaged"), ("down", "503")])
def test_a_bad_reply_is_never_kept(hub, tiny, fault, message):
    hub.fault = fault
    with pytest.raises(SourceError, match=message):
        fetched_weights()
    hub.fault = None
    assert fetched_weights() == (tiny[0] / "model.safetensors").read_bytes()


def test_a_cancelled_download_is_not_taken_for_whole(hub):
    progress = Progress(lambda step: step.done and progress.cancel())
    with pytest.raises(CancelledError):
        download(CHECKPOINTS["base"], progress)
    assert not is_downloaded("base")
