"""Functions whose imports would slow the window's start, and so are made on first use."""

from typing import TYPE_CHECKING

from relsim_core import Solver, Verdict
from relsim_core.tasks.progress import Progress

if TYPE_CHECKING:
    from relsim_core.documents.decks import Deck


def verdict_html(verdict: Verdict, solver: Solver) -> str:
    from relsim_core.documents.reports import verdicts_page

    return verdicts_page([verdict], str(verdict.question.stem), solver.occurrences)


def deck_html(deck: "Deck", progress: Progress) -> str:
    from relsim_core.documents.reports.handout import deck_page

    return deck_page(deck, progress)


def release_version() -> str:
    from importlib.metadata import version

    return version("relsim-explorer")
