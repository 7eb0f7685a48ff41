"""The part of the page that opens a user's vectors, to be measured beside the solver."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject

from relsim_core.documents.figures import counted
from relsim_core.symmetric.imported import ImportedModel
from relsim_gui.benchmark.form import BenchmarkForm
from relsim_gui.tasks import Tasks
from relsim_gui.widgets.file_dialogs import file_to_open


class VectorControls(QObject):
    def __init__(self, tasks: Tasks, form: BenchmarkForm) -> None:
        super().__init__(form)
        self._tasks, self._form = tasks, form
        self.model: ImportedModel | None = None
        self.path: Path | None = None
        form.open_vectors.clicked.connect(self._choose)
        form.drop_vectors.clicked.connect(lambda: self._use(None, None))
        self._use(None, None)

    def open(self, path: Path) -> None:
        """A file that cannot be read leaves the last one in place."""
        self._form.problem.say("")
        self._tasks.start(
            self,
            "Reading vectors",
            partial(ImportedModel.read, path),
            partial(self._use, path),
            lambda error: self._form.problem.say(str(error)),
        )

    def _use(self, path: Path | None, model: ImportedModel | None) -> None:
        self.path, self.model = path, model
        text = f"{model.name}, {counted(len(model.words), 'word')}" if model else "None"
        self._form.vectors.setText(text)
        self._form.drop_vectors.setEnabled(model is not None)

    def _choose(self) -> None:
        if path := file_to_open(self._form, "Open word2vec or GloVe vectors"):
            self.open(path)
