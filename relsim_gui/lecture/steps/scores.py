"""The steps that show the numbers: the eight symmetries, and the SVM's decisions."""

from PySide6.QtCore import QRectF

from relsim_core import Pair, Verdict
from relsim_core.analogy.method.symmetries import SYMMETRIES, SymmetryScore, score_text
from relsim_core.documents.bar_charts import Bar, BarChart, decision_chart, decision_waterfall
from relsim_core.documents.decks.record import Record
from relsim_core.documents.figures import signed
from relsim_core.documents.heat_scale import HeatScale
from relsim_core.documents.symmetry_headings import HALVES, hidden_word
from relsim_gui import theme
from relsim_gui.lecture.canvas import BODY, CENTRE, LARGE, RIGHT, SMALL, Canvas, Run
from relsim_gui.lecture.rectangles import columns, cut_top, inset, rows
from relsim_gui.lecture.slide_state import SlideState
from relsim_gui.lecture.word_drawing import draw_choice, pattern_runs
from relsim_gui.widgets.heat import heat_colours
from relsim_gui.widgets.symmetry_drawing import paint_symmetry
from relsim_gui.widgets.waterfall import bar_colour

_DRAWING_HEIGHT = 176
_VALUE_WIDTH = 120


def draw_symmetries(canvas: Canvas, rect: QRectF, state: SlideState, record: Record) -> None:
    verdict = record.verdict
    table, drawing = cut_top(rect, rect.height() - _DRAWING_HEIGHT - 12, gap=12)
    heading, body = cut_top(table, 92, gap=4)
    shares = 2.7, *[1] * len(SYMMETRIES)
    _draw_headings(canvas, columns(heading, *shares, gap=6), verdict.question.stem)
    scale = HeatScale.of(verdict)
    for place, line in enumerate(rows(body, len(verdict.choices), 130, gap=6)):
        choice, (label, *cells) = verdict.choices[place], columns(line, *shares, gap=6)
        draw_choice(canvas, label, place, choice.pair)
        for number, (score, cell) in enumerate(zip(choice.scores, cells, strict=True)):
            fill, ink = heat_colours(scale, score.value)
            is_open = (place, number) == (state.choice, state.symmetry)
            canvas.tile(cell, fill, theme.RING if is_open else "", 8)
            canvas.text(inset(cell, 4), str(score), BODY * 0.85, ink, CENTRE)
            canvas.targets.append((cell, {"choice": place, "symmetry": number}))
    _draw_symmetry(canvas, drawing, verdict, state)


def _draw_headings(canvas: Canvas, cells: list[QRectF], stem: Pair) -> None:
    (*_, label), *headings = (rows(cell, 3, cell.height()) for cell in cells)
    canvas.text(inset(label, 8), "the hidden word:", SMALL * 0.9, theme.MUTED, RIGHT)
    for symmetry, (_, name, hidden) in zip(SYMMETRIES, headings, strict=True):
        canvas.text(name, symmetry.name, BODY * 0.9, align=CENTRE, bold=True)
        canvas.text(hidden, hidden_word(symmetry, stem), SMALL * 0.9, theme.MUTED, CENTRE)
    middle = len(headings) // 2
    for title, half in zip(HALVES, (headings[:middle], headings[middle:]), strict=True):
        span = half[0][0].united(half[-1][0])
        canvas.text(span.translated(0, -6), title, SMALL * 0.9, theme.MUTED, CENTRE)
        canvas.rule(inset(span, 8).translated(0, span.height() - 6))


def _draw_symmetry(canvas: Canvas, rect: QRectF, verdict: Verdict, state: SlideState) -> None:
    choice = verdict.choices[state.choice]
    score = choice.scores[state.symmetry]
    canvas.tile(inset(rect, -16), theme.FAINT, radius=16)
    drawing, explanation = columns(inset(rect, 8, 18), 1, 1.35, gap=36)
    places = score.symmetry.places(verdict.question.stem, choice.pair)
    paint_symmetry(canvas.painter, drawing, places, size=LARGE - 4)
    lines = _explanation(score)
    for line, runs in zip(rows(explanation, len(lines), explanation.height()), lines, strict=True):
        canvas.text(line, runs, BODY * 0.95)


def _explanation(score: SymmetryScore) -> list[list[Run]]:
    """What the symmetry asks, and equation 5's largest term."""
    asked = [
        Run(score.symmetry.name, bold=True),
        Run(f"  Do the patterns of {score.given.pair} recall “{score.hidden_word}”?"),
    ]
    if not score.value:
        return [asked, [Run("None of them does, so the score is 0.", theme.MUTED)]]
    term = score.terms(1)[0]
    product = f"{term.target_hits} ÷ {term.slot_hits} × {term.given_hits} ÷ {term.cooccurrences}"
    return [
        asked,
        [Run("Most of all:  ", theme.MUTED), *pattern_runs(term.pattern, score.symmetry.reverse)],
        [
            Run(f"{product} = "),
            Run(score_text(term.value), bold=True),
            Run(f"   (all patterns: {score})", theme.MUTED),
        ],
    ]


def draw_decisions(canvas: Canvas, rect: QRectF, state: SlideState, record: Record) -> None:
    verdict = record.verdict
    left, right = columns(rect, 1.25, 1, gap=44)
    heading, body = cut_top(left, 70)
    canvas.text(heading, "Above 0, the pairs look analogous", BODY * 0.9, theme.MUTED)
    decisions = decision_chart(verdict)
    for place, line in enumerate(rows(body, len(decisions.bars), 170)):
        label, track = columns(line, 1, 1.15, gap=12)
        draw_choice(canvas, label, place, verdict.choices[place].pair)
        draw_bar(canvas, track, decisions, decisions.bars[place], BODY)
        canvas.targets.append((line, {"choice": place}))

    choice = verdict.choices[state.choice]
    canvas.tile(right.adjusted(-16, 0, 16, 0), theme.FAINT, radius=16)
    heading, body = cut_top(inset(right, 8), 70)
    canvas.text(heading, [Run("What adds up for ", theme.MUTED), Run(str(choice.pair))], BODY * 0.9)
    waterfall = decision_waterfall(verdict, choice)
    lines = rows(body.adjusted(0, 0, 0, -14), len(waterfall.bars), 90)
    for bar, line in zip(waterfall.bars, lines, strict=True):
        label, track = columns(line, 1, 1.6, gap=10)
        canvas.text(label, bar.name, BODY * 0.9, bold=bar.kind == "total")
        draw_bar(canvas, track, waterfall, bar, BODY * 0.9)


def draw_bar(canvas: Canvas, rect: QRectF, chart: BarChart, bar: Bar, size: float) -> None:
    room, height = rect.width() - _VALUE_WIDTH, min(rect.height() * 0.6, 52)
    zero, (left, width) = rect.left() + chart.position(0.0) * room, chart.extent(bar)
    tile = QRectF(rect.left() + left * room, rect.center().y() - height / 2, width * room, height)
    canvas.tile(QRectF(zero - 1, rect.top(), 2, rect.height()), theme.EDGE, radius=0)
    canvas.tile(tile, bar_colour(bar), radius=5)
    canvas.text(rect, signed(bar.value), size, align=RIGHT, bold=True)
