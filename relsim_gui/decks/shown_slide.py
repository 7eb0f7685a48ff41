"""A slide of what a page is showing: its question, gap, pair or view."""

from relsim_core import InputError
from relsim_core.documents.decks import CompletionSlide, PairSlide, QuestionSlide, Slide, ViewSlide
from relsim_core.documents.decks.preparing import without_password
from relsim_gui.deck_draft import Draft
from relsim_gui.decks.view_pictures import ViewPictures
from relsim_gui.lecture.live_view import LiveView
from relsim_gui.page import Page, QuestionPage, RelatingPage, ViewPage
from relsim_gui.page_parts import panel_picture
from relsim_gui.pages import view_pages_in_words
from relsim_gui.pair.request import OVERVIEW, PairRequest
from relsim_gui.widgets.pictures import as_image
from relsim_gui.widgets.word_graph import WordGraph
from relsim_gui.workspace import Engine, Workspace


def shown_slide(title: str, page: Page, draft: Draft, workspace: Workspace) -> Slide:
    engine = open_engine(workspace)
    if isinstance(page, QuestionPage) and page.verdict:
        return QuestionSlide(page.verdict.question, draft.method_of(engine))
    if isinstance(page, QuestionPage) and page.gap:
        return CompletionSlide(page.gap, draft.method_of(engine))
    if not isinstance(page, ViewPage):
        raise InputError(f"First solve a question, or open a view on {view_pages_in_words()}.")
    if not (state := page.view_state()):
        raise InputError(f"The {title} page has nothing to show yet.")
    if isinstance(page, RelatingPage) and (request := PairRequest.from_json(state)).tab == OVERVIEW:
        return PairSlide(request.pair, draft.method_of(engine))  # Its picture is too crowded.
    return ViewSlide(page.view_heading or title, title, state, without_password(engine.source_name))


def picture_view(slide: Slide | None, page: Page, pictures: ViewPictures, is_at_work: bool) -> None:
    """A page at work may be half drawn, and a graph of words fits only the size that it was laid
    out for. Those are drawn afresh, and any other view is taken from its page."""
    if not (isinstance(slide, ViewSlide) and isinstance(page, ViewPage)):
        return
    has_graph = any(graph.isVisible() for graph in page.panel.findChildren(WordGraph))
    if (is_at_work or has_graph) and LiveView.can_show(slide):
        pictures.take(slide)
    elif not is_at_work:
        pictures.keep(slide, as_image(page.panel) if has_graph else panel_picture(page))


def open_engine(workspace: Workspace) -> Engine:
    if not workspace.engine:
        raise InputError("The source is not open yet.")
    return workspace.engine
