"""Where new questions are asked for."""

from PySide6.QtCore import QRegularExpression, Signal
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QComboBox, QGridLayout, QLineEdit, QSpinBox, QWidget

import relsim_data
from relsim_core.documents.practice.levels import DEFAULT_LEVEL, LEVELS, MAX_COUNT
from relsim_gui import theme
from relsim_gui.widgets.labels import Label, button, tooltip

_USUAL_COUNT = 10


class GeneratorForm(QWidget):
    submitted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.count = QSpinBox(minimum=1, maximum=MAX_COUNT, value=_USUAL_COUNT)
        self.level = QComboBox()
        self.level.addItems(list(LEVELS))
        self.level.setCurrentText(DEFAULT_LEVEL)
        self.level.setToolTip(
            tooltip("Harder questions have rarer words and nearer wrong choices.")
        )
        typed = QLineEdit(placeholderText="any")
        self.bridge = QComboBox(insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self.bridge.setLineEdit(typed)
        self.bridge.addItems(
            ["", *sorted(file.stem for file in relsim_data.BRIDGES.glob("*.jsonl"))]
        )
        self.bridge.setToolTip(
            tooltip("Choose a family, or type a word (opposite) or a sentence (X is a young Y).")
        )
        self.seed_field = QLineEdit(placeholderText="new")
        self.seed_field.setValidator(
            QRegularExpressionValidator(QRegularExpression("[0-9]{0,18}"), self)
        )
        self.seed_field.setToolTip(tooltip("The same number gives the same questions again."))
        self.generate = button("Generate", "primary", "Ctrl+Enter")
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(theme.GAP // 2)
        for name, field, row, column, width in (
            ("Count", self.count, 0, 0, 1),
            ("Level", self.level, 0, 2, 1),
            ("Bridge", self.bridge, 1, 0, 3),
            ("Seed", self.seed_field, 2, 0, 1),
        ):
            field.setAccessibleName(name)
            grid.addWidget(Label(name), row, column)
            grid.addWidget(field, row, column + 1, 1, width)
        grid.addWidget(self.generate, 2, 2, 1, 2)
        for column in (1, 3):
            grid.setColumnStretch(column, 1)
        for signal in (self.generate.clicked, typed.returnPressed, self.seed_field.returnPressed):
            signal.connect(self.submitted)

    @property
    def seed(self) -> int | None:
        return int(self.seed_field.text()) if self.seed_field.text() else None
