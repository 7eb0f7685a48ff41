"""The student's score beside the model's, by family of bridge."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QMessageBox

from relsim_core.documents.figures import counted
from relsim_core.documents.practice.score_file import clear_scores, read_scores
from relsim_core.documents.practice.scores import ALL_FAMILIES, PracticeScores, ScoreLine
from relsim_core.tasks.progress import Progress
from relsim_gui import theme
from relsim_gui.tasks import Tasks
from relsim_gui.widgets.empty_state import EmptyState
from relsim_gui.widgets.labels import Label, OutcomeLabel, Paragraph, button
from relsim_gui.widgets.layouts import Card, row
from relsim_gui.widgets.rows import RIGHT, Cell, Column
from relsim_gui.widgets.table import Table

_LEAST_WIDTH = 250
_NOTHING_YET = "Your answers are counted here, by family of bridge, and kept for next time."


class ScoreCard(Card):
    changed = Signal()

    def __init__(self, tasks: Tasks) -> None:
        self.scores, self._tasks = PracticeScores.of([]), tasks
        self.clear = button("Clear…", "quiet", "Forget every answer")
        self.table = Table[ScoreLine](
            "Scores",
            [
                Column(_name_cell, "Family", share=4),
                Column(_own_cell, "You", share=3, align=RIGHT),
                Column(_model_cell, "Model", share=3, align=RIGHT),
            ],
        )
        self._body = EmptyState(self.table, _NOTHING_YET)
        self.caveat = Paragraph(size=theme.NOTE, tone="muted")
        self.problem = OutcomeLabel()
        self.review = button("", tip="New questions on the bridges that you missed")
        super().__init__(
            row(Label("Scores", bold=True), None, self.clear, gap=0),
            self._body,
            self.caveat,
            self.problem,
            self.review,
        )
        self.setMinimumWidth(_LEAST_WIDTH)
        self.problem.say("")
        self.clear.clicked.connect(self._confirm_clearing)
        self._show(self.scores)

    def showEvent(self, event: QShowEvent) -> None:
        """Another window may have added answers."""
        self._read()

    def change_scores(self, change: Callable[[Progress], PracticeScores]) -> None:
        """Each change is a task of its own, so that a quick second answer cannot cancel it."""

        def done(scores: PracticeScores) -> None:
            self.problem.say(scores.warning, "bad")
            self._read()

        def failed(error: Exception) -> None:
            self.problem.say(f"The scores were not saved. {error}", "bad")

        self._tasks.start(change, "Saving the scores", change, done, failed, in_background=True)

    def _read(self) -> None:
        self._tasks.start(
            self, "Reading the scores", read_scores, self._show, self.problem.show_error
        )

    def _show(self, scores: PracticeScores) -> None:
        self.scores = scores
        self.table.show_rows([scores.total, *scores.families] if scores.families else [])
        self._body.say("" if scores.families else _NOTHING_YET)
        self.caveat.say(_caveat(scores))
        if scores.warning:
            self.problem.say(scores.warning, "bad")
        self.clear.setEnabled(bool(scores.families))
        self.review.setText(f"Practise {counted(len(scores.missed), 'missed kind')}")
        self.review.setVisible(bool(scores.missed))
        self.changed.emit()

    def _confirm_clearing(self) -> None:
        answers = counted(self.scores.total.answered, "answer")
        box = QMessageBox(self, text=f"Forget your {answers}? This cannot be undone.")
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.setWindowTitle("Clear the scores?")
        forget = box.addButton("Forget them", QMessageBox.ButtonRole.DestructiveRole)
        forget.clicked.connect(lambda: self.change_scores(clear_scores))
        box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
        box.open()


def _name_cell(line: ScoreLine) -> Cell:
    return Cell(line.name.capitalize(), bold=line.name == ALL_FAMILIES)


def _own_cell(line: ScoreLine) -> Cell:
    tip = f"{line.right} right of {line.answered}, {line.right_with_hint} of them after a hint"
    return Cell(f"{line.right} of {line.answered}", tip=tip)


def _model_cell(line: ScoreLine) -> Cell:
    return Cell(f"{line.model_right} of {line.answered}" + ("*" if line.machine_made else ""))


def _caveat(scores: PracticeScores) -> str:
    if not scores.total.machine_made:
        return ""
    text = (
        "* This includes generated questions, which are no fair test of the model: it learnt "
        "from their pairs, and vetted them itself."
    )
    if (others := scores.unvetted).answered:
        text += (
            f" On other questions, you have {others.right} of {others.answered} and the model "
            f"{others.model_right}."
        )
    return text
