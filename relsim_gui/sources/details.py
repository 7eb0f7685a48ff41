"""The selected source: what it holds and cannot do, and what can be done with it."""

from dataclasses import replace

from relsim_core.errors import RelSimError
from relsim_core.evidence.opening import BUNDLED, check_source
from relsim_core.evidence.saved import BUILT_IN, SavedSource
from relsim_gui import theme
from relsim_gui.sources import dialogs
from relsim_gui.sources.description import SourceDescription
from relsim_gui.sources.jobs import IndexJobs
from relsim_gui.sources.source_list import SourceList
from relsim_gui.widgets.labels import ElidedLabel, OutcomeLabel, Paragraph, button
from relsim_gui.widgets.layouts import Card, holder, row

_LEARN_TIP = (
    "Find symmetric patterns, neighbours and vectors in this text, and solve with them: for a "
    "field's own words, or another language."
)


class SourceDetails(Card):
    def __init__(self, source_list: SourceList, jobs: IndexJobs) -> None:
        self.name = ElidedLabel(size=theme.TITLE, bold=True)
        self.address = ElidedLabel(size=theme.SMALL, tone="muted")
        self.contents = Paragraph()
        self.limits = Paragraph(size=theme.NOTE, tone="muted")
        self.outcome = OutcomeLabel()
        self.use = button("Use", "primary", "Search this source on every page")
        self.test = button("Test", tip="See that it answers. None of your words are sent.")
        self.rename, self.remove = button("Rename…"), button("Remove…")
        self.add_files, self.add_folder = button("Add files…"), button("Add a folder…")
        self.learn = button("", tip=_LEARN_TIP)
        self.forget = button("Forget them", "quiet", "Go back to the bundled neighbours")
        self._changes = holder(row(self.add_files, self.add_folder, self.learn, self.forget, None))
        heading = row(self.name, self.use, self.test, self.rename, self.remove, gap=6)
        heading.setStretch(0, 1)
        super().__init__(
            heading, self.address, self.contents, self.limits, self.outcome, self._changes
        )
        self._source_list, self._jobs, self._workspace = source_list, jobs, source_list.workspace
        self.source = BUILT_IN[0]
        self.use.clicked.connect(lambda: self._workspace.use_source(self.source))
        self.test.clicked.connect(self._test)
        self.rename.clicked.connect(lambda: dialogs.ask_name(self, self.source.name, self._rename))
        self.remove.clicked.connect(lambda: dialogs.ask_removal(self, self.source, self._remove))
        self.add_files.clicked.connect(lambda: self._add(folder=False))
        self.add_folder.clicked.connect(lambda: self._add(folder=True))
        self.learn.clicked.connect(lambda: jobs.learn(self.source))
        self.forget.clicked.connect(lambda: jobs.forget(self.source))
        self._workspace.tasks.changed.connect(self._enable)

    def show_source(self, source: SavedSource) -> None:
        tasks, opener = self._workspace.tasks, self._source_list.opener(source)
        if source.key != self.source.key or not self.name.text():
            tasks.drop(self.test)
            self._show_description(SourceDescription("Opening…", "", False, False))
            self.outcome.say("")
        self.source = source
        self.name.setText(source.name)
        self.address.setText("  ·  ".join(filter(None, source.key)))
        self.address.setVisible(source not in BUILT_IN)
        tasks.start(
            self,
            f"Opening “{source.name}”",
            lambda _: SourceDescription.of(opener()),
            self._show_description,
            self._show_error,
        )

    def _show_description(self, description: SourceDescription) -> None:
        self.contents.say(description.contents)
        self.limits.say(description.limits)
        self._changes.setVisible(description.is_index)
        self.forget.setVisible(description.has_own_vectors)
        again = " again" if description.has_own_vectors else ""
        self.learn.setText(f"Learn its neighbours and vectors{again}")
        self.learn.setToolTip(f"{_LEARN_TIP} It takes {description.learning_time}.")

    def _show_error(self, error: RelSimError) -> None:
        self._show_description(SourceDescription("", "", False, False))
        self.outcome.show_error(error)

    def _enable(self) -> None:
        is_used, is_idle = self.source == self._source_list.in_use, not self._jobs.is_running
        self.use.setText("In use" if is_used else "Use")
        self.use.setEnabled(not is_used)
        self.rename.setText("Save…" if self.source == self._source_list.unsaved else "Rename…")
        self.rename.setEnabled(self.source not in BUILT_IN)
        self.remove.setEnabled(
            is_idle and self.source not in (*BUILT_IN, self._source_list.unsaved)
        )
        self._changes.setEnabled(is_idle)

    def _test(self) -> None:
        opener = self._source_list.opener(self.source)
        self.outcome.say("Testing…", "neutral")
        self._workspace.tasks.start(
            self.test,
            f"Testing “{self.source.name}”",
            lambda progress: check_source(opener(), progress),
            self.outcome.say,
            self.outcome.show_error,
        )

    def _add(self, folder: bool) -> None:
        if paths := dialogs.choose_texts(self, folder=folder):
            self._jobs.add(self.source, paths)

    def _rename(self, name: str) -> None:
        is_used = self.source == self._source_list.in_use
        try:
            renamed = self._source_list.save(replace(self.source, name=name))
        except RelSimError as error:
            self.outcome.show_error(error)
            return
        if is_used:
            self._workspace.use_source(renamed)

    def _remove(self, with_files: bool) -> None:
        source, used = self.source, self._source_list.in_use
        try:
            self._source_list.forget(source)
        except RelSimError as error:
            self.outcome.show_error(error)
            return
        if used and (used.key == source.key or (with_files and used.address == source.address)):
            self._workspace.use_source(BUNDLED)
        if with_files:
            self._jobs.delete(source)
        else:
            self._jobs.outcome.say(f"“{source.name}” was removed. No file was deleted.", "neutral")
