"""A progress bar for the step that a task has reached."""

from PySide6.QtWidgets import QProgressBar

from relsim_core.tasks.progress import Step

_RANGE = 1000
"""A step may count bytes, which could overflow the bar's own numbers."""


class StepBar(QProgressBar):
    def __init__(self, name: str) -> None:
        super().__init__(textVisible=False)
        self.setAccessibleName(name)

    def show_step(self, step: Step | None) -> None:
        self.setVisible(step is not None)
        if step:
            # Qt would otherwise repaint the whole window now, in the middle of its other changes.
            self.setUpdatesEnabled(False)
            self.setRange(0, _RANGE if step.total else 0)
            self.setValue(_RANGE * step.done // max(step.total, 1))
            self.setUpdatesEnabled(True)
