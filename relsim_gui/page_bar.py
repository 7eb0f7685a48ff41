"""The strip above the pages: their tabs, and the choice of preset and source."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QFrame, QMenu, QMenuBar, QPushButton, QTabBar

from relsim_core.analogy.settings import PRESETS
from relsim_gui import theme
from relsim_gui.widgets.labels import Label, tooltip
from relsim_gui.widgets.layouts import row
from relsim_gui.workspace import Workspace

_SOURCE_NAME_WIDTH = 220


class PageBar(QFrame):
    def __init__(self, workspace: Workspace, menus: QMenuBar, source_menu: QMenu) -> None:
        super().__init__()
        self.setObjectName("pagebar")
        self._workspace = workspace
        brand = Label("RelSim Explorer", theme.TITLE, bold=True)
        brand.setObjectName("brand")
        self.tabs = QTabBar(expanding=False, usesScrollButtons=False)
        self.presets = {name: QPushButton(name.capitalize()) for name in PRESETS}
        group = QButtonGroup(self)
        for name, button in self.presets.items():
            button.setCheckable(True)
            group.addButton(button)
            button.setToolTip(tooltip(PRESETS[name].description))
            button.clicked.connect(lambda _=False, name=name: workspace.use_preset(name))
        self.source = QPushButton("Choose…")
        self.source.setToolTip(tooltip("Where words and patterns are counted."))
        self.source.clicked.connect(
            lambda: source_menu.popup(self.source.mapToGlobal(self.source.rect().bottomLeft()))
        )
        layout = row(brand, 2 * theme.GAP, self.tabs, None, Label("Preset"))
        layout.addLayout(row(*self.presets.values(), gap=2))
        layout.addLayout(row(theme.GAP, Label("Source"), self.source, theme.GAP))
        layout.addWidget(menus, 0, Qt.AlignmentFlag.AlignVCenter)
        layout.setContentsMargins(theme.GAP + theme.PADDING, 0, theme.GAP, 0)
        self.setLayout(layout)
        workspace.changed.connect(self._show_choices)
        workspace.failed.connect(self._show_choices)
        self._show_choices()

    def _show_choices(self) -> None:
        self.presets[self._workspace.preset].setChecked(True)
        if engine := self._workspace.engine:
            name = engine.source.info.name.removeprefix("the ")
            name = self.fontMetrics().elidedText(
                name[:1].upper() + name[1:], Qt.TextElideMode.ElideMiddle, _SOURCE_NAME_WIDTH
            )
            self.source.setText(name.replace("&", "&&") + "…")
