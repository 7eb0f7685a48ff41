"""The list of pages. Each is imported only when it is first wanted."""

import pkgutil
import sys
from dataclasses import dataclass

from relsim_gui.page import (
    Page,
    QuestionPage,
    RelatingPage,
    SlideListPage,
    SourceListPage,
    ViewPage,
    WordPage,
)


@dataclass(frozen=True)
class PageEntry:
    title: str
    """Decks and preferences store it, so a released title must not change."""
    path: str
    """As module:Class."""
    protocols: tuple[type, ...] = ()
    """The optional ones that it follows, so that it can be found before it is imported."""

    @property
    def is_imported(self) -> bool:
        module, _, name = self.path.partition(":")
        return hasattr(sys.modules.get(module), name)

    def load(self) -> type[Page]:
        """May be slow, and may be called on a worker."""
        return pkgutil.resolve_name(self.path)


PAGES = (
    PageEntry("Solve", "relsim_gui.solve.page:SolvePage", (QuestionPage,)),
    PageEntry("Pair", "relsim_gui.pair.page:PairPage", (RelatingPage, ViewPage)),
    PageEntry("Words", "relsim_gui.words.page:WordsPage", (WordPage, ViewPage)),
    PageEntry("Categories", "relsim_gui.categories.page:CategoriesPage", (ViewPage,)),
    PageEntry("Practice", "relsim_gui.practice.page:PracticePage"),
    PageEntry("Benchmark", "relsim_gui.benchmark.page:BenchmarkPage", (ViewPage,)),
    PageEntry("Sources", "relsim_gui.sources.page:SourcesPage", (SourceListPage,)),
    PageEntry("Deck", "relsim_gui.decks.page:DeckPage", (SlideListPage,)),
)
"""In the order of the tabs. The window opens on the first."""
VIEW_PAGES = {entry.title: entry for entry in PAGES if ViewPage in entry.protocols}


def entry_for(protocol: type) -> PageEntry:
    return next(entry for entry in PAGES if protocol in entry.protocols)


def view_pages_in_words() -> str:
    *others, last = VIEW_PAGES
    return f"{', '.join(others)} or {last}"
