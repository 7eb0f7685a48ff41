"""Offers the encoders, with the size, the progress and the cancelling of a download."""

from PySide6.QtWidgets import QDialog, QRadioButton, QWidget

from relsim_core.documents.glossary import GLOSSARY
from relsim_core.errors import CancelledError, RelSimError
from relsim_core.relations.checkpoints import CHECKPOINTS, is_downloaded
from relsim_core.relations.encoder import NO_ENCODER
from relsim_gui import theme
from relsim_gui.encoder_loading import PERCENT_RIGHT, SIZES
from relsim_gui.widgets import file_dialogs
from relsim_gui.widgets.labels import ElidedLabel, Label, Paragraph, button
from relsim_gui.widgets.layouts import Card, column, row
from relsim_gui.widgets.step_bar import StepBar
from relsim_gui.workspace import Workspace

FOLDER = "folder"
_OPTIONS = {
    NO_ENCODER: ("&None", "The corpus and the bundled models alone."),
    "base": ("&Base", "More accurate, and quick."),
    "large": ("&Large", "The best, but about three times slower."),
    FOLDER: ("A &folder of your own", "One that holds roberta-base or roberta-large."),
}
_INDENT = 22
_WIDTH = 500


class EncoderDialog(QDialog):
    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent)
        self.setWindowTitle("Relation encoder")
        self._workspace, self._loading = workspace, workspace.encoder_loading
        self.options = {name: QRadioButton(title) for name, (title, _) in _OPTIONS.items()}
        self.sizes = {name: Label(size=theme.NOTE, tone="muted") for name in _OPTIONS}
        listing = column(gap=2)
        for name, option in self.options.items():
            option.setFont(theme.font(bold=True))
            option.toggled.connect(self._show_state)
            listing.addLayout(row(option, None, self.sizes[name]))
            gain = f" {PERCENT_RIGHT[name]}% right on a real test." if name != FOLDER else ""
            remark = Label(_OPTIONS[name][1] + gain, theme.NOTE, tone="muted")
            listing.addLayout(row(_INDENT, remark, gap=0))
            listing.addSpacing(theme.GAP // 2)
        self.activity = ElidedLabel(size=theme.NOTE, tone="muted")
        self.bar = StepBar("The encoder's progress")
        self.problem = Paragraph(size=theme.NOTE, tone="bad")
        self.use, self.cancel = button("Use", "primary"), button("Cancel")
        self.close_button = button("Close")
        layout = column(
            Label("Use a relation encoder", theme.TITLE, bold=True),
            Paragraph(f"{GLOSSARY['encoder']} It runs on this computer, under the default preset."),
            Card(listing),
            self.problem,
            self.activity,
            self.bar,
            None,
            row(None, self.cancel, self.close_button, self.use),
            gap=theme.GAP,
            margin=2 * theme.GAP,
        )
        self.setLayout(layout)
        self.setMinimumWidth(_WIDTH)
        self.use.setDefault(True)
        self.use.clicked.connect(self._use)
        self.cancel.clicked.connect(self._loading.cancel)
        self.close_button.clicked.connect(self.hide)
        self._loading.loaded.connect(self.hide)
        self._loading.failed.connect(self._show_error)
        workspace.tasks.changed.connect(self._show_state)

    def offer(self) -> None:
        """With none in use, base is proposed."""
        choice = self._loading.choice if self._loading.step else self._workspace.encoder
        chosen = self.options.get(SIZES[0] if choice == NO_ENCODER else choice)
        (chosen or self.options[FOLDER]).setChecked(True)
        self.problem.say("")
        self.show()
        self._show_state()
        self.activateWindow()

    @property
    def _chosen(self) -> str:
        return next(name for name, option in self.options.items() if option.isChecked())

    def _use(self) -> None:
        self.problem.say("")
        # Cancel would get the focus, and a second key press would stop the work.
        self.close_button.setFocus()
        if self._chosen != FOLDER:
            self._workspace.use_encoder(self._chosen)
        elif folder := file_dialogs.folder_to_open(self, "Open the folder of an encoder"):
            self._workspace.use_encoder(folder)

    def _show_state(self) -> None:
        if not self.isVisible():
            return
        step = self._loading.step
        self.bar.show_step(step)
        for widget in (self.activity, self.cancel):
            widget.setVisible(step is not None)
        for control in (self.use, *self.options.values()):
            control.setEnabled(step is None)
        self.close_button.setText("Go on working" if step else "Close")
        if step:
            share = f" {100 * step.done // step.total}%" if step.total else ""
            self.activity.setText(f"{step.label}…{share}")
            return
        missing = {
            size: f"{CHECKPOINTS[size].megabytes:,} MB" for size in SIZES if not is_downloaded(size)
        }
        in_use = self._workspace.encoder if self._workspace.encoder in _OPTIONS else FOLDER
        for name, label in self.sizes.items():
            ready = "On this computer" if name in SIZES else ""
            fetch = f"A download of {missing[name]}, once" if name in missing else ready
            label.setText("In use" if name == in_use else fetch)
        action = "Choose a folder…" if self._chosen == FOLDER else "Use"
        self.use.setText(f"Download {missing[self._chosen]}" if self._chosen in missing else action)

    def _show_error(self, error: RelSimError) -> None:
        if not isinstance(error, CancelledError):
            self.problem.say(str(error))
            self.resize(self.width(), self.heightForWidth(self.width()))
