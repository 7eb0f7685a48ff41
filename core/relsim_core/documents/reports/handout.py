"""A deck as one HTML page."""

from relsim_core.documents.decks import Deck, QuestionSlide, prepare_deck
from relsim_core.documents.reports import render_page
from relsim_core.documents.reports.sections import Section
from relsim_core.tasks.progress import Progress


def deck_page(deck: Deck, progress: Progress | None = None) -> str:
    """Solves the questions that have no evidence yet."""
    parts: list[tuple[str, object, str]] = []
    sections = []
    for slide in prepare_deck(deck, progress).slides:
        if isinstance(slide, QuestionSlide) and slide.record:
            sections.append(Section(slide.record.verdict, slide.record.occurrences))
            parts.append(("question", sections[-1], slide.notes))
        else:
            parts.append((str(slide.__struct_config__.tag), slide, slide.notes))
    return render_page(deck.title or "Untitled deck", parts, sections)
