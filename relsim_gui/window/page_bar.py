"""The strip above the pages: their tabs, and the choice of preset, source and encoder."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QButtonGroup, QFrame, QMenu, QPushButton, QSizePolicy, QTabBar

from relsim_core.analogy.settings import PRESETS
from relsim_gui import theme
from relsim_gui.encoder_loading import encoder_name
from relsim_gui.widgets.labels import Label, explained, literal, tooltip
from relsim_gui.widgets.layouts import holder, row
from relsim_gui.workspace import Workspace

_WIDTH_FOR_CAPTIONS = 1340
_NAME_WIDTHS = {True: 150, False: 100}
"""For a source's or an encoder's name, in a wide window and in a narrow one."""


class PageBar(QFrame):
    def __init__(self, workspace: Workspace, tabs: QTabBar, source_menu: QMenu) -> None:
        super().__init__()
        self.setObjectName("pagebar")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._workspace, self.tabs = workspace, tabs
        self._is_wide = True
        icon, name = Label(), Label("RelSim Explorer", theme.TITLE, bold=True)
        icon.setPixmap(theme.icon().pixmap(QSize(22, 22), self.devicePixelRatio()))
        name.setObjectName("brand")
        brand = holder(row(icon, name, theme.GAP))
        preset, source = (explained(Label(term.title()), term) for term in ("preset", "source"))
        self._captions = brand, preset, source
        self.presets = {name: QPushButton(name.capitalize()) for name in PRESETS}
        group = QButtonGroup(self)
        for each, button in self.presets.items():
            button.setCheckable(True)
            group.addButton(button)
            button.setAccessibleName(f"The {each} preset")
            button.setToolTip(tooltip(PRESETS[each].description))
            button.clicked.connect(lambda _=False, each=each: workspace.use_preset(each))
        self.source = explained(QPushButton("Choose…"), "source")
        self.source.clicked.connect(
            lambda: source_menu.popup(self.source.mapToGlobal(self.source.rect().bottomLeft()))
        )
        self.encoder = explained(QPushButton(), "encoder")
        self.encoder.clicked.connect(workspace.offer_encoder)
        presets = row(*self.presets.values(), gap=2)
        layout = row(brand, tabs, None, preset, presets, 4, source, self.source, self.encoder)
        layout.setContentsMargins(theme.PADDING, 0, theme.GAP, 0)
        self.setLayout(layout)
        workspace.changed.connect(self._show_choices)
        workspace.failed.connect(self._show_choices)
        self._show_choices()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._is_wide = self.width() >= _WIDTH_FOR_CAPTIONS
        for caption in self._captions:
            caption.setVisible(self._is_wide)
        self._show_choices()

    def _show_choices(self) -> None:
        workspace = self._workspace
        self.presets[workspace.preset].setChecked(True)
        self.encoder.setText(f"Encoder: {self._elided(encoder_name(workspace.encoder))}")
        if engine := workspace.engine:
            name = engine.source.info.name.removeprefix("the ")
            self.source.setText(self._elided(name[:1].upper() + name[1:]))
            self.source.setAccessibleName(f"Source: {name}")
            self.encoder.setEnabled(engine.preset == "default")

    def _elided(self, name: str) -> str:
        width = _NAME_WIDTHS[self._is_wide]
        return literal(self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideMiddle, width))
