"""Solving the slides of a deck that have no evidence yet."""

import re
from pathlib import Path

from msgspec.structs import replace

from relsim_core.analogy.solver import Solver
from relsim_core.documents.decks.deck import Deck
from relsim_core.documents.decks.slides import Method, Slide, SolvedSlide
from relsim_core.errors import CancelledError, InputError, RelSimError
from relsim_core.evidence.opening import BUNDLED, TEACHING
from relsim_core.relations.checkpoints import CHECKPOINTS, is_downloaded
from relsim_core.tasks.progress import Progress


def lacks_evidence(slide: Slide) -> bool:
    return isinstance(slide, SolvedSlide) and slide.record is None


def is_local(source: str) -> bool:
    """A deck may come from anyone, so what it names is opened only if that needs no network."""
    is_shared_folder = source.startswith(("//", "\\\\"))
    return source in (BUNDLED, TEACHING) or (not is_shared_folder and Path(source).is_dir())


def without_password(source: str) -> str:
    """A deck is passed on, and a server's address may hold a user's name and password."""
    return re.sub(r"://[^/]*@", "://", source)


def open_solver(method: Method) -> Solver:
    if not is_local(method.source):
        raise InputError(f"Its source, {method.source}, is not on this computer.")
    if method.encoder in CHECKPOINTS and not is_downloaded(method.encoder):
        raise InputError(f"Its encoder, {method.encoder}, has not been downloaded.")
    return Solver(
        method.source,
        method.preset,
        svm=method.svm,
        parameters=method.parameters,
        encoder=method.encoder,
    )


def prepare_deck(deck: Deck, progress: Progress | None = None) -> Deck:
    slides = list(deck.slides)
    method, solver = None, None
    for place, slide in enumerate(slides):
        if isinstance(slide, SolvedSlide) and slide.record is None:
            try:
                if solver is None or slide.method != method:
                    method, solver = slide.method, open_solver(slide.method)
                slides[place] = replace(slide, record=slide.solve(solver, progress))
            except CancelledError:
                raise
            except RelSimError as error:
                raise type(error)(f"Slide {place + 1}, {slide.heading}: {error}") from error
    return replace(deck, slides=tuple(slides))
