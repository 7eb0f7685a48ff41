"""Saving the deck as a PDF."""

from collections.abc import Callable

from PySide6.QtCore import QBuffer
from PySide6.QtWidgets import QWidget

from relsim_core import RelSimError
from relsim_core.documents.decks import Deck
from relsim_core.documents.decks.preparing import lacks_evidence
from relsim_core.documents.figures import counted
from relsim_core.storage.atomic import save_whole
from relsim_gui.decks.preparer import wait_until
from relsim_gui.lecture.printing import print_pages, printed_states
from relsim_gui.tasks import Tasks
from relsim_gui.widgets import file_dialogs

_Say = Callable[[str], object]


def save_pdf(deck: Deck, window: QWidget, tasks: Tasks, report: _Say, warn: _Say) -> None:
    stem = file_dialogs.file_stem(deck.title) or "slides"
    path = file_dialogs.file_to_save(window, f"{stem}.pdf", "PDF (*.pdf)")
    if not path or (content := _drawn(window, deck)) is None:
        return

    def confirm(_: None) -> None:
        report(f"Saved {path}.")
        if lacking := sum(map(lacks_evidence, deck.slides)):
            warn(f"Saved, but {counted(lacking, 'slide')} had no evidence to show.")

    def explain(error: RelSimError) -> None:
        warn(f"Nothing was exported. {error}")

    tasks.start(path, f"Saving {path.name}", lambda _: save_whole(path, content), confirm, explain)


def _drawn(window: QWidget, deck: Deck) -> bytes | None:
    """A page at a time, since the theme and the fonts are the GUI thread's. None if cancelled."""
    buffer = QBuffer()
    pages = print_pages(deck.title, printed_states(deck), buffer)
    is_done = wait_until(window, lambda: next(pages, True) is True, "Drawing the pages…")
    pages.close()
    return bytes(buffer.data().data()) if is_done else None
