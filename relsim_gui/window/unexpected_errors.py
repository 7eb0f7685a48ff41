"""Catches the errors that nothing else does, so that the user sees them and can go on."""

import sys
import threading
import traceback
from functools import cached_property
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from relsim_gui.window.error_dialog import ErrorDialog


class UnexpectedErrors(QObject):
    """An error opens the dialog only the first time: one in painting comes with every repaint."""

    repeated = Signal(str)
    """With a line for the status bar."""
    _caught = Signal(str)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._seen: set[str] = set()
        # Queued, since an error may come from a worker, or from the middle of a repaint.
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)

    @cached_property
    def dialog(self) -> ErrorDialog:
        return ErrorDialog(self._window)

    def install_hooks(self) -> None:
        """Takes over the process's hooks, which PySide calls for an error in a slot."""
        sys.excepthook = self._catch
        threading.excepthook = lambda of: self._catch(of.exc_type, of.exc_value, of.exc_traceback)

    def _catch(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        origin = f"{kind.__name__} {traceback.format_tb(trace)[-1:]}"
        if origin in self._seen:
            self._caught.emit("")
            return
        self._seen.add(origin)
        log = "".join(traceback.format_exception(kind, error, trace))
        print(log, end="", file=sys.stderr)
        self._caught.emit(log)

    def _show(self, log: str) -> None:
        if not log:
            self.repeated.emit("An unexpected error came again. Help > Error log has it.")
            return
        self.dialog.add(log)
