"""The models, each with its explanation and a box that shows or hides it."""

from collections.abc import Mapping

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QScrollArea

from relsim_core.symmetric.models import MODELS
from relsim_gui import theme
from relsim_gui.widgets.labels import Paragraph, button, literal
from relsim_gui.widgets.layouts import column, holder, row

_INDENT = 20
_OTHER_MODELS = tuple(name for name in MODELS if name != "default")


class ModelList(QScrollArea):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.boxes: dict[str, QCheckBox] = {}
        self.explanations: Mapping[str, str] = {}
        self.hidden = _OTHER_MODELS
        self.compare_all = button("", "quiet", "Show or hide the talk’s seven models")
        self.compare_all.clicked.connect(self._toggle_others)
        self._name_button()
        self.setAccessibleName("Models")

    @property
    def shown(self) -> tuple[str, ...]:
        return tuple(name for name in self.boxes if name not in self.hidden)

    def hide_only(self, names: tuple[str, ...]) -> None:
        self.hidden = names
        for name, box in self.boxes.items():
            box.setChecked(name not in names)
        self._name_button()

    def show_models(self, explanations: Mapping[str, str]) -> None:
        """A model that was hidden stays so."""
        self.explanations = explanations
        self.boxes = {name: QCheckBox(literal(name)) for name in explanations}
        layout = column(gap=3)
        for name, box in self.boxes.items():
            box.setChecked(name not in self.hidden)
            box.clicked.connect(self._read_boxes)
            line = Paragraph(explanations[name], theme.SMALL, tone="muted")
            layout.addLayout(column(box, row(_INDENT, line, gap=0), gap=0))
        layout.addStretch(1)
        sheet = holder(layout)
        sheet.setObjectName("sheet")
        self.setWidget(sheet)

    def _read_boxes(self) -> None:
        self.hidden = tuple(name for name, box in self.boxes.items() if not box.isChecked())
        self._name_button()
        self.changed.emit()

    def _toggle_others(self) -> None:
        self.hide_only(() if self.hidden else _OTHER_MODELS)
        self.changed.emit()

    def _name_button(self) -> None:
        self.compare_all.setText("Compare all the models" if self.hidden else "Show one model")
