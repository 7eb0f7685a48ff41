"""Where the questions, the kind of run and the SVM are chosen."""

from PySide6.QtWidgets import QRadioButton, QSpinBox

from relsim_core.evaluation.benchmark.scorecard import PAPER_FOLDS
from relsim_core.evaluation.completion_sets import SOLVER_EACH
from relsim_gui import theme
from relsim_gui.widgets.labels import ElidedLabel, Label, Paragraph, button, explained, tooltip
from relsim_gui.widgets.layouts import Card, column, holder, row

_LEAST_WIDTH = 228
_SECTION_GAP = 10


class BenchmarkForm(Card):
    def __init__(self) -> None:
        self.file = ElidedLabel()
        self.file_note = Paragraph(size=theme.NOTE, tone="muted")
        self.open = button("Open…", "quiet", "Any file of questions with answers")
        self.use_bundled = button("Bundled", "quiet", "The bundled held-out questions")
        self.open_folder = button("Open a folder…", "quiet", "A folder of gaps, such as BATS")
        self.each = _number("Questions from each section", 1, 99_999)
        self.gap_options = holder(row(Label("Per section"), self.each, gap=4))
        self.vectors = ElidedLabel()
        self.open_vectors = button("Open…", "quiet", "Measure a word2vec or GloVe file too")
        self.drop_vectors = button("None", "quiet", "Measure the solver alone")
        self.plain = _option("The SVM in use", "Score it as it answers in Solve.")
        self.study = _option(
            "The paper’s study", "Fit SVMs in folds, and measure Table 4’s data sets too."
        )
        self.folds, self.seed = _number("Folds", 2, 99), _number("Seed", 0, 9999)
        self.run = button("Run", "primary", "Ctrl+Enter")
        self.cancel = button("Cancel", tip="Esc")
        self.problem = Paragraph(size=theme.NOTE, tone="bad")
        self.svm = ElidedLabel()
        self.open_svm = button("Open…", "quiet", "Use an SVM that you saved")
        self.use_bundled_svm = button("Bundled", "quiet", "Go back to the bundled SVM")
        self.train = button(
            "Train on these questions…", tip="Fit an SVM, save it, and use it in every page"
        )
        self.trained = Paragraph(size=theme.NOTE, tone="muted")
        folds = row(explained(Label("Folds"), "fold"), self.folds, Label("Seed"), self.seed, gap=4)
        self.choice_options = holder(column(self.plain, self.study, folds, gap=4))
        super().__init__(
            row(Label("Questions", bold=True), None, self.open, self.use_bundled, gap=0),
            self.file,
            self.file_note,
            row(self.open_folder, None),
            _SECTION_GAP,
            row(
                Label("Your vectors", bold=True), None, self.open_vectors, self.drop_vectors, gap=0
            ),
            self.vectors,
            _SECTION_GAP,
            Label("Measure", bold=True),
            self.choice_options,
            self.gap_options,
            theme.GAP // 2,
            row(self.run, self.cancel, gap=6),
            self.problem,
            _SECTION_GAP,
            row(Label("SVM", bold=True), None, self.open_svm, self.use_bundled_svm, gap=0),
            self.svm,
            self.train,
            self.trained,
            None,
        )
        self.setMinimumWidth(_LEAST_WIDTH)
        for control, name in (
            (self.open, "Open questions"),
            (self.use_bundled, "Use the bundled questions"),
            (self.open_vectors, "Open vectors"),
            (self.drop_vectors, "Use no vectors"),
            (self.open_svm, "Open an SVM"),
            (self.use_bundled_svm, "Use the bundled SVM"),
        ):
            control.setAccessibleName(name)
        self.problem.hide()
        self.folds.setValue(PAPER_FOLDS)
        self.each.setValue(SOLVER_EACH)
        self.plain.setChecked(True)
        for field in (self.folds, self.seed):
            field.setEnabled(False)
            self.study.toggled.connect(field.setEnabled)


def _option(text: str, tip: str) -> QRadioButton:
    option = QRadioButton(text)
    option.setToolTip(tooltip(tip))
    return option


def _number(name: str, least: int, most: int) -> QSpinBox:
    field = QSpinBox(minimum=least, maximum=most)
    field.setAccessibleName(name)
    return field
