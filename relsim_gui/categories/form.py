"""Where the seeds, the words to sort and the method are chosen."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QPlainTextEdit

from relsim_core.symmetric.categories.methods import GRAPHS, METHODS, CategoryAlgorithm
from relsim_gui import theme
from relsim_gui.widgets.labels import Label, Paragraph, button, explained
from relsim_gui.widgets.layouts import Card, row

_SEED_FIELD_HEIGHT = 66
_WORDS_HINT = (
    "Optional. Paste words, one a line or with commas between.\n\n"
    "Left empty, words near the seeds are proposed."
)


class _SeedField(QPlainTextEdit):
    submitted = Signal()

    def __init__(self, name: str, hint: str) -> None:
        super().__init__(placeholderText=hint, tabChangesFocus=True)
        self.setAccessibleName(name)
        self.setMaximumHeight(_SEED_FIELD_HEIGHT)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.submitted.emit()
        else:
            super().keyPressEvent(event)


class CategoryForm(Card):
    submitted = Signal()

    def __init__(self) -> None:
        self.yes = _SeedField("Words that belong", "A few words, with commas between")
        self.no = _SeedField("Words that don’t belong", "A few words of other kinds")
        self.words = QPlainTextEdit(placeholderText=_WORDS_HINT, tabChangesFocus=True)
        self.words.setAccessibleName("Words to sort")
        self.open = button("Open…", "quiet", "Read the words from a text or CSV file")
        clear = button("Clear", "quiet", "Empty the list, so that words are proposed")
        self.method, self.graph = _choice("Method", METHODS), _choice("Graph", GRAPHS)
        self.problem = Paragraph(size=theme.NOTE, tone="bad")
        self.sort = button("Sort", "primary", "Enter among the seeds, or Ctrl+Enter anywhere")
        self.cancel = button("Cancel", tip="Esc")
        super().__init__(
            explained(Label("These belong", bold=True), "seed"),
            self.yes,
            explained(Label("These don’t", bold=True), "seed"),
            self.no,
            row(Label("Words to sort", bold=True), None, self.open, clear, gap=0),
            self.words,
            explained(Label("Method", theme.NOTE, tone="muted"), "propagation"),
            self.method,
            Label("Graph", theme.NOTE, tone="muted"),
            self.graph,
            theme.GAP // 2,
            self.problem,
            row(self.sort, self.cancel, gap=6),
        )
        self.problem.hide()
        clear.clicked.connect(self.words.clear)
        self.method.activated.connect(self._suggest_graph)
        for signal in (self.yes.submitted, self.no.submitted, self.sort.clicked):
            signal.connect(lambda: self.submitted.emit())
        for choice in self.method, self.graph:
            choice.activated.connect(lambda: self.submitted.emit())

    @property
    def algorithm(self) -> CategoryAlgorithm:
        return CategoryAlgorithm(self.method.currentData(), self.graph.currentData())

    def show_seeds(self, yes: tuple[str, ...], no: tuple[str, ...]) -> None:
        self.yes.setPlainText(", ".join(yes))
        self.no.setPlainText(", ".join(no))

    def show_algorithm(self, algorithm: CategoryAlgorithm) -> None:
        for box, name in (self.method, algorithm.method), (self.graph, algorithm.graph):
            box.setCurrentIndex(box.findData(name))

    def _suggest_graph(self) -> None:
        self.show_algorithm(CategoryAlgorithm.named(self.method.currentData()))


def _choice(name: str, titles: dict[str, str]) -> QComboBox:
    box = QComboBox()
    box.setAccessibleName(name)
    for key, title in titles.items():
        box.addItem(title, key)
    return box
