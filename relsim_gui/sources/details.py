"""The selected source: what it holds and cannot do, and what can be done with it."""

from dataclasses import replace

from relsim_core.errors import RelSimError
from relsim_core.evidence.opening import BUNDLED, check_source
from relsim_core.evidence.saved import BUILT_IN, SavedSource
from relsim_gui import theme
from relsim_gui.sources import dialogs
from relsim_gui.sources.holdings import Holdings
from relsim_gui.sources.jobs import Jobs
from relsim_gui.sources.library import Library
from relsim_gui.widgets.labels import ElidedLabel, OutcomeLabel, Paragraph, button
from relsim_gui.widgets.layouts import Card, holder, row

_LEARNING = (
    "Find symmetric patterns, neighbours and vectors in this text, and solve with them: for a "
    "field's own words, or another language. It takes about ten seconds a million words."
)


class Details(Card):
    def __init__(self, library: Library, jobs: Jobs) -> None:
        self.name = ElidedLabel(size=theme.TITLE, bold=True)
        self.address = ElidedLabel(size=theme.SMALL, tone="muted")
        self.holds = Paragraph()
        self.limits = Paragraph(size=theme.NOTE, tone="muted")
        self.outcome = OutcomeLabel()
        self.use = button("Use", "primary", "Search this source on every page")
        self.test = button("Test", tip="See that it answers. None of your words are sent.")
        self.rename, self.remove = button("Rename…"), button("Remove…")
        self.add_files, self.add_folder = button("Add files…"), button("Add a folder…")
        self.learn = button("", tip=_LEARNING)
        self.forget = button("Forget them", "quiet", "Go back to the bundled neighbours")
        self._changes = holder(row(self.add_files, self.add_folder, self.learn, self.forget, None))
        heading = row(self.name, self.use, self.test, self.rename, self.remove, gap=6)
        heading.setStretch(0, 1)
        super().__init__(
            heading, self.address, self.holds, self.limits, self.outcome, self._changes
        )
        self._library, self._jobs, self._workspace = library, jobs, library.workspace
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
        tasks, opener = self._workspace.tasks, self._library.opener(source)
        if source.key != self.source.key or not self.name.text():
            tasks.drop(self.test)
            self._show_holdings(Holdings("Opening…", "", False, False))
            self.outcome.say("")
        self.source = source
        self.name.setText(source.name)
        self.address.setText("  ·  ".join(filter(None, source.key)))
        self.address.setVisible(source not in BUILT_IN)
        tasks.start(
            self,
            f"Opening “{source.name}”",
            lambda _: Holdings.of(opener()),
            self._show_holdings,
            self._show_fault,
        )

    def _show_holdings(self, holdings: Holdings) -> None:
        self.holds.say(holdings.holds)
        self.limits.say(holdings.limits)
        self._changes.setVisible(holdings.is_index)
        self.forget.setVisible(holdings.has_learnt)
        again = " again" if holdings.has_learnt else ""
        self.learn.setText(f"Learn its neighbours and vectors{again}")

    def _show_fault(self, error: RelSimError) -> None:
        self._show_holdings(Holdings("", "", False, False))
        self.outcome.show_error(error)

    def _enable(self) -> None:
        is_used, is_idle = self.source == self._library.in_use, not self._jobs.is_running
        self.use.setText("In use" if is_used else "Use")
        self.use.setEnabled(not is_used)
        self.rename.setText("Save…" if self.source == self._library.unsaved else "Rename…")
        self.rename.setEnabled(self.source not in BUILT_IN)
        self.remove.setEnabled(is_idle and self.source not in (*BUILT_IN, self._library.unsaved))
        self._changes.setEnabled(is_idle)

    def _test(self) -> None:
        opener = self._library.opener(self.source)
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
        is_used = self.source == self._library.in_use
        try:
            renamed = self._library.save(replace(self.source, name=name))
        except RelSimError as error:
            self.outcome.show_error(error)
            return
        if is_used:
            self._workspace.use_source(renamed)

    def _remove(self, with_files: bool) -> None:
        source, used = self.source, self._library.in_use
        try:
            self._library.forget(source)
        except RelSimError as error:
            self.outcome.show_error(error)
            return
        if used and (used.key == source.key or (with_files and used.address == source.address)):
            self._workspace.use_source(BUNDLED)
        if with_files:
            self._jobs.delete(source)
        else:
            self._jobs.outcome.say(f"“{source.name}” was removed. No file was deleted.", "neutral")
