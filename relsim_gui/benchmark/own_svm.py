"""The part of the page that trains a user's SVM, and switches between SVMs."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from relsim_core.documents.figures import counted
from relsim_gui.benchmark.form import BenchmarkForm
from relsim_gui.benchmark.lazy_imports import train_on_file
from relsim_gui.widgets.file_dialogs import file_to_open, file_to_save
from relsim_gui.workspace import Workspace

if TYPE_CHECKING:
    from relsim_core.evaluation.benchmark.own_svm import TrainedSvm

_KINDS = "RelSim SVM (*.npz)"


class SvmControls(QObject):
    def __init__(self, workspace: Workspace, form: BenchmarkForm) -> None:
        super().__init__(form)
        self._workspace, self._form = workspace, form
        self.trained_on: dict[Path, Path] = {}
        """The file of questions behind each SVM that was trained in this window."""
        form.open_svm.clicked.connect(self._choose)
        form.use_bundled_svm.clicked.connect(lambda: workspace.use_svm(None))
        workspace.changed.connect(self._show_choice)
        self._show_choice()

    def choose_and_train(self, questions: Path) -> None:
        if path := file_to_save(self._form, f"{questions.stem}-svm.npz", _KINDS):
            self.train(path, questions)

    def train(self, path: Path, questions: Path) -> None:
        if not (engine := self._workspace.engine):
            return

        def use(trained: "TrainedSvm") -> None:
            self.trained_on[path] = questions
            self._form.trained.setText(
                f"Saved {path.name}, fitted to {counted(trained.questions, 'question')} with "
                f"C = {trained.cost:g} and γ = {trained.gamma:g}. It answered "
                f"{trained.cross_validated_accuracy:.0%} in the search’s own folds."
            )
            self._workspace.use_svm(path)

        self._form.problem.say("")
        self._form.trained.setText("")
        work = partial(train_on_file, engine.solver, questions, path)
        self._workspace.tasks.start(
            self, "Training an SVM", work, use, lambda error: self._form.problem.say(str(error))
        )

    def _choose(self) -> None:
        if path := file_to_open(self._form, "Open an SVM", _KINDS):
            self._workspace.use_svm(path)

    def _show_choice(self) -> None:
        path = self._workspace.svm
        self._form.svm.setText(path.name if path else "The bundled SVM")
        self._form.use_bundled_svm.setEnabled(path is not None)
