"""The steps that show what the corpus says: each pair's contexts, and the stem's patterns."""

from PySide6.QtCore import QRectF

from relsim_core.analogy.explain.readability import readability
from relsim_core.analogy.explain.stem_pattern import FilledPattern
from relsim_core.documents.decks.quotations import QuotedContext
from relsim_core.documents.decks.record import Record
from relsim_core.documents.figures import counted
from relsim_gui import theme
from relsim_gui.lecture.canvas import (
    BODY,
    CENTRE,
    LARGE,
    RIGHT,
    SMALL,
    TITLE,
    Canvas,
    Run,
    side_ink,
)
from relsim_gui.lecture.rectangles import columns, cut_top, inset, rows
from relsim_gui.lecture.slide_state import SlideState
from relsim_gui.lecture.word_drawing import draw_choice, pattern_runs

_QUOTE_SIZE = 30
_QUOTE_HEIGHT = 46
_CHIP_HEIGHT = 58
_MOST_CHIPS = 12
_JOINED_TO_PREVIOUS = ",", ":", ";", "'s"
"""A pack's phrases have these as words of their own."""


def draw_contexts(canvas: Canvas, rect: QRectF, state: SlideState, record: Record) -> None:
    question, quotes = record.verdict.question, record.quotations.quotes
    are_sentences = record.verdict.source.has_sentences
    stem, rect = cut_top(rect, 3 * _QUOTE_HEIGHT + 24, gap=10)
    canvas.tile(inset(stem, -16), theme.FAINT, radius=16)
    lines = [stem, *rows(rect, len(question.choices), 3.5 * _QUOTE_HEIGHT)]
    for place, (pair, line) in enumerate(
        zip((question.stem, *question.choices), lines, strict=True), -1
    ):
        label, room = columns(line, 1, 2.7, gap=16)
        if place < 0:
            canvas.text(inset(label, 8), str(pair), LARGE, bold=True)
        else:
            draw_choice(canvas, label, place, pair)
        if place > 0:
            canvas.rule(line)
        if not quotes[pair]:
            canvas.text(room, "No context was found.", _QUOTE_SIZE, theme.MUTED)
        elif are_sentences:
            _draw_sentences(canvas, inset(room, 0, 4), quotes[pair])
        else:
            _draw_phrases(canvas, room, quotes[pair])


