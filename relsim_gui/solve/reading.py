"""The relation that a model sees in each pair. It is kept apart from the corpus's evidence."""

from dataclasses import dataclass

from relsim_core import Pair, Verdict
from relsim_core.relations.readings import Agreement, Reading
from relsim_core.text.pairs import choice_letter
from relsim_gui import theme
from relsim_gui.solve.case import Case
from relsim_gui.widgets.empty_state import EmptyState
from relsim_gui.widgets.labels import Label, Paragraph, explained
from relsim_gui.widgets.layouts import Card
from relsim_gui.widgets.rows import Cell, Column
from relsim_gui.widgets.table import Table
from relsim_gui.workspace import Workspace

AGREEMENTS = {
    "same": "shares the stem's relation",
    "reversed": "reverses the stem's relation",
    "other": "has another relation",
}


@dataclass(frozen=True)
class _Row:
    label: str
    pair: Pair
    reading: Reading | None
    agreement: Agreement | None = None
    stands_out: bool = True


class ReadingView(Card):
    def __init__(self, workspace: Workspace) -> None:
        self.caption = Paragraph(size=theme.NOTE, tone="neutral")
        columns = [
            Column(_pair, "Pair", share=22),
            Column(_relation, "Likely relation", share=23),
            Column(_agreement, "Against the stem", share=23),
            Column(_nearest, "Nearest known pairs", tip="Among those it was trained on.", share=36),
        ]
        self.table = Table("The model's reading", columns, theme.TALL_ROW_HEIGHT + 6)
        self.table.setSelectionMode(self.table.SelectionMode.NoSelection)
        self.state = EmptyState(self.table)
        title = explained(Label("The model's reading", bold=True), "reading")
        super().__init__(title, self.caption, self.state)

    def show_case(self, case: Case) -> None:
        verdict = case.verdict
        rows = [_Row("Stem", verdict.question.stem, verdict.reading)] + [
            _Row(choice_letter(n), each.pair, each.reading, each.agreement, n == verdict.pick)
            for n, each in enumerate(verdict.choices)
        ]
        model = next((row.reading.model for row in rows if row.reading), "")
        self.table.show_rows(rows)
        self.state.say("" if model else _why_none(verdict))
        self.caption.say(
            model
            and f"This is what {model} makes of each pair, and is not evidence from the corpus. "
            "The SVM hears how alike the model finds two pairs, not these names, so the pick may "
            "differ from them."
        )


def _why_none(verdict: Verdict) -> str:
    if verdict.settings.pooled:
        return "The model knows none of these pairs. Check their spelling, or choose an encoder."
    return "The paper's method hears no model. Switch to the default preset to see its reading."


def _pair(row: _Row) -> Cell:
    return Cell(f"{row.label}   {row.pair}", bold=row.stands_out)


def _relation(row: _Row) -> Cell:
    if not row.reading:
        return Cell("the model lacks a word", ink=theme.MUTED)
    return Cell(row.reading.relation, bold=row.stands_out)


def _agreement(row: _Row) -> Cell:
    if not row.agreement:
        return Cell("")
    ink = {"same": theme.ACCENT_DARK, "reversed": theme.ERROR}.get(row.agreement, theme.MUTED)
    return Cell(AGREEMENTS[row.agreement], ink=ink, bold=row.agreement == "same", size=theme.NOTE)


def _nearest(row: _Row) -> Cell:
    nearest = row.reading.nearest if row.reading else ()
    return Cell(",  ".join(map(str, nearest)), ink=theme.MUTED, size=theme.NOTE)
