"""The steps of one pair: the two words, their bridge, and their meanings and real sentences."""

from PySide6.QtCore import QRectF

from relsim_core import Pair
from relsim_core.documents.decks.pair_record import PairRecord
from relsim_core.documents.figures import fit_text
from relsim_gui import theme
from relsim_gui.lecture.canvas import (
    BODY,
    CENTRE,
    HUGE,
    LARGE,
    SMALL,
    TITLE,
    Canvas,
    side_ink,
)
from relsim_gui.lecture.rectangles import columns, cut_top, inset, rows
from relsim_gui.lecture.word_drawing import draw_prompt, pair_runs

_PAIRS_A_ROW = 4


def draw_pair(canvas: Canvas, rect: QRectF, pair: Pair) -> None:
    draw_prompt(canvas, rect, pair_runs(pair), "How are they related? Say it in a sentence.")


def draw_relation(canvas: Canvas, rect: QRectF, pair: Pair, record: PairRecord) -> None:
    line, rect = cut_top(rect, 150, gap=10)
    canvas.text(line, pair_runs(pair), HUGE, align=CENTRE)
    tile, rect = cut_top(rect, 230, gap=30)
    canvas.tile(tile, theme.FAINT, radius=16)
    sentence, caption = cut_top(inset(tile, 30, 14), 160)
    canvas.paragraph(sentence, record.headline, TITLE, align=CENTRE, bold=True)
    if record.fit is not None:
        words = f"A model’s sentence, not a quotation. Its fit is {fit_text(record.fit)}."
        canvas.text(caption, words, SMALL, theme.MUTED, CENTRE)
    if record.unknown:
        canvas.paragraph(rect, " ".join(record.unknown), LARGE, theme.ERROR, CENTRE)
    elif record.similar:
        title, rect = cut_top(rect, 50, gap=10)
        canvas.text(title, "The pairs that the model finds most like it", BODY, theme.MUTED, CENTRE)
        shares = [1] * _PAIRS_A_ROW
        cells = [
            cell for row in rows(rect, 2, 76, gap=14) for cell in columns(row, *shares, gap=14)
        ]
        for terms, cell in zip(record.similar, cells, strict=False):
            canvas.tile(cell, theme.ACCENT_TINT)
            canvas.text(inset(cell, 12), " : ".join(terms), BODY, align=CENTRE)


def draw_meanings(canvas: Canvas, rect: QRectF, pair: Pair, record: PairRecord) -> None:
    top, rect = cut_top(rect, 220, gap=24)
    for side, tile in enumerate(columns(top, 1, 1, gap=20)):
        canvas.tile(tile, theme.FAINT, radius=16)
        word, meaning = cut_top(inset(tile, 22, 12), 60)
        canvas.text(word, pair.terms[side], LARGE * 1.2, side_ink(side), bold=True)
        meaning, credit = cut_top(meaning, meaning.height() - 24)
        canvas.paragraph(meaning, record.definitions[side] or "No definition.", BODY * 0.9)
        if record.definitions[side]:
            canvas.text(credit, "WordNet", SMALL * 0.8, theme.MUTED)
    if not record.sentences:
        canvas.paragraph(rect, record.why_no_sentence, BODY, theme.MUTED, CENTRE)
        return
    for each, line in zip(record.sentences, rows(rect, len(record.sentences), 170), strict=True):
        height = canvas.paragraph(line.adjusted(0, 0, 0, -48), f"“{each.text}”", BODY)
        _, credit = cut_top(line, height, gap=4)
        credited = ", ".join(filter(None, (each.source, each.credit)))
        canvas.text(cut_top(credit, 28)[0], credited, SMALL * 0.8, theme.MUTED)
