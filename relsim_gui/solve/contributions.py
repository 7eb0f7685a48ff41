"""What one choice's decision value owes to each group of features."""

from PySide6.QtWidgets import QWidget

from relsim_core import Verdict
from relsim_core.documents.bar_charts import decision_waterfall
from relsim_gui import theme
from relsim_gui.widgets.empty_state import EmptyState
from relsim_gui.widgets.figure_caption import describe_figure
from relsim_gui.widgets.labels import ElidedLabel, Paragraph
from relsim_gui.widgets.layouts import column
from relsim_gui.widgets.waterfall import Waterfall


class Contributions(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.chart = Waterfall("What adds up to the decision")
        self.state = EmptyState(self.chart)
        self._subject = ElidedLabel(size=theme.SMALL, tone="muted")
        self.evidence = Paragraph(size=theme.SMALL, tone="muted")
        self.setLayout(column(self._subject, self.state, self.evidence))

    def show_choice(self, verdict: Verdict, place: int) -> None:
        choice = verdict.choices[place]
        if choice.decision is None:
            self.say(f"A search failed, so {choice.pair} has no decision value. Solve again.")
            return
        self.chart.show_chart(decision_waterfall(verdict, choice))
        self._subject.setText(f"For {choice.pair}")
        describe_figure(self.chart, f"For {choice.pair}, in decision value. Above 0 is analogous.")
        self.evidence.say(_evidence_used(verdict))
        self.state.say("")

    def say(self, message: str) -> None:
        self._subject.setText("")
        self.evidence.say("")
        self.state.say(message)


def _evidence_used(verdict: Verdict) -> str:
    used = [
        f"encoder ({verdict.encoder})" if each == "encoder" else each for each in verdict.witnesses
    ]
    return f"Evidence used: {', '.join(used) or 'none'}."
