"""The words that the selected cell's patterns put in the hidden word's place."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from relsim_core import Pair
from relsim_core.analogy.completion.pattern_candidates import Candidate
from relsim_core.analogy.method.symmetries import SymmetryScore, score_text
from relsim_gui import theme
from relsim_gui.tasks import Tasks
from relsim_gui.widgets.empty_state import EmptyState
from relsim_gui.widgets.labels import Paragraph
from relsim_gui.widgets.layouts import column
from relsim_gui.widgets.rows import Cell, Column
from relsim_gui.widgets.table import Table
from relsim_gui.workspace import Engine


class PatternCandidates(QWidget):
    """The search is slow, so it waits until this view is shown."""

    def __init__(self, tasks: Tasks) -> None:
        super().__init__()
        self._tasks = tasks
        self._wanted: tuple[Engine, SymmetryScore, Pair, Pair] | None = None
        self._hidden_word = ""
        self.caption = Paragraph(size=theme.SMALL, tone="muted")
        columns = [Column(self._word, "Word, and patterns"), Column(self._bar, "Equation 5")]
        self.table = Table("Candidates", columns, theme.TALL_ROW_HEIGHT)
        self.table.setSelectionMode(self.table.SelectionMode.NoSelection)
        self.state = EmptyState(self.table)
        self.setLayout(column(self.caption, self.state))

    def follow(self, engine: Engine, score: SymmetryScore, stem: Pair, choice: Pair) -> None:
        self.say("Searching for candidates…")
        self._wanted = engine, score, stem, choice
        if self.isVisible():
            self._search()

    def say(self, message: str) -> None:
        self._tasks.drop(self)
        self._wanted = None
        self.caption.say("")
        self.state.say(message)

    def showEvent(self, event: QShowEvent) -> None:
        self._search()

    def _search(self) -> None:
        if not self._wanted:
            return
        engine, score, stem, choice = self._wanted
        question = score.symmetry.describe(stem, choice)

        def show(candidates: list[Candidate]) -> None:
            self._wanted, self._hidden_word = None, score.hidden_word
            if not candidates:
                self.say(f"The patterns put no word in {question}. Try another cell or preset.")
                return
            is_found = any(each.word == score.hidden_word for each in candidates)
            self.caption.say(
                f"What the patterns put in {question}  "
                f"“{score.hidden_word}” is {'' if is_found else 'not '}among them."
            )
            self.table.show_rows(candidates)
            self.state.say("")

        self._tasks.start(
            self,
            "Finding candidates",
            lambda progress: engine.solver.candidates(score.symmetry, stem, choice, progress),
            show,
            lambda error: self.state.say(f"{error} Open this tab again to retry."),
        )

    def _word(self, candidate: Candidate) -> Cell:
        is_hidden = candidate.word == self._hidden_word
        return Cell(
            candidate.word, " · ".join(candidate.patterns), bold=is_hidden, about=candidate.word
        )

    def _bar(self, candidate: Candidate) -> Cell:
        return Cell(
            score_text(candidate.score),
            size=theme.NOTE,
            fill=theme.ACCENT if candidate.word == self._hidden_word else theme.ACCENT_SOFT,
            bar=(0, candidate.score / self.table.rows.rows[0].score),
        )
