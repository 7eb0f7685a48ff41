"""The step that says the stem's relation in a sentence, and puts each choice into it."""

from PySide6.QtCore import QRectF

from relsim_core import Verdict
from relsim_core.documents.decks.record import Record
from relsim_core.documents.figures import fit_text
from relsim_core.relations.bridge import FITS, PARTLY_FITS, PairBridge, fit_in_words
from relsim_gui import theme
from relsim_gui.lecture.canvas import BODY, CENTRE, LARGE, LEFT, RIGHT, SMALL, TITLE, Canvas, Run
from relsim_gui.lecture.rectangles import columns, cut_top, inset, rows
from relsim_gui.lecture.slide_state import SlideState
from relsim_gui.lecture.word_drawing import draw_letter, draw_share

_SHARES = 7.4, 1.5, 1.75, 1.5
"""Of the sentence, the fit's bar, the fit, and the bridge score."""
_GAP = 16
_TAB_HEIGHT = 46


def draw_bridge(canvas: Canvas, rect: QRectF, state: SlideState, record: Record) -> None:
    verdict = record.verdict
    has_several = len(verdict.bridges) > 1
    top, rect = cut_top(rect, 134 + (_TAB_HEIGHT + 10 if has_several else 0), gap=8)
    canvas.tile(inset(top, -16), theme.FAINT, radius=16)
    caption, top = cut_top(inset(top, 8, 14), 32)
    sentence, tabs = cut_top(top, 74, gap=10)
    shown = verdict.bridges[state.bridge]
    canvas.text(caption, _caption(shown), SMALL, theme.MUTED)
    canvas.text(sentence, shown.sentence, TITLE, bold=True)
    if has_several:
        _draw_tabs(canvas, tabs, verdict.bridges, state.bridge)
    _draw_choices(canvas, rect, verdict, state.bridge)


def _caption(bridge: PairBridge) -> list[Run]:
    runs = [Run(f"A model’s sentence, not a quotation. The stem’s fit is {fit_text(bridge.fit)}")]
    if bridge.fit >= FITS:
        return [*runs, Run(".")]
    doubt = "it only partly fits" if bridge.fit >= PARTLY_FITS else "it does not fit"
    return [*runs, Run(": "), Run(f"{doubt}.", theme.ERROR, bold=True)]


def _draw_tabs(canvas: Canvas, rect: QRectF, bridges: tuple[PairBridge, ...], shown: int) -> None:
    for place, tab in enumerate(columns(rect, *[1] * len(bridges), gap=_GAP)):
        weight = Run(f"  weight {bridges[place].weight:.2f}", theme.MUTED)
        canvas.tile(tab, theme.SURFACE, theme.RING if place == shown else "", 8)
        canvas.text(inset(tab, _GAP), [Run(f"Bridge {place + 1}"), weight], SMALL, align=CENTRE)
        canvas.targets.append((tab, {"bridge": place}))


def _draw_choices(canvas: Canvas, rect: QRectF, verdict: Verdict, shown: int) -> None:
    heading, rect = cut_top(rect, 40)
    *_, fit, score = columns(heading, *_SHARES, gap=_GAP)
    canvas.text(fit, "fit", SMALL, theme.MUTED, RIGHT)
    canvas.text(score, "bridge score", SMALL, theme.MUTED, RIGHT)
    for place, line in enumerate(rows(rect, len(verdict.choices), 120)):
        choice = verdict.choices[place]
        tried = choice.bridges[shown]
        sentence, track, fit, score = columns(line, *_SHARES, gap=_GAP)
        canvas.rule(line)
        _draw_sentence(canvas, sentence, place, tried.sentence)
        if tried.fit is None:
            canvas.text(fit, fit_text(None), BODY, theme.MUTED, RIGHT)
            continue
        draw_share(
            canvas, track, tried.fit, theme.ACCENT if tried.fit >= FITS else theme.ACCENT_SOFT
        )
        ink = theme.ACCENT if tried.fit >= FITS else theme.MUTED
        runs = [Run(fit_in_words(tried.fit), ink), Run(f"  {fit_text(tried.fit)}")]
        canvas.text(fit, runs, BODY * 0.9, align=RIGHT)
        canvas.text(score, fit_text(choice.bridge_score), BODY, align=RIGHT, bold=True)


def _draw_sentence(canvas: Canvas, rect: QRectF, place: int, sentence: str) -> None:
    size = min(LARGE * 0.9, rect.height() / 1.4)
    room = draw_letter(canvas, rect, place, size)
    if canvas.width(sentence, SMALL) > room.width() and room.height() > 2 * SMALL:
        canvas.paragraph(room, sentence, SMALL, align=LEFT)
    else:
        canvas.text(room, sentence, size)
