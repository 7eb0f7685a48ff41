"""Taking the pictures of views, each laid out afresh for the size of a slide."""

from functools import cached_property, partial

from PySide6.QtCore import QObject, QRectF, QTimer
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from relsim_core.documents.decks import ViewSlide
from relsim_gui.deck_draft import Draft
from relsim_gui.lecture.canvas import LEAST_HEIGHT, LEAST_WIDTH
from relsim_gui.lecture.live_view import LiveView
from relsim_gui.lecture.slide_drawing import view_area
from relsim_gui.tasks import Tasks
from relsim_gui.widgets.pictures import as_image, png_of

_SETTLE_MS = 250
"""Longer than a page waits, after it is resized, before it lays its words out again."""


class ViewPictures(QObject):
    def __init__(self, draft: Draft, window: QWidget) -> None:
        super().__init__(window)
        self._draft, self._window = draft, window
        self._tasks = Tasks(window)  # Its own, so as not to wait for a benchmark or a download.
        self._waiting: list[ViewSlide] = []
        self._settled = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settled.timeout.connect(self._take_first)
        self._tasks.changed.connect(self._settled.start)

    @property
    def is_busy(self) -> bool:
        return bool(self._waiting or self._tasks.step)

    def take(self, view: ViewSlide) -> None:
        """Does nothing when the view's page or source is not on this computer."""
        if LiveView.can_show(view) and not any(each.state is view.state for each in self._waiting):
            self._waiting.append(view)
            if len(self._waiting) == 1:
                self._show_first()

    def keep(self, view: ViewSlide, image: QImage) -> None:
        done = partial(self._draft.keep_picture, view)
        self._tasks.start(object(), "Keeping a view", lambda _: png_of(image), done, lambda _: None)

    def cancel(self) -> None:
        self._waiting.clear()
        while self._tasks.step:  # Work in the background goes last.
            self._tasks.cancel()
        if view := vars(self).pop("_hidden_view", None):  # Its page now says that it was cancelled.
            view.deleteLater()

    @cached_property
    def _hidden_view(self) -> LiveView:
        view = LiveView(self._tasks, self._window)
        view.hide()
        view.resize(view_area(QRectF(0, 0, LEAST_WIDTH, LEAST_HEIGHT)).size().toSize())
        return view

    def _show_first(self) -> None:
        self._hidden_view.show_view(self._waiting[0])
        self._settled.start()

    def _take_first(self) -> None:
        if self._waiting and not self._tasks.step:
            self.keep(self._waiting.pop(0), as_image(self._hidden_view.page.panel))
            if self._waiting:
                self._show_first()
