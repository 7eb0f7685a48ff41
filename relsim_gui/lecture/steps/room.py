"""The room's show of hands beside the method's decisions."""

from PySide6.QtCore import QRectF

from relsim_core import Verdict
from relsim_core.documents.bar_charts import decision_chart
from relsim_core.documents.decks.show_of_hands import ShowOfHands, methods_vote, vote_options
from relsim_gui import theme
from relsim_gui.lecture.canvas import BODY, RIGHT, SMALL, Canvas, Run
from relsim_gui.lecture.rectangles import columns, cut_top, inset, rows
from relsim_gui.lecture.steps.scores import draw_bar
from relsim_gui.lecture.word_drawing import draw_choice, draw_share

_SHARES = 5, 1.1, 3.3, 3, 1.2
"""Of the choice, the key's mark, the room, the method, and the pick's mark."""
_GAP = 16
_MOST_ROWS = 8


def draw_hands(canvas: Canvas, rect: QRectF, hands: ShowOfHands, option: int) -> None:
    bar, count, share = columns(rect, 4.4, 2.2, 3, gap=6)
    draw_share(canvas, bar, hands.share(option), theme.RING)
    canvas.text(count, f"{hands.counts[option]:,}", BODY, align=RIGHT, bold=True)
    canvas.text(share, f"{hands.share(option):.0%}", BODY * 0.85, theme.MUTED, RIGHT)


def draw_comparison(canvas: Canvas, rect: QRectF, hands: ShowOfHands, verdict: Verdict) -> None:
    question, vote, chart = verdict.question, methods_vote(verdict), decision_chart(verdict)
    options, is_yes_or_no = vote_options(question), len(question.choices) == 1
    key = None if is_yes_or_no else question.answer
    # Of many choices, there is room for the key, the pick and those with the most hands.
    by_interest = sorted(
        range(len(options)), key=lambda n: (n not in (key, vote), -hands.counts[n])
    )
    shown = sorted(by_interest[:_MOST_ROWS])
    heading, rect = cut_top(rect, 44)
    left_out, _, room, method, pick = columns(heading, *_SHARES, gap=_GAP)
    if more := len(options) - len(shown):
        canvas.text(left_out, f"{more} more are not shown", SMALL, theme.MUTED)
    canvas.text(room, [Run("The room", bold=True), Run("  hands", theme.MUTED)], SMALL * 1.1)
    title = [Run("The method", bold=True), Run("  decision value", theme.MUTED)]
    canvas.text(method.united(pick), title, SMALL * 1.1)
    for option, line in zip(shown, rows(rect, len(shown), 100), strict=True):
        label, mark, room, method, pick = columns(line, *_SHARES, gap=_GAP)
        if option == key:
            canvas.tile(inset(line, -12, 2), theme.ACCENT_TINT)
            canvas.text(mark, "✓ key", BODY * 0.9, theme.ACCENT, bold=True)
        if is_yes_or_no:
            canvas.text(label, options[option], BODY * 1.1)
        else:
            draw_choice(canvas, label, option, question.choices[option], BODY)
        draw_hands(canvas, room.adjusted(0, 0, -_GAP, 0), hands, option)
        if option == vote or not is_yes_or_no:
            draw_bar(canvas, method, chart, chart.bars[0 if is_yes_or_no else option], BODY * 0.9)
        if option == vote:
            canvas.text(pick, "its pick", BODY * 0.9, bold=True)
