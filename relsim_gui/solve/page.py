"""The Solve page, which takes questions to the solver and verdicts to the views."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

import relsim_data
from relsim_core import Pair, Question, RelSimError, Solver, Verdict, read_questions
from relsim_core.errors import CancelledError
from relsim_core.evidence.opening import TEACHING
from relsim_core.text.files import TextFile, read_file
from relsim_core.text.gap_files import gaps_in_file
from relsim_core.text.gaps import GapQuestion
from relsim_core.text.questions import questions_in
from relsim_gui import theme
from relsim_gui.completion.view import CompletionView
from relsim_gui.page_parts import lay_out_page, on_ctrl_enter
from relsim_gui.solve.banner import Banner
from relsim_gui.solve.encoder_offer import EncoderOffer
from relsim_gui.solve.entry import QuestionEntry
from relsim_gui.solve.question_lists import QuestionLists
from relsim_gui.solve.results import VerdictView
from relsim_gui.solve.solution import Solution
from relsim_gui.solve.teaching_offer import PAPERS_EXAMPLE
from relsim_gui.tasks import Failed
from relsim_gui.widgets.layouts import DOWN, Splitter, column, holder
from relsim_gui.workspace import Engine, Workspace

_AGAIN = "Press Solve to try again."


def _questions_in(file: TextFile) -> Sequence[Question | GapQuestion]:
    return gaps_in_file(file) or questions_in(file)


class SolvePage(QWidget):
    verdict_changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._tasks = workspace, workspace.tasks
        self._question: Question | None = None
        self._so_far: list[Solution] = []
        self.entry = QuestionEntry()
        self.lists = QuestionLists()
        self.results = VerdictView(workspace)
        self.completion: CompletionView | None = None
        self._answers = QStackedWidget()
        self._answers.addWidget(self.results)
        self.results.show_message("Getting ready…", "The source and the models are being opened.")
        side = Splitter("solve/entry", DOWN, {self.entry: 58, self.lists: 42})
        self.encoder_offer = EncoderOffer(workspace)
        left = column(side, self.encoder_offer, gap=theme.GAP)
        left.setStretch(0, 1)
        lay_out_page(self, "solve", {holder(left): 19, self._answers: 81})

        self.entry.asked.connect(self.ask)
        self.entry.gap_asked.connect(lambda question: self.complete([question]))
        self.entry.pasted.connect(lambda text: self._read(lambda: _questions_in(TextFile(text))))
        self.entry.pair_asked.connect(workspace.pair_chosen)
        self.entry.cancel.clicked.connect(self._tasks.cancel)
        self.lists.chosen.connect(self.ask)
        self._connect_banner(self.results.banner)
        self.results.key_marked.connect(self._mark_key)
        self._tasks.changed.connect(self._offer_cancel)
        self._tasks.changed.connect(self._fill_in)
        workspace.changed.connect(self._solve)
        workspace.unavailable.connect(self._show_failure)
        on_ctrl_enter(self, self.entry.submit)

    @property
    def verdict(self) -> Verdict | None:
        return self.results.verdict

    @property
    def engine(self) -> Engine | None:
        """The one that gave the verdict."""
        return self.results.solution.engine if self.results.solution else None

    @property
    def gap(self) -> GapQuestion | None:
        view = self.completion
        is_shown = view is self._answers.currentWidget()
        return view.completion.question if is_shown and view and view.completion else None

    @property
    def is_provisional(self) -> bool:
        return bool(self.results.solution and self.results.solution.is_provisional)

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

    def open_file(self, path: Path) -> bool:
        if not path.is_dir():
            self.open_questions(path)
        return not path.is_dir()

    def open_questions(self, path: Path) -> None:
        self._read(lambda: _questions_in(read_file(path)))

    def paste(self, text: str) -> None:
        self.entry.fields.question_pasted.emit(text)

    def ask(self, question: Question) -> None:
        self._tasks.drop(self.entry)  # Text that is still being read was asked for earlier.
        self._question = question
        if self.completion:
            self.completion.leave()
        self._answers.setCurrentWidget(self.results)
        self.entry.show_question(question)
        self.lists.deselect_others(question)
        if self._workspace.engine:
            self._solve()
        else:
            self._workspace.ensure_open()

    def complete(self, questions: Sequence[GapQuestion]) -> None:
        if not self.completion:
            self.completion = CompletionView(self._workspace)
            self.completion.asked.connect(self.entry.show_gap)
            self._answers.addWidget(self.completion)
        for owner in (self, self.entry):
            self._tasks.drop(owner)
        self._question = None
        self._solve()
        self.lists.deselect_others(None)
        self._answers.setCurrentWidget(self.completion)
        self.completion.ask(list(questions))

    def _connect_banner(self, banner: Banner) -> None:
        workspace, export = self._workspace, banner.export
        banner.corrected.connect(self._correct)
        banner.retry.clicked.connect(self._solve)
        banner.add_to_deck.clicked.connect(workspace.slide_wanted)
        export.clicked.connect(
            lambda: workspace.export_wanted.emit(export.mapToGlobal(export.rect().bottomLeft()))
        )
        banner.teaching.use_corpus.clicked.connect(lambda: workspace.use_source(TEACHING))
        banner.teaching.ask_example.clicked.connect(lambda: self.ask(PAPERS_EXAMPLE))

    def _read(self, read: Callable[[], Sequence[Question | GapQuestion]]) -> None:
        def show(found: Sequence[Question | GapQuestion]) -> None:
            questions = [each for each in found if isinstance(each, Question)]
            if not questions:
                self.complete([each for each in found if isinstance(each, GapQuestion)])
            elif len(questions) > 1:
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
        """With an encoder, the corpus's own verdict comes first and stands until it is done."""
        question, engine = self._question, self._workspace.engine
        if not (question and engine):
            self._show_message("Ask a question", "Type or paste one, and press Solve.")
            return
        self.results.show_work("Solving…")
        label = f"Solving {question.stem}"
        self._start(question, engine, engine.corpus_solver, label, self._show_failure)

    def _start(
        self, question: Question, engine: Engine, solver: Solver, label: str, failed: Failed
    ) -> None:
        self._so_far = []  # A new list, so that an older worker cannot add to it.
        work = partial(Solution.solve, question, engine, solver, self._so_far.append)
        self._tasks.start(self, label, work, partial(self._finish, question, engine), failed)

    def _finish(self, question: Question, engine: Engine, solution: Solution) -> None:
        assert self._question  # It may have been given a key meanwhile.
        self._show_solution(solution.with_key(self._question.answer))
        self.lists.remember(question)
        self._workspace.searched.emit(solution.verdict.searches)
        if solution.is_provisional:
            label = "Asking the encoder"
            self._start(question, engine, engine.solver, label, self._keep_provisional)

    def _fill_in(self) -> None:
        if self._so_far and self._question and self._tasks.is_running(self):
            latest = self._so_far.pop()
            self._so_far.clear()
            self.results.show_part(latest, self._question)
            self._workspace.searched.emit(latest.verdict.searches)
            self.verdict_changed.emit()

    def _show_solution(self, solution: Solution) -> None:
        self.results.show_solution(solution)
        self._workspace.question = solution.verdict.question
        self.encoder_offer.consider()
        self.verdict_changed.emit()

    def _show_message(self, headline: str, message: str) -> None:
        self.results.show_message(headline, message)
        self.verdict_changed.emit()

    def _keep_provisional(self, error: RelSimError) -> None:
        self.results.banner.provisional.setText("Provisional: encoder did not finish")
        if not isinstance(error, CancelledError):
            self._workspace.warned.emit(f"{error} The verdict shown is without the encoder.")

    def _mark_key(self, key: int | None) -> None:
        if self._question and (solution := self.results.solution):
            self._question = replace(self._question, answer=key)
            self.entry.fields.keep_key(self._question)
            self._show_solution(solution.with_key(key))

    def _show_failure(self, error: RelSimError) -> None:
        if isinstance(error, CancelledError):
            self._show_message("Cancelled", _AGAIN)
        else:
            self._show_message("Not solved", f"{error}\n{_AGAIN}")
        self._workspace.searched.emit(None)

    def _correct(self, unknown: str, word: str) -> None:
        def corrected(pair: Pair) -> Pair:
            return Pair(*(word if term == unknown else term for term in pair.terms))

        if verdict := self.results.verdict:
            asked = verdict.question
            choices = tuple(map(corrected, asked.choices))
            self.ask(replace(asked, stem=corrected(asked.stem), choices=choices))

    def _offer_cancel(self) -> None:
        self.entry.cancel.setEnabled(self._tasks.step is not None)
