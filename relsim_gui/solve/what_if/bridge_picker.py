"""Another bridge for the stem, picked or typed, and the choices ranked by it."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QLineEdit

from relsim_core.analogy.explain.contrast import ranking
from relsim_core.analogy.explain.what_if import Scenario, WhatIfResult, proposed_bridges
from relsim_core.relations.bridge_reader import BridgeReader
from relsim_core.relations.bridge_search import MAX_SENTENCE_LENGTH, BridgeMatch
from relsim_gui import theme
from relsim_gui.solve.choice_table import ChoiceRow, ChoiceTable, fit_cell, in_bridge
from relsim_gui.solve.solution import Solution
from relsim_gui.tasks import Tasks
from relsim_gui.widgets.labels import ElidedLabel, Label, Paragraph, button, explained
from relsim_gui.widgets.layouts import Card, column, holder, row
from relsim_gui.widgets.rows import CENTRE, Cell, Column

_Key = tuple[str, bool]
_MOST_IN_VIEW = 6


class BridgePicker(Card):
    changed = Signal(object)
    """With the `Scenario` that the user's bridge makes of the one shown."""

    _solution: Solution
    _scenario: Scenario
    _reader: BridgeReader

    def __init__(self, tasks: Tasks) -> None:
        self._tasks = tasks
        self.keys: list[_Key | None] = []
        """Of the list's entries. None is the stem's own bridges, or a separator."""
        self.list = QComboBox(minimumContentsLength=12, maxVisibleItems=18)
        self.list.setAccessibleName("The bridge to try")
        self.list.setSizeAdjustPolicy(
            self.list.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.typed = QLineEdit(maxLength=MAX_SENTENCE_LENGTH)
        self.typed.setPlaceholderText("or type one, such as X is a part of Y")
        self.typed.setAccessibleName("A sentence with X and Y")
        self.match = button("Try it", tip="Find the bridges nearest to your sentence")
        self.remark = Paragraph(size=theme.NOTE, tone="muted")
        self.problem = Paragraph(size=theme.NOTE, tone="bad")
        self.sentence = ElidedLabel(size=theme.TITLE, bold=True)
        self._stem_fit = Label(size=theme.NOTE, tone="muted")
        self.table = ChoiceTable("The choices in your bridge")
        self.table.setSelectionMode(self.table.SelectionMode.NoSelection)
        top = row(
            explained(Label("Bridge", bold=True), "bridge"), self.list, self.typed, self.match
        )
        top.setStretch(1, 4)
        top.setStretch(2, 3)
        heading = row(self.sentence, self._stem_fit)
        heading.setStretch(0, 1)
        self._ranked = holder(column(heading, self.table))
        super().__init__(top, self.problem, self.remark, self._ranked)
        self.list.activated.connect(self._pick)
        self.typed.returnPressed.connect(self._search)
        self.match.clicked.connect(self._search)

    def show_solution(self, solution: Solution, scenario: Scenario) -> None:
        self._tasks.drop(self)
        self._solution, self._scenario = solution, scenario
        reader = solution.solver.scorer.models.bridges
        self.setVisible(bool(solution.verdict.bridges))
        self._clear_remarks()
        if reader and solution.verdict.bridges:
            self._reader = reader
            self._offer(proposed_bridges(solution.verdict))

    def show_scenario(self, scenario: Scenario) -> None:
        if scenario.settings.bridge != self._scenario.settings.bridge:
            self._clear_remarks()
        self._scenario, key = scenario, scenario.settings.bridge
        self.list.setCurrentIndex(self.keys.index(key) if key in self.keys else 0)

    def show_outcome(self, outcome: WhatIfResult) -> None:
        is_chosen = bool(outcome.scenario.settings.bridge and outcome.bridges)
        self._ranked.setVisible(is_chosen)
        if not is_chosen:
            return
        pinned, bridge = self._solution.verdict, outcome.bridges[0]
        now = replace(pinned, choices=outcome.choices, pick=outcome.pick, bridges=outcome.bridges)
        before, after = ranking(pinned), ranking(now)

        def rank(row: ChoiceRow) -> Cell:
            was, place = before.index(row.place) + 1, after.index(row.place) + 1
            if was == place:
                return Cell(f"{place}, as before", ink=theme.MUTED, size=theme.NOTE)
            ink, way = (theme.ACCENT_DARK, "up") if place < was else (theme.ERROR, "down")
            return Cell(f"{place}, {way} from {was}", ink=ink, bold=True, size=theme.NOTE)

        self.sentence.setText(bridge.sentence)
        self._stem_fit.setText(f"The stem itself: {fit_cell(bridge.fit).text}")
        self.table.setMaximumHeight((1 + min(len(after), _MOST_IN_VIEW)) * theme.ROW_HEIGHT + 2)
        tip = "By the SVM's decision, which weighs the other evidence too."
        self.table.show_choices(now, *in_bridge(0, 50), Column(rank, "Rank", "", tip, 15, CENTRE))

    def _offer(self, first: Sequence[_Key]) -> None:
        """These, and then every bridge."""
        model = self._reader.model
        leading = [model.directed[model.places[key]] for key in first]
        bridges = [*leading, *sorted(model.directed, key=lambda each: each.template.lower())]
        names = (f"{each.template}  ({each.gloss})" for each in bridges)
        self.list.clear()
        self.list.addItems(["The stem's own bridges", *names])
        self.keys = [None, *(each.key for each in bridges)]
        self.list.insertSeparator(1 + len(leading))
        self.keys.insert(1 + len(leading), None)
        self.show_scenario(self._scenario)

    def _pick(self, place: int) -> None:
        self._tasks.drop(self)
        if self.keys[place] != self._scenario.settings.bridge:
            self.changed.emit(self._scenario.with_bridge(self.keys[place]))

    def _search(self) -> None:
        self._clear_remarks()
        text, reader = self.typed.text(), self._reader
        stem = self._solution.verdict.question.stem
        if "stem" in self._scenario.turns:
            stem = stem.reversed()
        self._tasks.start(
            self,
            "Finding the nearest bridges",
            lambda _: reader.search.nearest(text, stem),
            self._show_matches,
            lambda error: self.problem.say(str(error)),
        )

    def _show_matches(self, matches: list[BridgeMatch]) -> None:
        if not matches:
            self.problem.say("No bridge is like that sentence. Try other words, or the list.")
            return
        self._offer([each.bridge.key for each in matches])
        self._pick(1)
        others = " The next nearest lead the list." if len(matches) > 1 else ""
        self.remark.say(f"The nearest bridge is “{matches[0].bridge.template}”.{others}")

    def _clear_remarks(self) -> None:
        for each in (self.remark, self.problem):
            each.say("")
