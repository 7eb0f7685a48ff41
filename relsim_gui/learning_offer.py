"""Says when a page shows the bundled words and not an index's own, and offers to learn them."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from relsim_core.building.learning_time import learning_time
from relsim_core.building.opening import derive_pack, unlearnt_index
from relsim_core.errors import CancelledError, RelSimError
from relsim_core.evidence.index.source import Index
from relsim_core.evidence.saved import SavedSource, saved_sources
from relsim_core.tasks.child_process import run_in_child_process
from relsim_core.tasks.progress import Progress
from relsim_gui import theme
from relsim_gui.widgets.labels import Paragraph, button
from relsim_gui.widgets.layouts import Card, column, holder, row
from relsim_gui.workspace import Workspace

_LEARNING = object()
"""Owns the task, so that every page's offer shows the same one."""


class LearningOffer(Card):
    def __init__(self, workspace: Workspace) -> None:
        self.message = Paragraph(size=theme.NOTE)
        self.learn = button("Learn its words", "primary", "Solving is not affected.")
        self.cancel = button("Cancel")
        line = row(self.message, self.learn, self.cancel)
        line.setStretch(0, 1)
        super().__init__(line)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self._workspace, self._tasks = workspace, workspace.tasks
        self._index: Index | None = None
        self.hide()
        self.learn.clicked.connect(self._learn)
        self.cancel.clicked.connect(self._cancel)
        self._tasks.changed.connect(self._refresh)
        workspace.changed.connect(self._follow_source)
        self._follow_source()

    def above(self, results: QWidget) -> QWidget:
        layout = column(self, results)
        layout.setStretch(1, 1)
        return holder(layout)

    def _follow_source(self) -> None:
        self._tasks.drop(self)
        self._offer(None)
        if (engine := self._workspace.engine) and engine.source.info.kind == "index":
            find = partial(unlearnt_index, engine.source)
            self._tasks.start(self, "Opening the source", lambda _: find(), self._offer, self._fail)

    def _offer(self, index: Index | None) -> None:
        self._index = index
        self._refresh()
        self.setVisible(index is not None)

    def _refresh(self) -> None:
        if not self._index:
            return
        step, name = self._tasks.step_of(_LEARNING), self._index.info.name
        self.learn.setVisible(step is None)
        self.cancel.setVisible(step is not None)
        if step:
            share = f" ({100 * step.done // step.total}%)" if step.total else "…"
            self.message.setText(f"Learning an index’s words. {step.label}{share}")
        else:
            self.message.setText(
                f"These are the bundled English words, not those of {name}. Learning its own "
                f"takes {learning_time(self._index)}."
            )

    def _learn(self) -> None:
        if not (self._index and (engine := self._workspace.engine)):
            return
        folder, key = self._index.folder, (engine.source_name, engine.counts)

        def work(progress: Progress) -> SavedSource:
            run_in_child_process(partial(derive_pack, folder), progress)
            saved = (each for each in saved_sources() if each.key == key)
            return next(saved, SavedSource("", str(folder), key[1]))

        def reopen(source: SavedSource) -> None:
            if self._index and self._index.folder == folder:
                self._workspace.use_source(source)

        self._tasks.start(_LEARNING, "Starting", work, reopen, self._fail, in_background=True)

    def _cancel(self) -> None:
        self._tasks.cancel_one(_LEARNING)

    def _fail(self, error: RelSimError) -> None:
        if not isinstance(error, CancelledError):
            self._workspace.warned.emit(str(error))
