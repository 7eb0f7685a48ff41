"""Collects garbage when the user will not notice.

A full collection, over the modules and a source's caches, stalls the window. So when work ends,
only what is new is collected, and the survivors are frozen. Those that later die in a cycle wait
for a full collection, which comes once the window has been idle for a while.
"""

import gc

from PySide6.QtCore import QObject, QTimer

from relsim_gui.tasks import Tasks

_IDLE_MILLISECONDS = 20_000


class Collector(QObject):
    def __init__(self, tasks: Tasks) -> None:
        super().__init__(tasks)
        self._tasks = tasks
        # Not at once, or the task that has just ended would be frozen with all that it holds.
        self._ended = QTimer(self, singleShot=True, interval=0)
        self.idle = QTimer(self, singleShot=True, interval=_IDLE_MILLISECONDS)
        self._ended.timeout.connect(self._collect_new)
        self.idle.timeout.connect(self._collect_all)
        tasks.changed.connect(self._wait)
        gc.freeze()

    def _wait(self) -> None:
        for timer in self._ended, self.idle:
            if self._tasks.step:
                timer.stop()
            else:
                timer.start()

    def _collect_new(self) -> None:
        gc.collect()
        gc.freeze()

    def _collect_all(self) -> None:
        gc.unfreeze()
        self._collect_new()
