"""When the process frees its memory. These hold for all of it, so only `launch` sets them."""

import ctypes
import gc
import sys

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication

_NEVER = 2**31 - 1
_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8
_LARGE_BYTES = 2**21
_TRIM_MILLISECONDS = 5000


def defer_full_collections() -> None:
    """Until the user turns to another program. A full collection visits every object of Qt's and
    numpy's modules too, and so stalls the window for 100 ms or more, whichever thread sets it off.
    It finds little, since the app avoids cycles and the collections of young objects still run."""
    application = QGuiApplication.instance()
    assert isinstance(application, QGuiApplication)
    gc.set_threshold(*gc.get_threshold()[:2], _NEVER)
    application.applicationStateChanged.connect(_collect_if_unwatched)


def return_freed_memory() -> None:
    """glibc would keep freed arrays of up to 32 MB, each in the heap of the worker that made it. So
    all share one heap, large arrays stay out of it, and its gaps go back to the system."""
    if sys.platform != "linux" or not hasattr(libc := ctypes.CDLL(None), "malloc_trim"):
        return
    libc.mallopt(_M_ARENA_MAX, 1)
    libc.mallopt(_M_MMAP_THRESHOLD, _LARGE_BYTES)
    timer = QTimer(QGuiApplication.instance(), interval=_TRIM_MILLISECONDS)
    timer.timeout.connect(lambda: libc.malloc_trim(0))
    timer.start()


def _collect_if_unwatched(state: Qt.ApplicationState) -> None:
    if state != Qt.ApplicationState.ApplicationActive:
        gc.collect()
