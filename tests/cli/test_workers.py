"""Sharing a file among processes changes nothing but the time that it takes."""

import os
import signal
import subprocess
import sys
from argparse import Namespace

import pytest

import relsim_data
from relsim_core.analogy.solver import Solver
from relsim_core.cli.solver_workers import solver_workers

LONG_FILE = relsim_data.QUESTIONS / "model-written-held-out.jsonl"


@pytest.fixture
def questions(tmp_path):
    lines = LONG_FILE.read_text("utf-8").splitlines(keepends=True)[:30]
    (tmp_path / "questions.jsonl").write_text("".join(lines), "utf-8")
    return tmp_path / "questions.jsonl"


@pytest.mark.parametrize(
    "command",
    [
        ("solve", "--json", "--set", "neighbours=3", "--file"),
        ("solve", "--preset", "paper", "--file"),
        ("evaluate", "analogies", "--json"),
    ],
    ids=["JSON", "tables", "evaluate"],
)
def test_two_processes_print_what_one_does(relsim, questions, command):
    alone, shared = (relsim(*command, questions, "--workers", count) for count in (1, 2))
    assert alone.status == 0
    assert shared == alone


def test_a_server_is_asked_by_one_process_only(refusing_address):
    solver = Solver(f"wikipedia:{refusing_address}")
    assert solver_workers(Namespace(workers=4), solver, 1000) is None


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
@pytest.mark.parametrize(("stop", "status"), [("interrupt", 130), ("close", 0), ("kill", -9)])
def test_a_stopped_command_ends_quietly_and_leaves_no_worker(stop, status):
    command = [sys.executable, "-m", "relsim_core.cli", "solve", "--json", "--workers", "2"]
    with subprocess.Popen(
        [*command, "--file", LONG_FILE],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        # A test run in the background would pass on that interrupts are ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        process.stdout.readline()
        if stop == "interrupt":
            os.killpg(process.pid, signal.SIGINT)
        elif stop == "kill":
            process.kill()
        else:
            process.stdout.close()
        said = process.stderr.read()  # It ends when the last worker has.
        assert process.wait() == status
    assert all(line.startswith(b"relsim: ") for line in said.splitlines())
