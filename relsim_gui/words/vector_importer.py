"""Files of vectors that the user adds as further models."""

from collections.abc import Callable, Container
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from relsim_core.documents.figures import counted
from relsim_core.symmetric.imported import ImportedModel
from relsim_core.tasks.progress import Progress
from relsim_gui.tasks import Tasks
from relsim_gui.widgets.file_dialogs import file_to_open
from relsim_gui.widgets.labels import OutcomeLabel, button


class VectorImporter(QObject):
    added = Signal()

    def __init__(self, tasks: Tasks, names_in_use: Callable[[], Container[str]]) -> None:
        super().__init__()
        self._tasks, self._names_in_use = tasks, names_in_use
        self.models: dict[str, ImportedModel] = {}
        self.explanations: dict[str, str] = {}
        self.add = button("Add vectors…", "quiet", "Add a word2vec or GloVe file as a model")
        self.note = OutcomeLabel()
        self.note.hide()
        self.add.clicked.connect(self._choose)

    def read(self, path: Path) -> None:
        def work(progress: Progress) -> ImportedModel:
            return ImportedModel.read(path, progress)

        def show(model: ImportedModel) -> None:
            name, words = path.name, counted(len(model.words), "word")
            while name in self.models or name in self._names_in_use():
                name += "′"
            self.models[name], self.explanations[name] = model, f"Imported vectors. {words}."
            self.note.say(f"Added {name}. {words}.")
            self.added.emit()

        self.note.say("")
        self._tasks.start(self, "Reading vectors", work, show, self.note.show_error)

    def _choose(self) -> None:
        if path := file_to_open(self.add, "Open word2vec or GloVe vectors"):
            self.read(path)
