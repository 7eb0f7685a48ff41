"""What the window asks of a page. Every page is a `Page`; the other protocols are optional.

To add a page, write a `QWidget` with the methods of `Page`, and give it a line in `pages.py`.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Protocol, runtime_checkable

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from relsim_core import Pair, Question, Verdict
from relsim_core.text.gaps import GapQuestion
from relsim_gui.workspace import Engine, Workspace


@runtime_checkable
class Page(Protocol):
    def __init__(self, workspace: Workspace) -> None: ...

    def open_file(self, path: Path) -> bool:
        """Is offered each file that is opened while the page is in view. True if it takes it."""


@runtime_checkable
class QuestionPage(Page, Protocol):
    """Answers questions, and takes the files and the dropped text that no other page wants."""

    @property
    def verdict(self) -> Verdict | None: ...

    @property
    def gap(self) -> GapQuestion | None:
        """The question whose completion is shown in place of a verdict."""

    @property
    def engine(self) -> Engine | None:
        """The one that gave the verdict."""

    def begin(self, questions: Path | None) -> None:
        """Is called once the window is painted, with the file that the command line named."""

    def ask(self, question: Question) -> None: ...

    def paste(self, text: str) -> None: ...


@runtime_checkable
class WordPage(Page, Protocol):
    """Shows a word that was clicked on another page."""

    def open_word(self, word: str, coming_from: str = "") -> None: ...


@runtime_checkable
class RelatingPage(Page, Protocol):
    """Shows a pair that was chosen on another page, and keeps the way back."""

    def open_pairs(self, pairs: Sequence[Pair], coming_from: str = "") -> None:
        """Several are shown on a map. `coming_from` is the title of the page that Back leads to."""

    def move_in_history(self, steps: int) -> None: ...


@runtime_checkable
class SourceListPage(Page, Protocol):
    """Adds and changes sources, and takes dropped folders of text."""

    def open_files(self, paths: Sequence[Path]) -> None: ...


@runtime_checkable
class SlideListPage(Page, Protocol):
    """Shows the deck, and comes forward when one is opened."""

    @property
    def selected_slide(self) -> int: ...


@runtime_checkable
class ViewPage(Page, Protocol):
    """What it shows can be kept on a slide, and shown again live."""

    panel_size: QSize
    """The least room that the panel is laid out in, before a lecture enlarges it."""

    @property
    def panel(self) -> QWidget:
        """The part of the page that a slide shows."""

    @property
    def view_heading(self) -> str:
        """The slide's heading, or "" for the page's title."""

    def view_state(self) -> dict[str, Any]:
        """Plain JSON, which decks store. It is empty while there is nothing to show."""

    def restore_view(self, state: Mapping[str, Any]) -> None: ...
