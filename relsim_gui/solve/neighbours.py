"""The SP neighbours of the stem's two words and the selected choice's."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from relsim_core import Verdict
from relsim_core.analogy.counts.word_knowledge import Word
from relsim_core.analogy.explain.term_counts import term_counts
from relsim_core.analogy.method.equation_5 import Term
from relsim_core.analogy.method.symmetries import SymmetryScore
from relsim_gui import theme
from relsim_gui.widgets.empty_state import EmptyState
from relsim_gui.widgets.labels import Paragraph, span
from relsim_gui.widgets.layouts import column
from relsim_gui.widgets.links import address, words_in
from relsim_gui.widgets.paragraph_list import ParagraphList
from relsim_gui.widgets.rows import Cell

NEIGHBOURS_MEANING = (
    "Words that can stand in for each of the four, the nearest first. They are found by "
    "symmetric patterns (SPs) such as “X and Y”, and by word vectors. Click one to open it on the "
    "Words page."
)


class NeighbourList(QWidget):
    word_chosen = Signal(str, str)
    """With a clicked word, and the one whose neighbour it is."""

    def __init__(self) -> None:
        super().__init__()
        self.caption = Paragraph(size=theme.SMALL, tone="muted")
        self._lenders: set[tuple[str, str]] = set()
        self.view: ParagraphList[Word] = ParagraphList(
            "SP neighbours", lambda word: _cell(word, self._lenders)
        )
        self.state = EmptyState(self.view)
        self.setLayout(column(self.caption, self.state))
        self.view.link_clicked.connect(lambda link: self.word_chosen.emit(*words_in(link)))

    def show_choice(self, verdict: Verdict, place: int) -> None:
        words = *verdict.stem_words, *verdict.choices[place].words
        self._lenders = set()
        self.view.rows.show(words)
        role = (
            "Marked: lent this pattern."
            if verdict.settings.extended
            else f"Under the {verdict.settings.preset} preset they lend nothing."
        )
        self.caption.say(role)
        self.state.say("")

    def mark_lenders(self, score: SymmetryScore, term: Term) -> None:
        loans = (loan for factor in term_counts(score, term) for loan in factor.loans)
        self._lenders = {each for loan in loans for each in loan.neighbours}
        self.view.rows.show(self.view.rows.rows)

    def say(self, message: str) -> None:
        self.caption.say("")
        self.state.say(message)


def neighbour_link(neighbour: str, term: str, lends: bool = False) -> str:
    marking = f"background-color:{theme.MATCH}" if lends else ""
    text = span(neighbour, theme.INK if lends else theme.ACCENT, theme.NOTE, marking)
    return f'<a href="{address(neighbour, term)}" style="text-decoration:none">{text}</a>'


def _cell(word: Word, lenders: set[tuple[str, str]]) -> Cell:
    near = ", ".join(neighbour.word for neighbour in word.neighbours)
    none = "It has no neighbours." if word.entry else "Not in the lexicon, so it has no neighbours."
    read_as = f" as {word.entry}" if word.entry and word.entry != word.term else ""
    links = ", ".join(
        neighbour_link(each.word, word.term, (each.word, word.term) in lenders)
        for each in word.neighbours
    )
    html = (
        f"<b>{span(word.term, theme.ACCENT_DARK)}</b>"
        + span(read_as, theme.MUTED, theme.SMALL)
        + "&nbsp; "
        + (links or span(none, theme.MUTED, theme.NOTE))
    )
    scores = "\n".join(
        f"{each.word}: {each.score:.2f} (vectors {each.vector_cosine:.2f}, SP {each.sp_cosine:.2f})"
        for each in word.neighbours
    )
    return Cell(f"{word.term}: {near or none}", tip=scores, html=html, about=word.term)
