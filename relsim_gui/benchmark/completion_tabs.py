"""The results for a file of gaps: each section's accuracy, and the misses."""

from functools import partial

from PySide6.QtWidgets import QTabWidget

from relsim_core.evaluation.completion_comparison import (
    ALL_SECTIONS,
    ComparedMiss,
    ComparedSection,
    CompletionComparison,
)
from relsim_core.evaluation.completion_score import percent
from relsim_gui import theme
from relsim_gui.benchmark.plot_tabs import note
from relsim_gui.widgets.empty_state import EmptyState
from relsim_gui.widgets.layouts import column, holder
from relsim_gui.widgets.rows import RIGHT, Cell, Column
from relsim_gui.widgets.table import Table

_NOTE = (
    "How often the right word comes first. A question with an unknown word counts too; “known” is "
    "the share of questions that have none."
)


class CompletionTabs(QTabWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Views of the results for gaps")
        self.sections: Table[ComparedSection] = Table(
            "Accuracy by section", [Column(_section, "Section")], theme.TALL_ROW_HEIGHT
        )
        self.misses: Table[ComparedMiss] = Table("Missed gaps", [Column(_question, "Question")])
        self._any_misses = EmptyState(self.misses)
        self.addTab(holder(column(self.sections, note(_NOTE))), "Sections")
        self.addTab(self._any_misses, "Misses")

    def show_comparison(self, comparison: CompletionComparison) -> None:
        titles = list(enumerate(name[:1].upper() + name[1:] for name in comparison.methods))
        self.sections.show_rows(
            comparison.sections,
            [
                Column(_section, "Section", share=5),
                Column(_size, "Questions", share=2, align=RIGHT),
                *(Column(partial(_accuracy, n), name, share=3, align=RIGHT) for n, name in titles),
            ],
        )
        self.misses.show_rows(
            comparison.misses,
            [
                Column(_question, "Question", share=5),
                Column(lambda miss: Cell(miss.answer, tip=miss.answer), "Answer", share=2),
                *(Column(partial(_first, n), name, share=2) for n, name in titles),
            ],
        )
        self._any_misses.say("" if comparison.misses else "Every gap was filled right.")


def _section(section: ComparedSection) -> Cell:
    return Cell(section.name, tip=section.name, bold=section.name == ALL_SECTIONS)


def _size(section: ComparedSection) -> Cell:
    return Cell(f"{section.tallies[0].questions:,}", value=section.tallies[0].questions)


def _accuracy(method: int, section: ComparedSection) -> Cell:
    tally = section.tallies[method]
    return Cell(
        percent(tally.accuracy) or "no figure",
        f"{tally.coverage:.0%} known",
        tip="" if tally.top_10 is None else f"In the top ten: {percent(tally.top_10)}",
        bold=section.name == ALL_SECTIONS,
        value=tally.accuracy,
    )


def _question(miss: ComparedMiss) -> Cell:
    return Cell(miss.question, tip=miss.question, bold=True)


def _first(method: int, miss: ComparedMiss) -> Cell:
    word, is_right = miss.firsts[method]
    if word is None:
        return Cell("no word", ink=theme.MUTED)
    if is_right:
        return Cell(f"✓ {word}", ink=theme.ACCENT, value=word)
    return Cell(word, about=word)
