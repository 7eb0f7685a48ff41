"""Progress that says how long the rest will take."""

import math
import time

from relsim_core.tasks.progress import Progress

_SECONDS_BEFORE_A_GUESS = 3


class Countdown:
    """Reports in hundredths. The pace is that of all the work since `start` was reached."""

    def __init__(self, progress: Progress, label: str, total: int, start: int = 0) -> None:
        self._progress, self._label, self._total, self._start = progress, label, total, start
        self._began = time.monotonic()

    def report(self, done: int) -> None:
        spent, label = time.monotonic() - self._began, self._label
        if spent >= _SECONDS_BEFORE_A_GUESS and self._start < done <= self._total:
            label += f", {in_words(spent * (self._total - done) / (done - self._start))} left"
        if self._total:
            self._progress.report(label, min(100 * done // self._total, 100), 100)
        else:
            self._progress.report(label)


def in_words(seconds: float) -> str:
    if seconds < 10:
        return "a few seconds"
    if seconds <= 90:
        return f"about {10 * round(seconds / 10)} seconds"
    if seconds <= 90 * 60:
        return f"about {math.ceil(seconds / 60)} minutes"
    return f"about {round(seconds / 3600)} hours"
