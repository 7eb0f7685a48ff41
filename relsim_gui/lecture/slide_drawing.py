"""A whole slide: its heading, the step's own drawing, and the strip at its foot."""

from PySide6.QtCore import QRectF

from relsim_core.documents.decks import (
    CompletionSlide,
    PairSlide,
    PictureSlide,
    QuestionSlide,
    SentenceSlide,
    SlideStep,
    TextSlide,
    ViewSlide,
)
from relsim_gui import theme
from relsim_gui.lecture.canvas import BODY, CENTRE, HUGE, LARGE, MARGIN, RIGHT, TITLE, Canvas
from relsim_gui.lecture.rectangles import columns, cut_top, inset
from relsim_gui.lecture.slide_foot import draw_foot
from relsim_gui.lecture.slide_state import ASKING_STEPS, SlideState
from relsim_gui.lecture.steps import bridge, completion, corpus, pair, question, scores, sentence
from relsim_gui.lecture.steps.picture import draw_picture
from relsim_gui.lecture.word_drawing import pair_runs

_HEADING_HEIGHT, _FOOT_HEIGHT, _GAP = 92, 52, 16
_CAPTION_HEIGHT = 84
_EVIDENCE_STEPS = {
    SlideStep.BRIDGE: ("Say it in a sentence", bridge.draw_bridge),
    SlideStep.CONTEXTS: ("Where the two words meet", corpus.draw_contexts),
    SlideStep.PATTERNS: ("Try the stem’s wording", corpus.draw_patterns),
    SlideStep.SYMMETRIES: ("Hide a word, in eight ways", scores.draw_symmetries),
    SlideStep.SVM: ("The SVM weighs it all", scores.draw_decisions),
}


def view_area(whole: QRectF) -> QRectF:
    """Where a saved view goes."""
    return whole.adjusted(_GAP, _HEADING_HEIGHT - _GAP, -_GAP, -_FOOT_HEIGHT - _GAP / 2)


def draw_slide(canvas: Canvas, whole: QRectF, state: SlideState) -> None:
    page, foot = cut_top(whole, whole.height() - _FOOT_HEIGHT - _GAP, gap=_GAP)
    page = inset(page, MARGIN).adjusted(0, _GAP, 0, 0)
    heading, body = cut_top(page, _HEADING_HEIGHT - _GAP, gap=_GAP / 2)
    match slide := state.slide:
        case TextSlide():
            _draw_text(canvas, page, slide)
        case PictureSlide():
            if slide.title:
                canvas.text(heading, slide.title, TITLE * 0.9, bold=True)
            _draw_with_caption(canvas, body if slide.title else page, slide)
        case SentenceSlide():
            canvas.text(heading, "From a sentence to patterns", TITLE * 0.9, bold=True)
            sentence.draw_sentence(canvas, body, state, slide)
        case ViewSlide():
            canvas.text(heading.translated(0, -_GAP), slide.title, TITLE * 0.9, bold=True)
            missing = state.problem or f"The {slide.page} page"
            draw_picture(canvas, view_area(whole), slide.picture, missing)
        case QuestionSlide() if state.step_name in ASKING_STEPS:
            question.draw_question(canvas, inset(page, 0, _GAP), state, slide.question)
        case CompletionSlide() if state.step_name in ASKING_STEPS:
            completion.draw_gap(canvas, page, slide.question)
        case PairSlide() if state.step_name in ASKING_STEPS:
            pair.draw_pair(canvas, page, slide.pair)
        case PairSlide(record=related) if related and state.step_name == SlideStep.BRIDGE:
            pair.draw_relation(canvas, page, slide.pair, related)
        case PairSlide(record=related) if related:
            pair.draw_meanings(canvas, inset(page, 0, _GAP), slide.pair, related)
        case CompletionSlide(record=found) if found:
            completion.draw_words(canvas, page, slide.question, found)
        case QuestionSlide(record=record) if record and state.step_name == SlideStep.ANSWER:
            question.draw_answer(canvas, inset(page, 0, _GAP), state, record.verdict)
        case QuestionSlide(record=record) if record:
            title, draw = _EVIDENCE_STEPS[state.step_name]
            left, right = columns(heading, 3, 2, gap=_GAP)
            canvas.text(left, title, TITLE * 0.9, bold=True)
            canvas.text(right, pair_runs(slide.question.stem), TITLE * 0.9, align=RIGHT)
            draw(canvas, body, state, record)
        case _:
            words = state.problem or "Gathering the evidence…"
            canvas.paragraph(page, words, LARGE, theme.MUTED, CENTRE)
    draw_foot(canvas, foot, state)


def _draw_text(canvas: Canvas, rect: QRectF, slide: TextSlide) -> None:
    rect, size = inset(rect, MARGIN / 2), LARGE * 1.1
    needed = canvas.paragraph_height(rect, slide.text, size)
    above = max(0.0, (rect.height() - needed) * 0.45 - 90)
    title, rect = cut_top(rect.adjusted(0, above, 0, 0), 130)
    canvas.text(title, slide.title, HUGE * 0.85, bold=True)
    canvas.tile(QRectF(rect.left(), rect.top(), 140, 8), theme.ACCENT, radius=4)
    canvas.paragraph(rect.adjusted(0, 44, 0, 0), slide.text, size)


def _draw_with_caption(canvas: Canvas, rect: QRectF, slide: PictureSlide) -> None:
    if slide.caption:
        rect, caption = cut_top(rect, rect.height() - _CAPTION_HEIGHT, gap=_GAP / 2)
        canvas.paragraph(caption, slide.caption, BODY, align=CENTRE)
    draw_picture(canvas, rect, slide.picture, "The picture is damaged.")
