"""Choosing an encoder or an SVM in the window."""

import socket
import threading
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

import relsim_data
from relsim_core import Pair, Solver
from relsim_core.analogy.svm.model import Svm
from relsim_core.relations.checkpoints import CHECKPOINTS, is_downloaded
from relsim_gui import encoder_loading, preferences
from support.encoders import FakeEncoder


@pytest.fixture
def hub_at(monkeypatch):
    def point(port):
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")

    return point


@pytest.fixture
def stalling_hub(hub_at):
    """Sends the first megabyte of a file, and no more until the test ends."""
    ended = threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            self.send_response(200)
            self.send_header("X-Repo-Commit", CHECKPOINTS["base"].revision)
            self.send_header("ETag", "0" * 64)
            self.send_header("Content-Length", str(CHECKPOINTS["base"].tokenizer.size))
            self.end_headers()

        def do_GET(self):
            self.do_HEAD()
            self.wfile.write(bytes(1_100_000))
            ended.wait(30)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        hub_at(server.server_port)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield
        ended.set()
        server.shutdown()


@pytest.fixture
def loaded(monkeypatch):
    """Lists the encoders that were asked for, each of which is a small fake."""
    choices = []

    def open_fake(choice, _):
        choices.append(choice)
        return None if choice == "none" else FakeEncoder()

    monkeypatch.setattr(encoder_loading, "open_encoder", open_fake)
    return choices


def offered(user):
    user.click(user.window.page_bar.encoder)
    return user.window.encoder_dialog


def test_a_download_shows_its_size_spares_the_window_and_can_be_cancelled(user, stalling_hub):
    dialog = offered(user)
    assert dialog.use.text() == f"Download {CHECKPOINTS['base'].megabytes:,} MB"
    user.click(dialog.use)
    user.wait_until(lambda: dialog.bar.value() > 0)
    assert "Downloading" in dialog.activity.text()

    user.type("oar:boat", "pedal:bike")
    user.window.tasks.cancel()
    assert dialog.cancel.isVisible(), "Cancelling a question must spare the download."
    user.type("hot:cold", "up:down")
    user.wait_until(lambda: user.verdict and user.verdict.question.stem == Pair("hot", "cold"))

    user.click(dialog.cancel)
    assert dialog.use.isEnabled() and not dialog.problem.isVisible()
    assert (user.window.workspace.encoder, preferences.recall("encoder", "")) == ("none", "")
    assert not is_downloaded("base")


def test_with_no_network_the_cause_is_given_and_the_rest_works(user, hub_at):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        hub_at(deaf.getsockname()[1])
        dialog = offered(user)
        user.click(dialog.use)
        user.wait()
    assert "Could not download" in dialog.problem.text()
    user.solve("oar:boat", "pedal:bike")
    assert user.verdict.encoder == "none"


def test_a_chosen_encoder_is_heard_and_remembered(start, loaded, tmp_path):
    user = start()
    user.window.workspace.use_encoder(tmp_path)
    user.wait()
    engine = user.window.workspace.engine
    assert "encoder" in user.verdict.witnesses
    assert engine.solver.encoder and not engine.corpus_solver.encoder
    user.click(user.window.page_bar.presets["paper"])
    user.wait()
    assert user.window.workspace.engine.encoder == user.verdict.encoder == "none"
    user.window.close()
    assert "encoder" in start().verdict.witnesses
    assert "encoder" not in start(encoder="none").verdict.witnesses
    assert loaded == [str(tmp_path)] * 2


def test_a_remembered_encoder_that_is_gone_is_not_downloaded_unasked(start, loaded):
    preferences.remember("encoder", "large")
    assert "no longer on this computer" in start().window.notice.message.text()
    assert loaded == []


def test_a_wrong_folder_or_svm_is_refused_and_the_window_still_answers(start, tmp_path):
    assert "has no model.safetensors" in start(encoder=str(tmp_path)).window.notice.message.text()
    user = start(svm=relsim_data.MODELS / "svm-paper.npz")
    assert "trained for the paper preset" in user.window.notice.message.text()
    assert user.window.workspace.svm is None


def test_an_own_svm_decides_until_the_bundled_one_is_asked_back(start, tmp_path):
    bundled = Svm.load(relsim_data.MODELS / "svm-default.npz")
    replace(bundled, intercept=bundled.intercept + 5).save(path := tmp_path / "mine.npz")
    user = start(svm=path)
    way_back = user.window.status.own_svm
    usual = Solver().solve(user.verdict.question).choices[0].decision
    for preset, is_own in (("paper", False), ("default", True)):
        user.click(user.window.page_bar.presets[preset])
        user.wait()
        assert way_back.isVisible() == is_own
    assert user.verdict.choices[0].decision == pytest.approx(usual + 5)
    user.click(way_back)
    user.wait()
    assert user.verdict.choices[0].decision == pytest.approx(usual)
    assert not way_back.isVisible()
