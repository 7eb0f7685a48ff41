"""The Pair page, which takes a pair to the solver and keeps the way back."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QKeySequence, QMouseEvent, QShortcut, QShowEvent
from PySide6.QtWidgets import QWidget

from relsim_core import InputError, Pair, RelSimError
from relsim_gui import theme
from relsim_gui.page import RelatingPage
from relsim_gui.page_parts import on_ctrl_enter
from relsim_gui.pages import entry_for
from relsim_gui.pair.entry import PairEntry
from relsim_gui.pair.findings import PairFindings, find
from relsim_gui.pair.history import History
from relsim_gui.pair.request import MAP, OVERVIEW, TABS, PairRequest
from relsim_gui.pair.results import PairResults
from relsim_gui.widgets.definition_tips import HoverText, defined
from relsim_gui.widgets.layouts import column
from relsim_gui.widgets.saved_views import refusal
from relsim_gui.workspace import Workspace

_FIRST_PAIR = Pair("ostrich", "bird")
_MOUSE_STEPS = {Qt.MouseButton.BackButton: -1, Qt.MouseButton.ForwardButton: 1}


class PairPage(QWidget):
    panel_size = QSize(880, 470)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._tasks = workspace, workspace.tasks
        self._history = History()
        self._is_stale = True
        self._is_on_a_slide = False
        self.findings: PairFindings | None = None
        self.request = PairRequest(workspace.question.stem if workspace.question else _FIRST_PAIR)
        self.entry, self.results = PairEntry(), PairResults()
        self.results.say("Getting ready…", "The source and the models are being opened.")
        layout = column(self.entry, self.results, gap=theme.GAP, margin=theme.GAP)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self._connect()
        self._show(self.request)

    @property
    def panel(self) -> QWidget:
        return self.results

    @property
    def view_heading(self) -> str:
        pair, tab, other = (
            self.request.pair,
            self.request.tab,
            self.findings and self.findings.other,
        )
        if tab == MAP:
            return f"{pair} among known pairs"
        return f"{pair} beside {other}" if other and tab != OVERVIEW else str(pair)

    def view_state(self) -> dict[str, Any]:
        return self.request.to_json()

    def restore_view(self, state: Mapping[str, Any]) -> None:
        try:
            request = PairRequest.from_json(state)
        except InputError as error:
            self.results.say("Not shown", refusal(error))
            return
        self._is_on_a_slide = True
        self.go(request)

    def open_file(self, path: Path) -> bool:
        return False

    def open_pairs(self, pairs: Sequence[Pair], coming_from: str = "") -> None:
        if coming_from:
            self._history.visit(coming_from)
        self.go(PairRequest(pairs[0], tuple(pairs[1:]), MAP if pairs[1:] else OVERVIEW))

    def go(self, request: PairRequest) -> None:
        if self._history.is_empty:
            self._history.visit(self.request)
        self._history.visit(request)
        self._show(request)

    def move_in_history(self, steps: int) -> None:
        if not self._history.can_move(steps):
            return
        place = self._history.move(steps)
        if isinstance(place, PairRequest):
            self._workspace.page_wanted.emit(entry_for(RelatingPage).title)
            self._show(place)
        else:
            self._offer_moves()
            self._workspace.page_wanted.emit(place)

    def showEvent(self, event: QShowEvent) -> None:
        if self._is_stale:
            self._refresh()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if steps := _MOUSE_STEPS.get(event.button()):
            self.move_in_history(steps)

    def _connect(self) -> None:
        entry, results, workspace = self.entry, self.results, self._workspace
        entry.asked.connect(self.go)
        entry.back.clicked.connect(lambda: self.move_in_history(-1))
        entry.forward.clicked.connect(lambda: self.move_in_history(1))
        QShortcut(QKeySequence("Alt+Left"), self).activated.connect(entry.back.click)
        on_ctrl_enter(self, entry.submit)
        entry.add_to_deck.clicked.connect(workspace.slide_wanted)
        entry.export.clicked.connect(self._offer_exports)
        results.tabs.currentChanged.connect(lambda at: self._amend(tab=TABS[at]))
        results.other.activated.connect(self._set_beside)
        results.pair_chosen.connect(self._follow)
        results.corrected.connect(lambda *words: self.go(self.request.corrected(*words)))
        for view in (results.overview, results.parallelogram):
            view.word_chosen.connect(workspace.word_chosen)
        HoverText(results.headline, lambda _: defined(self.request.pair))
        workspace.changed.connect(self._refresh)
        workspace.unavailable.connect(self._show_failure)

    def _follow(self, pair: Pair) -> None:
        self.go(PairRequest(pair))

    def _set_beside(self, place: int) -> None:
        self._amend(others=self.request.beside(self.results.offered[place]).others)

    def _amend(self, **changes: Any) -> None:
        request = replace(self.request, **changes)
        self._history.amend(request)
        self._show(request)

    def _show(self, request: PairRequest) -> None:
        self.request = request
        self.entry.show_request(request)
        with QSignalBlocker(self.results.tabs):
            self.results.tabs.setCurrentIndex(TABS.index(request.tab))
        self._offer_moves()
        self._refresh()

    def _offer_moves(self) -> None:
        self.entry.back.setEnabled(self._history.can_move(-1))
        self.entry.forward.setEnabled(self._history.can_move(1))

    def _offer_exports(self) -> None:
        button = self.entry.export
        self._workspace.export_wanted.emit(button.mapToGlobal(button.rect().bottomLeft()))

    def _refresh(self) -> None:
        """Only when there is something to show, since a server may be asked."""
        engine = self._workspace.engine
        self._is_stale = not (self.isVisible() or self._is_on_a_slide)
        if self._is_stale:
            self._tasks.drop(self)
        elif engine:
            work = partial(find, self.request, engine.solver, self.findings)
            label = f"Relating {self.request.pair}"
            self._tasks.start(self, label, work, self._show_findings, self._show_failure)
        else:
            self._workspace.ensure_open()

    def _show_findings(self, findings: PairFindings) -> None:
        self.findings = findings
        self.results.show_findings(findings)
        self._workspace.searched.emit(findings.profile.searches)

    def _show_failure(self, error: RelSimError) -> None:
        self.findings = None
        self.results.say(str(self.request.pair), f"{error} Press Relate to try again.")
