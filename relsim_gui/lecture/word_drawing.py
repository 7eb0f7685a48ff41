"""The pieces that several steps draw alike: pairs, patterns and lettered choices."""

from PySide6.QtCore import QRectF

from relsim_core import Pair
from relsim_core.analogy.method.contexts import X, Y
from relsim_core.text.pairs import choice_letter
from relsim_gui import theme
from relsim_gui.lecture.canvas import BODY, CENTRE, Canvas, Run, side_ink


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
