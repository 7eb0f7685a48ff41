"""The status bar: the source, the latest work's queries, and progress."""

from PySide6.QtWidgets import QProgressBar, QStatusBar

from relsim_core.evidence.searches import SearchTally
from relsim_gui import theme
from relsim_gui.widgets.labels import ElidedLabel, Label, tooltip
from relsim_gui.workspace import Workspace


class StatusBar(QStatusBar):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.source = Label("No source is open yet", theme.SMALL, tone="muted")
        self.queries = Label(size=theme.SMALL, tone="muted")
        self.queries.setToolTip(tooltip("A shared query was answered by an earlier, equal one."))
        self.activity = ElidedLabel(size=theme.SMALL, tone="muted")
        self._bar = QProgressBar(textVisible=False)
        self._bar.setMaximumWidth(160)
        self.setSizeGripEnabled(False)
        self.setContentsMargins(theme.PADDING, 0, theme.PADDING, 0)
        self.addWidget(self.source)
        self.addWidget(self.queries)
        self.addWidget(self.activity, 1)
        self.addPermanentWidget(self._bar)
        workspace.changed.connect(self._show_source)
        workspace.searched.connect(self._show_tally)
        workspace.tasks.changed.connect(self._show_progress)
        self._show_progress()

    def _show_source(self) -> None:
        if engine := self._workspace.engine:
            info = engine.source.info
            self.source.setText(f"Source: {info.name}, counting {info.unit}")
            self.source.setToolTip(tooltip(info.limits))

    def _show_tally(self, tally: SearchTally | None) -> None:
        self.queries.setText(
            f"·  Queries: {tally.done:,} done, {tally.shared:,} shared, {tally.failed:,} failed"
            if tally
            else ""
        )

    def _show_progress(self) -> None:
        step = self._workspace.tasks.step
        self.activity.setText(f"·  {step.label}…  Esc cancels" if step else "·  Ready")
        self._bar.setVisible(step is not None)
        if step:
            self._bar.setRange(0, step.total)
            self._bar.setValue(step.done)
