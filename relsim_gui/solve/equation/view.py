"""A choice's symmetries, a symmetry's terms, and a term's counts and contexts."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTabWidget, QWidget

from relsim_core.analogy.method.equation_5 import Term
from relsim_gui import theme
from relsim_gui.solve.choice_box import ChoiceBox
from relsim_gui.solve.equation.concordance import Concordance
from relsim_gui.solve.equation.counts import Counts
from relsim_gui.solve.equation.symmetries import SymmetryList
from relsim_gui.solve.patterns import MOST_TERMS, Patterns
from relsim_gui.solve.solution import Solution
from relsim_gui.widgets.card_or_tab import CardOrTab
from relsim_gui.widgets.labels import Label, Paragraph, explained
from relsim_gui.widgets.layouts import ACROSS, DOWN, Card, Splitter, column
from relsim_gui.workspace import Workspace

_GUIDE = "The upper pair's patterns must recall the dashed word of the lower pair."
_LEAST_WIDTH_FOR_CARD = 1450


class EquationView(QWidget):
    _solution: Solution

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._tasks = workspace.tasks
        self._wanted_pattern = ""
        self.choice = ChoiceBox("Choice")
        self.symmetries = SymmetryList()
        self.patterns = Patterns(in_full=True)
        self.counts = Counts()
        self.concordance = Concordance(self._tasks)
        self.tabs = QTabWidget(usesScrollButtons=False)
        self.tabs.addTab(self.counts, "Counts and queries")
        beside = Card(explained(Label("Concordance", bold=True), "context"), self.concordance)
        self._card_or_tab = CardOrTab(
            self.concordance, "Concordance", beside, self.tabs, _LEAST_WIDTH_FOR_CARD
        )
        guide = explained(Paragraph(_GUIDE, theme.SMALL, tone="muted"), "symmetry")
        below = Splitter("equation/below", ACROSS, {Card(self.tabs): 32, beside: 68})
        right = Splitter("equation/right", DOWN, {self.patterns: 45, below: 55})
        left = Card(self.choice, guide, self.symmetries)
        left.setMinimumWidth(240)
        self.setLayout(column(Splitter("equation", ACROSS, {left: 24, right: 76})))
        self.choice.chosen.connect(
            lambda: self.select(self.choice.place or 0, self.symmetries.selected_row or 0)
        )
        self.symmetries.row_selected.connect(self._list_terms)
        self.patterns.term_selected.connect(self._show_term)
        self.counts.word_chosen.connect(workspace.word_chosen)

    def show_solution(self, solution: Solution) -> None:
        self._solution = solution

    def select(self, choice: int, symmetry: int, pattern: str = "") -> None:
        self._wanted_pattern = pattern
        self.choice.offer(self._solution.verdict.question, choice)
        self.symmetries.show_choice(self._solution.verdict, choice)
        self.symmetries.selectRow(symmetry)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._card_or_tab.fit(self.width())

    def _list_terms(self, symmetry: int) -> None:
        solution, score = self._solution, self.symmetries.rows.rows[symmetry]
        pairs = (
            solution.verdict.question.stem,
            solution.verdict.question.choices[self.choice.place or 0],
        )
        wanted, self._wanted_pattern = self._wanted_pattern, ""

        def show(terms: list[Term]) -> None:
            self._listed = solution.engine, score
            self._say("This symmetry has no term. Select another.")
            self.patterns.show_score(score, terms, score.symmetry.describe(*pairs), wanted)

        self._tasks.start(
            self,
            "Listing patterns",
            lambda _: score.terms(MOST_TERMS),
            show,
            lambda error: self.patterns.say(f"{error} Select another symmetry."),
        )

    def _show_term(self, term: Term) -> None:
        engine, score = self._listed
        self.counts.show_term(score, term)
        self.concordance.search(engine, score, term.pattern)

    def _say(self, message: str) -> None:
        self.counts.say(message)
        self.concordance.say(message)
