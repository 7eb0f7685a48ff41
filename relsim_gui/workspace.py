"""What all pages share: the chosen source and preset, and the solver opened for them."""

from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from relsim_core import RelSimError, Solver
from relsim_core.errors import CancelledError
from relsim_core.evidence.opening import BUNDLED, open_source
from relsim_core.evidence.source import EvidenceSource
from relsim_core.progress import Progress
from relsim_gui.tasks import Tasks

SourceChoice = str | Path | EvidenceSource


@dataclass(frozen=True)
class Engine:
    source: EvidenceSource
    preset: str
    solver: Solver
    corpus_solver: Solver
    """The same with no encoder, for provisional verdicts. It is `solver` when that has none."""


class Workspace(QObject):
    """`engine` is None until the first one has opened. A failed change keeps the old one."""

    changed = Signal()
    failed = Signal(object)
    """With the `RelSimError` that stopped a change."""
    searched = Signal(object)
    """Pages emit the `SearchTally` of their latest work, or None, for the status bar."""
    question_chosen = Signal(object)
    """Pages emit a `Question`, to open it in Solve."""
    word_chosen = Signal(str, str)
    """Pages emit a word, and the one it was reached from or "", to open it in Words."""
    warned = Signal(str)
    """Pages emit a message, which stays across the window until it is dismissed."""

    def __init__(self, tasks: Tasks, source: SourceChoice, preset: str) -> None:
        super().__init__(tasks)
        self.tasks = tasks
        self.engine: Engine | None = None
        self.preset = preset
        self._source = source
        self._engines: dict[str, Engine] = {}

    @property
    def is_opening(self) -> bool:
        return self.tasks.is_running(self)

    def ensure_open(self) -> None:
        if not (self.engine or self.is_opening):
            self._open()

    def use_source(self, source: SourceChoice) -> None:
        self._source = source
        self._open()

    def use_preset(self, preset: str) -> None:
        self.preset = preset
        self._open()

    def _open(self) -> None:
        choice, preset = self._source, self.preset
        known = self._engines.get(preset)

        def work(_: Progress) -> Engine:
            if known and known.source is choice:
                return known
            source = open_source(choice) if isinstance(choice, str | Path) else choice
            solver = Solver(source, preset)
            return Engine(source, preset, solver, solver)

        self.tasks.start(self, "Opening the source", work, self._opened, self._refused)

    def _opened(self, engine: Engine) -> None:
        self.engine, self._source = engine, engine.source
        self._engines[engine.preset] = engine
        self.changed.emit()

    def _refused(self, error: RelSimError) -> None:
        if self.engine:
            self._source, self.preset = self.engine.source, self.engine.preset
        elif self._source != BUNDLED and not isinstance(error, CancelledError):
            self.use_source(BUNDLED)
        self.failed.emit(error)
