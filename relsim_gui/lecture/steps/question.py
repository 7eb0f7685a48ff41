"""The steps that put a question to the audience, and the one that answers it."""

from math import ceil

from PySide6.QtCore import QRectF

from relsim_core import Question, Verdict
from relsim_core.documents.decks import SlideStep
from relsim_core.documents.decks.show_of_hands import vote_options
from relsim_core.documents.figures import confidence_text
from relsim_core.documents.verdict_text import VerdictText
from relsim_core.text.pairs import choice_letter
from relsim_gui import theme
from relsim_gui.lecture.canvas import BODY, CENTRE, HUGE, LARGE, RIGHT, SMALL, TITLE, Canvas, Run
from relsim_gui.lecture.rectangles import columns, cut_top, inset, rows
from relsim_gui.lecture.slide_state import SlideState
from relsim_gui.lecture.steps.room import draw_comparison, draw_hands
from relsim_gui.lecture.word_drawing import draw_choice, pair_runs

_CHOICES_A_COLUMN = 7
_DIGITS = 9
_ANSWER_HEIGHT = 720


def draw_question(canvas: Canvas, rect: QRectF, state: SlideState, question: Question) -> None:
    is_guessing, count = state.step_name == SlideStep.GUESS, len(question.choices)
    stem, rect = cut_top(rect, 130)
    prompt, rect = cut_top(rect, 56, gap=20)
    rect, hint = cut_top(rect, rect.height() - 24, gap=10)
    canvas.text(stem, pair_runs(question.stem), HUGE, align=CENTRE)
    if count == 1:
        words = "Hands up: are they alike?" if is_guessing else "Is this pair related in that way?"
    else:
        words = (
            "Hands up: which is it?" if is_guessing else "Which pair is related in the same way?"
        )
    canvas.text(prompt, words, LARGE if is_guessing else BODY, theme.MUTED, CENTRE, is_guessing)
    across = ceil(count / _CHOICES_A_COLUMN)
    area = inset(rect, (rect.width() - 1000) / 2) if across == 1 else rect
    cells = [
        cell
        for column in columns(area, *[1] * across, gap=16)
        for cell in rows(column, ceil(count / across), 104, gap=12)
    ]
    for place, cell in enumerate(cells[:count]):
        _draw_option(canvas, cell, state, question, place)
    if count == 1 and state.hands.total:
        for option, line in enumerate(rows(area.adjusted(120, 140, -120, 0), 2, 80)):
            label, hands = columns(line, 1, 2)
            canvas.text(label, vote_options(question)[option], LARGE)
            draw_hands(canvas, hands, state.hands, option)
    if is_guessing and not (state.is_printed or state.hands.total):
        guessing = f", or a number from 1 to {min(count, _DIGITS)} for a guess" if count > 1 else ""
        hint.setHeight(30)
        canvas.text(hint, f"Press H to count the hands{guessing}", SMALL * 0.9, theme.MUTED, CENTRE)


def _draw_option(
    canvas: Canvas, rect: QRectF, state: SlideState, question: Question, place: int
) -> None:
    is_guess, has_hands = place == state.guess, state.hands.total and len(question.choices) > 1
    canvas.tile(rect, theme.MATCH if is_guess else theme.FAINT, theme.RING if is_guess else "", 16)
    label, remark = columns(inset(rect, 20), 2 if has_hands else 4, 1)
    if not (has_hands or is_guess):
        label = inset(rect, 20)
    draw_choice(canvas, label, place, question.choices[place], TITLE)
    if has_hands:
        draw_hands(canvas, remark, state.hands, place)
    elif is_guess:
        canvas.text(remark, "the room", BODY, align=RIGHT, bold=True)
    if state.step_name == SlideStep.GUESS:
        canvas.targets.append((rect, {"guess": place, "choice": place}))


