"""The stem's bridges, each choice's fit to the selected one, and each choice's own bridge."""

from functools import partial

from PySide6.QtWidgets import QWidget

from relsim_core import Verdict
from relsim_core.documents.glossary import GLOSSARY
from relsim_core.relations.bridge import PARTLY_FITS, PairBridge
from relsim_gui import theme
from relsim_gui.solve.bridges.wordings import Wordings
from relsim_gui.solve.choice_table import (
    BRIDGE_SCORE,
    ChoiceRow,
    ChoiceTable,
    fit_cell,
    in_bridge,
    score_cell,
)
from relsim_gui.solve.solution import Solution
from relsim_gui.widgets.empty_state import EmptyState
from relsim_gui.widgets.labels import ElidedLabel, Label, explained
from relsim_gui.widgets.layouts import DOWN, Card, Splitter, column, row
from relsim_gui.widgets.rows import CENTRE, Cell, Column
from relsim_gui.widgets.table import FillingTable

_ROW_HEIGHTS = 32, 44


class BridgesView(QWidget):
    _verdict: Verdict

    def __init__(self) -> None:
        super().__init__()
        columns = [
            Column(_weight, "Weight", "", "Its share in each choice's bridge score.", 8, CENTRE),
            Column(_sentence, "Sentence, and what it means", share=50),
            Column(_stem_fit, "Fit", "", GLOSSARY["fit"], 11, CENTRE),
            *(
                Column(partial(_example, place), title, "", "From its model-written examples.", 17)
                for place, title in enumerate(("A pair like it", "A second", "A third"))
            ),
        ]
        self.bridges = FillingTable("The stem's bridges", columns, _ROW_HEIGHTS)
        self.choices = ChoiceTable("The choices in the selected bridge")
        self.choices.setSelectionMode(self.choices.SelectionMode.NoSelection)
        self.wordings = Wordings()
        remark = "A model finds them from the stem alone. Select one to try it on the choices."
        heading = row(
            explained(Label("The stem's bridges", bold=True), "bridge"),
            ElidedLabel(remark, theme.SMALL, tone="muted"),
        )
        heading.setStretch(1, 1)
        parts: dict[QWidget, int] = {
            Card(heading, self.bridges): 30,
            Card(self.choices): 29,
            self.wordings: 41,
        }
        self.state = EmptyState(Splitter("bridges", DOWN, parts))
        self.setLayout(column(self.state))
        self.bridges.row_selected.connect(self._show_bridge)

    def show_solution(self, solution: Solution) -> None:
        verdict = self._verdict = solution.verdict
        self.state.say("" if verdict.bridges else solution.why_no_bridges)
        self.bridges.show_rows(verdict.bridges)
        if verdict.bridges:
            self.bridges.selectRow(0)

    def _show_bridge(self, place: int) -> None:
        stem_tip = "The stem's score on this choice's own bridges. The SVM weighs it too."
        self.choices.show_choices(
            self._verdict,
            *in_bridge(place, 44),
            BRIDGE_SCORE,
            Column(_own_bridge, "Its own bridge", share=41),
            Column(_stem_score, "Stem's score", "", stem_tip, 11, CENTRE),
        )
        self.wordings.show_bridge(self._verdict, self._verdict.bridges[place])


def _weight(bridge: PairBridge) -> Cell:
    return score_cell(bridge.weight, bold=True)


def _sentence(bridge: PairBridge) -> Cell:
    return Cell(bridge.sentence, bridge.gloss, bold=True)


def _stem_fit(bridge: PairBridge) -> Cell:
    return fit_cell(bridge.fit)


def _example(place: int, bridge: PairBridge) -> Cell:
    if place >= len(bridge.examples):
        return Cell("")
    return Cell(str(bridge.examples[place]), size=theme.NOTE, about=bridge.examples[place])


def _own_bridge(row: ChoiceRow) -> Cell:
    own = row.choice.own_bridges
    if not own:
        return Cell("The model does not know this pair.", ink=theme.MUTED, size=theme.NOTE)
    tip = "\n".join(f"{each.sentence} Weight {each.weight:.2f}, fit {each.fit:.2f}" for each in own)
    if own[0].fit < PARTLY_FITS:
        return Cell("No bridge fits it well.", tip=tip, ink=theme.MUTED, size=theme.NOTE)
    return Cell(own[0].sentence, tip=tip, size=theme.NOTE, about=row.choice.pair)


def _stem_score(row: ChoiceRow) -> Cell:
    return score_cell(row.choice.stem_score)