def _draw_sentences(canvas: Canvas, rect: QRectF, quotes: list[QuotedContext]) -> None:
    shown = quotes[: max(int(rect.height() // _QUOTE_HEIGHT), 1)]
    block = inset(rect, 0, max(rect.height() - len(shown) * _QUOTE_HEIGHT, 0) / 2)
    for quote, line in zip(shown, rows(block, len(shown), _QUOTE_HEIGHT), strict=True):
        marked = [place for place, (_, side) in enumerate(quote.words) if side is not None] or [0]
        start, end = marked[0], marked[-1] + 1
        # A long sentence keeps as much around the pair as there is room for.
        for reach in range(1, len(quote.words)):
            wider = max(marked[0] - reach, 0), marked[-1] + 1 + reach
            is_whole = start == 0 and end >= len(quote.words)
            if is_whole or canvas.width(_runs(quote, *wider), _QUOTE_SIZE) > line.width():
                break
            start, end = wider
        canvas.text(line, _runs(quote, start, end), _QUOTE_SIZE)


def _draw_phrases(canvas: Canvas, rect: QRectF, quotes: list[QuotedContext]) -> None:
    phrases = [_runs(quote, 0, len(quote.words)) for quote in quotes[:_MOST_CHIPS]]
    lines = max(int(rect.height() // _CHIP_HEIGHT), 1)
    height = min(canvas.chips_height(rect, phrases, _QUOTE_SIZE), lines * _CHIP_HEIGHT - 10)
    canvas.chips(inset(rect, 0, max(rect.height() - height, 4) / 2), phrases, _QUOTE_SIZE)


def _runs(quote: QuotedContext, start: int, end: int) -> list[Run]:
    runs = [Run("… ", theme.MUTED)] if start > 0 else []
    for word, side in quote.words[start:end]:
        ink = "" if side is None else theme.BORROWED if quote.lender else side_ink(side)
        if word in _JOINED_TO_PREVIOUS:
            del runs[-1:]
        runs += [Run(word, ink, bold=side is not None), Run(" ")]
    runs[-1:] = [Run(" …", theme.MUTED)] if end < len(quote.words) else []
    if quote.times > 1:
        runs.append(Run(f"  ×{quote.times:,}", theme.MUTED))
    if quote.lender:
        runs.append(Run("  borrowed", theme.BORROWED))
    return runs


def draw_patterns(canvas: Canvas, rect: QRectF, state: SlideState, record: Record) -> None:
    question, quotations = record.verdict.question, record.quotations
    stem_pattern = quotations.stem_pattern
    reverse = bool(stem_pattern and stem_pattern.reverse)
    top, rect = cut_top(rect, 190, gap=14)
    canvas.tile(inset(top, -16), theme.FAINT, radius=16)
    headline, others = cut_top(inset(top, 8, 14), 100, gap=8)
    if stem_pattern:
        pattern, said = columns(headline, 1, 1, gap=30)
        canvas.text(pattern, pattern_runs(stem_pattern.pattern, reverse), TITLE * 1.25)
        _draw_stems_phrase(canvas, said, stem_pattern.stem)
    else:
        canvas.paragraph(headline, quotations.why_no_stem_pattern, BODY, align=CENTRE)
    patterns = record.counts(
        question.stem.reversed() if reverse else question.stem
    ).summary.patterns
    further = [each for each in patterns if not stem_pattern or each != stem_pattern.pattern]
    further = sorted(further[: 5 * _MOST_CHIPS], key=lambda each: not readability(each))
    chips = [pattern_runs(each, reverse) for each in further[:_MOST_CHIPS]]
    canvas.chips(others, chips, SMALL * 1.15, theme.SURFACE)

    for place, line in enumerate(rows(rect, len(question.choices), 150)):
        label, tried, found = columns(line, 1.1, 2, 0.7, gap=20)
        shared = quotations.shared[place]
        if place:
            canvas.rule(line)
        draw_choice(canvas, label, place, question.choices[place])
        sharing = f"shares {counted(len(shared), 'pattern') if shared else 'no pattern'}"
        if stem_pattern:
            filled = stem_pattern.choices[place]
            upper, lower = rows(inset(tried, 0, max(tried.height() - 76, 4) / 2), 2, 38)
            canvas.text(upper, _phrase(filled), BODY)
            canvas.text(lower, filled.finding, SMALL, theme.ACCENT if filled.fits else theme.MUTED)
        else:
            room = inset(tried, 0, max(tried.height() - _CHIP_HEIGHT + 8, 4) / 2)
            canvas.chips(room, [str(each) for each in shared[:_MOST_CHIPS]], _QUOTE_SIZE)
        canvas.text(found, sharing, SMALL, theme.MUTED, RIGHT)


def _draw_stems_phrase(canvas: Canvas, rect: QRectF, stem: FilledPattern) -> None:
    phrase, finding = _phrase(stem), stem.finding
    if stem.quote and stem.quote.is_borrowed:
        phrase, finding = [Run(f"“{stem.quote.phrase}”", theme.BORROWED)], "only with similar words"
    upper, lower = rows(rect, 2, 50)
    canvas.text(upper, phrase, BODY, align=RIGHT)
    canvas.text(lower, finding, BODY * 0.85, theme.MUTED, RIGHT)


def _phrase(filled: FilledPattern) -> list[Run]:
    """Quotation marks are kept for words that stand in the source just so."""
    if filled.quote and not filled.quote.is_borrowed:
        return [Run(f"“{filled.phrase}”")]
    return [Run(f"{filled.phrase}?", theme.MUTED)]
