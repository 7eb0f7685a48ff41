"""The command ends in a sentence or in silence, whatever becomes of its output."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from relsim_core.relations import opening

COMMAND = [sys.executable, "-m", "relsim_core.cli"]
COUNT = ["count", "--source", "teaching", "ρ ≈ łódź"]
needs_full_disk = pytest.mark.skipif(not Path("/dev/full").exists(), reason="no /dev/full")


def run(arguments, redirection="", **environment):
    command = ["sh", "-c", f'"$@" {redirection}', "sh", *COMMAND, *arguments]
    return subprocess.run(command, capture_output=True, env=os.environ | environment)


@needs_full_disk
@pytest.mark.parametrize(
    ("arguments", "redirection", "said"),
    [
        (COUNT, ">/dev/full", b"Cannot write the output: No space left on device."),
        ([*COUNT, "--json"], ">/dev/full", b"Cannot write the output: No space left on device."),
        (COUNT, ">&-", b"Standard output is closed, so there is nowhere to print."),
    ],
    ids=["table", "JSON", "closed"],
)
def test_output_that_cannot_be_written_is_one_sentence(arguments, redirection, said):
    done = run(arguments, redirection)
    assert (done.returncode, done.stderr.splitlines()[-1]) == (1, b"relsim: " + said)
    assert b"Traceback" not in done.stderr


@needs_full_disk
@pytest.mark.parametrize("redirection", ["2>/dev/full", "2>&-"])
def test_a_message_that_cannot_be_written_leaves_the_status_and_the_output(redirection):
    done = run(["count"], redirection)
    assert (done.returncode, done.stdout) == (2, b"")


@needs_full_disk
def test_a_windows_1252_console_gets_the_nearest_characters():
    assert "rho ~ ?ódz" in run(COUNT, PYTHONIOENCODING="cp1252").stdout.decode("cp1252")


def test_ctrl_c_while_the_libraries_load_is_silent():
    program = (
        "import runpy, signal, sys; signal.signal(signal.SIGINT, signal.default_int_handler);"
        "sys.addaudithook(lambda event, names: event == 'import' and names[0] == 'numpy'"
        " and signal.raise_signal(signal.SIGINT));"
        "runpy.run_module('relsim_core.cli', run_name='__main__')"
    )
    done = subprocess.run([sys.executable, "-c", program, *COUNT], capture_output=True)
    assert (done.returncode, done.stderr) == (130, b"")


def test_a_runtime_that_fails_to_load_is_not_blamed_on_the_download(relsim, monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    monkeypatch.setattr(opening, "_download", lambda *_: pytest.fail("It downloaded."))
    done = relsim("solve", "a:b", "c:d", "--encoder", "base")
    assert (done.status, "onnxruntime, which failed to load" in done.err) == (1, True)


def test_an_unknown_encoder_is_refused_under_the_paper_preset(relsim):
    done = relsim("solve", "a:b", "c:d", "--preset", "paper", "--encoder", "bogus")
    assert (done.status, "“bogus”" in done.err) == (2, True)
