"""The way on when the paper's method finds nothing to count."""

from PySide6.QtWidgets import QWidget

from relsim_core import Pair, Question, Verdict
from relsim_core.evidence.opening import TEACHING
from relsim_gui import theme
from relsim_gui.widgets.labels import Paragraph, button
from relsim_gui.widgets.layouts import row

PAPERS_EXAMPLE = Question(
    Pair("ostrich", "bird"), (Pair("cub", "bear"), Pair("lion", "cat"), Pair("ewe", "sheep")), 1
)


class TeachingOffer(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.message = Paragraph(size=theme.NOTE)
        self.use_corpus = button("Use the teaching corpus")
        self.ask_example = button("Ask the paper's example")
        layout = row(self.message, self.use_corpus, self.ask_example)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def show_verdict(self, verdict: Verdict) -> None:
        has_evidence = any(any(choice.symmetries) for choice in verdict.choices)
        is_teaching = verdict.source.kind == TEACHING
        self.message.setText(
            "The teaching corpus is small, and has nothing on this question."
            if is_teaching
            else "The paper's method needs pairs that share a pattern, which takes a very large "
            "corpus. The made-up teaching corpus shows it at work on a few questions."
        )
        self.use_corpus.setVisible(not is_teaching)
        self.ask_example.setVisible(is_teaching)
        self.setVisible(not (verdict.settings.extended or has_evidence or verdict.searches.failed))
