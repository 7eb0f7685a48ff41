"""A slide at any size: on the projector, beside the notes, or in the deck's editor."""

from dataclasses import replace

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from relsim_core.documents.decks import ViewSlide
from relsim_gui import theme
from relsim_gui.lecture.canvas import LEAST_HEIGHT, LEAST_WIDTH, Canvas, StateChange
from relsim_gui.lecture.live_view import LiveView
from relsim_gui.lecture.slide_drawing import draw_slide, view_area
from relsim_gui.lecture.slide_state import SlideState
from relsim_gui.lecture.steps.picture import decoded
from relsim_gui.tasks import Tasks


class SlideWidget(QWidget):
    """Given `tasks`, it computes a saved view that has no picture."""

    chosen = Signal(object)
    """With the `StateChange` of what was clicked."""
    clicked = Signal(Qt.MouseButton)
    """Anywhere else."""

    def __init__(self, tasks: Tasks | None = None) -> None:
        super().__init__()
        self.state: SlideState | None = None
        self.live: LiveView | None = None
        self._tasks = tasks
        self._targets: list[tuple[QRectF, StateChange]] = []
        self.setAccessibleName("Slide")
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    @property
    def scale(self) -> float:
        return min(self.width() / LEAST_WIDTH, self.height() / LEAST_HEIGHT) or 1.0

    def show_state(self, state: SlideState | None, wants_live: bool = False) -> None:
        """None is a black screen."""
        view = state.slide if state and isinstance(state.slide, ViewSlide) else None
        is_live = False
        if state and view and (wants_live or decoded(view.picture).isNull()):
            is_live = self.compute(view)
            if self._tasks and not is_live:
                problem = f"This view of {view.page} cannot be computed on this computer."
                state = replace(state, problem=problem)
        self.state = state
        if self.live:
            self.live.setVisible(is_live)
        self.update()

    def compute(self, view: ViewSlide) -> bool:
        """Starts on a live view, whether or not it is shown yet. False when it cannot."""
        if not self._tasks:
            return False
        self.live = self.live or LiveView(self._tasks, self)
        self._place_live()
        return self.live.show_view(view)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.SURFACE if self.state else "black"))
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.scale(self.scale, self.scale)
            canvas = Canvas(painter)
            if self.state:
                draw_slide(canvas, self._whole(), self.state)
        self._targets = canvas.targets
        self.setAccessibleDescription("\n".join(canvas.texts))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position() / self.scale
        change = next((each for rect, each in self._targets if rect.contains(point)), None)
        if change and event.button() == Qt.MouseButton.LeftButton:
            self.chosen.emit(change)
        else:
            self.clicked.emit(event.button())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_live()

    def _whole(self) -> QRectF:
        return QRectF(0, 0, self.width() / self.scale, self.height() / self.scale)

    def _place_live(self) -> None:
        if self.live:
            area = view_area(self._whole())
            self.live.setGeometry(
                QRectF(area.topLeft() * self.scale, area.size() * self.scale).toRect()
            )
