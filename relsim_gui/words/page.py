"""The Words page, which takes a word and a tuning to the models, and their answers to the views."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSize
from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QWidget

from relsim_core.errors import InputError, RelSimError
from relsim_core.evidence.source import EvidenceSource
from relsim_core.tasks.progress import Progress
from relsim_core.text.pairs import clean_term
from relsim_gui import theme
from relsim_gui.knowledge import knowledge_of
from relsim_gui.page_parts import lay_out_page
from relsim_gui.widgets.labels import Label, button
from relsim_gui.widgets.layouts import Card, row
from relsim_gui.widgets.saved_views import refusal
from relsim_gui.words.entry import EXAMPLES, Entry
from relsim_gui.words.imports import Imports
from relsim_gui.words.model_list import ModelList
from relsim_gui.words.request import Request, Visit
from relsim_gui.words.results import Results
from relsim_gui.words.sliders import N_STEPS, Sliders
from relsim_gui.words.survey import Findings, Survey
from relsim_gui.words.view import TABS, View
from relsim_gui.workspace import Workspace

_AGAIN = "Press Enter in the word’s field to try again."


class WordsPage(QWidget):
    panel_size = QSize(680, 370)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._tasks = workspace, workspace.tasks
        self._source: EvidenceSource | None = None
        self._survey: Survey | None = None
        self._warmed = ""
        self._is_view_awaited = False
        self._history = [next(iter(EXAMPLES.values()))]
        self.entry, self.models, self.sliders = Entry(), ModelList(), Sliders()
        self.results = Results(self._tasks)
        self.imports = Imports(self._tasks, lambda: self.models.boxes)
        self.cancel = button("Cancel", "quiet", "Esc")
        self._lay_out()
        self._connect()
        self._show_visit()

    @property
    def visit(self) -> Visit:
        return self._history[-1]

    @property
    def panel(self) -> QWidget:
        return self.results.tabs_card

    @property
    def view_heading(self) -> str:
        is_listing = TABS[self.results.tabs.currentIndex()] == "neighbours"
        return f"Words like “{self.visit.word}”" if is_listing else ""

    def showEvent(self, event: QShowEvent) -> None:
        self._follow_source()

    def go(self, visit: Visit) -> None:
        """Back undoes a change of word, but not each comparison made on the way."""
        if visit.word == self.visit.word:
            self._history.pop()
        self._history.append(visit)
        self._show_visit()

    def open_word(self, word: str, coming_from: str = "") -> None:
        """Compares it with the word whose neighbour it is."""
        if term := self._term(word):
            others = (coming_from,) if coming_from else ()
            self.go(self.visit if term == self.visit.word else Visit(term, others))

    def open_file(self, path: Path) -> bool:
        """Takes a dropped file of vectors."""
        suffix = Path(path.name.lower().removesuffix(".gz")).suffix
        if is_vectors := suffix in (".vec", ".bin", ".txt"):
            self.imports.read(path)
        return is_vectors

    def view_state(self) -> dict[str, Any]:
        results, patterns = self.results, self.results.patterns
        shown = results.map.chosen, TABS[results.tabs.currentIndex()]
        chosen = self.visit, self.sliders.tuning, self.models.hidden
        return View(*chosen, *shown, patterns.measure, patterns.selected).to_json()

    def restore_view(self, state: Mapping[str, Any]) -> None:
        try:
            view = View.from_json(state)
        except InputError as error:
            self.entry.problem.say(refusal(error))
            return
        self.results.tabs.setCurrentIndex(TABS.index(view.tab))
        self.results.patterns.choose(view.measure, view.pattern)
        self.results.map.choose(view.map)
        self.models.hide_only(view.hidden)
        self.sliders.use(view.tuning)
        self._is_view_awaited = True
        self.go(view.visit)

    def _lay_out(self) -> None:
        heading = row(Label("Models", bold=True), None, self.cancel, self.imports.add, gap=0)
        gap = theme.GAP // 2
        side = Card(self.entry, gap, self.sliders, gap, heading, self.imports.note, self.models)
        lay_out_page(self, "words", {side: 19, self.results: 81})
        self.cancel.hide()

    def _connect(self) -> None:
        results = self.results
        self.entry.asked.connect(self.go)
        self.entry.back.clicked.connect(self._go_back)
        QShortcut(QKeySequence("Alt+Left"), self).activated.connect(self._go_back)
        self.models.changed.connect(self._look_up)
        self.sliders.changed.connect(self._retune)
        self.imports.added.connect(self._offer_models)
        self.cancel.clicked.connect(self._tasks.cancel)
        results.remarks.corrected.connect(self._correct)
        results.listings.neighbours.picked.connect(self._compare)
        for opened in results.listings.neighbours.opened, results.listings.compared.opened:
            opened.connect(self._go_to_neighbour)
        results.map.graph.chosen.connect(self._go_to_neighbour)
        self._tasks.changed.connect(self._offer_cancel)
        self._workspace.changed.connect(self._follow_source)
        self._workspace.unavailable.connect(self._show_failure)

    def _term(self, word: str) -> str:
        try:
            return clean_term(word)
        except InputError as error:  # Imported vectors list punctuation too.
            self.entry.problem.say(str(error))
            return ""

    def _go_to_neighbour(self, word: str) -> None:
        self.open_word(word, self.visit.word)

    def _compare(self, word: str) -> None:
        if (term := self._term(word)) and term not in self.visit.others:
            self.go(Visit(self.visit.word, (term, *self.visit.others[1:])))

    def _correct(self, unknown: str, word: str) -> None:
        self._history[-1] = self.visit.corrected(unknown, word)
        self._show_visit()

    def _go_back(self) -> None:
        if len(self._history) > 1:
            self._history.pop()
            self._show_visit()

    def _show_visit(self) -> None:
        self.entry.show_visit(self.visit)
        self.entry.back.setEnabled(len(self._history) > 1)
        self._follow_source()
        self._look_up()

    def _follow_source(self) -> None:
        """Only when there is something to show: an index's words take a while to learn."""
        engine = self._workspace.engine
        is_wanted = self.isVisible() or self._is_view_awaited
        if not is_wanted or (engine and engine.source is self._source):
            return
        self._survey = None
        self._warmed = ""
        for owner in self, self.sliders:
            self._tasks.drop(owner)
        self.results.say("Preparing the models. For a new index this takes a while; Esc cancels.")
        if not engine:
            self._workspace.ensure_open()
            return
        self._source = engine.source

        def work(progress: Progress) -> Survey:
            return Survey(knowledge_of(engine.source, progress).lexicon, self.imports.models)

        def begin(survey: Survey) -> None:
            self._survey = survey
            self._offer_models()

        self._tasks.start(self.models, "Preparing the models", work, begin, self._show_failure)

    def _offer_models(self) -> None:
        if self._survey:
            self.models.show_models(self._survey.explanations | self.imports.explanations)
            self.results.map.offer(list(self.models.boxes))
            self._look_up()

    def _retune(self) -> None:
        """Moves made while a look-up runs wait for it, and then only the last is looked up. So a
        drag neither starves the lists nor piles up workers."""
        if not self._tasks.is_running(self):
            self._look_up()

    def _look_up(self) -> None:
        if not (survey := self._survey):
            return
        request = Request(self.visit, self.models.shown, self.sliders.tuning)

        def show(findings: Findings) -> None:
            self._is_view_awaited = False
            self.results.show_findings(survey, findings, self.models.explanations)
            if request.tuning != self.sliders.tuning:
                self._look_up()
            else:
                self._warm(survey, request.tuning.patterns)

        label = f"Finding the neighbours of “{request.visit.word}”"
        self._tasks.start(
            self, label, lambda progress: survey.answer(request, progress), show, self._show_failure
        )

    def _warm(self, survey: Survey, patterns: str) -> None:
        if patterns != self._warmed:
            self._warmed = patterns
            self._tasks.start(
                self.sliders,
                "Preparing the sliders",
                lambda progress: survey.warm(patterns, N_STEPS, progress),
                lambda _: None,
                lambda _: None,  # An N that was not prepared is only slower on its first use.
            )

    def _show_failure(self, error: RelSimError) -> None:
        if not self._survey:
            self._source = None
        self.results.say(f"{error} {_AGAIN}")

    def _offer_cancel(self) -> None:
        self.cancel.setVisible(any(map(self._tasks.is_running, (self.models, self.imports))))
