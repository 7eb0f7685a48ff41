"""The tabs that list a scorecard: Fisher's tests, the misses, Table 4 and the departures."""

from functools import partial

from relsim_core.evaluation.benchmark import findings
from relsim_core.evaluation.benchmark.scorecard import (
    ENCODER,
    MEAN,
    OFFSET,
    OWN_VECTORS,
    SVM,
    TYPES,
    VECTOR_SPACE,
    GroupResult,
    QuestionResult,
    Rate,
    Scorecard,
)
from relsim_core.evaluation.benchmark.versions import VERSIONS_NOTE
from relsim_gui import theme
from relsim_gui.benchmark.plot_tabs import ScorecardTab, note, rate_cell
from relsim_gui.widgets.empty_state import EmptyState
from relsim_gui.widgets.labels import button, explained, span
from relsim_gui.widgets.layouts import column, row
from relsim_gui.widgets.paragraph_list import ParagraphList
from relsim_gui.widgets.rows import CENTRE, RIGHT, Cell, Column
from relsim_gui.widgets.table import Table

_SHORT_NAMES = {MEAN: "mean", ENCODER: "encoder", OFFSET: "offset", VECTOR_SPACE: "VSM"}
_SHORT_NAMES |= dict(zip(OWN_VECTORS, ("yours", "add", "mul"), strict=True))
_Miss = tuple[int, QuestionResult]


class FisherTab(ScorecardTab):
    def __init__(self) -> None:
        super().__init__()
        self.table: Table[str] = Table("Fisher’s exact tests", [Column(Cell, "Method")])
        text = (
            "Fisher’s exact test, two-sided, for each two methods. Bold on a tile: they differ at "
            f"p < {findings.SIGNIFICANT}, the paper’s level. As in the paper, the test is "
            "unpaired, and is not corrected for being made many times."
        )
        self.setLayout(column(self.table, explained(note(text), "Fisher's exact test")))

    def fill(self, card: Scorecard) -> None:
        def cell(other: str, name: str) -> Cell:
            if other == name:
                return Cell("")
            p_value = card.fisher[name][other]
            differ = p_value < findings.SIGNIFICANT
            return Cell(
                findings.p_text(p_value),
                tip=f"{name} against {other}: p = {p_value:.2g}",
                size=theme.SMALL,
                bold=differ,
                fill=theme.ACCENT_TINT if differ else "",
                value=p_value,
            )

        columns: list[Column[str]] = [Column(_short_name, "Method", share=5)]
        columns += [
            Column(partial(cell, name), _SHORT_NAMES.get(name, name), "", name, 4, CENTRE)
            for name in card.fisher
        ]
        self.table.show_rows(list(card.fisher), columns)


class MissesTab(ScorecardTab):
    def __init__(self) -> None:
        super().__init__()
        self.table: Table[_Miss] = Table(
            "Misses",
            [
                Column(lambda miss: Cell(str(miss[0])), "No.", share=2),
                Column(lambda miss: _stem(miss[1]), "Stem", share=7),
                Column(lambda miss: _choice(miss[1], miss[1].question.answer), "Key", share=7),
                Column(lambda miss: _choice(miss[1], miss[1].pick), "Pick", share=7),
                Column(_confidence, "Confidence", share=3, align=RIGHT),
            ],
        )
        self.content, self._note = EmptyState(self.table), note()
        self.open = button("Open in Solve", tip="Or double-click a row, or press Enter")
        foot = row(self._note, self.open)
        foot.setStretch(0, 1)
        self.setLayout(column(self.content, foot))
        self.table.opens_pairs = False
        self.table.activated.connect(lambda index: self._choose(index.row()))
        self.open.clicked.connect(lambda: self._choose(self.table.selected_row or 0))

    def fill(self, card: Scorecard) -> None:
        misses = [miss for miss in enumerate(card.outcomes, start=1) if not miss[1].is_right]
        self.table.show_rows(sorted(misses, key=lambda miss: -(miss[1].confidence or 0)))
        self.table.selectRow(0)
        self.content.say("" if misses else "Every question was answered right.")
        self.open.setEnabled(bool(misses))
        caution = " Solve uses the SVM in use, not a fold’s, so its pick may differ."
        self._note.setText("The most confident come first." + (caution if card.study else ""))

    def _choose(self, place: int) -> None:
        self.question_chosen.emit(self.table.rows.rows[place][1].question)


class SectionsTab(ScorecardTab):
    def __init__(self) -> None:
        super().__init__()
        self.table: Table[tuple[str, GroupResult]] = Table(
            "Accuracy in each section",
            [
                Column(lambda each: Cell(each[0], tip=each[0]), "Section", share=3),
                Column(lambda each: Cell(f"{each[1].questions:,}"), "Questions", align=RIGHT),
                Column(lambda each: Cell(f"{each[1].accuracy:.1%}"), "Right", align=RIGHT),
            ],
        )
        text = "The groups that the file names, such as levels. No pick counts as wrong."
        self.setLayout(column(self.table, note(text)))

    def fill(self, card: Scorecard) -> None:
        self.table.show_rows(list(card.groups.items()))


class VersionsTab(ScorecardTab):
    def __init__(self) -> None:
        super().__init__()
        self.table: Table[str] = Table("Table 4’s data sets", [Column(Cell, "Method")])
        self.setLayout(column(self.table, note(VERSIONS_NOTE)))

    def fill(self, card: Scorecard) -> None:
        def cell(rates: dict[str, Rate], name: str) -> Cell:
            return rate_cell(rates[name], bold=name == SVM)

        versions = card.study.versions if card.study else {}
        columns: list[Column[str]] = [Column(Cell, "Method")]
        columns += [
            Column(partial(cell, rates), title, align=RIGHT) for title, rates in versions.items()
        ]
        self.table.show_rows([SVM, MEAN, *TYPES], columns)


class DeparturesTab(ScorecardTab):
    def __init__(self) -> None:
        super().__init__()
        self.list: ParagraphList[str] = ParagraphList(
            "Departures from the paper", lambda text: Cell(text, html=span(text))
        )
        self.setLayout(column(self.list))

    def fill(self, card: Scorecard) -> None:
        self.list.rows.show(card.study.departures if card.study else ())


def _short_name(name: str) -> Cell:
    return Cell(_SHORT_NAMES.get(name, name), tip=name, size=theme.SMALL, bold=True, value=name)


def _stem(outcome: QuestionResult) -> Cell:
    return Cell(str(outcome.question.stem), bold=True, about=outcome.question.stem)


def _choice(outcome: QuestionResult, place: int | None) -> Cell:
    if place is None:
        return Cell("no pick", ink=theme.MUTED)
    pair = outcome.question.choices[place]
    return Cell(str(pair), about=pair)


def _confidence(miss: _Miss) -> Cell:
    confidence = miss[1].confidence
    return Cell("" if confidence is None else f"{confidence:.0%}")
