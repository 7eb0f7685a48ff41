"""The first view of a verdict, linked: a choice, a symmetry, a pattern, its contexts."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTabWidget, QWidget

from relsim_core import RelSimError
from relsim_core.analogy.method.equation_5 import Term
from relsim_core.analogy.method.symmetries import SymmetryScore
from relsim_core.text.pairs import MAX_CHOICES
from relsim_gui import theme
from relsim_gui.solve.answer import Answer
from relsim_gui.solve.candidates import PatternCandidates
from relsim_gui.solve.contexts import Contexts
from relsim_gui.solve.contributions import Contributions
from relsim_gui.solve.neighbours import NEIGHBOURS_MEANING, NeighbourList
from relsim_gui.solve.patterns import MOST_TERMS, Patterns
from relsim_gui.solve.scores import Scores
from relsim_gui.solve.solution import Solution
from relsim_gui.tasks import Tasks
from relsim_gui.widgets.card_or_tab import CardOrTab
from relsim_gui.widgets.labels import Label, explained, tooltip
from relsim_gui.widgets.layouts import ACROSS, DOWN, Card, Splitter, column
from relsim_gui.workspace import Engine

_ANSWER_SHARES = {2: 36, 7: 48, MAX_CHOICES: 56}
"""For up to this many choices, the answer's share of the height in percent."""
_USUAL_SHARE = _ANSWER_SHARES[7]
_LEAST_WIDTH_FOR_CARDS = 1150
_LEAST_HEAT_MAP_WIDTH = 300


class Overview(QWidget):
    _listed: tuple[Engine, SymmetryScore]

    def __init__(self, tasks: Tasks) -> None:
        super().__init__()
        self._tasks = tasks
        self._solution: Solution | None = None
        self.answer = Answer()
        self.scores = Scores()
        self.scores.setMinimumWidth(_LEAST_HEAT_MAP_WIDTH)
        self.contributions = Contributions()
        self.patterns = Patterns()
        self.contexts = Contexts(tasks)
        self.candidates = PatternCandidates(tasks)
        self.neighbours = NeighbourList()
        self.tabs = QTabWidget(usesScrollButtons=False, elideMode=Qt.TextElideMode.ElideRight)
        self.tabs.tabBar().setFont(theme.font(theme.NOTE))
        self.tabs.addTab(self.contexts, "Contexts")
        self.tabs.addTab(self.candidates, "Candidates")
        title = explained(Label("What adds up to the decision", bold=True), "contribution")
        beside = Card(title, self.contributions)
        title = Label("SP neighbours", bold=True)
        title.setToolTip(tooltip(NEIGHBOURS_MEANING))
        last = Card(title, self.neighbours)
        self._cards_or_tabs = (
            CardOrTab(self.contributions, "Sum", beside, self.tabs, _LEAST_WIDTH_FOR_CARDS),
            CardOrTab(
                self.neighbours, "Neighbours", last, self.tabs, _LEAST_WIDTH_FOR_CARDS, leads=True
            ),
        )
        above = Splitter("overview/above", ACROSS, {self.answer: 77, beside: 23})
        details = Splitter(
            "overview/below", ACROSS, {self.patterns: 37, Card(self.tabs): 37, last: 26}
        )
        below = Splitter("overview/scores", ACROSS, {self.scores: 32, details: 68})
        self._share = _USUAL_SHARE
        self._halves = Splitter("overview", DOWN, {above: self._share, below: 100 - self._share})
        self.setLayout(column(self._halves))
        self.answer.choice_selected.connect(self.scores.table.select)
        self.scores.table.cell_selected.connect(self._show_cell)
        self.patterns.table.clicked.connect(self._turn_to_contexts)
        self.patterns.term_selected.connect(self._show_term)

    @property
    def selection(self) -> tuple[int, int, str]:
        """The places of the choice and the symmetry, and the pattern or ""."""
        table = self.scores.table
        return table.selected_row or 0, table.selected_symmetry, self.patterns.selected_pattern

    def show_solution(self, solution: Solution) -> None:
        """The selection is kept when only the key or the encoder's verdict has come in since."""
        before, self._solution = self._solution, solution
        stays = (
            before
            and before.engine is solution.engine
            and before.has_same_question(solution)
            and before.verdict.pick == solution.verdict.pick
        )
        cell = self.selection[:2] if stays else (solution.verdict.pick or 0, None)
        count = len(solution.verdict.choices)
        share = next(share for most, share in _ANSWER_SHARES.items() if count <= most)
        if share != self._share:  # Otherwise the divider stays where the user put it.
            self._share = share
            self._halves.setSizes([100 * share, 100 * (100 - share)])
        self.answer.show_solution(solution)
        self.scores.show_verdict(solution.verdict)
        self.scores.table.select(*cell)

    def empty(self) -> None:
        self._tasks.drop(self)
        self._solution = None
        for view, content in (
            (self.answer, "how the stem's words are related, and which choice fits"),
            (self.scores, "each choice's eight symmetry scores"),
            (self.contributions, "what tipped the decision"),
            (self.patterns, "the patterns behind each score"),
            (self.contexts, "the text behind each pattern"),
            (self.candidates, "the words that the patterns suggest"),
            (self.neighbours, "the words that can stand in for its own"),
        ):
            view.say(f"Once a question is solved, this shows {content}.")

    def resizeEvent(self, event: QResizeEvent) -> None:
        for each in self._cards_or_tabs:
            each.fit(self.width())

    def _show_cell(self, place: int, symmetry: int) -> None:
        assert self._solution
        verdict, engine = self._solution.verdict, self._solution.engine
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

        self.answer.select_choice(place)
        self.patterns.selected_pattern = ""
        self.contributions.show_choice(verdict, place)
        # Besides the work it moves, the task gives the lower views a repaint of their own.
        self._tasks.start(
            self, "Listing patterns", lambda _: score.terms(MOST_TERMS), show, explain
        )

    def _show_term(self, term: Term) -> None:
        engine, score = self._listed
        self.neighbours.mark_lenders(score, term)
        self.contexts.search(engine, score, term.pattern)

    def _turn_to_contexts(self) -> None:
        if self.tabs.currentWidget() is self.neighbours:
            self.tabs.setCurrentWidget(self.contexts)
