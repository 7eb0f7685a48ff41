"""The current question, to answer or to edit, with the model's explanation of it."""

from PySide6.QtWidgets import QTabWidget

from relsim_core import Question
from relsim_core.documents.practice.question_set import QuestionSet
from relsim_core.documents.quizzes.explanation import Explanation, explain
from relsim_core.tasks.progress import Progress
from relsim_gui.practice.answer_view import AnswerView
from relsim_gui.practice.editor import QuestionEditor
from relsim_gui.quiz_solver import quiz_solver
from relsim_gui.widgets.empty_state import EmptyState
from relsim_gui.widgets.layouts import Card
from relsim_gui.workspace import Workspace

_LEAST_WIDTH = 380
_NOTHING_YET = (
    "Press Generate for new questions, open a file of your own, or take those of the deck.\n\n"
    "You can then answer them, edit them, or hand them out."
)


class QuestionCard(Card):
    def __init__(self, workspace: Workspace) -> None:
        self.answering, self.editor, self.tabs = AnswerView(), QuestionEditor(), QTabWidget()
        self.tabs.addTab(self.answering, "Answer")
        self.tabs.addTab(self.editor, "Edit")
        self.tabs.setTabToolTip(1, "This shows the key")
        self.tabs.tabBar().setAccessibleName("Answer or edit")
        self._body = EmptyState(self.tabs, _NOTHING_YET)
        super().__init__(self._body)
        self.setMinimumWidth(_LEAST_WIDTH)
        self._workspace, self._shown = workspace, QuestionSet()
        self._question: Question | None = None
        self.explanation: Explanation | None = None
        self._problem = ""
        workspace.changed.connect(self._explain_again)

    def show_set(self, shown: QuestionSet) -> None:
        self._shown = shown
        self._body.say("" if shown.current else _NOTHING_YET)
        question = shown.current.question if shown.current else None
        if question is not self._question or self._problem:
            self._question = question
            self._explain_again()
        else:
            self._refresh()

    def _explain_again(self) -> None:
        self.explanation, self._problem = None, ""
        self._refresh()
        question, engine, tasks = self._question, self._workspace.engine, self._workspace.tasks
        if not question:
            tasks.drop(self)
            return

        def work(progress: Progress) -> Explanation:
            return explain(quiz_solver(engine).solve(question, progress=progress.quiet()))

        tasks.start(self, "Reading the question", work, self._explained, self._failed)

    def _explained(self, explanation: Explanation) -> None:
        self.explanation = explanation
        self._refresh()

    def _failed(self, error: Exception) -> None:
        self._problem = f"There is no explanation. {error}"
        self._refresh()

    def _refresh(self) -> None:
        if self._question:
            self.answering.show_item(self._shown, self.explanation, self._problem)
            self.editor.show_question(self._question, self.explanation)
