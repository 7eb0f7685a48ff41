"""The Solve page, which takes questions to the solver and verdicts to the views."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

import relsim_data
from relsim_core import Pair, Question, RelSimError, Verdict, read_questions
from relsim_core.errors import CancelledError
from relsim_core.text.questions import parse_questions
from relsim_gui import theme
from relsim_gui.solve.entry import Entry
from relsim_gui.solve.question_lists import QuestionLists
from relsim_gui.solve.results import Results
from relsim_gui.widgets.layouts import row, splitter
from relsim_gui.workspace import Workspace

_AGAIN = "Press Solve to try again."


class SolvePage(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._tasks = workspace, workspace.tasks
        self._question: Question | None = None
        self.entry = Entry()
        self.lists = QuestionLists()
        self.results = Results(self._tasks)
        self.results.show_message("Getting ready…", "The source and the models are being opened.")
        side = splitter(Qt.Orientation.Vertical, {self.entry: 49, self.lists: 51})
        layout = row(splitter(Qt.Orientation.Horizontal, {side: 19, self.results: 81}))
        layout.setContentsMargins(*[theme.GAP] * 4)
        self.setLayout(layout)

        self.entry.asked.connect(self.ask)
        self.entry.pasted.connect(lambda text: self._read(lambda: parse_questions(text)))
        self.entry.cancel.clicked.connect(self._tasks.cancel)
        self.lists.chosen.connect(self.ask)
        self.results.banner.corrected.connect(self._correct)
        self._tasks.changed.connect(self._offer_cancel)
        workspace.changed.connect(self._solve)
        workspace.failed.connect(self._show_lack_of_source)
        for keys in ("Ctrl+Return", "Ctrl+Enter"):
            QShortcut(QKeySequence(keys), self).activated.connect(self.entry.submit)

    def begin(self, questions: Path | None) -> None:
        """Answers the first question of the file, or else the first example."""

        def show_examples(examples: list[Question]) -> None:
            self.lists.examples.show_questions(examples)
            if self._question is None:
                self.lists.examples.table.selectRow(0)
            open_file()

        def explain(error: RelSimError) -> None:
            self.lists.examples.say(f"The examples were not read. {error}")
            open_file()

        def open_file() -> None:
            if questions:
                self.open_questions(questions)

        self._tasks.start(
            self.lists,
            "Reading the examples",
            lambda _: read_questions(relsim_data.EXAMPLES),
            show_examples,
            explain,
        )

    def open_questions(self, path: Path) -> None:
        self._read(lambda: read_questions(path))

    def ask(self, question: Question) -> None:
        self._tasks.drop(self.entry)  # Text that is still being read was asked for earlier.
        self._question = question
        self.entry.show_question(question)
        self.lists.deselect_others(question)
        if self._workspace.engine:
            self._solve()
        else:
            self._workspace.ensure_open()

    def _read(self, read: Callable[[], list[Question]]) -> None:
        def show(questions: list[Question]) -> None:
            if len(questions) > 1:
                self.lists.open(questions)
            else:
                self.ask(questions[0])

        self._tasks.start(
            self.entry,
            "Reading questions",
            lambda _: read(),
            show,
            lambda error: self.entry.problem.say(str(error)),
        )

    def _solve(self) -> None:
        question, engine = self._question, self._workspace.engine
        if not (question and engine):
            self.results.show_message("Ask a question", "Type or paste one, and press Solve.")
            return

        def show(verdict: Verdict) -> None:
            self.results.show_verdict(verdict, engine)
            self.lists.remember(question)
            self._workspace.searched.emit(verdict.searches)

        self.results.banner.show_badge("Solving…")
        self._tasks.start(
            self,
            f"Solving {question.stem}",
            lambda progress: engine.solver.solve(question, progress=progress),
            show,
            self._show_failure,
        )

    def _show_failure(self, error: RelSimError) -> None:
        if isinstance(error, CancelledError):
            self.results.show_message("Cancelled", _AGAIN)
        else:
            self.results.show_message("Not solved", f"{error}\n{_AGAIN}")
        self._workspace.searched.emit(None)

    def _show_lack_of_source(self, error: RelSimError) -> None:
        if not (self._workspace.engine or self._workspace.is_opening):
            self._show_failure(error)

    def _correct(self, unknown: str, word: str) -> None:
        def mended(pair: Pair) -> Pair:
            return Pair(*(word if term == unknown else term for term in pair.terms))

        if verdict := self.results.verdict:
            asked = verdict.question
            choices = tuple(map(mended, asked.choices))
            self.ask(replace(asked, stem=mended(asked.stem), choices=choices))

    def _offer_cancel(self) -> None:
        self.entry.cancel.setEnabled(self._tasks.step is not None)
