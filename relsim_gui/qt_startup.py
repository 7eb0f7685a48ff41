"""Starts Qt, or says what this computer lacks. Nothing is looked into unless Qt has failed."""

import builtins
import ctypes
import os
import sys

_PACKAGES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11.so.6": "libx11-6",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}
"""Each library that Qt cannot be imported without, and its package on Debian and Ubuntu."""
_X11_PACKAGES = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
_WAYLAND_PACKAGES = {
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
}
_DISPLAYS = {"DISPLAY": _X11_PACKAGES, "WAYLAND_DISPLAY": _WAYLAND_PACKAGES}
_NO_DISPLAY = (
    "There is no display to show the window on. Start it from a desktop, or over `ssh -X`. "
    "The `relsim` command needs none."
)


def start_qt() -> None:
    """Makes the application if there is none. When Qt cannot run, the process ends with 1."""
    try:
        from PySide6.QtCore import QtMsgType, qInstallMessageHandler
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        raise SystemExit(_failure_message(_missing_libraries() or str(error))) from None
    _remove_import_hook()
    if QApplication.instance():
        return
    messages: list[str] = []

    def record(kind: QtMsgType, _: object, message: str) -> None:
        messages.append(message)
        if kind == QtMsgType.QtFatalMsg:
            print(_failure_message(_why_no_window(messages)), file=sys.stderr, flush=True)
            os._exit(1)  # Qt aborts as soon as this returns.

    qInstallMessageHandler(record)
    QApplication(sys.argv[:1]).setApplicationName("RelSim Explorer")
    qInstallMessageHandler(None)
    for message in messages:
        print(message, file=sys.stderr)


def _remove_import_hook() -> None:
    """PySide reads and keeps the source of every module that is imported, 90 MB in all, to look
    for `from __feature__ import`. We do not use that."""
    builtins.__import__ = vars(builtins).get("__orig_import__", builtins.__import__)


def _failure_message(cause: str) -> str:
    return f"RelSim Explorer cannot start. {cause}"


def _why_no_window(messages: list[str]) -> str:
    is_desktop = os.environ.get("QT_QPA_PLATFORM", "xcb").startswith(("xcb", "wayland"))
    if sys.platform == "linux" and is_desktop and not any(map(os.environ.get, _DISPLAYS)):
        return _NO_DISPLAY
    # Qt blames xcb-cursor whenever X11 fails, even when it is installed.
    causes = (line.strip() for line in messages if "xcb-cursor" not in line)
    return _missing_libraries() or "Qt says:\n" + "\n".join(causes)


def _missing_libraries() -> str:
    if sys.platform != "linux":
        return ""
    needed = dict(_PACKAGES)
    for variable, packages in _DISPLAYS.items():
        if os.environ.get(variable):
            needed |= packages
    if not (missing := [library for library in needed if not _loads(library)]):
        return ""
    return (
        f"Qt needs {', '.join(missing)}.\nOn Debian or Ubuntu:\n"
        f"  sudo apt install {' '.join(needed[library] for library in missing)}\n"
        "On Fedora:\n  sudo dnf install " + " ".join(f"'{each}()(64bit)'" for each in missing)
    )


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
