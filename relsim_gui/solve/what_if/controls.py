"""The switches, parameters and turns that make up a scenario."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QSpinBox, QTreeWidget, QTreeWidgetItem

from relsim_core.analogy.explain.what_if import TURNS, Scenario
from relsim_core.analogy.features.rows import GROUP_EXPLANATIONS
from relsim_core.analogy.settings import PARAMETERS, Switch
from relsim_gui import theme
from relsim_gui.widgets.labels import Label, tooltip
from relsim_gui.widgets.layouts import Card

_PARAMETERS = {
    "L": "The most tokens in a pattern",
    "g": "The most tokens that a pattern skips in a row",
    "G": "The most tokens that a pattern skips in all",
    "T": "A pattern must occur more often than this, with any two words",
    "n": "How many of a pair's patterns are used; 0 uses all",
}
_HEADINGS = {"group": "Feature groups", "symmetry": "Symmetries", "pattern": "Patterns"}
_STATES = Qt.CheckState.Checked, Qt.CheckState.Unchecked


class Controls(Card):
    changed = Signal(object)
    """With the `Scenario` that the user's change makes of the one shown."""

    _scenario: Scenario

    def __init__(self) -> None:
        self.items: dict[Switch, QTreeWidgetItem] = {}
        self._opened = {"Feature groups", "Patterns"}
        self.tree = QTreeWidget()
        self.tree.setHeaderHidden(True)
        self.tree.setIndentation(14)
        self.tree.setAccessibleName("Evidence to switch off")
        self.tree.setFont(theme.font(theme.NOTE))
        self.parameters = {name: self._spin_box(name) for name in _PARAMETERS}
        self.turns = {turn: QCheckBox(words) for turn, words in TURNS.items()}
        grid = QGridLayout()
        for place, (name, box) in enumerate(self.parameters.items()):
            line, column = divmod(place, 3)
            grid.addWidget(Label(name, bold=True), line, 2 * column)
            grid.addWidget(box, line, 2 * column + 1)
            grid.setColumnStretch(2 * column + 1, 1)
        title = Label("Untick to do without", bold=True)
        super().__init__(title, self.tree, grid, *self.turns.values())
        self.tree.itemChanged.connect(self._toggle)
        self.tree.itemExpanded.connect(lambda item: self._opened.add(item.text(0)))
        self.tree.itemCollapsed.connect(lambda item: self._opened.discard(item.text(0)))
        for turn, tick in self.turns.items():
            tick.clicked.connect(partial(self._turn, turn))

    def offer(self, switches: Sequence[Switch]) -> None:
        """What is already off stays on offer, so that it can be switched on again."""
        headings: dict[str, QTreeWidgetItem] = {}
        with QSignalBlocker(self.tree):
            self.tree.clear()
            self.items = {}
            for switch in dict.fromkeys([*switches, *sorted(self._scenario.settings.off)]):
                heading = _HEADINGS.get(switch.kind, f"Neighbours of {switch.term}")
                if heading not in headings:
                    headings[heading] = QTreeWidgetItem(self.tree, [heading])
                    headings[heading].setFont(0, theme.font(theme.NOTE, True))
                    headings[heading].setExpanded(heading in self._opened)
                item = self.items[switch] = QTreeWidgetItem(headings[heading], [switch.name])
                if switch.kind in ("group", "symmetry"):
                    item.setToolTip(0, tooltip(GROUP_EXPLANATIONS[switch.name]))
        self.show_scenario(self._scenario)

    def show_scenario(self, scenario: Scenario) -> None:
        self._scenario = scenario
        with QSignalBlocker(self.tree):
            for switch, item in self.items.items():
                item.setCheckState(0, _STATES[switch in scenario.settings.off])
        for name, box in self.parameters.items():
            with QSignalBlocker(box):
                box.setValue(scenario.parameter(name))
            is_unused = scenario.settings.extended and name in "gG"
            box.setEnabled(not is_unused)
            remark = " Only the paper preset skips." if is_unused else ""
            box.setToolTip(f"{_PARAMETERS[name]}.{remark}")
        for turn, tick in self.turns.items():
            tick.setChecked(turn in scenario.turns)

    def _spin_box(self, name: str) -> QSpinBox:
        allowed = PARAMETERS[name][1]
        box = QSpinBox(minimum=allowed[0], maximum=allowed[-1])
        box.setKeyboardTracking(False)
        box.setAccessibleName(f"{name}: {_PARAMETERS[name]}")
        box.setMinimumWidth(44)
        box.valueChanged.connect(
            lambda value: self.changed.emit(self._scenario.with_parameter(name, value))
        )
        return box

    def _toggle(self, item: QTreeWidgetItem) -> None:
        switch = next(switch for switch, each in self.items.items() if each is item)
        self.changed.emit(self._scenario.toggled(switch))

    def _turn(self, turn: str, _: bool = False) -> None:
        self.changed.emit(self._scenario.turned(turn))
