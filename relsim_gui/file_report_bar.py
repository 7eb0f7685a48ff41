"""Says how the last file was read, and offers to read it again in another encoding."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

import relsim_data
from relsim_core.text.encodings import COMMON_ENCODINGS
from relsim_core.text.file_reports import FileReport
from relsim_gui import theme
from relsim_gui.tasks import Tasks
from relsim_gui.widgets.labels import Paragraph, button
from relsim_gui.widgets.layouts import row

_AUTOMATIC = "&Automatic (Unicode, or else Windows-1252)"


class FileReportBar(QWidget):
    def __init__(self, tasks: Tasks, reopen: Callable[[Path], None]) -> None:
        super().__init__()
        self._tasks, self._reopen = tasks, reopen
        self._path: Path | None = None
        self.encodings = QMenu("E&ncoding", self)
        """The window's twin of `--encoding`. It holds until the window is closed."""
        self._fill_encodings()
        self.message = Paragraph(size=theme.NOTE)
        self.change = button("Encoding", tip="If letters look wrong, read it in another encoding.")
        self.change.setMenu(self.encodings)
        dismiss = button("Dismiss")
        dismiss.clicked.connect(self.hide)
        layout = row(self.message, self.change, dismiss)
        layout.setStretch(0, 1)
        layout.setContentsMargins(theme.GAP, theme.GAP, theme.GAP, 0)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.hide()
        tasks.file_read.connect(self.show_report)

    def show_report(self, report: FileReport) -> None:
        path = report.path
        if path and path.is_relative_to(relsim_data.FOLDER):
            return
        self._path = path
        self.message.setText(str(report).replace(str(path), path.name) if path else str(report))
        self.change.setVisible(bool(report.encoding and not report.encoding.startswith("utf")))
        self.show()

    def _fill_encodings(self) -> None:
        titles: dict[str | None, str] = {None: _AUTOMATIC}
        titles |= {codec: f"{use} ({name})" for codec, (name, use) in COMMON_ENCODINGS.items()}
        group = QActionGroup(self.encodings)
        for codec, title in titles.items():
            action = group.addAction(self.encodings.addAction(title, partial(self._choose, codec)))
            action.setCheckable(True)
            action.setData(codec)
        self.encodings.aboutToShow.connect(self._tick_encoding)

    def _tick_encoding(self) -> None:
        for action in self.encodings.actions():
            action.setChecked(action.data() == self._tasks.encoding)

    def _choose(self, codec: str | None) -> None:
        self._tasks.encoding = codec
        if self._path and self.change.isVisibleTo(self) and not self.isHidden():
            self._reopen(self._path)
