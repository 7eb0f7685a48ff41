"""Puts off Python's full garbage collections until the user has turned to another program.

A full collection visits every object, and holds the interpreter for 100 ms or more on whichever
thread sets it off. Qt's and numpy's modules alone make it that slow. It also finds next to nothing,
since the app avoids cycles, and the quick collections of young objects still run.
"""

import gc

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

_NEVER = 2**31 - 1


def defer_full_collections() -> None:
    application = QGuiApplication.instance()
    assert isinstance(application, QGuiApplication)
    gc.set_threshold(*gc.get_threshold()[:2], _NEVER)
    application.applicationStateChanged.connect(_collect_if_unwatched)


def _collect_if_unwatched(state: Qt.ApplicationState) -> None:
    if state != Qt.ApplicationState.ApplicationActive:
        gc.collect()
