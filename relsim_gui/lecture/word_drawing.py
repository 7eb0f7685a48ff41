"""The pieces that several steps draw alike: pairs, patterns, lettered choices and bars."""

from PySide6.QtCore import QRectF

from relsim_core import Pair
from relsim_core.analogy.method.contexts import X, Y
from relsim_core.text.pairs import choice_letter
from relsim_gui import theme
from relsim_gui.lecture.canvas import BODY, CENTRE, HUGE, LARGE, Canvas, Line, Run, side_ink
from relsim_gui.lecture.rectangles import cut_top, inset


def pair_runs(pair: Pair) -> list[Run]:
    return [
        Run(pair.first, side_ink(0), bold=True),
        Run(" : ", theme.MUTED),
        Run(pair.second, side_ink(1), bold=True),
    ]


def token_run(token: str, reverse: bool = False) -> Run:
    if token in (X, Y):
        return Run(token, side_ink((token == Y) ^ reverse), bold=True)
    return Run(token)


def pattern_runs(pattern: str, reverse: bool = False) -> list[Run]:
    return [run for token in pattern.split() for run in (Run(" "), token_run(token, reverse))][1:]


def draw_choice(
    canvas: Canvas, rect: QRectF, place: int, pair: Pair, size: float = BODY, bold: bool = False
) -> None:
    size = min(size, rect.height() / 1.4)
    canvas.text(draw_letter(canvas, rect, place, size), str(pair), size, bold=bold)


def draw_letter(canvas: Canvas, rect: QRectF, place: int, size: float) -> QRectF:
    """Gives the room that is left beside it."""
    side = size * 1.3
    disc = QRectF(rect.left(), rect.center().y() - side / 2, side, side)
    canvas.tile(disc, theme.LINE, radius=side / 2)
    canvas.text(disc, choice_letter(place), size * 0.72, align=CENTRE, bold=True)
    return rect.adjusted(side + size / 2, 0, -size / 3, 0)


def draw_prompt(canvas: Canvas, rect: QRectF, words: Line, prompt: str) -> None:
    line, rect = cut_top(rect.adjusted(0, rect.height() * 0.3, 0, 0), 150, gap=20)
    canvas.text(line, words, HUGE, align=CENTRE)
    canvas.text(cut_top(rect, 60)[0], prompt, LARGE, theme.MUTED, CENTRE)


def draw_share(canvas: Canvas, rect: QRectF, share: float, fill: str) -> None:
    """A bar from 0 to 1."""
    bar = inset(rect, 0, max(rect.height() - 22, rect.height() / 2) / 2)
    canvas.tile(bar, theme.LINE, radius=5)
    bar.setWidth(share * bar.width())
    canvas.tile(bar, fill, radius=5)
