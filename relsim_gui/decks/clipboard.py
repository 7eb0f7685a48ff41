"""Slides on the clipboard, with their evidence, so that they pass from one deck to another."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject
from PySide6.QtGui import QGuiApplication

from relsim_core import RelSimError
from relsim_core.documents.decks import Deck, SolvedSlide
from relsim_core.documents.decks.files import deck_from_json, deck_to_json
from relsim_core.documents.decks.typed_slides import as_typed
from relsim_core.documents.figures import counted
from relsim_gui.deck_draft import Draft
from relsim_gui.decks.slide_adder import SlideAdder
from relsim_gui.tasks import Tasks

_SLIDES = "application/x-relsim-slides"


class SlideClipboard(QObject):
    def __init__(self, draft: Draft, adder: SlideAdder, tasks: Tasks) -> None:
        super().__init__(adder)
        self._draft, self._adder, self._tasks = draft, adder, tasks

    def copy(self, then_remove: bool = False) -> None:
        slides = self._draft.selected

        def put(data: bytes) -> None:
            lines = (as_typed(s) if isinstance(s, SolvedSlide) else s.heading for s in slides)
            contents = QMimeData()
            contents.setData(_SLIDES, data)
            contents.setText("\n".join(lines))
            QGuiApplication.clipboard().setMimeData(contents)
            is_cut = then_remove and self._draft.selected == slides
            if is_cut:
                self._draft.remove()
            verb = "Cut" if is_cut else "Copied"
            self._adder.reported.emit(f"{verb} {counted(len(slides), 'slide')}.")

        def explain(error: RelSimError) -> None:
            self._adder.failed.emit(f"Nothing was copied. {error}")

        if slides:
            deck = Deck("", tuple(slides))
            self._tasks.start(self, "Copying slides", partial(deck_to_json, deck), put, explain)

    def cut(self) -> None:
        self.copy(then_remove=True)

    def paste(self) -> None:
        """Takes slides, a picture, or questions as text."""
        clipboard = QGuiApplication.clipboard()
        contents = clipboard.mimeData()
        if contents and contents.hasFormat(_SLIDES):
            data = bytes(contents.data(_SLIDES).data())
            self._adder.add_read(lambda: deck_from_json(data, Path("The clipboard")).slides)
        elif contents and contents.hasImage():
            self._adder.add_image(clipboard.image())
        elif clipboard.text().strip():
            self._adder.add_pasted(clipboard.text())
        else:
            self._adder.failed.emit("The clipboard holds no slide, picture or question.")
