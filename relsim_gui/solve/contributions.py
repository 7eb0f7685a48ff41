"""What one choice's decision value owes to each group of features."""

from PySide6.QtWidgets import QWidget

from relsim_core import Verdict
from relsim_core.analogy.features.rows import GROUP_EXPLANATIONS
from relsim_gui import theme
from relsim_gui.widgets.empty_state import EmptyState
from relsim_gui.widgets.labels import ElidedLabel
from relsim_gui.widgets.layouts import column
from relsim_gui.widgets.waterfall import Stage, Waterfall

_BASELINE = "The decision value with every group of features at its training mean."
_DECISION = "The baseline plus all the contributions. Above 0, the pairs look analogous."


class Contributions(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.chart = Waterfall("What adds up to the decision")
        self.state = EmptyState(self.chart)
        self._subject = ElidedLabel(size=theme.SMALL, tone="muted")
        self.setLayout(column(self._subject, self.state))

    def show_choice(self, verdict: Verdict, place: int) -> None:
        choice = verdict.choices[place]
        if choice.decision is None:
            self.say(f"A search failed, so {choice.pair} has no decision value. Solve again.")
            return
        self.chart.show_stages(
            Stage("baseline", verdict.baseline, _BASELINE),
            [
                Stage(group, value or 0.0, GROUP_EXPLANATIONS.get(group, group))
                for group, value in choice.contributions.items()
            ],
            Stage("= decision", choice.decision, _DECISION),
        )
        self._subject.setText(f"For {choice.pair}")
        self.state.say("")

    def say(self, message: str) -> None:
        self._subject.setText("")
        self.state.say(message)
