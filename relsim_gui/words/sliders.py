"""The talk's parameters as sliders, and the choice of patterns."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QRadioButton, QSlider, QWidget

from relsim_core.symmetric.graph import PATTERN_SETS
from relsim_core.symmetric.similarity import Tuning
from relsim_gui import theme
from relsim_gui.widgets.labels import ElidedLabel, Label, button, tooltip
from relsim_gui.widgets.layouts import column, row

N_STEPS = (5, 10, 25, 50, 100, 250)
"""Few, since each must be prepared before it is quick."""
_ALPHA_STEPS = (0, 0.01, 0.02, 0.03, 0.05, 0.1, 0.15, 0.2, 0.3, 0.5, 0.7, 1, 1.5, 2, 3, 5, 7, 10)
_PATTERN_TIPS = (
    "The symmetric patterns found in this source's own text.",
    "The eleven that Schwartz, Reichart and Rappoport found in 8 billion words.",
)


@dataclass(frozen=True)
class _SliderSpec:
    sign: str
    meaning: str
    steps: tuple[float, ...]


_PARAMETERS = {
    "alpha": _SliderSpec("α", "neighbours’ weight", _ALPHA_STEPS),
    "n": _SliderSpec("N", "how many neighbours", N_STEPS),
    "beta": _SliderSpec("β", "push against opposites", tuple(n / 2 for n in range(21))),
    "gamma": _SliderSpec("γ", "SP share in the joint", tuple(n / 20 for n in range(21))),
}


class ParameterSlider(QSlider):
    def __init__(self, parameter: _SliderSpec) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setPageStep(1)
        self.steps = list(parameter.steps)
        self.setAccessibleName(f"{parameter.sign}, {parameter.meaning}")
        self.value_label = Label(size=theme.NOTE, bold=True)
        meaning = ElidedLabel(parameter.meaning, theme.NOTE, tone="muted")
        self.heading = row(Label(parameter.sign, bold=True), meaning, self.value_label, gap=6)
        self.heading.setStretch(1, 1)

    def show_number(self, number: float) -> None:
        """A saved view may hold a number between the steps."""
        self.steps = sorted({*self.steps, number})
        with QSignalBlocker(self):
            self.setMaximum(len(self.steps) - 1)
            self.setValue(self.steps.index(number))
        self.value_label.setText(f"{number:g}")


class TuningSliders(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.tuning = Tuning()
        self.reset = button("Reset", "quiet", "Go back to the settings that suit the bundled pack")
        self.sets = {name: QRadioButton(name.capitalize()) for name in PATTERN_SETS}
        self.by_field = {
            field: ParameterSlider(parameter) for field, parameter in _PARAMETERS.items()
        }
        heading = row(Label("Patterns and tuning", bold=True), None, self.reset)
        by_field = (column(slider.heading, slider, gap=0) for slider in self.by_field.values())
        self.setLayout(column(heading, row(*self.sets.values(), None), *by_field))
        for (name, choice), tip in zip(self.sets.items(), _PATTERN_TIPS, strict=True):
            choice.setToolTip(tooltip(tip))
            choice.clicked.connect(lambda _=False, to=name: self._change("patterns", to))
        for field, slider in self.by_field.items():
            slider.valueChanged.connect(lambda n, f=field, d=slider: self._change(f, d.steps[n]))
        self.reset.clicked.connect(lambda: self.use(Tuning()))
        self.use(self.tuning)

    def _change(self, field: str, value: object) -> None:
        self.use(replace(self.tuning, **{field: value}))  # type: ignore[arg-type]

    def use(self, tuning: Tuning) -> None:
        self.tuning = tuning
        for field, slider in self.by_field.items():
            slider.show_number(getattr(tuning, field))
        self.sets[tuning.patterns].setChecked(True)
        self.reset.setEnabled(tuning != Tuning())
        self.changed.emit()