def draw_answer(canvas: Canvas, rect: QRectF, state: SlideState, verdict: Verdict) -> None:
    question, pick, hands = verdict.question, verdict.pick, state.hands
    is_comparison = len(question.choices) == 1
    shown = pick if question.answer is None else question.answer
    other = [Run("?", theme.MUTED)] if shown is None else pair_runs(question.choices[shown])
    link = "  and  " if is_comparison else "  ::  "
    if not hands.total:
        rect = inset(rect, 0, max(rect.height() - _ANSWER_HEIGHT, 0) / 2)
    headline, rect = cut_top(rect, 96 if hands.total else 130, gap=6)
    runs = [*pair_runs(question.stem), Run(link, theme.MUTED), *other]
    canvas.text(headline, runs, HUGE * 0.85, align=CENTRE)
    words, is_good = _outcome(verdict)
    if hands.total:
        table, rect = cut_top(rect, 244 if is_comparison else rect.height() * 0.57, gap=16)
        draw_comparison(canvas, table, hands, verdict)
        words = hands.finding(verdict)
    elif not is_comparison:
        cards, rect = cut_top(rect, 170, gap=20)
        _draw_cards(canvas, cards, verdict, state.guess)
    finding, rect = cut_top(rect, 46 if hands.total else 70, gap=8)
    canvas.text(finding, words, TITLE, theme.ACCENT if is_good else theme.ERROR, CENTRE, bold=True)
    reasons, remark = cut_top(rect, rect.height() - 30)
    _draw_reasons(canvas, inset(reasons, 40), VerdictText.of(verdict))
    canvas.text(remark, _remark(verdict), SMALL, theme.MUTED, CENTRE)


def _draw_reasons(canvas: Canvas, rect: QRectF, text: VerdictText) -> None:
    """The reason's figures were on the step before, so the headline stands for it."""
    if text.against:
        rect, against = cut_top(rect, rect.height() - 44)
        canvas.text(against, text.against, BODY * 0.9, theme.ERROR, CENTRE)
    canvas.paragraph(rect, text.headline, BODY + 4, align=CENTRE)


def _draw_cards(canvas: Canvas, rect: QRectF, verdict: Verdict, guess: int | None) -> None:
    question = verdict.question
    answers = {"The method picks": verdict.pick}
    if question.answer is not None:
        answers["The key says"] = question.answer
    if guess is not None:
        answers["The room guessed"] = guess
    area = inset(rect, max(rect.width() - 500 * len(answers), 0) / 2)
    cards = columns(area, *[1] * len(answers), gap=20)
    for card, (name, place) in zip(cards, answers.items(), strict=True):
        is_marked = question.answer is not None
        is_wrong = place is None or (is_marked and place != question.answer)
        canvas.tile(card, theme.ERROR_TINT if is_wrong else theme.ACCENT_TINT, radius=18)
        label, answer = cut_top(inset(card, 20, 18), 50)
        canvas.text(label, name, BODY * 0.9, theme.MUTED, CENTRE)
        named = "nothing" if place is None else f"{choice_letter(place)}  {question.choices[place]}"
        if is_marked:
            named += "  ✗" if is_wrong else "  ✓"
        canvas.text(answer, named, LARGE, align=CENTRE, bold=True)


def _outcome(verdict: Verdict) -> tuple[str, bool]:
    key = verdict.question.answer
    if verdict.pick is None:
        return "The method cannot tell", False
    if len(verdict.choices) == 1:
        is_alike = (verdict.choices[0].decision or 0) > 0
        return ("They look analogous" if is_alike else "They do not look analogous"), is_alike
    if key is None:
        return "There is no key to check it against", True
    is_right = key == verdict.pick
    return f"The method gets it {'right' if is_right else 'wrong'}", is_right


def _remark(verdict: Verdict) -> str:
    said = list(map(str, verdict.unknown))
    if verdict.confidence is not None:
        said.append(f"Confidence {confidence_text(verdict.confidence)}")
    if (reading := verdict.reading) and not verdict.bridges:
        said.append(f"A model’s reading of the stem, not corpus evidence: {reading.relation}")
    return "  ·  ".join(said)
