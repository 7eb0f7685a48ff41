"""A deck as a PDF, with a page for each step. It never holds the notes."""

from collections.abc import Generator

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, QSizeF
from PySide6.QtGui import QPageSize, QPainter, QPdfWriter

from relsim_core.documents.decks import Deck, PictureSlide, QuestionSlide, SlideStep, ViewSlide
from relsim_gui import theme
from relsim_gui.lecture.canvas import LEAST_HEIGHT, Canvas
from relsim_gui.lecture.slide_drawing import draw_slide
from relsim_gui.lecture.slide_state import SlideState
from relsim_gui.lecture.steps.picture import decoded

_NO_EVIDENCE = "This could not be computed when the deck was exported."
_PAGE_POINTS = QSizeF(960, 540)
_WHOLE = QRectF(0, 0, LEAST_HEIGHT * _PAGE_POINTS.width() / _PAGE_POINTS.height(), LEAST_HEIGHT)


def printed_states(deck: Deck) -> list[SlideState]:
    """On paper, Guess would only repeat the Question, and the choice to open up is the pick."""
    states = []
    for number, slide in enumerate(deck.slides, 1):
        pick = slide.record.verdict.pick if isinstance(slide, QuestionSlide) and slide.record else 0
        place = f"{number} / {len(deck.slides)}"
        states += [
            SlideState(slide, step, place, choice=pick or 0, problem=_NO_EVIDENCE, is_printed=True)
            for step, name in enumerate(slide.steps)
            if name != SlideStep.GUESS or step == 0
        ]
    return states


def print_pages(
    title: str, states: list[SlideState], buffer: QBuffer
) -> Generator[None, None, None]:
    """Yields after each page, so that the GUI thread can take turns at it."""
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setCreator("RelSim Explorer")
    writer.setPageSize(QPageSize(_PAGE_POINTS, QPageSize.Unit.Point))
    writer.setPageMargins(QMarginsF())
    with QPainter(writer) as painter:
        scale = writer.height() / LEAST_HEIGHT
        painter.scale(scale, scale)
        for number, state in enumerate(states):
            if isinstance(state.slide, PictureSlide | ViewSlide):
                decoded(state.slide.picture)  # Slow enough to need a turn of its own.
                yield
            if number:
                writer.newPage()
            with theme.on_paper():
                draw_slide(Canvas(painter), _WHOLE, state)
            yield
