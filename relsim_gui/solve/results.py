"""A verdict in words, above its overview and the detail views that are built after it."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from relsim_core import Question, Verdict
from relsim_core.analogy.explain.contrast import ranking
from relsim_gui import theme
from relsim_gui.solve.banner import Banner
from relsim_gui.solve.bridges.view import BridgesView
from relsim_gui.solve.choice_box import ChoiceBox
from relsim_gui.solve.equation.view import EquationView
from relsim_gui.solve.overview import Overview
from relsim_gui.solve.solution import Solution
from relsim_gui.solve.what_if.view import WhatIfView
from relsim_gui.solve.why.view import WhyView
from relsim_gui.widgets.labels import Label, button, explained
from relsim_gui.widgets.layouts import column, row
from relsim_gui.workspace import Workspace

OVERVIEW, BRIDGES, WHY, EQUATION, WHAT_IF = range(5)
_TABS = (
    ("Overview", ""),
    ("Bridges", "Each of the stem's sentences, and what the corpus says of it"),
    ("Why this, not that", "Set any two choices against each other"),
    ("Equation 5", "Every count and its query"),
    ("What if", "Change the evidence, and see what follows"),
)
"""Each one's title and tooltip."""
_DetailView = BridgesView | WhyView | EquationView | WhatIfView
_DETAIL_VIEWS: dict[int, Callable[[Workspace], _DetailView]] = {
    BRIDGES: lambda _: BridgesView(),
    WHY: WhyView,
    EQUATION: EquationView,
    WHAT_IF: WhatIfView,
}
_IDLE_MILLISECONDS = 300
_LEAST_SIZE = 640, 260
"""Stated, so that opening a view never makes the window grow."""


class VerdictView(QWidget):
    key_marked = Signal(object)
    """With the key's place, or None."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.solution: Solution | None = None
        self._built: dict[int, _DetailView] = {}
        self._stale: set[int] = set()
        self._followed: tuple[int, int, str] | None = None
        self.views = QTabBar(usesScrollButtons=False, expanding=False)
        self.views.setAccessibleName("Views")
        for title, tip in _TABS:
            self.views.setTabToolTip(self.views.addTab(title), tip)
        self.own_answer = ChoiceBox("My answer", 1, optional=True)
        self.key = explained(ChoiceBox("The key", 1, optional=True), "key")
        mine, key = (Label(text, theme.NOTE, tone="muted") for text in ("My answer", " Key"))
        self.map = button("Map ›", "quiet", "See the stem and its choices among known pairs")
        self.map.clicked.connect(self._open_map)
        self.banner = Banner(
            row(self.views, self.map, None, mine, self.own_answer, key, self.key, gap=4)
        )
        self.overview = overview = Overview(workspace.tasks)
        self.answer = overview.answer
        self.scores, self.contributions = overview.scores, overview.contributions
        self.patterns, self.neighbours = overview.patterns, overview.neighbours
        self.tabs, self.contexts = overview.tabs, overview.contexts
        self.candidates = overview.candidates
        self._stack = QStackedWidget()
        self._stack.addWidget(overview)
        self._stack.setMinimumSize(*_LEAST_SIZE)
        layout = column(self.banner, self._stack, gap=theme.GAP)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self._idle = QTimer(self, singleShot=True, interval=_IDLE_MILLISECONDS)
        self._idle.timeout.connect(self._build_ahead)
        self.views.currentChanged.connect(self._turn_to)
        self.patterns.opened.connect(lambda: self.open(EQUATION))
        self.neighbours.word_chosen.connect(workspace.word_chosen)
        self.key.chosen.connect(lambda: self.key_marked.emit(self.key.place))
        for box in (self.own_answer, self.key):
            box.chosen.connect(self._compare_marks)

    @property
    def verdict(self) -> Verdict | None:
        return self.solution.verdict if self.solution else None

    def open(self, view: int) -> Any:
        """Turns to a view, and gives it."""
        if view != OVERVIEW:
            self._view(view)
        self.views.setCurrentIndex(view)
        if self.solution and view in self._stale:
            self._show_current_tab()
        return self._stack.currentWidget()

    def show_solution(self, solution: Solution) -> None:
        is_same = bool(self.solution and self.solution.has_same_question(solution))
        self.solution, question = solution, solution.verdict.question
        self._stale, self._followed = set(_DETAIL_VIEWS), None
        for box in (self.own_answer, self.key):
            box.setEnabled(len(question.choices) > 1)
        self.own_answer.offer(question, self.own_answer.place if is_same else None)
        self.key.offer(question, question.answer)
        self.banner.show_solution(solution)
        self.overview.show_solution(solution)
        self._show_current_tab()
        if not self._idle.isActive():
            self._idle.start()

    def show_part(self, part: Solution, question: Question) -> None:
        """The scores of the first choices. It is no verdict yet, to mark, keep or look into."""
        done, total = len(part.verdict.choices), len(question.choices)
        self.solution = None
        self.banner.show_message(
            f"{question.stem}  ::  ?",
            f"{done} of {total} choices so far. The rest are being asked.",
        )
        self.show_work("Solving…")
        self.overview.show_solution(part)
        self._show_current_tab()

    def show_work(self, label: str) -> None:
        """The old verdict stays in view, but can no longer be marked."""
        self.banner.show_badge(label)
        for box in (self.own_answer, self.key):
            box.setEnabled(False)

    def show_message(self, headline: str, message: str) -> None:
        """Stands in for a verdict."""
        self.solution = None
        self.show_work("")
        self.banner.show_message(headline, message)
        self.overview.empty()
        self._show_current_tab()

    def _turn_to(self, place: int) -> None:
        if place == OVERVIEW or place in self._built:
            self._show_current_tab()
            return

        def show(_: object) -> None:
            self._show_current_tab()

        self._view(place)  # It was not built ahead, and so is shown in a turn of its own.
        self._workspace.tasks.start(self, "Opening the view", lambda _: None, show, show)

    def _show_current_tab(self) -> None:
        place = self.views.currentIndex()
        for each in (self.views, self.map):
            each.setEnabled(bool(self.solution))
        self.banner.explain_no_pick(place != OVERVIEW)
        if place == OVERVIEW or not self.solution:
            self._stack.setCurrentWidget(self.overview)
            return
        view = self._view(place)
        if place in self._stale:
            self._stale.remove(place)
            view.show_solution(self.solution)
            if isinstance(view, WhyView):
                view.mark(self.own_answer.place)
        if isinstance(view, EquationView) and self._followed != self.overview.selection:
            self._followed = self.overview.selection
            view.select(*self._followed)
        self._stack.setCurrentWidget(view)

    def _view(self, place: int) -> _DetailView:
        if place not in self._built:
            self._built[place] = _DETAIL_VIEWS[place](self._workspace)
            self._stack.addWidget(self._built[place])
            self._built[place].ensurePolished()
        return self._built[place]

    def _build_ahead(self) -> None:
        """One at a time, since building a view and showing it at one go would stall the window."""
        if waiting := _DETAIL_VIEWS.keys() - self._built.keys():
            if not self._workspace.tasks.step:
                self._view(min(waiting))
            self._idle.start()

    def _open_map(self) -> None:
        if verdict := self.verdict:
            choices = (verdict.choices[place].pair for place in ranking(verdict))
            self._workspace.map_wanted.emit([verdict.question.stem, *choices])

    def _compare_marks(self) -> None:
        self.open(WHY).mark(self.own_answer.place)
