"""Starting on a computer that lacks something. An empty file hides the real library."""

import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere Qt lacks nothing.")
OF_THE_DESKTOP = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "QT_QPA_PLATFORM")


def launch(*arguments, **variables):
    kept = {name: value for name, value in os.environ.items() if name not in OF_THE_DESKTOP}
    command = [sys.executable, "-m", "relsim_gui", *arguments]
    return subprocess.run(command, env=kept | variables, capture_output=True, text=True, timeout=90)


@pytest.mark.parametrize(
    ("library", "package"),
    [
        ("libEGL.so.1", "libegl1"),
        ("libxcb-cursor.so.0", "libxcb-cursor0"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
    ],
)
def test_a_missing_library_names_its_package(tmp_path, library, package):
    (tmp_path / library).touch()
    ended = launch(LD_LIBRARY_PATH=str(tmp_path), DISPLAY="nowhere")
    (command,) = (line.split() for line in ended.stderr.splitlines() if "apt install" in line)
    assert ended.returncode == 1
    assert package in command
    assert "libfontconfig1" not in command
    assert "Traceback" not in ended.stderr


def test_with_no_display_it_says_so():
    ended = launch()
    assert ended.returncode == 1
    assert ended.stderr.startswith("RelSim Explorer cannot start. There is no display")


def test_any_other_failure_of_qt_is_passed_on_without_an_abort():
    ended = launch(QT_QPA_PLATFORM="papyrus")
    assert ended.returncode == 1
    assert '"papyrus"' in ended.stderr


def test_help_needs_no_qt(tmp_path):
    (tmp_path / "libEGL.so.1").touch()
    ended = launch("--help", LD_LIBRARY_PATH=str(tmp_path))
    assert (ended.returncode, ended.stdout.split()[:2]) == (0, ["usage:", "relsim-gui"])
