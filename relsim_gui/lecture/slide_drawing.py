"""A whole slide: its heading, the step's own drawing, and the strip at its foot."""

from PySide6.QtCore import QRectF

from relsim_core.documents.decks import QuestionSlide, SentenceSlide, TextSlide, ViewSlide
from relsim_core.evidence.opening import TEACHING
from relsim_gui import theme
from relsim_gui.lecture.canvas import CENTRE, HUGE, LARGE, MARGIN, RIGHT, SMALL, TITLE, Canvas, Run
from relsim_gui.lecture.rectangles import columns, cut_top, inset
from relsim_gui.lecture.slide_state import BRIDGE_STEP, SlideState, steps_of
from relsim_gui.lecture.steps import bridge, corpus, question, scores, sentence
from relsim_gui.lecture.word_drawing import pair_runs

_HEADING_HEIGHT, _FOOT_HEIGHT, _GAP = 92, 52, 16
_EVIDENCE_STEPS = {
    BRIDGE_STEP: ("Say it in a sentence", bridge.draw_bridge),
    "Contexts": ("Where the two words meet", corpus.draw_contexts),
    "Patterns": ("Try the stem’s wording", corpus.draw_patterns),
    "Symmetries": ("Hide a word, in eight ways", scores.draw_symmetries),
    "SVM": ("The SVM weighs it all", scores.draw_decisions),
}
_MADE_UP = "made-up sentences"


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
        case SentenceSlide():
            canvas.text(heading, "From a sentence to patterns", TITLE * 0.9, bold=True)
            sentence.draw_sentence(canvas, body, state, slide)
        case ViewSlide():
            canvas.text(heading.translated(0, -_GAP), slide.title, TITLE * 0.9, bold=True)
        case QuestionSlide(record=record) if state.step_name in ("Question", "Guess"):
            question.draw_question(canvas, inset(page, 0, _GAP), state, slide.question)
        case QuestionSlide(record=None):
            words = state.problem or "Gathering the evidence…"
            canvas.paragraph(page, words, LARGE, theme.MUTED, CENTRE)
        case QuestionSlide(record=record) if record and state.step_name == "Answer":
            question.draw_answer(canvas, inset(page, 0, _GAP), state, record.verdict)
        case QuestionSlide(record=record) if record:
            title, draw = _EVIDENCE_STEPS[state.step_name]
            left, right = columns(heading, 3, 2, gap=_GAP)
            canvas.text(left, title, TITLE * 0.9, bold=True)
            canvas.text(right, pair_runs(slide.question.stem), TITLE * 0.9, align=RIGHT)
            draw(canvas, body, state, record)
    _draw_foot(canvas, foot, state)


def _draw_text(canvas: Canvas, rect: QRectF, slide: TextSlide) -> None:
    lines = [line for line in slide.text.splitlines() if line.strip()]
    rect = inset(rect, MARGIN / 2)
    above = max(0.0, rect.height() * 0.42 - 60 * len(lines) - 40)
    title, rect = cut_top(rect.adjusted(0, above, 0, 0), 130)
    canvas.text(title, slide.title, HUGE * 0.85, bold=True)
    canvas.tile(QRectF(rect.left(), rect.top(), 140, 8), theme.ACCENT, radius=4)
    canvas.paragraph(rect.adjusted(0, 44, 0, 0), slide.text, LARGE * 1.1)


def _draw_foot(canvas: Canvas, rect: QRectF, state: SlideState) -> None:
    canvas.tile(rect, theme.NIGHT, radius=0)
    rect = inset(rect, MARGIN - _GAP)
    trail, origin, place = columns(rect, 7.1, 3.65, 0.9, gap=_GAP)
    runs = []
    for step, name in enumerate(steps_of(state.slide)):
        is_now = step == state.step
        runs += [Run(name, theme.RING if is_now else theme.NIGHT_TEXT, is_now), Run("   ")]
    canvas.text(trail, runs, SMALL * 0.9)
    canvas.text(origin, _origin(state), SMALL * 0.9, theme.NIGHT_TEXT, RIGHT)
    canvas.text(place, state.place, SMALL * 0.9, theme.NIGHT_TEXT, RIGHT)


def _origin(state: SlideState) -> list[Run]:
    made_up = Run(_MADE_UP, theme.RING, bold=True)
    match slide := state.slide:
        case QuestionSlide(record=record) if record:
            source, preset = record.verdict.source, record.verdict.settings.preset
            name = made_up if source.kind == TEACHING else Run(source.name.removeprefix("the "))
            return [Run(f"{preset} preset · "), name]
        case SentenceSlide():
            return [Run("press T to type a sentence")]
        case ViewSlide():
            return [made_up] if slide.source == TEACHING else [Run(f"from the {slide.page} page")]
    return []
