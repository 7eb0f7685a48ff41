"""The steps in which a sentence is cut into patterns."""

from itertools import groupby

from PySide6.QtCore import QRectF

from relsim_core.analogy.method.contexts import X, Y
from relsim_core.documents.decks import SentenceSlide, SlideStep
from relsim_core.documents.decks.sentence_patterns import RULES, SentencePatterns
from relsim_core.documents.figures import counted
from relsim_gui import theme
from relsim_gui.lecture.canvas import BODY, CENTRE, LARGE, SMALL, TITLE, Canvas, Run, side_ink
from relsim_gui.lecture.rectangles import columns, cut_top, inset
from relsim_gui.lecture.slide_state import SlideState
from relsim_gui.lecture.word_drawing import pattern_runs, token_run

_CHIP_SIZES = 32, 29, 26, 23, 20, 17


def draw_sentence(canvas: Canvas, rect: QRectF, state: SlideState, slide: SentenceSlide) -> None:
    mined = slide.mine_patterns()
    slots = [
        Run(X, side_ink(0), bold=True),
        Run(f" is {slide.pair.first},   "),
        Run(Y, side_ink(1), bold=True),
        Run(f" is {slide.pair.second}"),
    ]
    if state.step_name == SlideStep.PATTERNS:
        sentence, rect = cut_top(rect, 46, gap=10)
        canvas.text(sentence, f"“{slide.sentence}”", BODY, theme.MUTED, CENTRE)
        tokens, rect = cut_top(rect, 92, gap=22)
        _draw_tokens(canvas, tokens, mined, mined.patterns[state.pattern].places)
        _draw_patterns(canvas, rect, mined, state.pattern)
        return
    sentence, rect = cut_top(rect, rect.height() * 0.42)
    canvas.paragraph(inset(sentence, 40), f"“{slide.sentence}”", TITLE * 1.2, align=CENTRE)
    legend, rect = cut_top(rect, 80, gap=40)
    canvas.text(legend, slots, LARGE, align=CENTRE)
    if state.step_name == SlideStep.SLOTS:
        tokens, rect = cut_top(rect, 100, gap=24)
        _draw_tokens(canvas, tokens, mined, None)
        rule = (
            f"A pattern keeps X, Y and at most {RULES.max_length} tokens in all. "
            f"It may skip {RULES.max_skips}, but never “not”."
        )
        canvas.text(cut_top(rect, 50)[0], rule, BODY * 0.9, theme.MUTED, CENTRE)


def _draw_tokens(
    canvas: Canvas, rect: QRectF, mined: SentencePatterns, kept: tuple[int, ...] | None
) -> None:
    used = [place for pattern in mined.patterns for place in pattern.places]
    start, end = max(min(used) - 1, 0), max(used) + 2
    shown = list(enumerate(mined.tokens))[start:end]
    runs = [token_run(token) for _, token in shown]
    widths = [canvas.width([run], LARGE) + LARGE for run in runs]
    gaps = 8 * (len(widths) - 1)
    scale = min((rect.width() - gaps) / sum(widths), 1.3)
    area = inset(rect, (rect.width() - gaps - scale * sum(widths)) / 2)
    for (place, _), run, cell in zip(shown, runs, columns(area, *widths, gap=8), strict=True):
        is_kept = kept is None or place in kept
        is_marked = kept is not None and is_kept
        canvas.tile(
            cell, theme.MATCH if is_marked else theme.FAINT, theme.RING if is_marked else ""
        )
        shown_run = run if is_kept else Run(run.text, theme.MUTED)
        canvas.text(cell, [shown_run], LARGE * scale, align=CENTRE)
        if kept and not is_kept and kept[0] < place < kept[-1]:
            stroke = QRectF(cell.left() + 10, cell.center().y(), cell.width() - 20, 4)
            canvas.tile(stroke, theme.ERROR, radius=2)


def _draw_patterns(canvas: Canvas, rect: QRectF, mined: SentencePatterns, marked: int) -> None:
    groups = {
        skips: [pattern_runs(pattern.text) for pattern in patterns]
        for skips, patterns in groupby(mined.patterns, lambda pattern: pattern.skips)
    }
    labels, room = columns(rect, 1, 6.5)
    size = next(
        (
            size
            for size in _CHIP_SIZES
            if sum(canvas.chips_height(room, chips, size) + size for chips in groups.values())
            <= room.height() + size
        ),
        _CHIP_SIZES[-1],
    )
    first = 0
    for skips, chips in groups.items():
        placed = canvas.chips(room, chips, size)
        if not placed:
            break
        label = QRectF(labels.left(), placed[0].top(), labels.width(), placed[0].height())
        canvas.text(
            label, counted(skips, "skip") if skips else "no skips", SMALL * 1.1, theme.MUTED
        )
        for number, chip in enumerate(placed, first):
            canvas.targets.append((chip, {"pattern": number}))
            if number == marked:
                canvas.tile(chip, edge=theme.RING, radius=size / 3)
        first += len(chips)
        room.setTop(placed[-1].bottom() + size)
