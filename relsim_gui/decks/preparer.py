"""Waiting for a deck's evidence and pictures, before it is saved or handed out."""

from collections.abc import Callable
from functools import cached_property

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QProgressDialog, QWidget

from relsim_core.documents.decks import ViewSlide
from relsim_gui.deck_draft import Draft
from relsim_gui.lecture.live_view import LiveView
from relsim_gui.page_parts import panel_picture
from relsim_gui.tasks import Tasks
from relsim_gui.widgets.pictures import png_of

_DIALOG_DELAY_MS = 350
_POLL_MS = 15
_DIALOG_WIDTH = 340


class DeckPreparer:
    def __init__(self, draft: Draft, window: QWidget) -> None:
        self._draft, self._window = draft, window
        self._tasks = Tasks(window)  # Its own, so as not to wait for a benchmark or a download.

    @cached_property
    def _hidden_view(self) -> LiveView:
        view = LiveView(self._tasks, self._window)
        view.hide()
        return view

    def prepare(self) -> bool:
        """False when the user will not wait."""
        draft = self._draft
        draft.gather()
        if not wait_until(self._window, lambda: not draft.is_gathering, "Gathering the evidence…"):
            return False
        views = [s for s in draft.deck.slides if isinstance(s, ViewSlide) and not s.picture]
        for view in views:
            if self._hidden_view.show_view(view):
                if not wait_until(self._window, lambda: not self._tasks.step, "Drawing a view…"):
                    self._tasks.cancel()
                    del self._hidden_view  # Its page now says that it was cancelled.
                    return False
                draft.keep_picture(view, png_of(panel_picture(self._hidden_view.page)))
        return True


def wait_until(
    window: QWidget, is_done: Callable[[], bool], label: str, may_cancel: bool = True
) -> bool:
    """Keeps the window painted, and holds off further edits. False when it is cancelled."""
    if is_done():
        return True
    dialog = QProgressDialog(label, "Cancel", 0, 0, window)
    dialog.setMinimumWidth(_DIALOG_WIDTH)
    dialog.setWindowModality(Qt.WindowModality.WindowModal)
    dialog.setMinimumDuration(_DIALOG_DELAY_MS)
    dialog.setValue(0)
    if not may_cancel:
        dialog.setCancelButton(None)
    loop, poll = QEventLoop(dialog), QTimer(dialog)

    def check() -> None:
        if is_done() or (may_cancel and dialog.wasCanceled()):
            loop.quit()

    poll.timeout.connect(check)
    poll.start(_POLL_MS)
    loop.exec()
    poll.stop()
    dialog.reset()
    dialog.deleteLater()
    return is_done()
