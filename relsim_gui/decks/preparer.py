"""Waiting for a deck's evidence and pictures, before it is saved or handed out."""

from collections.abc import Callable

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QProgressDialog, QWidget

from relsim_core.documents.decks import ViewSlide
from relsim_gui.deck_draft import Draft
from relsim_gui.decks.view_pictures import ViewPictures

_DIALOG_DELAY_MS = 350
_POLL_MS = 5
_DIALOG_WIDTH = 340


class DeckPreparer:
    def __init__(self, draft: Draft, window: QWidget) -> None:
        self._draft, self._window = draft, window
        self.pictures = ViewPictures(draft, window)

    def prepare(self) -> bool:
        """False when the user will not wait."""
        draft, pictures = self._draft, self.pictures
        draft.gather()
        if not wait_until(self._window, lambda: not draft.is_gathering, "Gathering the evidence…"):
            return False
        for slide in draft.deck.slides:
            if isinstance(slide, ViewSlide) and not slide.picture:
                pictures.take(slide)
        if not wait_until(self._window, lambda: not pictures.is_busy, "Drawing the views…"):
            pictures.cancel()
            return False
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

    is_finished = False

    def check() -> None:
        nonlocal is_finished
        is_finished = is_done()
        if is_finished or (may_cancel and dialog.wasCanceled()):
            loop.quit()

    poll.timeout.connect(check)
    poll.start(_POLL_MS)
    loop.exec()
    poll.stop()
    dialog.reset()
    dialog.deleteLater()
    return is_finished
