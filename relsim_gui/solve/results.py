"""The views of a verdict, linked: a choice, a symmetry, a pattern, its contexts."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTabWidget, QWidget

from relsim_core import RelSimError, Verdict
from relsim_core.analogy.symmetries import SymmetryScore, Term
from relsim_gui import theme
from relsim_gui.solve.banner import Banner
from relsim_gui.solve.candidates import Candidates
from relsim_gui.solve.contexts import Contexts
from relsim_gui.solve.contributions import Contributions
from relsim_gui.solve.neighbours import Neighbours
from relsim_gui.solve.patterns import MOST_TERMS, Patterns
from relsim_gui.solve.scores import Scores
from relsim_gui.tasks import Tasks
from relsim_gui.widgets.layouts import Card, column, splitter
from relsim_gui.workspace import Engine

_ACROSS, _DOWN = Qt.Orientation.Horizontal, Qt.Orientation.Vertical
_FEW_CHOICES = 7
_FEW_CHOICES_SHARE, _MANY_CHOICES_SHARE = 42, 56
"""The heat map's share of the height, in percent."""


class Results(QWidget):
    # Contexts come from the engine that gave the verdict, even if another has since been chosen.
    _engine: Engine
    _listed: tuple[Engine, SymmetryScore]

    def __init__(self, tasks: Tasks) -> None:
        super().__init__()
        self._tasks = tasks
        self.verdict: Verdict | None = None
        self.banner = Banner()
        self.scores = Scores()
        self.contributions = Contributions()
        self.patterns = Patterns()
        self.contexts = Contexts(tasks)
        self.candidates = Candidates(tasks)
        self.neighbours = Neighbours()
        self.tabs = QTabWidget(usesScrollButtons=False)
        self.tabs.addTab(self.contexts, "Contexts")
        self.tabs.addTab(self.candidates, "Candidates")
        above = splitter(_ACROSS, {self.scores: 77, self.contributions: 23})
        below = splitter(_ACROSS, {self.patterns: 50, Card(self.tabs): 27, self.neighbours: 23})
        self._share = _FEW_CHOICES_SHARE
        self._halves = splitter(_DOWN, {above: self._share, below: 100 - self._share})
        layout = column(self.banner, self._halves, gap=theme.GAP)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.scores.table.cell_selected.connect(self._show_cell)
        self.patterns.pattern_selected.connect(self._show_pattern)

    def show_verdict(self, verdict: Verdict, engine: Engine) -> None:
        self.verdict, self._engine = verdict, engine
        share = _FEW_CHOICES_SHARE if len(verdict.choices) <= _FEW_CHOICES else _MANY_CHOICES_SHARE
        if share != self._share:  # Otherwise the divider stays where the user put it.
            self._share = share
            self._halves.setSizes([100 * share, 100 * (100 - share)])
        self.banner.show_verdict(verdict)
        self.scores.show_verdict(verdict)

    def show_message(self, headline: str, message: str) -> None:
        """Stands in for a verdict."""
        self._tasks.drop(self)
        self.verdict = None
        self.banner.show_message(headline, message)
        for view, content in (
            (self.scores, "each choice's decision value and eight symmetry scores"),
            (self.contributions, "what tipped the decision"),
            (self.patterns, "the patterns behind each score"),
            (self.contexts, "the text behind each pattern"),
            (self.candidates, "the words that the patterns suggest"),
            (self.neighbours, "the words that can stand in for its own"),
        ):
            view.say(f"Once a question is solved, this shows {content}.")

    def _show_cell(self, place: int, symmetry: int) -> None:
        assert self.verdict
        verdict, engine = self.verdict, self._engine
        stem, choice = verdict.question.stem, verdict.choices[place].pair
        score = verdict.choices[place].scores[symmetry]

        def show(terms: list[Term]) -> None:
            self._listed = engine, score
            self.neighbours.show_choice(verdict, place)
            self.contexts.say("This cell has no pattern to search for. Select another cell.")
            self.patterns.show_score(score, terms, score.symmetry.describe(stem, choice))
            self.candidates.follow(engine, score, stem, choice)

        def explain(error: RelSimError) -> None:
            for view in (self.patterns, self.contexts, self.candidates, self.neighbours):
                view.say(f"{error} Select another cell.")

        self.contributions.show_choice(verdict, place)
        # Besides the work it moves, the task gives the lower views a repaint of their own.
        self._tasks.start(
            self, "Listing patterns", lambda _: score.terms(MOST_TERMS), show, explain
        )

    def _show_pattern(self, pattern: str) -> None:
        self.contexts.search(*self._listed, pattern)
