"""The patterns behind one cell of the heat map, each with its term of equation 5."""

from collections.abc import Callable

from PySide6.QtCore import Signal

from relsim_core import Pair
from relsim_core.analogy.explain.term_counts import why_not_asked
from relsim_core.analogy.method.equation_5 import Term
from relsim_core.analogy.method.pair_counts import HitCount
from relsim_core.analogy.method.symmetries import SymmetryScore, score_text
from relsim_core.documents import figures
from relsim_core.documents.glossary import GLOSSARY
from relsim_gui import theme
from relsim_gui.widgets.empty_state import EmptyState
from relsim_gui.widgets.figure_caption import describe_figure
from relsim_gui.widgets.labels import ElidedLabel, Paragraph, button
from relsim_gui.widgets.layouts import Card, row
from relsim_gui.widgets.rows import RIGHT, Cell, Column
from relsim_gui.widgets.table import Table

MOST_TERMS = 300
_KEY = "≈ partly lent, or estimated · ≥ at least · – not asked"


class Patterns(Card):
    """In full, it has all four counts of each term; otherwise the two pairs' own."""

    term_selected = Signal(object)
    opened = Signal()
    """The user asks to see the selected term in full."""

    _score: SymmetryScore

    def __init__(self, *, in_full: bool = False) -> None:
        self._in_full = in_full
        self.selected_pattern = ""
        self.title = ElidedLabel("Patterns", bold=True)
        self.caption = Paragraph(size=theme.SMALL, tone="muted")
        name = "Terms of equation 5" if in_full else "Patterns"
        height = theme.ROW_HEIGHT - 2 if in_full else theme.TALL_ROW_HEIGHT
        self.table = Table(name, [Column(self._pattern, name)], height)
        self.state = EmptyState(self.table)
        self.open = button("Open up ›", "quiet", "The term's four counts, queries and concordance")
        heading = row(self.title, self.open)
        heading.setStretch(0, 1)
        key = ElidedLabel(_KEY, theme.SMALL, tone="muted")
        super().__init__(heading, self.caption, self.state, key)
        (self.open if in_full else key).hide()
        self.table.row_selected.connect(self._select)
        self.table.activated.connect(self.opened)
        self.open.clicked.connect(self.opened)

    def show_score(
        self, score: SymmetryScore, terms: list[Term], question: str, wanted: str = ""
    ) -> None:
        """Selects the wanted pattern, or else the strongest, if there is any."""
        self._score = score
        given = score.given.pair
        self.table.show_rows(terms, self._columns(score))
        describe_figure(self.table, f"{score.symmetry.name}: {question}")
        if terms:
            self.state.say("")
            total = len(score.given.patterns)
            self.caption.say(
                f"How well the {figures.counted(total, 'pattern')} of {given} "
                f"{'recalls' if total == 1 else 'recall'} “{score.hidden_word}”. "
                + ("A search failed." if score.value is None else f"The terms add up to {score}.")
                + (f" {score.not_asked:,} not asked." if score.not_asked else "")
                + (f" The first {len(terms)} are shown." if len(terms) < total else "")
            )
            self.table.selectRow(next((n for n, t in enumerate(terms) if t.pattern == wanted), 0))
        elif score.value is None:
            self.say(f"The search for the patterns of {given} failed. Press Retry.")
        else:
            self.say(
                f"This source and preset give {given} no pattern in this order, so the score is "
                "0. Try another cell, preset or source."
            )
        title = f"Patterns for {score.symmetry.name}"
        self.title.setText(f"{title}   {question}" if self._in_full else title)

    def say(self, message: str) -> None:
        self.title.setText("Patterns")
        self.caption.say("")
        self.state.say(message)

    def _select(self, row: int) -> None:
        term = self.table.rows.rows[row]
        self.selected_pattern = term.pattern
        self.term_selected.emit(term)

    def _columns(self, score: SymmetryScore) -> list[Column[Term]]:
        if self._in_full:
            return self._full_columns(score)
        seen = "How often the pattern joins this pair. ≈ is partly lent, or estimated."
        return [
            Column(self._pattern, "Pattern", "X, Y: the pair", GLOSSARY["pattern"], 19),
            _count(lambda term: term.given_hits, *_heading(score.given.pair), seen),
            _count(lambda term: term.target_hits, *_heading(score.target.pair), seen),
            Column(_value, "Term", "of eq. 5", GLOSSARY["term"], 10, RIGHT),
        ]

    def _full_columns(self, score: SymmetryScore) -> list[Column[Term]]:
        given, tried = score.given.pair, score.target.pair
        slot = [term if side == score.kept else "*" for side, term in enumerate(tried.terms)]
        return [
            Column(self._pattern, "Pattern", "X and Y are the pair", share=17),
            _count(
                lambda term: term.target_hits,
                str(tried),
                "in this pattern",
                "How often the pattern joins the pair that it is tried on.",
            ),
            _count(
                lambda term: term.slot_hits,
                f"÷ {' : '.join(slot)}",
                "with any word",
                "How often it occurs with any word in the hidden word's place.",
            ),
            _count(
                lambda term: term.given_hits,
                f"× {given}",
                "in this pattern",
                "How often it joins the pair that gives the patterns.",
            ),
            _count(
                lambda term: term.cooccurrences,
                f"÷ {given}",
                "in any pattern",
                "How often the giving pair occurs with up to three tokens between its words.",
            ),
            Column(_value, "= Term", "of eq. 5", "What the pattern adds to the score.", 8, RIGHT),
        ]

    def _pattern(self, term: Term) -> Cell:
        lenders = list(dict.fromkeys(map(str, self._score.lenders(term.pattern))))
        if not lenders:
            return Cell(term.pattern)
        wholly = term.given_hits.only_borrowed or term.target_hits.only_borrowed
        lent = f"{'lent' if wholly else 'partly lent'} by {', '.join(lenders)}"
        if self._in_full:  # The lenders are listed under the table.
            return Cell(term.pattern, tip=lent, ink=theme.BORROWED if wholly else theme.INK)
        return Cell(term.pattern, lent, detail_ink=theme.BORROWED)


def _heading(pair: Pair) -> tuple[str, str]:
    """A word a line, for a narrow column."""
    return pair.first, f": {pair.second}"


def _count(of: Callable[[Term], HitCount | None], title: str, what: str, tip: str) -> Column[Term]:
    def cell(term: Term) -> Cell:
        amount = of(term)
        if amount is None or not amount.asked:
            return Cell("–", tip=f"Not asked: {why_not_asked(term)}.", ink=theme.MUTED)
        if amount.value is None:
            return Cell(str(amount), tip="This search failed.", ink=theme.ERROR, size=theme.NOTE)
        lent = f", of which neighbours lent {amount.borrowed:,.4g}" if amount.borrowed else ""
        ink = theme.BORROWED if amount.only_borrowed else theme.INK
        return Cell(
            str(amount), tip=f"{tip}\n{amount}{lent}", ink=ink, size=theme.NOTE, value=amount.value
        )

    return Column(cell, title, what, tip, 11, RIGHT)


def _value(term: Term) -> Cell:
    if not term.asked:
        return Cell("not asked", tip=why_not_asked(term), ink=theme.MUTED, size=theme.SMALL)
    ink = theme.ERROR if term.value is None else theme.INK if term.value else theme.MUTED
    return Cell(
        score_text(term.value), ink=ink, bold=bool(term.value), size=theme.NOTE, value=term.value
    )
