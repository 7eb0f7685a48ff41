"""The words on their graph, coloured by label, with lines from the selected word's voters."""

from collections.abc import Sequence
from heapq import nlargest

from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent, QPen

from relsim_core.symmetric.categories.categorization import LabelledWord, Vote
from relsim_gui import theme
from relsim_gui.categories import label_style
from relsim_gui.widgets.word_graph import WordGraph

_THICKEST_VOTE = 4.5
_VOTES_DRAWN = 8
_DEEPEST_HEAT = 0.45
_LEAST_SIZE = 9
_PADDING = 12
_FEWEST_COLUMNS = 3


def columns_for(words: Sequence[str], width: int) -> int:
    """The most that leave room for the longest word, in the smallest type."""
    longest = nlargest(5, words, key=len)
    needed = max(_width(word, theme.font(_LEAST_SIZE, True)) for word in longest) + _PADDING
    return max(width // needed, _FEWEST_COLUMNS)


def _width(word: str, font: QFont) -> int:
    return QFontMetrics(font).horizontalAdvance(f"✓ {word}")


class CategoryGraphView(WordGraph):
    def __init__(self) -> None:
        super().__init__("The graph of words", "see its votes")
        self.labelled_words: dict[str, LabelledWord] = {}
        self._round = 0
        self._top_score = 1.0
        self._selected = ""
        self._votes: Sequence[Vote] = ()

    def show_round(
        self, labelled_words: Sequence[LabelledWord], round_: int, top_score: float = 1.0
    ) -> None:
        """A member that scores `top_score` gets the deepest blue."""
        self._top_score = top_score
        self.labelled_words, self._round = {each.word: each for each in labelled_words}, round_
        self.update()

    def show_votes(self, word: str, votes: Sequence[Vote]) -> None:
        self._selected, self._votes = word, votes
        self.update()

    def text_width(self, word: str) -> int:
        return _width(word, self._font(word))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.map:
            return
        with QPainter(self) as painter:
            self.paint_edges(painter, theme.LINE)
            if self._selected in self.labelled_words:
                self._paint_votes(painter)
            for labelled in self.labelled_words.values():
                self._paint_word(painter, labelled)

    def _font(self, word: str) -> QFont:
        """Smaller for a long word, which would otherwise be cut short."""
        assert self.map
        room, is_seed = self.width() / self.map.grid.columns, self.labelled_words[word].is_seed
        fonts = [theme.font(size, is_seed) for size in range(theme.NOTE, _LEAST_SIZE - 1, -1)]
        return next((font for font in fonts if _width(word, font) + _PADDING <= room), fonts[-1])

    def _paint_votes(self, painter: QPainter) -> None:
        strongest = max((abs(vote.pull) for vote in self._votes), default=0)
        for vote in reversed(self._votes[:_VOTES_DRAWN]):
            if vote.voter in self.labelled_words and vote.pull:
                share = abs(vote.pull) / strongest
                colour = QColor(label_style.strong(vote.pull > 0))
                colour.setAlphaF(0.45 + 0.45 * share)
                painter.setPen(QPen(colour, 1 + (_THICKEST_VOTE - 1) * share))
                painter.drawLine(self.centre(vote.voter), self.centre(self._selected))

    def _paint_word(self, painter: QPainter, labelled: LabelledWord) -> None:
        member, is_seed = labelled.member, labelled.is_seed
        fill = (label_style.ink if is_seed else label_style.tint)(member)
        if member and labelled.score and not is_seed:
            fill, _ = theme.heat(_DEEPEST_HEAT * min(labelled.score / self._top_score, 1) ** 2)
        if labelled.word == self._selected:
            outline = QPen(QColor(theme.INK), 2.2)
        elif labelled.round == self._round and not is_seed:
            outline = QPen(QColor(label_style.strong(member)), 1.6)
        else:
            outline = QPen(QColor(theme.EDGE if member is None else fill).darker(108), 1)
        painter.setPen(outline)
        painter.setBrush(QColor(fill))
        ink = theme.SURFACE if is_seed else label_style.ink(member)
        text = labelled.word if member is None else f"{label_style.SIGN[member]} {labelled.word}"
        self.paint_pill(painter, labelled.word, text, self._font(labelled.word), ink)
