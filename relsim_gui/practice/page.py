"""The Practice page. It holds the set of questions, and passes each change on to its cards."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from relsim_core import Question
from relsim_core.documents.practice.generator import review_questions
from relsim_core.documents.practice.levels import MAX_COUNT
from relsim_core.documents.practice.question_set import QuestionSet
from relsim_core.documents.practice.score_file import read_scores, record_attempt
from relsim_core.documents.practice.scores import Attempt, PracticeScores
from relsim_core.documents.quizzes.explanation import explain
from relsim_core.documents.quizzes.json_lines import json_lines
from relsim_core.tasks.progress import Progress
from relsim_gui import preferences
from relsim_gui.page_parts import lay_out_page, on_ctrl_enter
from relsim_gui.practice import question_sources
from relsim_gui.practice.question_card import QuestionCard
from relsim_gui.practice.question_sources import TitledSet
from relsim_gui.practice.score_card import ScoreCard
from relsim_gui.practice.set_card import SetCard
from relsim_gui.practice.set_exports import SetExports, deck_controller
from relsim_gui.quiz_solver import quiz_solver
from relsim_gui.widgets.file_dialogs import DECKS, QUESTIONS, file_to_open
from relsim_gui.workspace import Workspace

_EDITS = "practice/edited"
"""The preference that keeps edited questions for the next run."""
_UNDO_LIMIT = 100
_MOST_REVIEWED = 10


class PracticePage(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._tasks = workspace, workspace.tasks
        self.shown = QuestionSet()
        self._history: deque[TitledSet] = deque(maxlen=_UNDO_LIMIT)
        self.sets, self.card = SetCard(), QuestionCard(workspace)
        self.scores = ScoreCard(workspace.tasks)
        self.exports = SetExports(self.sets, workspace)
        lay_out_page(self, "practice", {self.sets: 26, self.card: 49, self.scores: 25})
        self._connect()
        self._show(self.shown)
        match preferences.recall(_EDITS, list[object]()):
            case [str(title), str(origin), str(lines)]:
                self._load("Opening", lambda _: question_sources.restored(title, origin, lines))

    def open_file(self, path: Path) -> bool:
        if path.is_file():
            self._load(f"Reading {path.name}", lambda _: question_sources.from_file(path))
        return path.is_file()

    def generate(self) -> None:
        form = self.sets.form
        wishes = form.count.value(), form.level.currentText(), form.bridge.currentText(), form.seed
        self._load("Making questions", partial(question_sources.generated, *wishes))

    def answer(self, choice: int) -> None:
        if not (item := self.shown.current) or item.choice is not None:
            return
        known, engine = self.card.explanation, self._workspace.engine

        def record(progress: Progress) -> PracticeScores:
            explanation = known or explain(quiz_solver(engine).solve(item.question))
            attempt = Attempt.of(explanation, choice, item.had_hint)
            return record_attempt(attempt, progress) if attempt else read_scores(progress)

        self._show(self.shown.with_current(replace(item, choice=choice)))
        self.card.answering.next.setFocus()
        self.scores.change_scores(record)

    def review(self) -> None:
        """Adds a new question on each missed bridge to those that are there."""
        missed, level = self.scores.scores.missed, self.sets.form.level.currentText()

        def add(questions: list[Question]) -> None:
            origin = self.shown.origin or "Machine-made, on your missed bridges"
            self._change(replace(self.shown, origin=origin).extended(questions))
            self._begin_answering()

        work = partial(review_questions, missed, _MOST_REVIEWED, level)
        self._tasks.start(self, "Making questions", work, add, self.sets.outcome.show_error)

    def _connect(self) -> None:
        sets, answering, editor = self.sets, self.card.answering, self.card.editor
        sets.form.submitted.connect(self.generate)
        on_ctrl_enter(self, self.generate)
        sets.open.clicked.connect(self._choose_file)
        sets.from_deck.clicked.connect(self._take_deck)
        sets.table.row_selected.connect(lambda place: self._show(replace(self.shown, place=place)))
        sets.undo.clicked.connect(self._undo)
        answering.chosen.connect(self.answer)
        answering.hint.clicked.connect(self._give_hint)
        answering.next.clicked.connect(self._go_on)
        answering.details.clicked.connect(
            lambda: self._workspace.question_chosen.emit(self.shown.questions[self.shown.place])
        )
        editor.edited.connect(lambda question: self._change(self.shown.edited(question)))
        editor.remove.clicked.connect(lambda: self._change(self.shown.edited(None)))
        self.scores.review.clicked.connect(self.review)
        self.scores.changed.connect(self._name_next_step)

    def _choose_file(self) -> None:
        if path := file_to_open(self, "Open questions", QUESTIONS, DECKS):
            self.open_file(path)

    def _take_deck(self) -> None:
        deck = deck_controller(self._workspace).draft.deck
        self._load("Reading the deck", lambda _: question_sources.from_deck(deck))

    def _load(self, label: str, make: Callable[[Progress], TitledSet]) -> None:
        def loaded(titled: TitledSet) -> None:
            self._change(titled[1], titled[0])
            self._begin_answering()

        self._tasks.start(self, label, make, loaded, self.sets.outcome.show_error)

    def _begin_answering(self) -> None:
        self.card.tabs.setCurrentWidget(self.card.answering)
        self.card.answering.setFocus()

    def _give_hint(self) -> None:
        if item := self.shown.current:
            self.card.answering.setFocus()
            self._show(self.shown.with_current(replace(item, had_hint=True)))

    def _go_on(self) -> None:
        if (place := self.shown.next_place) is not None:
            self.card.answering.setFocus()
            self._show(replace(self.shown, place=place))
        elif self.scores.scores.missed:
            self.review()
        else:
            self.sets.form.seed_field.clear()
            self.generate()

    def _change(self, changed: QuestionSet, title: str | None = None) -> None:
        """A change of the questions themselves, which can be undone."""
        if self.shown.items:
            self._history.append((self.sets.title.text(), self.shown))
        self._replace(self.sets.title.text() if title is None else title, changed)

    def _undo(self) -> None:
        self._replace(*self._history.pop())

    def _replace(self, title: str, shown: QuestionSet) -> None:
        self.sets.title.setText(title)
        self.sets.outcome.say("")
        self._show(shown)
        is_kept = shown.is_edited and 0 < len(shown.items) <= MAX_COUNT
        kept = [title, shown.origin, json_lines(shown.questions)] if is_kept else []
        preferences.remember(_EDITS, kept)

    def _show(self, shown: QuestionSet) -> None:
        self.shown = shown
        self.sets.show_set(shown, can_undo=bool(self._history))
        self.card.show_set(shown)
        self._name_next_step()

    def _name_next_step(self) -> None:
        self.card.answering.show_next_step(self.shown, has_missed=bool(self.scores.scores.missed))
