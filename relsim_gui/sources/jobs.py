"""Indexing, downloading and learning: one job at a time, in a process of its own."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from relsim_core.building.opening import forget_words, learn_words
from relsim_core.documents.figures import counted
from relsim_core.errors import CancelledError, RelSimError
from relsim_core.evidence.index import simple_wikipedia
from relsim_core.evidence.index.build import IndexSummary, add_to_index, build_index
from relsim_core.evidence.index.parts import delete_index
from relsim_core.evidence.saved import SavedSource, new_index_folder
from relsim_core.tasks.child_process import run_in_child_process
from relsim_core.tasks.progress import Progress
from relsim_gui import theme
from relsim_gui.sources.source_list import SourceList
from relsim_gui.tasks import Result
from relsim_gui.widgets.labels import ElidedLabel, OutcomeLabel, Paragraph, button
from relsim_gui.widgets.layouts import column, holder, row
from relsim_gui.widgets.step_bar import StepBar


class IndexJobs(QWidget):
    finished = Signal(object)
    """With the `SavedSource` that was made or changed."""
    skipped = Signal(object)
    """With the latest indexing's `Skipped` files."""

    def __init__(self, source_list: SourceList) -> None:
        super().__init__()
        self._source_list, self._workspace = source_list, source_list.workspace
        self._tasks = self._workspace.tasks
        self.title = ElidedLabel(bold=True)
        self.activity = Paragraph(size=theme.NOTE, tone="muted")
        self.bar = StepBar("The job's progress")
        self.cancel = button("Cancel")
        self.outcome = OutcomeLabel()
        heading = row(self.title, self.cancel)
        heading.setStretch(0, 1)
        self._running = holder(column(heading, self.bar, self.activity))
        self.setLayout(column(self._running, self.outcome))
        self.cancel.clicked.connect(lambda: self._tasks.cancel_one(self))
        self._tasks.changed.connect(self._show_step)
        self.outcome.say("")
        self._show_step()

    @property
    def is_running(self) -> bool:
        return self._tasks.is_running(self)

    def index(self, paths: Sequence[Path]) -> None:
        first = paths[0]
        name = first.name if first.is_dir() else first.name.partition(".")[0]
        name = (name if len(paths) == 1 else first.parent.name) or "My texts"
        folder = new_index_folder(name)
        self._make(SavedSource(name, str(folder)), partial(build_index, folder, paths))

    def fetch_simple_wikipedia(self) -> None:
        folder = new_index_folder(simple_wikipedia.NAME)
        contacts = (each.contact for each in self._source_list.sources if each.contact)
        contact = next(contacts, os.environ.get("RELSIM_CONTACT", ""))
        work = partial(simple_wikipedia.index_simple_wikipedia, folder, contact=contact)
        self._make(SavedSource(simple_wikipedia.NAME, str(folder)), work)

    def add(self, source: SavedSource, paths: Sequence[Path]) -> None:
        work = partial(add_to_index, Path(source.address), paths)
        self._start(source, work, partial(self._indexed, source))

    def learn(self, source: SavedSource) -> None:
        def done(words: int) -> None:
            self._changed(source, f"has neighbours and vectors for {counted(words, 'word')}.")

        self._start(source, partial(learn_words, Path(source.address)), done)

    def forget(self, source: SavedSource) -> None:
        def done(_: None) -> None:
            self._changed(source, "uses the bundled neighbours and vectors again.")

        self._start(source, partial(forget_words, Path(source.address)), done)

    def delete(self, source: SavedSource) -> None:
        self._tasks.start(
            source,
            f"Deleting “{source.name}”",
            lambda _: delete_index(Path(source.address)),
            lambda _: self.outcome.say(
                f"“{source.name}” was removed, and its index deleted.", "neutral"
            ),
            self._show_error,
        )

    def _make(self, source: SavedSource, work: Callable[[Progress], IndexSummary]) -> None:
        def done(summary: IndexSummary) -> None:
            try:
                self._indexed(self._source_list.save(source), summary)
            except RelSimError as error:
                self.outcome.say(
                    f"The index is in {source.address}, but not in the list. {error}", "bad"
                )

        self._start(source, work, done)

    def _start(
        self,
        source: SavedSource,
        work: Callable[[Progress], Result],
        done: Callable[[Result], None],
    ) -> None:
        if self.is_running:
            self.outcome.say("One job runs at a time. Wait for this one, or cancel it.", "bad")
            return
        self.outcome.say("")
        self.title.setText(source.name)
        in_child = partial(run_in_child_process, work)
        self._tasks.start(self, "Starting", in_child, done, self._show_error, in_background=True)

    def _indexed(self, source: SavedSource, summary: IndexSummary) -> None:
        message = f"holds {counted(summary.tokens, 'token')} from {counted(summary.files, 'file')}."
        if summary.skipped:
            message += f" Skipped, wholly or in part: {counted(len(summary.skipped), 'file')}."
        self._changed(source, message)
        self.skipped.emit(summary.skipped)

    def _changed(self, source: SavedSource, message: str) -> None:
        source = self._source_list.find(source.key) or source  # It may have been renamed since.
        self.outcome.say(f"“{source.name}” {message}")
        if (used := self._source_list.in_use) and used.address == source.address:
            self._workspace.use_source(used)
        self.finished.emit(source)

    def _show_error(self, error: RelSimError) -> None:
        if isinstance(error, CancelledError):
            self.outcome.say("Cancelled. No source was changed.", "neutral")
            return
        self.outcome.show_error(error)
        if not self.isVisible():
            self._workspace.warned.emit(str(error))

    def _show_step(self) -> None:
        step = self._tasks.step_of(self)
        self._running.setVisible(step is not None)
        self.bar.show_step(step)
        if step:
            share = f" ({100 * step.done // step.total}%)" if step.total else "…"
            self.activity.setText(step.label + share)
