"""The tabs that plot a scorecard: methods, feature groups and confidence."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QBoxLayout, QWidget

from relsim_core.evaluation.benchmark import findings
from relsim_core.evaluation.benchmark.published import PUBLISHED, PUBLISHED_NOTE
from relsim_core.evaluation.benchmark.scorecard import (
    BASELINES,
    CHANCE,
    SVM,
    ConfidenceBin,
    Rate,
    Scorecard,
)
from relsim_gui import theme
from relsim_gui.benchmark.plots import Estimate, IntervalPlot, ReliabilityPlot
from relsim_gui.widgets.labels import Label, Paragraph, explained, tooltip
from relsim_gui.widgets.layouts import column, row
from relsim_gui.widgets.rows import RIGHT, Cell, Column
from relsim_gui.widgets.table import Table


class ScorecardTab(QWidget):
    """One tab. It is filled when it is first shown for a scorecard."""

    question_chosen = Signal(object)
    card: Scorecard | None = None

    def show_card(self, card: Scorecard) -> None:
        if card is not self.card:
            self.card = card
            self.fill(card)

    def fill(self, card: Scorecard) -> None:
        raise NotImplementedError


def note(text: str = "") -> Paragraph:
    return Paragraph(text, theme.NOTE, tone="muted")


def rate_cell(rate: Rate, *, bold: bool = False) -> Cell:
    return Cell(f"{rate.value:.1%}", tip=f"{rate}, with its exact 95% interval", bold=bold)


class MethodsTab(ScorecardTab):
    def __init__(self) -> None:
        super().__init__()
        self.measured = IntervalPlot("Accuracy of each method")
        self.published = IntervalPlot("Published accuracies on the SAT", is_published=True)
        self.published.show_estimates([Estimate(p.name, p.accuracy, p.ci95) for p in PUBLISHED])
        sources = dict.fromkeys(each.cited_from for each in PUBLISHED)
        self.published.setToolTip(tooltip("\n".join([PUBLISHED_NOTE, *sources])))
        plots = _side_by_side(
            column(Label("Measured on this file", bold=True), self.measured),
            column(Label("Published for the 374 SAT questions", bold=True), self.published),
        )
        text = (
            f"{findings.FORCED_NOTE} The dashed line is chance. The published figures were not "
            "measured here, and compare only if the file holds the SAT questions."
        )
        self.setLayout(_over(plots, note(text)))

    def fill(self, card: Scorecard) -> None:
        estimates = [
            Estimate(
                name, rate.value, rate.ci95, 0 if name == SVM else 1 if name in BASELINES else 2
            )
            for name, rate in card.methods.items()
        ]
        self.measured.show_estimates(estimates, card.methods[CHANCE].value)


class GroupsTab(ScorecardTab):
    def __init__(self) -> None:
        super().__init__()
        self.without = IntervalPlot("Accuracy without each group")
        self.alone = IntervalPlot("Accuracy of each group alone")
        self.patterns, self._note = Paragraph(), note()
        plots = _side_by_side(
            column(explained(Label("Without each group", bold=True), "ablation"), self.without),
            column(Label("Each group alone", bold=True), self.alone),
        )
        self.setLayout(_over(plots, self.patterns, self._note))

    def fill(self, card: Scorecard) -> None:
        whole = card.methods[SVM]
        for plot, rates in ((self.without, card.without_group), (self.alone, card.group_alone)):
            estimates = [Estimate(name, rate.value, rate.ci95, 2) for name, rate in rates.items()]
            plot.show_estimates(
                [Estimate("all groups", whole.value, whole.ci95), *estimates], whole.value
            )
        self.patterns.setText(findings.on_patterns(card))
        self._note.setText(f"{findings.on_groups(card)} {findings.FORCED_NOTE}")


class ConfidenceTab(ScorecardTab):
    def __init__(self) -> None:
        super().__init__()
        self.plot, self.finding = explained(ReliabilityPlot(), "reliability"), Paragraph()
        self.table: Table[ConfidenceBin] = Table(
            "Picks by confidence",
            [
                Column(lambda each: Cell(each.span), "Confidence", share=3),
                Column(lambda each: Cell(f"{each.picks:,}"), "Picks", share=2, align=RIGHT),
                Column(lambda each: Cell(f"{each.stated:.1%}"), "Stated", share=2, align=RIGHT),
                Column(lambda each: rate_cell(each.right), "Right", share=2, align=RIGHT),
            ],
        )
        text = (
            "Calibrated confidence lies on the dashed line; below it, it is too high. A dot’s "
            "area shows its number of picks, and its bar the exact 95% interval."
        )
        plots = _side_by_side(column(self.plot), column(self.table))
        self.setLayout(_over(plots, self.finding, note(text)))

    def fill(self, card: Scorecard) -> None:
        self.plot.show_bins(card.reliability.bins)
        self.table.show_rows(card.reliability.bins)
        self.finding.setText(findings.on_confidence(card))


def _side_by_side(left: QBoxLayout, right: QBoxLayout) -> QBoxLayout:
    both = row(left, right, gap=2 * theme.GAP)
    for place in range(2):
        both.setStretch(place, 1)
    return both


def _over(plots: QBoxLayout, *notes: QWidget) -> QBoxLayout:
    layout = column(plots, *notes)
    layout.setStretch(0, 1)
    return layout
