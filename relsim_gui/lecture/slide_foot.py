"""The strip at a slide's foot: its steps, where its contents come from, and its number."""

from PySide6.QtCore import QRectF

from relsim_core.documents.decks import SentenceSlide, SolvedSlide, ViewSlide
from relsim_core.documents.decks.slides import QuestionSlide
from relsim_core.evidence.opening import BUNDLED, TEACHING
from relsim_core.text.pairs import MACHINE_MADE
from relsim_gui import theme
from relsim_gui.lecture.canvas import CENTRE, RIGHT, SMALL, Canvas, Run
from relsim_gui.lecture.rectangles import inset
from relsim_gui.lecture.slide_state import SlideState

_SIZE = SMALL * 0.9
_MARGIN, _GAP = 40, 28
_MOST_TRAIL = 0.58
"""Of the width."""


def draw_foot(canvas: Canvas, rect: QRectF, state: SlideState) -> None:
    canvas.tile(rect, theme.NIGHT, radius=0)
    rect = inset(rect, _MARGIN)
    if state.remark:
        canvas.text(rect, state.remark, SMALL, theme.RING, CENTRE)
        return
    trail = _trail(state)
    left = min(canvas.width(trail, _SIZE) + 2, _MOST_TRAIL * rect.width())
    right = canvas.width(state.place, _SIZE) + _GAP if state.place else 0
    canvas.text(rect.adjusted(0, 0, left - rect.width(), 0), trail, _SIZE)
    canvas.text(rect.adjusted(left, 0, -right, 0), _origin(state), _SIZE, theme.NIGHT_TEXT, RIGHT)
    canvas.text(rect, state.place, _SIZE, theme.NIGHT_TEXT, RIGHT)


def _trail(state: SlideState) -> list[Run]:
    runs = []
    for step, name in enumerate(state.slide.steps):
        is_now = step == state.step
        runs += [Run(name, theme.RING if is_now else theme.NIGHT_TEXT, is_now), Run("   ")]
    return runs if len(state.slide.steps) > 1 else []


def _origin(state: SlideState) -> list[Run]:
    slide, made_up = state.slide, Run("made-up sentences", theme.RING, bold=True)
    if isinstance(slide, SentenceSlide) and not state.is_printed:
        return [Run("press T to type a sentence")]
    if isinstance(slide, ViewSlide):
        return [made_up] if slide.source == TEACHING else [Run(f"from the {slide.page} page")]
    if not isinstance(slide, SolvedSlide):
        return []
    parts = []
    if isinstance(slide, QuestionSlide) and slide.question.is_machine_made:
        parts.append(Run(MACHINE_MADE, theme.RING, bold=True))
    if record := slide.record:
        # Beside the mark, there is no room to name the usual source.
        is_named = not parts or slide.method.source != BUNDLED
        parts.append(Run(f"{record.preset} preset"))
        if record.source.kind == TEACHING:
            parts.append(made_up)
        elif is_named:
            parts.append(Run(record.source.name.removeprefix("the ")))
    return [run for part in parts for run in (Run(" · "), part)][1:]
