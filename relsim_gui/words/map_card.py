"""The word among its neighbours by one model. A click moves to a neighbour."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QComboBox

from relsim_core.errors import RelSimError
from relsim_core.symmetric.categories.layout import Grid, WordMap
from relsim_core.symmetric.neighbour_map import map_neighbours
from relsim_core.tasks.progress import Progress
from relsim_gui import theme
from relsim_gui.tasks import Tasks
from relsim_gui.widgets.empty_state import EmptyState
from relsim_gui.widgets.labels import ElidedLabel, Label
from relsim_gui.widgets.layouts import Card, row
from relsim_gui.widgets.word_graph import WordGraph, room_in
from relsim_gui.words.lookup import WordLookup
from relsim_gui.words.request import LookupRequest

_PAUSE_MS = 120
"""While a slider or the window's edge is dragged, the map waits and the lists go first."""
_DEEPEST_HEAT = 0.45
_LEGEND = "Click a word to go to it.  Lines lead to like words nearer the middle."


class NeighbourGraph(WordGraph):
    def __init__(self) -> None:
        super().__init__("The map of neighbours", "go to it")

    def text_width(self, word: str) -> int:
        return QFontMetrics(self._font(word)).horizontalAdvance(word) + 4

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.map:
            return
        with QPainter(self) as painter:
            self.paint_edges(painter, theme.EDGE)
            for rank, word in enumerate(self.map.places):
                level = _DEEPEST_HEAT * (1 - rank / len(self.map.places)) ** 2
                fill, ink = theme.heat(level) if rank else (theme.INK, theme.SURFACE)
                painter.setPen(QPen(QColor(fill).darker(112), 1))
                painter.setBrush(QColor(fill))
                self.paint_pill(painter, word, word, self._font(word), ink)

    def _font(self, word: str) -> QFont:
        is_middle = bool(self.map and word == next(iter(self.map.places)))
        return theme.font(theme.BODY if is_middle else theme.NOTE, is_middle)


class MapCard(Card):
    def __init__(self, tasks: Tasks) -> None:
        self._tasks = tasks
        self._shown_request: tuple[WordLookup, LookupRequest] | None = None
        self._drawn: object = None
        self.chosen = "default"
        self.model = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.model.setAccessibleName("The map’s model")
        self.model.setMaximumWidth(180)
        self.graph = NeighbourGraph()
        self.state = EmptyState(self.graph)
        heading = row(Label("Map", bold=True), None, Label("by", tone="muted"), self.model)
        super().__init__(heading, self.state, ElidedLabel(_LEGEND, theme.SMALL, tone="muted"))
        self.pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self.pause.timeout.connect(self._draw)
        self.graph.resized.connect(self.pause.start)
        self.model.textActivated.connect(self.choose)

    def offer(self, names: list[str]) -> None:
        self.model.clear()
        self.model.addItems(names)
        self.model.setCurrentText(self.chosen)

    def choose(self, name: str) -> None:
        self.chosen = name
        self.model.setCurrentText(name)
        self._draw()

    def follow(self, lookup: WordLookup, request: LookupRequest) -> None:
        is_retuned = self._shown_request and self._shown_request[1].tuning != request.tuning
        self._shown_request = lookup, request
        if is_retuned:
            self.pause.start()
        else:
            self._draw()

    def say(self, message: str) -> None:
        self._tasks.drop(self)
        self._shown_request = self._drawn = self.graph.map = None
        self.state.say(message)

    def _draw(self) -> None:
        if not self._shown_request:
            return
        (lookup, request), name = self._shown_request, self.model.currentText()
        word, tuning = request.selection.word, lookup.effective_tuning(name, request.tuning)
        room = room_in(self.state)
        if self._drawn == (wanted := (lookup, name, word, tuning, room)):
            return
        self._drawn = wanted

        def work(_: Progress) -> WordMap:
            return map_neighbours(lookup.model(name, tuning), word, Grid(*room))

        def show(word_map: WordMap) -> None:
            self.graph.map = word_map
            self.graph.update()
            empty_text = f"“{word}” has no neighbours by {name}. Choose another model or word."
            self.state.say("" if word_map.places else empty_text)

        def show_error(error: RelSimError) -> None:
            self._drawn = None
            self.state.say(f"{error} Choose a model above to draw the map.")

        if not self.graph.map:
            self.state.say("Drawing the map…")
        self._tasks.start(self, "Drawing the map", work, show, show_error)
