"""One-line descriptions of slides, for the list and the form."""

from relsim_core import Verdict
from relsim_core.documents.decks import QuestionSlide, SentenceSlide, Slide, ViewSlide


def summary(slide: Slide, problem: str) -> str:
    match slide:
        case QuestionSlide(record=record) if record:
            return f"{_result_text(record.verdict)} · {slide.method.preset} preset"
        case QuestionSlide():
            return "No evidence" if problem else "Gathering the evidence…"
        case SentenceSlide():
            return "A sentence to cut into patterns"
        case ViewSlide():
            return f"A view of {slide.page}"
    return "Text"


def provenance(slide: QuestionSlide) -> str:
    if not slide.record:
        return "Gathering the evidence…"
    method = slide.method
    parts = [
        f"Evidence from {slide.record.verdict.source.name}",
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
