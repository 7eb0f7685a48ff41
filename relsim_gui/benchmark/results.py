"""One scorecard: its headline, and a tab for each view of it."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QStackedWidget, QTabWidget

from relsim_core.evaluation.benchmark import findings
from relsim_core.evaluation.benchmark.scorecard import Scorecard
from relsim_core.evaluation.completion_comparison import CompletionComparison
from relsim_gui import theme
from relsim_gui.benchmark.completion_tabs import CompletionTabs
from relsim_gui.benchmark.plot_tabs import ConfidenceTab, GroupsTab, MethodsTab, ScorecardTab, note
from relsim_gui.benchmark.table_tabs import (
    DeparturesTab,
    FisherTab,
    MissesTab,
    SectionsTab,
    VersionsTab,
)
from relsim_gui.widgets.empty_state import EmptyState
from relsim_gui.widgets.labels import ElidedLabel, Label, Paragraph, button
from relsim_gui.widgets.layouts import Card, column, holder, row

_TABS: dict[str, tuple[str, type[ScorecardTab]]] = {
    "methods": ("Methods", MethodsTab),
    "groups": ("Feature groups", GroupsTab),
    "confidence": ("Confidence", ConfidenceTab),
    "tests": ("Fisher’s tests", FisherTab),
    "misses": ("Misses", MissesTab),
    "sections": ("Sections", SectionsTab),
    "versions": ("Table 4", VersionsTab),
    "departures": ("Departures", DeparturesTab),
}
_STUDY_ONLY = "versions", "departures"


class BenchmarkResults(Card):
    question_chosen = Signal(object)

    def __init__(self) -> None:
        self.card: Scorecard | None = None
        self.comparison: CompletionComparison | None = None
        self.headline = ElidedLabel(size=theme.HEADLINE, bold=True)
        self.conditions, self.warning = note(), Paragraph(size=theme.NOTE, tone="bad")
        self.export = button("Export", "quiet")
        self.saved = Label(size=theme.NOTE, tone="muted")
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName("Views of the results")
        self.gap_tabs, self._either = CompletionTabs(), QStackedWidget()
        self._either.addWidget(self.tabs)
        self._either.addWidget(self.gap_tabs)
        self.content = EmptyState(self._either)
        top = row(self.headline, self.saved, self.export)
        top.setStretch(0, 1)
        super().__init__(top, self.conditions, self.warning, theme.GAP // 2, self.content)
        menu = QMenu(self)
        self.export_questions = menu.addAction("Results, question by question (CSV)…")
        self.export_features = menu.addAction("Features, choice by choice (CSV)…")
        self.export_figures = menu.addAction("All the figures (JSON)…")
        self.export.setMenu(menu)
        self._views: dict[str, ScorecardTab] = {}
        self._slots = {name: column() for name in _TABS}
        for name, slot in self._slots.items():
            self.tabs.addTab(holder(slot), _TABS[name][0])
        self.tabs.currentChanged.connect(self._fill)

    @property
    def has_figures(self) -> bool:
        return bool(self.card or self.comparison)

    @property
    def tab(self) -> str:
        return list(_TABS)[self.tabs.currentIndex()]

    @property
    def view(self) -> ScorecardTab:
        """The open tab's. Each is built when first wanted, since plots are slow to make."""
        if self.tab not in self._views:
            self._views[self.tab] = view = _TABS[self.tab][1]()
            view.question_chosen.connect(self.question_chosen)
            self._slots[self.tab].addWidget(view)
        return self._views[self.tab]

    def show_message(self, headline: str, advice: str) -> None:
        self.card = self.comparison = None
        self.saved.setText("")
        self.headline.setText(headline)
        self.conditions.say("")
        self.warning.say("")
        self.content.say(advice)
        self.export.setEnabled(False)

    def show_comparison(self, comparison: CompletionComparison, subject: str) -> None:
        self.show_message(comparison.headline, "")
        self.comparison = comparison
        self.conditions.say("  ·  ".join(filter(None, (subject, " ".join(comparison.notes)))))
        self.warning.say(" ".join(comparison.warnings))
        self.gap_tabs.show_comparison(comparison)
        self._either.setCurrentWidget(self.gap_tabs)
        self.export.hide()  # Its two tables are exported as any table is.

    def show_card(self, card: Scorecard, subject: str, caution: str = "", tab: str = "") -> None:
        """`subject` names the file and the SVM."""
        self.card, self.comparison = card, None
        self._either.setCurrentWidget(self.tabs)
        self.export.show()
        self.saved.setText("")
        self.headline.setText(findings.headline(card))
        self.conditions.say("  ·  ".join(filter(None, (subject, findings.conditions(card)))))
        self.warning.say(" ".join(filter(None, (card.warning, *card.cautions, caution))))
        self.export.setEnabled(True)
        needs = dict.fromkeys(_STUDY_ONLY, bool(card.study)) | {"sections": bool(card.groups)}
        for place, name in enumerate(_TABS):
            self.tabs.setTabVisible(place, needs.get(name, True))
            if name == tab and self.tabs.isTabVisible(place):
                self.tabs.setCurrentIndex(place)
        self._fill()
        self.content.say("")

    def _fill(self) -> None:
        if self.card:
            self.view.show_card(self.card)
