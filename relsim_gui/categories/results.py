"""One categorization in three linked views: the graph, the list, and a word's votes."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from relsim_core.documents.figures import counted
from relsim_core.symmetric.categories.categorization import Categorization, LabelledWord
from relsim_core.symmetric.categories.layout import Grid, WordMap, lay_out
from relsim_core.tasks.progress import Progress
from relsim_gui import theme
from relsim_gui.categories import label_style
from relsim_gui.categories.graph_view import CategoryGraphView, columns_for
from relsim_gui.categories.player import RoundPlayer
from relsim_gui.categories.votes import VotesCard
from relsim_gui.tasks import Tasks
from relsim_gui.widgets.empty_state import EmptyState
from relsim_gui.widgets.labels import ElidedLabel, Label, Paragraph, button
from relsim_gui.widgets.layouts import ACROSS, DOWN, Card, Splitter, row
from relsim_gui.widgets.rows import RIGHT, Cell, Column
from relsim_gui.widgets.table import Table
from relsim_gui.widgets.word_graph import room_in

_RESIZE_PAUSE_MS = 150
_NOTICES_SHOWN = 4
_LEGEND = "Solid: seed  ·  Outlined: new this round  ·  Thick lines: strongest votes"


class CategoryResults(QWidget):
    def __init__(self, tasks: Tasks) -> None:
        super().__init__()
        self._tasks = tasks
        self.categorization: Categorization | None = None
        self.selected = ""
        self.is_proposed = False
        self._top_score = 1.0
        self._rows: dict[str, int] = {}
        self.headline = ElidedLabel(size=theme.HEADLINE, bold=True)
        self.summary = ElidedLabel(size=theme.NOTE, tone="muted")
        self.notices = Paragraph(size=theme.NOTE, tone="bad")
        self.graph, self.player, self.votes = CategoryGraphView(), RoundPlayer(), VotesCard()
        self.picture = EmptyState(self.graph)
        self.table: Table[LabelledWord] = Table("Sorted words", _columns())
        self.list = EmptyState(self.table)
        self.export = button("Export…", "quiet", "Save the list as CSV")
        legend = ElidedLabel(_LEGEND, theme.SMALL, tone="muted")
        self.graph_card = Card(
            self.headline, self.summary, self.notices, self.picture, legend, self.player
        )
        listed = Card(row(Label("After the last round", bold=True), None, self.export), self.list)
        side = Splitter("categories/right", DOWN, {listed: 48, self.votes: 52})
        self.setLayout(row(Splitter("categories/results", ACROSS, {self.graph_card: 69, side: 31})))

        self._resizing = QTimer(self, singleShot=True, interval=_RESIZE_PAUSE_MS)
        self._resizing.timeout.connect(self._lay_out)
        self.graph.resized.connect(self._resizing.start)
        self.graph.chosen.connect(self.select)
        self.player.slider.valueChanged.connect(self._show_round)
        self.table.row_selected.connect(lambda n: self._show_votes(self.table.rows.rows[n].word))

    def show_message(self, headline: str, advice: str) -> None:
        self._tasks.drop(self)
        self.categorization, self.graph.map = None, None
        self.graph.show_round([], 0)
        self.headline.setText(headline)
        self.summary.setText("")
        self.notices.say("")
        self.picture.say(advice)
        self.list.say("Give a few words that belong and press Sort; the words are listed here.")
        self.export.setEnabled(False)
        self.player.reset(0)
        self.votes.clear()

    def show_categorization(
        self, categorization: Categorization, ranking: list[LabelledWord], is_proposed: bool
    ) -> None:
        # After a correction the words keep their places, so that its effect can be seen.
        if not (self.categorization and self.categorization.has_graph_of(categorization)):
            self.graph.map = None
        self.categorization, self.is_proposed = categorization, is_proposed
        free = [each for each in ranking if not each.is_seed]
        members = sum(each.member is True for each in free)
        self._top_score = next((each.score for each in free if each.member), None) or 1.0
        words = counted(len(free), "proposed word" if is_proposed else "word")
        verb = "belongs" if members == 1 else "belong"
        self.headline.setText(f"{members:,} of {words} {verb}")
        more = ["…"] if len(categorization.notices) > _NOTICES_SHOWN else []
        self.notices.say("\n".join([*categorization.notices[:_NOTICES_SHOWN], *more]))
        self._rows = {each.word: number for number, each in enumerate(ranking)}
        self.table.show_rows(ranking)
        self.list.say("")
        self.picture.say("")
        self.export.setEnabled(True)
        self.player.reset(categorization.last_round)
        if self.selected not in self._rows:
            self.selected = (free or ranking)[0].word
        self._show_round()
        self.select(self.selected)
        self._tasks.drop(self)
        self._lay_out()

    def turn_to(self, round_: int, word: str) -> None:
        """A round below 0 is the last."""
        if round_ >= 0:
            self.player.slider.setValue(round_)
        if word in self._rows:
            self.select(word)

    def select(self, word: str) -> None:
        self.table.selectRow(self._rows[word])
        self.table.scrollTo(self.table.currentIndex())

    def _lay_out(self) -> None:
        if not (categorization := self.categorization):
            return
        (columns, rows), old = room_in(self.picture), self.graph.map
        grid = Grid(min(columns, columns_for(list(self._rows), self.picture.width())), rows)
        if old and old.grid == grid:
            return

        def work(_: Progress) -> WordMap:
            return lay_out(categorization, grid)

        def show(word_map: WordMap) -> None:
            self.graph.map = word_map
            self.picture.say("")
            self._show_round()

        self._tasks.start(
            self,
            "Drawing the graph",
            work,
            show,
            lambda error: self.picture.say(f"{error} Press Sort to draw the graph."),
        )

    def _show_round(self) -> None:
        if not (categorization := self.categorization):
            return
        round_, word_map = self.player.round, self.graph.map
        drawn = list(word_map.places) if word_map else []
        self.graph.show_round(categorization.labelled_words(drawn, round_), round_, self._top_score)
        tally = categorization.label_counts(round_)
        parts = [
            f"Round {round_}: {tally[True]:,} in, {tally[False]:,} out, {tally[None]:,} unlabelled"
        ]
        if round_:
            parts.append(f"cut at {label_style.number(categorization.cut(round_))}")
        if word_map and word_map.left_out:
            parts.append(f"{word_map.left_out:,} not drawn")
        self.summary.setText("  ·  ".join(parts))
        self._show_votes(self.selected)

    def _show_votes(self, word: str) -> None:
        if categorization := self.categorization:
            self.selected, round_ = word, self.player.round
            votes = categorization.votes(word, round_)
            (labelled,) = categorization.labelled_words([word], round_)
            self.votes.show_votes(labelled, votes, categorization.cut(round_), round_)
            self.graph.show_votes(word, votes)


def _columns() -> list[Column[LabelledWord]]:
    def label(each: LabelledWord) -> Cell:
        text = label_style.LABEL[each.member] if each.is_known or each.is_seed else "unknown"
        return Cell(f"{label_style.SIGN[each.member]} {text}", ink=label_style.ink(each.member))

    def score(each: LabelledWord) -> Cell:
        value = None if each.is_seed else each.score
        return Cell(label_style.number(value), value=value)

    def since(each: LabelledWord) -> Cell:
        return Cell("seed" if each.is_seed else str(each.round or ""), ink=theme.MUTED)

    since_tip = "The round since which the word has had this label."
    return [
        Column(lambda each: Cell(each.word, bold=each.is_seed, about=each.word), "Word", share=8),
        Column(label, "Label", share=7),
        Column(score, "Score", share=4, align=RIGHT),
        Column(since, "Round", tip=since_tip, share=4, align=RIGHT),
    ]
