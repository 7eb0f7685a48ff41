"""The Benchmark page: it takes a file of questions to the core, and shows the scorecard."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

import relsim_data
from relsim_core import Solver
from relsim_core.documents.benchmark_files import write_figures
from relsim_core.documents.figures import counted
from relsim_core.documents.overwriting import check_outputs
from relsim_core.errors import CancelledError, InputError, RelSimError
from relsim_core.evaluation.any_questions import read_any_questions
from relsim_core.evaluation.benchmark.scorecard import Scorecard
from relsim_core.evaluation.completion_comparison import CompletionComparison, compare_completion
from relsim_core.evaluation.completion_sets import Sampling, read_completion_set
from relsim_core.symmetric.imported import ImportedModel
from relsim_core.tasks.progress import Progress
from relsim_gui.benchmark.form import BenchmarkForm
from relsim_gui.benchmark.lazy_imports import (
    evaluate_file,
    study_file,
    write_features,
    write_questions,
)
from relsim_gui.benchmark.own_svm import SvmControls
from relsim_gui.benchmark.own_vectors import VectorControls
from relsim_gui.benchmark.results import BenchmarkResults
from relsim_gui.page_parts import lay_out_page, on_ctrl_enter
from relsim_gui.widgets.file_dialogs import QUESTIONS, file_to_open, file_to_save, folder_to_open
from relsim_gui.workspace import Workspace

if TYPE_CHECKING:
    from relsim_core.evaluation.benchmark.summary import Evaluation

BUNDLED_QUESTIONS = relsim_data.QUESTIONS / "model-written-held-out.jsonl"
_BUNDLED_NOTE = "Model-written, and held out from all training."
_WELCOME = (
    "Press Run to measure the solver on the bundled questions, or open a file of your own.\n"
    "The source, preset and encoder are those of the top bar."
)
_TRAINED_ON_THESE = "This SVM was trained on these questions, so its accuracy is overstated."


class BenchmarkPage(QWidget):
    panel_size = QSize(780, 430)
    view_heading = ""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._tasks = workspace, workspace.tasks
        self._path = BUNDLED_QUESTIONS
        self._has_gaps = False
        self._evaluation: Evaluation | None = None
        self._subject = self._caution = ""
        self.form, self.results = form, results = BenchmarkForm(), BenchmarkResults()
        self.own_svm = SvmControls(workspace, form)
        self.own_vectors = VectorControls(self._tasks, form)
        lay_out_page(self, "benchmark", {form: 18, results: 82})

        form.run.clicked.connect(self.run)
        form.cancel.clicked.connect(self._tasks.cancel)
        form.open.clicked.connect(self._choose_questions)
        form.open_folder.clicked.connect(self._choose_folder)
        form.use_bundled.clicked.connect(lambda: self.open_questions(BUNDLED_QUESTIONS))
        form.train.clicked.connect(lambda: self.own_svm.choose_and_train(self._path))
        results.question_chosen.connect(workspace.question_chosen)
        for action, name, write in (
            (results.export_questions, "results.csv", self.export_questions),
            (results.export_features, "features.csv", self.export_features),
            (results.export_figures, "figures.json", self.export_figures),
        ):
            action.triggered.connect(lambda _=False, n=name, w=write: self._choose_export(n, w))
        self._tasks.changed.connect(self._show_activity)
        on_ctrl_enter(self, self.run)
        results.show_message("How often is it right?", _WELCOME)
        self._show_file(BUNDLED_QUESTIONS, _BUNDLED_NOTE)

    @property
    def panel(self) -> QWidget:
        return self.results

    def open_file(self, path: Path) -> bool:
        if is_mine := path.is_file():
            self.open_questions(path)
        return is_mine

    def open_questions(self, path: Path) -> None:
        """A file that cannot be used leaves the last one in place."""

        def work(_: Progress) -> tuple[int, bool]:
            found = read_any_questions(path, Sampling())
            return (len(found), False) if isinstance(found, list) else (len(found.questions), True)

        def show(found: tuple[int, bool]) -> None:
            count, has_gaps = found
            note = f"{counted(count, 'gap' if has_gaps else 'question')} with answers."
            self._show_file(path, _BUNDLED_NOTE if path == BUNDLED_QUESTIONS else note, has_gaps)

        self.form.problem.say("")
        self._tasks.start(self.form, "Reading the questions", work, show, self._show_problem)

    def run(self) -> None:
        if not (self._workspace.engine and self.form.run.isEnabled()):
            self._workspace.ensure_open()
            return
        self.form.problem.say("")
        if not self.results.has_figures:
            advice = (
                "The bar below shows the progress, and the other pages still work. Esc cancels."
            )
            self.results.show_message("Measuring…", advice)
        run = self._run_gaps if self._has_gaps else self._run_choices
        run(self._workspace.engine.solver, self._path, self.own_vectors.model)

    def _run_gaps(self, solver: Solver, path: Path, vectors: ImportedModel | None) -> None:
        sampling = Sampling(each=self.form.each.value())

        def work(progress: Progress) -> CompletionComparison:
            return compare_completion(
                solver, vectors, read_completion_set(path, sampling), progress
            )

        show = partial(self._show_comparison, path.name)
        self._tasks.start(self, "Reading the questions", work, show, self._show_failure)

    def _run_choices(self, solver: Solver, path: Path, vectors: ImportedModel | None) -> None:
        svm = self._workspace.svm
        is_study = self.form.study.isChecked()
        folds, seed = self.form.folds.value(), self.form.seed.value()
        own = svm if not is_study else None
        subject = path.name + (f", answered by {own.name}" if own else "")
        caution = _TRAINED_ON_THESE if own and self.own_svm.trained_on.get(own) == path else ""

        def work(progress: Progress) -> "Evaluation":
            if is_study:
                return study_file(solver, path, vectors, folds, seed, progress)
            return evaluate_file(solver, path, vectors, progress)

        def show(evaluation: "Evaluation") -> None:
            self._show(evaluation.scorecard, evaluation, subject, caution)

        self._tasks.start(self, "Reading the questions", work, show, self._show_failure)

    def export_questions(self, path: Path) -> None:
        if evaluation := self._evaluation:
            self._save(path, lambda: write_questions(path, evaluation))

    def export_features(self, path: Path) -> None:
        if evaluation := self._evaluation:
            self._save(path, lambda: write_features(path, evaluation))

    def export_figures(self, path: Path) -> None:
        if card := self.results.card:
            self._save(path, lambda: write_figures(path, card))

    def view_state(self) -> dict[str, Any]:
        if comparison := self.results.comparison:
            return {"completion": comparison.stored(), "subject": self._subject}
        if not (card := self.results.card):
            return {}
        texts = {"subject": self._subject, "caution": self._caution, "tab": self.results.tab}
        return {"scorecard": card.stored(), **texts}

    def restore_view(self, state: Mapping[str, Any]) -> None:
        """Shows saved results as they were. Nothing is measured again."""
        self._tasks.drop(self)
        texts = [str(state.get(key, "")) for key in ("subject", "caution", "tab")]
        try:
            if "scorecard" in state:
                self._show(Scorecard.restored(state["scorecard"]), None, *texts)
            elif "completion" in state:
                self._show_comparison(texts[0], CompletionComparison.restored(state["completion"]))
            else:
                self.results.show_message("How often is it right?", _WELCOME)
        except InputError as error:
            self.results.show_message("Not shown", str(error))

    def _show_comparison(self, subject: str, comparison: CompletionComparison) -> None:
        self._evaluation, self._subject = None, subject
        self.results.show_comparison(comparison, subject)

    def _show(
        self,
        card: Scorecard,
        evaluation: "Evaluation | None",
        subject: str,
        caution: str,
        tab: str = "",
    ) -> None:
        self._evaluation, self._subject, self._caution = evaluation, subject, caution
        self.results.show_card(card, subject, caution, tab)
        for action in (self.results.export_questions, self.results.export_features):
            action.setEnabled(evaluation is not None)  # Saved results hold no features.

    def _show_file(self, path: Path, note: str, has_gaps: bool = False) -> None:
        self._path, self._has_gaps, is_bundled = path, has_gaps, path == BUNDLED_QUESTIONS
        self.form.choice_options.setVisible(not has_gaps)
        self.form.gap_options.setVisible(has_gaps)
        self.form.file.setText("The bundled questions" if is_bundled else path.name)
        self.form.file_note.setText(note)
        self.form.use_bundled.setEnabled(not is_bundled)
        self._show_activity()

    def _show_activity(self) -> None:
        is_reading = any(map(self._tasks.is_running, (self.form, self.own_vectors)))
        is_waiting = is_reading or self._workspace.is_opening
        self.form.run.setEnabled(not (is_waiting or self._tasks.is_running(self)))
        is_training = self._tasks.is_running(self.own_svm)
        self.form.train.setEnabled(not (is_waiting or is_training or self._has_gaps))
        self.form.cancel.setEnabled(self._tasks.step is not None)

    def _show_failure(self, error: RelSimError) -> None:
        """Earlier results stay, and the message goes beside the Run button."""
        if self.results.has_figures:
            self._show_problem(error)
        elif isinstance(error, CancelledError):
            self.results.show_message("Cancelled", "Press Run to start again.")
        else:
            self.results.show_message("Not measured", str(error))

    def _show_problem(self, error: RelSimError) -> None:
        self.form.problem.say(str(error))

    def _save(self, path: Path, write: Callable[[], None]) -> None:
        def confirm(_: None) -> None:
            self.results.saved.setText(f"Saved {path.name}.")

        inputs = self._path, self.own_vectors.path

        def work(_: Progress) -> None:
            check_outputs([path], inputs)
            write()

        self.form.problem.say("")
        self._tasks.start(write, f"Saving {path.name}", work, confirm, self._show_problem)

    def _choose_folder(self) -> None:
        if path := folder_to_open(self, "Open a folder of gaps with answers"):
            self.open_questions(path)

    def _choose_questions(self) -> None:
        if path := file_to_open(self, "Open questions with answers", QUESTIONS):
            self.open_questions(path)

    def _choose_export(self, name: str, write: Callable[[Path], None]) -> None:
        suffix = Path(name).suffix
        if path := file_to_save(self, name, f"{suffix[1:].upper()} (*{suffix})"):
            write(path)
