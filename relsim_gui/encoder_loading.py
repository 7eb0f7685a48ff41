"""Downloads and loads the chosen encoder, while the window goes on without it."""

from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from relsim_core.relations.checkpoints import CHECKPOINTS
from relsim_core.relations.encoder import NO_ENCODER, Encoder
from relsim_core.relations.opening import open_encoder
from relsim_core.tasks.progress import Progress, Step
from relsim_gui.tasks import Tasks

SIZES = tuple(CHECKPOINTS)
PERCENT_RIGHT = {NO_ENCODER: 65, "base": 71, "large": 77}
"""Of the U4 test's questions. The window quotes these to say what an encoder gains."""


@dataclass(frozen=True)
class LoadedEncoder:
    choice: str = NO_ENCODER
    encoder: Encoder | None = None


def encoder_name(choice: str) -> str:
    """Short enough for a button."""
    return choice.capitalize() if choice in (NO_ENCODER, *SIZES) else Path(choice).name


class EncoderLoading(QObject):
    loaded = Signal(object)
    """With the `LoadedEncoder`."""
    failed = Signal(object)
    """With the `RelSimError`, which may be a `CancelledError`."""

    def __init__(self, tasks: Tasks) -> None:
        super().__init__(tasks)
        self._tasks = tasks
        self.choice = NO_ENCODER
        """The one last asked for."""

    @property
    def step(self) -> Step | None:
        return self._tasks.step_of(self)

    def load(self, choice: str) -> None:
        def work(progress: Progress) -> LoadedEncoder:
            return LoadedEncoder(choice, open_encoder(choice, progress))

        self.choice = choice
        self._tasks.start(
            self,
            "Loading the encoder",
            work,
            self.loaded.emit,
            self.failed.emit,
            in_background=True,
        )

    def cancel(self) -> None:
        self._tasks.cancel_one(self)
