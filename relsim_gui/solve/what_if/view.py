"""Changes to the evidence, each followed at once beside the pinned original."""

from PySide6.QtGui import QKeySequence, QResizeEvent, QUndoCommand, QUndoStack
from PySide6.QtWidgets import QTabWidget, QWidget

from relsim_core import RelSimError
from relsim_core.analogy.explain.what_if import (
    Scenario,
    WhatIfResult,
    consequence,
    suppose,
    switches,
)
from relsim_gui import theme
from relsim_gui.solve.solution import Solution
from relsim_gui.solve.what_if.bridge_picker import BridgePicker
from relsim_gui.solve.what_if.controls import Controls
from relsim_gui.solve.what_if.surface_view import SurfaceView
from relsim_gui.solve.what_if.tables import Decisions, ScoreChanges
from relsim_gui.widgets.card_or_tab import CardOrTab
from relsim_gui.widgets.labels import ElidedLabel, Label, Paragraph, button, explained
from relsim_gui.widgets.layouts import ACROSS, Card, Splitter, column, holder, row
from relsim_gui.workspace import Workspace

_LEAST_WIDTH_FOR_CARD = 1000
_INVITATION = "Change anything here, and the verdict follows beside the original."


class _Change(QUndoCommand):
    def __init__(self, view: "WhatIfView", scenario: Scenario) -> None:
        super().__init__()
        self._view, self._before, self._after = view, view.scenario, scenario

    def redo(self) -> None:
        self._view.follow(self._after)

    def undo(self) -> None:
        self._view.follow(self._before)


class WhatIfView(QWidget):
    scenario: Scenario
    outcome: WhatIfResult

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._tasks = workspace.tasks
        self._solution: Solution | None = None
        self._place = 0
        self._history = QUndoStack(self)
        self.controls = Controls()
        self.bridge = BridgePicker(self._tasks)
        self.sentence = Paragraph()
        self.changes = ElidedLabel(size=theme.NOTE, tone="muted")
        self.undo, self.redo = button("Undo", tip="Ctrl+Z"), button("Redo", tip="Ctrl+Shift+Z")
        self.reset = button("Reset", tip="Go back to the pinned original")
        self.decisions, self.scores = Decisions(), ScoreChanges()
        self.surface = SurfaceView(self._tasks)
        self._lay_out()

        for each, keys, act, can_act in (
            (self.undo, "Ctrl+Z", self._history.undo, self._history.canUndoChanged),
            (self.redo, "Ctrl+Shift+Z", self._history.redo, self._history.canRedoChanged),
        ):
            each.setShortcut(QKeySequence(keys))
            each.setEnabled(False)
            each.clicked.connect(act)
            can_act.connect(each.setEnabled)
        self.reset.clicked.connect(lambda: self._change(self._original))
        self.controls.changed.connect(self._change)
        self.bridge.changed.connect(self._change)
        self.decisions.row_selected.connect(self._select)

    def show_solution(self, solution: Solution) -> None:
        """The changes are kept when only the key or the encoder's verdict has come in since."""
        before, self._solution = self._solution, solution
        self._original = Scenario(solution.verdict.settings)
        if not (before and before.engine is solution.engine and before.has_same_question(solution)):
            self._history.clear()
            self.scenario, self._place = self._original, solution.verdict.pick or 0
        self._offered: int | None = None
        self.bridge.show_solution(solution, self.scenario)
        self._show(WhatIfResult.of(solution.verdict))
        self.follow(self.scenario)

    def follow(self, scenario: Scenario) -> None:
        solution = self._solution
        assert solution
        self.scenario = scenario
        self.controls.show_scenario(scenario)
        self.bridge.show_scenario(scenario)
        self.reset.setEnabled(scenario != self._original)
        if scenario == self._original:
            self._tasks.drop(self)
            self._show(WhatIfResult.of(solution.verdict))
            return

        def explain(error: RelSimError) -> None:
            self.sentence.setText(f"{error} The figures are from before the last change.")

        self.sentence.setText("Solving…")
        self._tasks.start(
            self,
            "Solving what if",
            lambda progress: suppose(
                scenario, solution.solver.scorer, solution.verdict.question, progress
            ),
            self._show,
            explain,
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._card_or_tab.fit(self.width())

    def _lay_out(self) -> None:
        self.tabs = QTabWidget(usesScrollButtons=False)
        tables = column(self.decisions, self.scores)
        tables.setStretch(0, 43)
        tables.setStretch(1, 57)
        self.tabs.addTab(holder(tables), "Pinned and now")
        beside = Card(explained(Label("Decision surface", bold=True), "SVM"), self.surface)
        self._card_or_tab = CardOrTab(
            self.surface, "Decision surface", beside, self.tabs, _LEAST_WIDTH_FOR_CARD
        )
        top = row(column(self.sentence, self.changes, gap=0), self.undo, self.redo, self.reset)
        top.setStretch(0, 1)
        right = column(
            Card(top),
            self.bridge,
            Splitter("what-if/below", ACROSS, {Card(self.tabs): 55, beside: 45}),
            gap=theme.GAP,
        )
        right.setStretch(2, 1)
        self.setLayout(column(Splitter("what-if", ACROSS, {self.controls: 22, holder(right): 78})))

    def _change(self, scenario: Scenario) -> None:
        self._history.push(_Change(self, scenario))

    def _show(self, outcome: WhatIfResult) -> None:
        assert self._solution
        self.outcome, pinned = outcome, self._solution.verdict
        changes = outcome.scenario.changes(self._original)
        self.sentence.setText(consequence(pinned, outcome) if changes else _INVITATION)
        self.changes.setText(f"Now: {'; '.join(changes) or 'as pinned'}.")
        self.bridge.show_outcome(outcome)
        # A bridge alone moves no symmetry score, and its own table needs the room.
        self.scores.setVisible(not changes or outcome.scenario.with_bridge(None) != self._original)
        self.decisions.show_outcome(pinned, outcome)
        self.decisions.selectRow(self._place)

    def _select(self, place: int) -> None:
        solution = self._solution
        assert solution
        self._place = place
        self.scores.show_outcome(solution.verdict, self.outcome, place)
        self.surface.show_outcome(solution, self.outcome, place)
        if place != self._offered:
            self._offered = place
            self._tasks.start(
                self.controls,
                "Listing the evidence",
                lambda _: switches(solution.verdict, place),
                self.controls.offer,
                lambda _: self.controls.offer(()),
            )
