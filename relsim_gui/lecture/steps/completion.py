"""The steps of a question with a gap: the gap, and the words that might fill it."""

from PySide6.QtCore import QRectF

from relsim_core.documents.decks.completion_record import CompletionRecord
from relsim_core.text.gaps import GapQuestion
from relsim_gui import theme
from relsim_gui.lecture.canvas import BODY, CENTRE, HUGE, LARGE, RIGHT, SMALL, Canvas, Run, side_ink
from relsim_gui.lecture.rectangles import columns, cut_top, inset, rows
from relsim_gui.lecture.word_drawing import draw_prompt, draw_share

_SHARES = 2.2, 1.5, 1.1, 6.4
"""Of the word, its bar, its score, and what speaks for it."""
_GAP = 16


def draw_gap(canvas: Canvas, rect: QRectF, question: GapQuestion) -> None:
    draw_prompt(canvas, rect, _runs(question, "?"), "Which word fills the gap?")


def draw_words(
    canvas: Canvas, rect: QRectF, question: GapQuestion, record: CompletionRecord
) -> None:
    line, rect = cut_top(rect, 110)
    canvas.text(line, _runs(question, record.filling(question)), HUGE * 0.8, align=CENTRE)
    finding, rect = cut_top(rect, 56, gap=6)
    words, is_good = record.finding(question)
    canvas.text(finding, words, LARGE, theme.ACCENT if is_good else theme.ERROR, CENTRE, bold=True)
    reason = " ".join((*record.unknown, record.reason))
    if not record.words:
        canvas.paragraph(inset(rect, 80), reason, BODY, align=CENTRE)
        return
    table, rect = cut_top(rect, rect.height() - 190, gap=10)
    top = max(each.score for each in record.words) or 1.0
    for each, line in zip(record.words, rows(table, len(record.words), 80), strict=True):
        word, bar, score, grounds = columns(line, *_SHARES, gap=_GAP)
        is_key = each.word in question.answers
        canvas.rule(line)
        canvas.text(word, each.word + ("  ✓" if is_key else ""), LARGE * 0.9, bold=True)
        draw_share(canvas, bar, each.score / top, theme.ACCENT)
        canvas.text(score, each.score_text, BODY * 0.9, align=RIGHT)
        canvas.text(inset(grounds, _GAP), each.grounds, BODY * 0.9)
    said, scoring = cut_top(rect, 124)
    canvas.paragraph(said, reason, BODY * 0.9, align=CENTRE)
    canvas.paragraph(scoring, record.scoring, SMALL * 0.9, theme.MUTED, CENTRE)


def _runs(question: GapQuestion, filling: str) -> list[Run]:
    a, b, c, d = (
        Run(term, side_ink(place % 2), bold=True) if term else Run(filling, bold=True)
        for place, term in enumerate(question.terms)
    )
    colon = Run(" : ", theme.MUTED)
    return [a, colon, b, Run("  ::  ", theme.MUTED), c, colon, d]
