"""Loads the encoder and the SVM that the window starts with, and remembers the encoder."""

from pathlib import Path

from PySide6.QtCore import QObject

from relsim_core.relations.checkpoints import is_downloaded
from relsim_core.relations.encoder import NO_ENCODER
from relsim_gui import preferences
from relsim_gui.encoder_loading import SIZES, LoadedEncoder
from relsim_gui.workspace import Workspace

_ENCODER = "encoder"


class StartupModels(QObject):
    """One after the other, and only once the source is open, so the first verdict never waits."""

    def __init__(self, workspace: Workspace, encoder: str | None, svm: Path | None) -> None:
        super().__init__(workspace)
        self._workspace, self._encoder, self._svm = workspace, encoder, svm
        self._has_begun = False
        workspace.changed.connect(self._load_next)
        workspace.encoder_loading.loaded.connect(self._remember)
        workspace.encoder_loading.failed.connect(self._drop_svm)

    def _load_next(self) -> None:
        if not self._has_begun:
            self._has_begun = True
            if (encoder := self._encoder or self._remembered()) != NO_ENCODER:
                self._workspace.use_encoder(encoder)
        if self._svm and not self._workspace.encoder_loading.step:
            svm, self._svm = self._svm, None
            self._workspace.use_svm(svm)

    def _remembered(self) -> str:
        """Only a choice made now may start a download."""
        choice = preferences.recall(_ENCODER, NO_ENCODER)
        if choice in SIZES and not is_downloaded(choice):
            self._workspace.warned.emit(
                f"The {choice} encoder is no longer on this computer. "
                "Method > Encoder downloads it again."
            )
            preferences.forget(_ENCODER)
            return NO_ENCODER
        return choice

    def _remember(self, loaded: LoadedEncoder) -> None:
        is_folder = loaded.choice not in (NO_ENCODER, *SIZES)
        choice = str(Path(loaded.choice).expanduser().absolute()) if is_folder else loaded.choice
        preferences.remember(_ENCODER, choice)

    def _drop_svm(self) -> None:
        self._svm = None  # It was meant to go with that encoder.
