"""The slider through the rounds, and Play."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QSlider, QWidget

from relsim_gui import theme
from relsim_gui.widgets.labels import Label, button
from relsim_gui.widgets.layouts import row

_SLOWEST_STEP_MS = 700
_LONGEST_PLAY_MS = 10_000


class RoundPlayer(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.play = button("Play", tip="Watch the labels spread from the seeds")
        self.play.setMinimumWidth(70)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName("Round")
        self.slider.setPageStep(1)
        self.position = Label(size=theme.NOTE)
        self.position.setMinimumWidth(110)
        self.timer = QTimer(self)
        self.setLayout(row(self.play, self.slider, self.position))
        self.play.clicked.connect(self._toggle)
        self.timer.timeout.connect(self._advance)
        self.slider.actionTriggered.connect(self._pause)
        self.slider.valueChanged.connect(self._show_position)
        self.reset(0)

    @property
    def round(self) -> int:
        return self.slider.value()

    def reset(self, last_round: int) -> None:
        """Moves to the end of a new run, without a signal."""
        self._pause()
        self.slider.blockSignals(True)
        self.slider.setRange(0, last_round)
        self.slider.setValue(last_round)
        self.slider.blockSignals(False)
        self.setEnabled(last_round > 0)
        self._show_position()

    def hideEvent(self, event: QHideEvent) -> None:
        self._pause()

    def _toggle(self) -> None:
        if self.timer.isActive():
            self._pause()
            return
        if self.round == self.slider.maximum():
            self.slider.setValue(0)
        self.play.setText("Pause")
        self.timer.start(min(_SLOWEST_STEP_MS, _LONGEST_PLAY_MS // self.slider.maximum()))

    def _advance(self) -> None:
        self.slider.setValue(self.round + 1)
        if self.round == self.slider.maximum():
            self._pause()

    def _pause(self) -> None:
        self.timer.stop()
        self.play.setText("Play")

    def _show_position(self) -> None:
        last = self.slider.maximum()
        self.position.setText(f"Round {self.round} of {last}" if self.round else "Seeds only")
