"""The selected term's four counts, each with its query and its lenders."""

from PySide6.QtCore import Signal

from relsim_core.analogy.explain.term_counts import (
    BorrowedPart,
    TermCount,
    term_counts,
    why_not_asked,
)
from relsim_core.analogy.method.equation_5 import Term
from relsim_core.analogy.method.symmetries import SymmetryScore
from relsim_core.evidence.source import Count
from relsim_gui import theme
from relsim_gui.solve.neighbours import neighbour_link
from relsim_gui.widgets.empty_state import EmptyState
from relsim_gui.widgets.labels import span
from relsim_gui.widgets.links import words_in
from relsim_gui.widgets.paragraph_list import ParagraphList
from relsim_gui.widgets.rows import Cell

_MOST_LOANS = 6


class Counts(EmptyState):
    word_chosen = Signal(str, str)
    """With a clicked neighbour, and the word that it stood in for."""

    def __init__(self) -> None:
        self._why_not = ""
        self.view: ParagraphList[TermCount] = ParagraphList(
            "Counts and queries", lambda each: _cell(each, self._why_not)
        )
        super().__init__(self.view)
        self.view.link_clicked.connect(lambda address: self.word_chosen.emit(*words_in(address)))

    def show_term(self, score: SymmetryScore, term: Term) -> None:
        self._why_not = why_not_asked(term)
        self.view.rows.show(term_counts(score, term))
        self.say("")


def _cell(factor: TermCount, why_not_asked: str) -> Cell:
    amount = factor.amount
    formula = f"{factor.operator} {factor.symbol}".strip()
    value = "not asked" if amount is None else str(amount)
    if amount is None or not amount.asked:
        found = why_not_asked
    elif factor.own is None:
        found = "the search failed"
    else:
        found = str(Count(factor.own, amount.exact or bool(amount.borrowed), amount.estimated))
    html = (
        f"<b>{span(f'{formula}:  {value}')}</b>&nbsp; "
        + span(factor.meaning, theme.MUTED, theme.NOTE)
        + "<br>"
        + span(f"\xa0{factor.query}\xa0", "", theme.NOTE, f"background-color:{theme.CANVAS}")
        + span(f" {found}", "", theme.NOTE)
    )
    if amount and amount.borrowed:
        html += _lent(
            f" + {amount.borrowed:,.3g} lent by " + ("" if factor.loans else "neighbours")
        )
        html += _lent(", ").join(map(_loan, factor.loans[:_MOST_LOANS]))
        if more := len(factor.loans[_MOST_LOANS:]):
            html += _lent(f" and {more} more")
    tip = "\n".join(
        [
            f"{factor.query}: {found}",
            *(f"{loan.query}: {_product(loan)} = {loan.lent:.2g}" for loan in factor.loans[:25]),
        ]
    )
    return Cell(f"{formula}: {value}", tip.replace("\n", "; "), tip, html=html)


def _loan(loan: BorrowedPart) -> str:
    stands_for = dict(loan.neighbours)
    words = (
        neighbour_link(word, stands_for[word]) if word in stands_for else _lent(word)
        for word in (loan.lender.first, loan.lender.second)
    )
    return _lent("\xa0:\xa0").join(words) + _lent(f"\xa0({_product(loan)})".replace(" ", "\xa0"))


def _product(loan: BorrowedPart) -> str:
    return f"{loan.lender.count:,.0f} × {loan.lender.weight:.2g}"


def _lent(text: str) -> str:
    return span(text, theme.BORROWED, theme.NOTE)
