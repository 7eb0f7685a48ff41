"""The views of a verdict, linked: a choice, a symmetry, a pattern, its contexts."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTabWidget, QWidget

from relsim_core import Verdict
from relsim_core.analogy.symmetries import SymmetryScore
from relsim_gui import theme
from relsim_gui.solve.banner import Banner
from relsim_gui.solve.candidates import Candidates
from relsim_gui.solve.contexts import Contexts
from relsim_gui.solve.contributions import Contributions
from relsim_gui.solve.neighbours import Neighbours
from relsim_gui.solve.patterns import Patterns
from relsim_gui.solve.scores import Scores
from relsim_gui.tasks import Tasks
from relsim_gui.widgets.layouts import Card, column, splitter
from relsim_gui.workspace import Engine

_ACROSS, _DOWN = Qt.Orientation.Horizontal, Qt.Orientation.Vertical
_FEW_CHOICES = 7
_FEW_CHOICES_SHARE, _MANY_CHOICES_SHARE = 42, 54
"""The heat map's share of the height, in percent."""


class Results(QWidget):
    # Contexts come from the engine that gave the verdict, even if another has since been chosen.
    _engine: Engine
    _score: SymmetryScore

    def __init__(self, tasks: Tasks) -> None:
        super().__init__()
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
        stem, choice = self.verdict.question.stem, self.verdict.choices[place]
        self._score = score = choice.scores[symmetry]
        self.contributions.show_choice(self.verdict, place)
        self.neighbours.show_choice(self.verdict, place)
        self.contexts.say("This cell has no pattern to search for. Select another in the heat map.")
        self.patterns.show_score(score, score.symmetry.describe(stem, choice.pair))
        self.candidates.follow(self._engine, score, stem, choice.pair)

    def _show_pattern(self, pattern: str) -> None:
        self.contexts.search(self._engine, self._score, pattern)
