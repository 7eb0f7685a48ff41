"""The Categories page: it spreads the seeds' labels over the word graph, and shows them."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSize
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from relsim_core.documents.word_lists import write_csv
from relsim_core.errors import CancelledError, InputError, RelSimError
from relsim_core.evidence.source import EvidenceSource
from relsim_core.symmetric.categories.categorization import Categorization, LabelledWord, categorize
from relsim_core.symmetric.categories.methods import CategoryAlgorithm
from relsim_core.symmetric.categories.seeds import Seeds
from relsim_core.tasks.progress import Progress
from relsim_core.text.word_lists import parse_words, read_words
from relsim_gui.categories.form import CategoryForm
from relsim_gui.categories.results import CategoryResults
from relsim_gui.learning_offer import LearningOffer
from relsim_gui.page_parts import lay_out_page, on_ctrl_enter
from relsim_gui.source_lexicon import lexicon_of
from relsim_gui.widgets.file_dialogs import WORD_LISTS, file_to_open, file_to_save
from relsim_gui.widgets.saved_views import completed, refusal
from relsim_gui.workspace import Workspace

EXAMPLE = ("violin", "flute", "drum"), ("spoon", "melody", "river")
_AGAIN = "Press Sort to try again."
_VIEW: dict[str, Any] = {
    "yes": [],
    "no": [],
    "words": [],
    "proposed": [],
    "method": CategoryAlgorithm.method,
    "graph": "",
    "round": -1,
    "selected": "",
}


class CategoriesPage(QWidget):
    panel_size = QSize(740, 400)
    view_heading = ""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._tasks = workspace, workspace.tasks
        self._source: EvidenceSource | None = None
        self._pending_view: dict[str, Any] | None = None
        self.form, self.results = CategoryForm(), CategoryResults(self._tasks)
        self.form.show_seeds(*EXAMPLE)
        self.results.show_message("Getting ready…", "The source is being opened.")
        self.offer = LearningOffer(workspace)
        lay_out_page(self, "categories", {self.form: 18, self.offer.above(self.results): 82})

        self.form.submitted.connect(self.sort)
        self.form.cancel.clicked.connect(self._tasks.cancel)
        self.form.open.clicked.connect(self._choose_words)
        self.results.export.clicked.connect(self._choose_export)
        self.results.votes.corrected.connect(self._correct)
        self._tasks.changed.connect(self._offer_cancel)
        workspace.changed.connect(self._follow_source)
        workspace.unavailable.connect(self._show_failure)
        on_ctrl_enter(self, self.sort)

    @property
    def panel(self) -> QWidget:
        return self.results.graph_card

    def showEvent(self, event: QShowEvent) -> None:
        self._follow_source()

    def view_state(self) -> dict[str, Any]:
        """The categorization that is shown, whatever has been typed since."""
        results = self.results
        if self._pending_view or not (categorization := results.categorization):
            return dict(self._pending_view or {})
        return _VIEW | {
            "yes": list(categorization.seeds.yes),
            "no": list(categorization.seeds.no),
            "proposed" if results.is_proposed else "words": list(categorization.words),
            **vars(categorization.algorithm),
            "round": results.player.round,
            "selected": results.selected,
        }

    def restore_view(self, state: Mapping[str, Any]) -> None:
        try:
            view = completed(state, _VIEW)
            self.form.show_algorithm(CategoryAlgorithm.named(view["method"], view["graph"]))
        except InputError as error:
            self.form.problem.say(refusal(error))
            return
        self.form.show_seeds(*((view["yes"], view["no"]) if view["yes"] else EXAMPLE))
        self.form.words.setPlainText("\n".join(view["words"]))
        self._pending_view, self._source = view, None
        self._follow_source()

    def sort(self, proposed: tuple[str, ...] | None = None) -> None:
        """`proposed` are sorted again, in place of new proposals, while the list is empty."""
        self._pending_view = None
        self._start(proposed)

    def _start(self, proposed: tuple[str, ...] | None) -> None:
        if not (engine := self._workspace.engine):
            self._workspace.ensure_open()
            return
        source = self._source = engine.source
        algorithm, text = self.form.algorithm, self.form.words.toPlainText()
        typed = self.form.yes.toPlainText(), self.form.no.toPlainText()

        def work(progress: Progress) -> tuple[Categorization, list[LabelledWord]]:
            words = parse_words(text, "the words to sort") or proposed
            given = Seeds(*_parse_seeds(*typed))
            lexicon = lexicon_of(source, progress)
            result = categorize(lexicon, given, words, algorithm, progress)
            return result, result.ranking()

        def show(done: tuple[Categorization, list[LabelledWord]]) -> None:
            self.results.show_categorization(*done, is_proposed=not text.strip())
            if view := self._pending_view:
                self._pending_view = None
                self.results.turn_to(view["round"], view["selected"])

        self._tasks.drop(self.form)  # A file that is still being read was asked for earlier.
        self.form.problem.say("")
        if not self.results.categorization:
            self.results.show_message("Sorting…", "The labels are spreading. Esc cancels.")
        self._tasks.start(self, "Sorting the words", work, show, self._show_failure)

    def open_file(self, path: Path) -> bool:
        """Takes a dropped list of words."""
        if is_list := path.suffix.lower() in (".txt", ".csv", ".tsv", ".xlsx"):
            self.open_words(path)
        return is_list

    def open_words(self, path: Path) -> None:
        def show(words: list[str]) -> None:
            self.form.words.setPlainText("\n".join(words))
            self.sort()

        self._tasks.start(
            self.form, "Reading words", lambda _: read_words(path), show, self._show_problem
        )

    def export(self, path: Path) -> None:
        ranking = self.results.table.rows.rows

        def work(_: Progress) -> None:
            write_csv(path, ranking)

        def confirm(_: None) -> None:
            self.results.summary.setText(f"Saved the list as {path.name}.")

        self.form.problem.say("")
        self._tasks.start(self.results.export, "Saving the list", work, confirm, self._show_problem)

    def _correct(self, member: bool | None) -> None:
        if not (categorization := self.results.categorization):
            return
        try:
            yes, no = _parse_seeds(self.form.yes.toPlainText(), self.form.no.toPlainText())
        except InputError as error:
            self._show_problem(error)
            return
        typed = replace(categorization.seeds, yes=yes, no=no)
        seeds = typed.corrected(categorization.forms(self.results.selected), member)
        self.form.show_seeds(seeds.yes, seeds.no)
        self.sort(categorization.terms if self.results.is_proposed else None)

    def _follow_source(self) -> None:
        """A hidden page only lets go of the last source's models."""
        engine = self._workspace.engine
        is_wanted = self.isVisible() or self._pending_view
        if engine and engine.source is self._source:
            return
        self._tasks.drop(self)
        self._source = None
        self.results.show_message("Getting ready…", "The source is being opened.")
        if is_wanted:
            self._start(tuple((self._pending_view or _VIEW)["proposed"]) or None)

    def _choose_words(self) -> None:
        if path := file_to_open(self, "Open a list of words", WORD_LISTS):
            self.open_words(path)

    def _choose_export(self) -> None:
        if path := file_to_save(self, "category.csv", "CSV (*.csv)"):
            self.export(path)

    def _show_failure(self, error: RelSimError) -> None:
        if isinstance(error, CancelledError):
            self.results.show_message("Cancelled", _AGAIN)
        else:
            self.results.show_message("Not sorted", f"{error}\n{_AGAIN}")

    def _show_problem(self, error: RelSimError) -> None:
        self.form.problem.say(str(error))

    def _offer_cancel(self) -> None:
        self.form.cancel.setEnabled(self._tasks.step is not None)


def _parse_seeds(yes: str, no: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    members = parse_words(yes, "the words that belong")
    return tuple(members), tuple(parse_words(no, "the words that don’t belong"))
