"""The headline of a pair above its four views. It is the part of the page that a slide shows."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QSizePolicy, QStackedWidget, QTabBar, QWidget

from relsim_core.analogy.relate.difference import PairDifference
from relsim_core.analogy.relate.parallelogram import Parallelogram
from relsim_core.analogy.relate.relation_map import RelationMap
from relsim_gui import theme
from relsim_gui.pair.difference import DifferenceView
from relsim_gui.pair.findings import PairFindings
from relsim_gui.pair.map_picture import MapPicture
from relsim_gui.pair.overview import PairOverview
from relsim_gui.pair.parallelogram_picture import ParallelogramPicture
from relsim_gui.pair.request import DIFFERENCE, PARALLELOGRAM
from relsim_gui.widgets.empty_state import EmptyState
from relsim_gui.widgets.labels import Label, Paragraph, span
from relsim_gui.widgets.layouts import Card, column, holder, row
from relsim_gui.widgets.links import offer, words_in

_TABS = (
    ("Overview", "Its sentences, definitions, bridges and patterns, and the pairs like it"),
    ("Side by side", "The bridges and wordings that two pairs share, and those that only one has"),
    ("Map", "Its place among known pairs"),
    ("Parallelogram", "Two pairs as arrows between word vectors"),
)
"""Each one's title and tooltip, in the order of `request.TABS`."""
_LEAST_SIZE = 640, 240


class PairResults(QWidget):
    pair_chosen = Signal(object)
    corrected = Signal(str, str)
    """With an unknown word, and the suggestion chosen in its place."""

    def __init__(self) -> None:
        super().__init__()
        self.headline = Paragraph()
        self.headline.setFont(theme.font(theme.HEADLINE, bold=True))
        self.notes = Paragraph()
        self.notes.setTextFormat(Qt.TextFormat.RichText)
        self.notes.setTextInteractionFlags(Qt.TextInteractionFlag.TextBrowserInteraction)
        self.tabs = QTabBar(usesScrollButtons=False, expanding=False)
        self.tabs.setAccessibleName("Views of the pair")
        for title, tip in _TABS:
            self.tabs.setTabToolTip(self.tabs.addTab(title), tip)
        self.other = QComboBox()
        self.other.setAccessibleName("The pair beside it")
        self.other.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.other.setMaximumWidth(300)
        self._beside = holder(row(Label("Beside", theme.NOTE, tone="muted"), self.other))
        self.overview, self.difference = PairOverview(), DifferenceView()
        self.map, self.parallelogram = MapPicture(), ParallelogramPicture()
        self._views = QStackedWidget()
        for view in (self.overview, self.difference, Card(self.map), Card(self.parallelogram)):
            self._views.addWidget(view)
        self.state = EmptyState(self._views)
        self.state.setMinimumSize(*_LEAST_SIZE)
        top = Card(self.headline, self.notes, row(self.tabs, None, self._beside))
        top.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        layout = column(top, self.state, gap=theme.GAP)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.notes.linkActivated.connect(lambda link: self.corrected.emit(*words_in(link)))

    def say(self, headline: str, message: str) -> None:
        self.headline.setText(headline)
        self.notes.say("")
        self._beside.hide()
        self.state.say(message)

    def show_findings(self, findings: PairFindings) -> None:
        profile, detail = findings.profile, findings.detail
        self.headline.setText(profile.headline)
        lines = [
            *(span(f"Failed: {why}", theme.ERROR, theme.NOTE) for why in profile.searches.failures),
            " &nbsp; ".join(map(offer, findings.unknown)),
            span(" ".join(profile.notes), theme.MUTED, theme.SMALL) if profile.notes else "",
        ]
        self.notes.say("<br>".join(filter(None, lines)))
        self._offer_others(findings)
        self._views.setCurrentIndex(self.tabs.currentIndex())
        self.state.say(detail if isinstance(detail, str) else "")
        match detail:
            case None:
                self.overview.show_profile(profile)
            case PairDifference():
                self.difference.show_difference(detail)
            case RelationMap():
                self.map.show_map(detail)
            case Parallelogram():
                self.parallelogram.show_parallelogram(detail)

    def _offer_others(self, findings: PairFindings) -> None:
        """The pairs that were typed beside it, and then those like it."""
        similar = (each.pair for each in findings.profile.similar)
        self.offered = list(dict.fromkeys((*findings.request.others, *similar)))
        self.other.clear()
        self.other.addItems(list(map(str, self.offered)))
        is_wanted = findings.request.tab in (DIFFERENCE, PARALLELOGRAM)
        self._beside.setVisible(is_wanted and bool(self.offered))
