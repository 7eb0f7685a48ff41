"""The views of a word: the models' lists above its links and map, or else the patterns."""

from collections.abc import Mapping
from textwrap import shorten

from PySide6.QtWidgets import QTabWidget, QWidget

from relsim_gui.tasks import Tasks
from relsim_gui.widgets.labels import literal
from relsim_gui.widgets.layouts import ACROSS, DOWN, Card, Splitter, column, holder, row
from relsim_gui.words.discovered_patterns import DiscoveredPatterns
from relsim_gui.words.link_card import LinkCard
from relsim_gui.words.lookup import LookupResult, WordLookup
from relsim_gui.words.map_card import MapCard
from relsim_gui.words.neighbour_lists import NeighbourLists
from relsim_gui.words.request import MOST_COMPARED
from relsim_gui.words.spelling_notes import SpellingNotes


class WordResults(QWidget):
    def __init__(self, tasks: Tasks, compare_all: QWidget) -> None:
        super().__init__()
        self.shown: LookupResult | None = None
        self.spelling_notes, self.lists, self.patterns = (
            SpellingNotes(),
            NeighbourLists(),
            DiscoveredPatterns(),
        )
        self.links = [LinkCard() for _ in range(MOST_COMPARED)]
        self.map = MapCard(tasks)
        self.tabs = QTabWidget(usesScrollButtons=False)
        self.tabs.addTab(holder(column(self.spelling_notes, self.lists)), "Neighbours")
        self.tabs.addTab(self.patterns, "Discovered patterns")
        self.tabs.setAccessibleName("Views of the words")
        self.tabs.setCornerWidget(compare_all)
        links = holder(row(*self.links))
        below = Splitter("words/below", ACROSS, {links: 51, self.map: 49})
        for part in compare_all, below:
            self.tabs.currentChanged.connect(lambda place, part=part: part.setVisible(not place))
        self.tabs_card = Card(self.tabs)
        self.setLayout(row(Splitter("words/results", DOWN, {self.tabs_card: 55, below: 45})))

    def say(self, message: str) -> None:
        """Shows a message in place of the results."""
        self.shown = None
        self.tabs.setTabText(0, "Neighbours")
        self.spelling_notes.say("")
        self.lists.state.say(message)
        self.patterns.say(message)
        self.map.say("Once a word is looked up, this shows it among its neighbours.")
        self._clear_links("Once two words are compared, this shows the phrases they share.")

    def show_result(
        self, lookup: WordLookup, result: LookupResult, explanations: Mapping[str, str]
    ) -> None:
        old, self.shown, request = self.shown, result, result.request
        self.lists.show_result(result, explanations)
        self.map.follow(lookup, request)
        if not old or old.request.tuning.patterns != request.tuning.patterns:
            self.patterns.show_patterns(lookup.rankings, lookup.patterns(request.tuning))
        if not old or old.request.selection != request.selection:
            word = literal(shorten(request.selection.word, 40, placeholder="…"))
            self.tabs.setTabText(0, f"Neighbours of “{word}”")
            self.spelling_notes.show_result(result)
            self._clear_links(
                "Click a neighbour, or type a word under “Compare with”, to see the phrases that "
                f"link it to “{request.selection.word}”, and whether the two are opposites."
            )
            for card, link in zip(self.links, result.details.links, strict=False):
                card.show_link(link)
                card.show()

    def _clear_links(self, message: str) -> None:
        self.links[0].say(message)
        for card in self.links[1:]:
            card.hide()
