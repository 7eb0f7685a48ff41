"""The status bar: the source, the latest work's queries, progress, and a user's own SVM."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QStatusBar

from relsim_core.evidence.searches import SearchTally
from relsim_gui import theme
from relsim_gui.widgets.labels import ElidedLabel, Label, button, explained, literal, tooltip
from relsim_gui.widgets.step_bar import StepBar
from relsim_gui.workspace import Workspace

_MESSAGE_MS = 8000
_LONGEST_NAME = 30


class StatusBar(QStatusBar):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.source = Label("No source is open yet", theme.SMALL, tone="muted")
        self.queries = explained(Label(size=theme.SMALL, tone="muted"), "query")
        self.activity = ElidedLabel(size=theme.SMALL, tone="muted")
        self.own_svm = button("", "quiet")
        self.own_svm.setFont(theme.font(theme.SMALL, bold=True))
        self.own_svm.hide()
        self._bar = StepBar("Progress")
        self._bar.setMaximumWidth(160)
        self._message = ""
        self._expiry = QTimer(self, singleShot=True, interval=_MESSAGE_MS)
        self.setSizeGripEnabled(False)
        self.setContentsMargins(theme.PADDING, 0, theme.PADDING, 0)
        self.addWidget(self.source)
        self.addWidget(self.queries)
        self.addWidget(self.activity, 1)
        self.addPermanentWidget(self._bar)
        self.addPermanentWidget(self.own_svm)
        self._expiry.timeout.connect(lambda: self.show_message(""))
        self.own_svm.clicked.connect(lambda: workspace.use_svm(None))
        workspace.changed.connect(self._show_engine)
        workspace.searched.connect(self._show_tally)
        workspace.tasks.changed.connect(self._show_progress)
        self._show_progress()

    def show_message(self, message: str) -> None:
        """For a few seconds, in place of “Ready”."""
        self._message = message
        if message:
            self._expiry.start()
        self._show_progress()

    def _show_engine(self) -> None:
        if not (engine := self._workspace.engine):
            return
        info = engine.source.info
        self.source.setText(f"Source: {info.name}, counting {info.unit}")
        self.source.setToolTip(tooltip(info.limits))
        self.own_svm.setVisible(engine.svm is not None)
        if engine.svm:
            name = literal(engine.svm.name[:_LONGEST_NAME])
            self.own_svm.setText(f"Your SVM, {name}, decides · Use the bundled one")
            self.own_svm.setToolTip(tooltip(str(engine.svm)))

    def _show_tally(self, tally: SearchTally | None) -> None:
        self.queries.setText(
            f"·  Queries: {tally.done:,} done, {tally.shared:,} shared, {tally.failed:,} failed"
            if tally
            else ""
        )

    def _show_progress(self) -> None:
        step = self._workspace.tasks.step
        idle = self._message or "Ready"
        self.activity.setText(f"·  {step.label}…  Esc cancels" if step else f"·  {idle}")
        self._bar.show_step(step)
