"""The Words page: it looks a word up in each model, and shows their neighbours."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QHideEvent, QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QWidget

from relsim_core.errors import InputError, RelSimError
from relsim_core.evidence.source import EvidenceSource
from relsim_core.symmetric.models import MODELS
from relsim_core.tasks.progress import Progress
from relsim_core.text.pairs import cased_term
from relsim_gui import theme
from relsim_gui.learning_offer import LearningOffer
from relsim_gui.page_parts import lay_out_page
from relsim_gui.source_lexicon import lexicon_of
from relsim_gui.widgets.labels import Label, button
from relsim_gui.widgets.layouts import Card, row
from relsim_gui.widgets.saved_views import refusal
from relsim_gui.words.entry import EXAMPLES, WordEntry
from relsim_gui.words.lookup import LookupResult, WordLookup, release_models
from relsim_gui.words.model_list import ModelList
from relsim_gui.words.request import LookupRequest, WordSelection
from relsim_gui.words.results import WordResults
from relsim_gui.words.sliders import N_STEPS, TuningSliders
from relsim_gui.words.vector_importer import VectorImporter
from relsim_gui.words.view_state import TABS, WordsViewState
from relsim_gui.workspace import Workspace

_AGAIN = "Press Enter in the word’s field to try again."
_UNUSED_MILLISECONDS = 10_000
"""For which the models stay unpacked once the page is out of sight."""


class WordsPage(QWidget):
    panel_size = QSize(680, 370)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._tasks = workspace, workspace.tasks
        self._source: EvidenceSource | None = None
        self._lookup: WordLookup | None = None
        self._precomputed = ""
        self._is_restoring_view = False
        self._history = [next(iter(EXAMPLES.values()))]
        self.entry, self.models, self.sliders = WordEntry(), ModelList(), TuningSliders()
        self.results = WordResults(self._tasks, self.models.compare_all)
        self.offer = LearningOffer(workspace)
        self.importer = VectorImporter(self._tasks, lambda: self.models.boxes)
        self.cancel = button("Cancel", "quiet", "Esc")
        self._unused = QTimer(self, singleShot=True, interval=_UNUSED_MILLISECONDS)
        self._lay_out()
        self._connect()
        self._show_selection()

    @property
    def selection(self) -> WordSelection:
        return self._history[-1]

    @property
    def panel(self) -> QWidget:
        return self.results.tabs_card

    @property
    def view_heading(self) -> str:
        is_listing = TABS[self.results.tabs.currentIndex()] == "neighbours"
        return f"Words like “{self.selection.word}”" if is_listing else ""

    def showEvent(self, event: QShowEvent) -> None:
        self._follow_source()

    def hideEvent(self, event: QHideEvent) -> None:
        self._unused.start()

    def go(self, selection: WordSelection) -> None:
        """Back undoes a change of word, but not each comparison made on the way."""
        if selection.word == self.selection.word:
            self._history.pop()
        self._history.append(selection)
        self._show_selection()

    def open_word(self, word: str, coming_from: str = "") -> None:
        """Compares it with the word whose neighbour it is."""
        if term := self._term(word):
            others = (coming_from,) if coming_from else ()
            self.go(self.selection if term == self.selection.word else WordSelection(term, others))

    def open_file(self, path: Path) -> bool:
        """Takes a dropped file of vectors."""
        suffix = Path(path.name.lower().removesuffix(".gz")).suffix
        if is_vectors := suffix in (".vec", ".bin", ".txt"):
            self.importer.read(path)
        return is_vectors

    def view_state(self) -> dict[str, Any]:
        results, patterns = self.results, self.results.patterns
        shown = results.map.chosen, TABS[results.tabs.currentIndex()]
        chosen = self.selection, self.sliders.tuning, self.models.hidden
        return WordsViewState(*chosen, *shown, patterns.measure, patterns.selected).to_json()

    def restore_view(self, state: Mapping[str, Any]) -> None:
        try:
            view = WordsViewState.from_json(state)
        except InputError as error:
            self.entry.problem.say(refusal(error))
            return
        self.results.tabs.setCurrentIndex(TABS.index(view.tab))
        self.results.patterns.choose(view.measure, view.pattern)
        self.results.map.choose(view.map)
        self.models.hide_only(view.hidden)
        self.sliders.use(view.tuning)
        self._is_restoring_view = True
        self.go(view.selection)

    def _lay_out(self) -> None:
        heading = row(Label("Models", bold=True), None, self.cancel, self.importer.add, gap=0)
        gap = theme.GAP // 2
        side = Card(self.entry, gap, self.sliders, gap, heading, self.importer.note, self.models)
        lay_out_page(self, "words", {side: 19, self.offer.above(self.results): 81})
        self.cancel.hide()
        self.sliders.hide()

    def _connect(self) -> None:
        results = self.results
        self.entry.asked.connect(self.go)
        self.entry.back.clicked.connect(self._go_back)
        QShortcut(QKeySequence("Alt+Left"), self).activated.connect(self._go_back)
        self.models.changed.connect(self._refresh)
        self.sliders.changed.connect(self._retune)
        self.importer.added.connect(self._offer_models)
        self.cancel.clicked.connect(self._tasks.cancel)
        results.spelling_notes.corrected.connect(self._correct)
        results.lists.neighbours.picked.connect(self._compare)
        for opened in results.lists.neighbours.opened, results.lists.compared.opened:
            opened.connect(self._go_to_neighbour)
        results.map.graph.chosen.connect(self._go_to_neighbour)
        self._tasks.changed.connect(self._offer_cancel)
        self._unused.timeout.connect(self._release)
        self._workspace.changed.connect(self._follow_source)
        self._workspace.unavailable.connect(self._show_failure)

    def _term(self, word: str) -> str:
        try:
            return cased_term(word)
        except InputError as error:  # Imported vectors list punctuation too.
            self.entry.problem.say(str(error))
            return ""

    def _go_to_neighbour(self, word: str) -> None:
        self.open_word(word, self.selection.word)

    def _compare(self, word: str) -> None:
        if (term := self._term(word)) and term not in self.selection.others:
            self.go(WordSelection(self.selection.word, (term, *self.selection.others[1:])))

    def _correct(self, unknown: str, word: str) -> None:
        self._history[-1] = self.selection.corrected(unknown, word)
        self._show_selection()

    def _go_back(self) -> None:
        if len(self._history) > 1:
            self._history.pop()
            self._show_selection()

    def _show_selection(self) -> None:
        self.entry.show_selection(self.selection)
        self.entry.back.setEnabled(len(self._history) > 1)
        self._follow_source()
        self._refresh()

    def _follow_source(self) -> None:
        """A hidden page lets go of the old source's models, and loads the new ones when shown."""
        engine = self._workspace.engine
        if engine and engine.source is self._source:
            return
        self._source, self._lookup, self._precomputed = None, None, ""
        for owner in self, self.sliders, self.models:
            self._tasks.drop(owner)
        self.results.say("Preparing the models. Esc cancels.")
        if not (self.isVisible() or self._is_restoring_view):
            return
        if not engine:
            self._workspace.ensure_open()
            return
        self._source = engine.source

        def work(progress: Progress) -> WordLookup:
            return WordLookup(lexicon_of(engine.source, progress), self.importer.models)

        def begin(lookup: WordLookup) -> None:
            self._lookup = lookup
            self._offer_models()

        self._tasks.start(self.models, "Preparing the models", work, begin, self._show_failure)

    def _offer_models(self) -> None:
        if self._lookup:
            self.models.show_models(self._lookup.explanations | self.importer.explanations)
            self.results.map.offer(list(self.models.boxes))
            self._refresh()

    def _retune(self) -> None:
        """Moves made while a look-up runs wait for it, and then only the last is looked up. So a
        drag neither starves the lists nor piles up workers."""
        if not self._tasks.is_running(self):
            self._refresh()

    def _refresh(self) -> None:
        if not (lookup := self._lookup):
            return
        request = LookupRequest(self.selection, self.models.shown, self.sliders.tuning)
        is_tunable = any(name in MODELS and MODELS[name].uses_patterns for name in request.models)
        self.sliders.setVisible(is_tunable)

        def show(result: LookupResult) -> None:
            self._is_restoring_view = False
            self._unused.start()
            self.results.show_result(lookup, result, self.models.explanations)
            if request.tuning != self.sliders.tuning:
                self._refresh()
            elif is_tunable:
                self._precompute(lookup, request.tuning.patterns)

        label = f"Finding the neighbours of “{request.selection.word}”"
        self._tasks.start(
            self, label, lambda progress: lookup.answer(request, progress), show, self._show_failure
        )

    def _precompute(self, lookup: WordLookup, patterns: str) -> None:
        if patterns != self._precomputed:
            self._precomputed = patterns
            self._tasks.start(
                self.sliders,
                "Preparing the sliders",
                lambda progress: lookup.precompute(patterns, N_STEPS, progress),
                lambda _: None,
                lambda _: None,  # An N that was not prepared is only slower on its first use.
            )

    def _release(self) -> None:
        if self.isVisible():
            return
        self._precomputed = ""
        self._tasks.drop(self.sliders)
        release_models()

    def _show_failure(self, error: RelSimError) -> None:
        if not self._lookup:
            self._source = None
        self.results.say(f"{error} {_AGAIN}")

    def _offer_cancel(self) -> None:
        self.cancel.setVisible(any(map(self._tasks.is_running, (self.models, self.importer))))
