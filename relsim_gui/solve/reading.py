"""The relation that a model sees in each pair. It is kept apart from the corpus's evidence."""

from dataclasses import dataclass

from relsim_core import Pair, Verdict
from relsim_core.relations.reading import UNCLEAR, Reading
from relsim_core.text.pairs import choice_letter
from relsim_gui import theme
from relsim_gui.solve.solution import Solution
from relsim_gui.widgets.empty_state import EmptyState
from relsim_gui.widgets.labels import Label, Paragraph, explained
from relsim_gui.widgets.layouts import Card
from relsim_gui.widgets.rows import Cell, Column
from relsim_gui.widgets.table import Table

_AGREEMENTS = {
    "same": "shares the stem's relation",
    "reversed": "reverses the stem's relation",
    "other": "has another relation",
}


def agreement_in_words(verdict: Verdict, place: int) -> str:
    """Empty when the model finds no likeness, but cannot name both relations either."""
    choice = verdict.choices[place]
    is_unclear = any(
        each and each.relation == UNCLEAR for each in (verdict.reading, choice.reading)
    )
    if not choice.agreement or (is_unclear and choice.agreement == "other"):
        return ""
    return _AGREEMENTS[choice.agreement]


@dataclass(frozen=True)
class _Row:
    label: str
    pair: Pair
    reading: Reading | None
    agreement: str = ""
    stands_out: bool = True


class ReadingView(Card):
    def __init__(self) -> None:
        self.caption = Paragraph(size=theme.NOTE, tone="neutral")
        columns = [
            Column(_pair, "Pair", share=24),
            Column(_relation, "Likely relation", share=36),
            Column(_agreement, "Against the stem", share=26),
            Column(_nearest, "Nearest known pairs", tip="Among those it was trained on.", share=26),
        ]
        self.table = Table("The model's reading", columns, theme.TALL_ROW_HEIGHT + 6)
        self.table.setSelectionMode(self.table.SelectionMode.NoSelection)
        self.state = EmptyState(self.table)
        title = explained(Label("The model's reading", bold=True), "reading")
        super().__init__(title, self.caption, self.state)

    def show_solution(self, solution: Solution) -> None:
        verdict = solution.verdict
        rows = [_Row("Stem", verdict.question.stem, verdict.reading)] + [
            _Row(
                choice_letter(n),
                each.pair,
                each.reading,
                agreement_in_words(verdict, n) or "cannot tell",
                n == verdict.pick,
            )
            for n, each in enumerate(verdict.choices)
        ]
        model = next((row.reading.model for row in rows if row.reading), "")
        self.table.show_rows(rows)
        self.state.say("" if model else _why_none(verdict))
        self.caption.say(
            model
            and f"Not evidence from the corpus, but what {model} makes of each pair. The SVM "
            "weighs how alike it finds two pairs, not these names."
        )


def _why_none(verdict: Verdict) -> str:
    if verdict.settings.extended:
        return "The model knows none of these pairs. Check their spelling, or choose an encoder."
    return "The paper's method uses no model. Switch to the default preset to see its reading."


def _pair(row: _Row) -> Cell:
    return Cell(f"{row.label}   {row.pair}", bold=row.stands_out)


def _relation(row: _Row) -> Cell:
    if not row.reading:
        return Cell("the model lacks a word", ink=theme.MUTED)
    return Cell(row.reading.relation, bold=row.stands_out)


def _agreement(row: _Row) -> Cell:
    inks = {_AGREEMENTS["same"]: theme.ACCENT_DARK, _AGREEMENTS["reversed"]: theme.ERROR}
    ink = inks.get(row.agreement, theme.MUTED)
    return Cell(row.agreement, ink=ink, bold=row.agreement in inks, size=theme.NOTE)


def _nearest(row: _Row) -> Cell:
    nearest = row.reading.nearest if row.reading else ()
    first, rest = (",  ".join(map(str, part)) for part in (nearest[:1], nearest[1:]))
    return Cell(first, rest, ink=theme.MUTED, size=theme.NOTE)
