"""The sources that the page lists, and work on any of them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from relsim_core.errors import CancelledError, RelSimError
from relsim_core.evidence.saved import (
    BUILT_IN,
    SavedSource,
    forget_source,
    save_source,
    saved_sources,
)
from relsim_core.evidence.source import EvidenceSource
from relsim_core.tasks.progress import Progress
from relsim_gui.tasks import Failed, Result
from relsim_gui.workspace import Workspace


class SourceList(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, workspace: Workspace) -> None:
        super().__init__(parent)
        self.workspace = workspace
        self.sources: list[SavedSource] = []
        """The built-in ones, the saved ones, and the one in use if it is neither."""
        self.unsaved: SavedSource | None = None
        self.problem = ""
        workspace.changed.connect(self.reload)

    @property
    def in_use(self) -> SavedSource | None:
        engine = self.workspace.engine
        return self.find((engine.source_name, engine.counts)) if engine else None

    def find(self, key: tuple[str, str]) -> SavedSource | None:
        return next((each for each in self.sources if each.key == key), None)

    def reload(self) -> None:
        try:
            self.sources, self.problem = [*BUILT_IN, *saved_sources()], ""
        except RelSimError as error:
            self.sources, self.problem = [*BUILT_IN], str(error)
        self.unsaved = None
        if (engine := self.workspace.engine) and not self.in_use:
            info = engine.source.info
            name = info.name if info.hosts else Path(engine.source_name).name or info.name
            self.unsaved = SavedSource(name, engine.source_name, engine.counts)
            self.sources.append(self.unsaved)
        self.changed.emit()

    def save(self, source: SavedSource) -> SavedSource:
        saved = save_source(source)
        self.reload()
        return saved

    def forget(self, source: SavedSource) -> None:
        forget_source(source)
        self.reload()

    def opener(self, source: SavedSource) -> Callable[[], EvidenceSource]:
        """For a worker to call."""
        engine = self.workspace.engine
        return (lambda: engine.source) if engine and source == self.unsaved else source.open

    def search(
        self,
        owner: object,
        source: SavedSource,
        work: Callable[[EvidenceSource, Progress], Result],
        done: Callable[[Result], None],
        failed: Failed,
    ) -> None:
        """For work that holds the user's words, which go to a server only by their consent."""
        tasks, opener = self.workspace.tasks, self.opener(source)
        label = f"Searching “{source.name}”"

        def ask(opened: EvidenceSource) -> None:
            self.workspace.consent.ask(
                opened.info,
                lambda: tasks.start(owner, label, partial(work, opened), done, failed),
                lambda: failed(CancelledError("Nothing was sent.")),
            )

        tasks.start(owner, label, lambda _: opener(), ask, failed)
