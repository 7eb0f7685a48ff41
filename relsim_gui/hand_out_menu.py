"""The menu that hands out questions as a worksheet, its key, a self-marking page or GIFT."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from relsim_core import Question
from relsim_core.documents.figures import counted
from relsim_core.documents.quizzes.writing import write_quiz
from relsim_core.tasks.progress import Progress
from relsim_gui.quiz_solver import quiz_solver
from relsim_gui.widgets.file_dialogs import file_stem, file_to_save
from relsim_gui.workspace import Workspace


@dataclass(frozen=True)
class _HandOutKind:
    label: str
    ending: str
    file_filter: str
    is_key: bool = False


_KINDS = (
    _HandOutKind("Blank &worksheet (PDF)…", ".pdf", "PDF (*.pdf)"),
    _HandOutKind("Its &key, with explanations (PDF)…", "-key.pdf", "PDF (*.pdf)", is_key=True),
    _HandOutKind("&Self-marking web page (HTML)…", ".html", "Web page (*.html)"),
    _HandOutKind("Questions for &Moodle (GIFT)…", ".gift", "GIFT (*.gift)"),
)


class HandOutMenu(QMenu):
    reported = Signal(str)
    failed = Signal(str)

    def __init__(
        self,
        workspace: Workspace,
        parent: QWidget,
        questions: Callable[[], Sequence[Question]],
        title: Callable[[], str],
    ) -> None:
        super().__init__("&Hand out", parent)
        self._workspace, self._questions, self._title = workspace, questions, title
        for place, kind in enumerate(_KINDS):
            self.addAction(kind.label).setData(place)
        self.triggered.connect(lambda action: self._choose_file(_KINDS[action.data()]))

    def write(self, path: Path, is_key: bool = False) -> None:
        questions, title, engine = list(self._questions()), self._title(), self._workspace.engine

        def work(progress: Progress) -> str:
            made = write_quiz(questions, title, path, quiz_solver(engine), progress, is_key=is_key)
            saved = f"Saved {counted(made.questions, 'question')} as {path.name}."
            return " ".join([saved, *made.warnings()])

        self._workspace.tasks.start(
            path, f"Writing {path.name}", work, self.reported.emit, self._fail
        )

    def _choose_file(self, kind: _HandOutKind) -> None:
        name = (file_stem(self._title()) or "quiz") + kind.ending
        if not self._questions():
            self.failed.emit("There are no questions to hand out.")
        elif path := file_to_save(self.parentWidget() or self, name, kind.file_filter):
            self.write(path, kind.is_key)

    def _fail(self, error: Exception) -> None:
        self.failed.emit(str(error))
