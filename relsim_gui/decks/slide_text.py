"""One-line descriptions of slides, for the list and the form."""

from relsim_core import Verdict
from relsim_core.documents.decks import (
    CompletionSlide,
    PairSlide,
    PictureSlide,
    QuestionSlide,
    SentenceSlide,
    Slide,
    SolvedSlide,
    ViewSlide,
)
from relsim_core.text.pairs import MACHINE_MADE


def summary(slide: Slide, problem: str) -> str:
    if isinstance(slide, SolvedSlide) and not slide.record:
        return "No evidence" if problem else "Gathering the evidence…"
    match slide:
        case QuestionSlide(record=record) if record:
            made = MACHINE_MADE if slide.question.is_machine_made else f"{record.preset} preset"
            return f"{_result_text(record.verdict)} · {made}"
        case CompletionSlide():
            return "A gap to fill"
        case PairSlide():
            return "One pair"
        case PictureSlide():
            return "Picture"
        case SentenceSlide():
            return "A sentence to cut into patterns"
        case ViewSlide():
            return f"A view of {slide.page}"
    return "Text"


def provenance(slide: SolvedSlide) -> str:
    if not slide.record:
        return "Gathering the evidence…"
    method = slide.method
    parts = [
        f"Evidence from {slide.record.source.name}",
        f"{method.preset} preset",
        *(f"{name}={value}" for name, value in method.parameters.items()),
    ]
    if method.encoder != "none":
        parts.append(f"{method.encoder} encoder")
    if method.svm:
        parts.append(f"the SVM {method.svm}")
    return " · ".join(parts)


def _result_text(verdict: Verdict) -> str:
    """Names no choice, since the list may be seen on the projector before the lecture."""
    if verdict.pick is None:
        return "No pick"
    key = verdict.question.answer
    return "Solved" if key is None else "Gets it right" if key == verdict.pick else "Gets it wrong"
