"""Tells a new user of the encoder, once, and stands in the way of nothing."""

from PySide6.QtWidgets import QSizePolicy

from relsim_core.relations.checkpoints import CHECKPOINTS
from relsim_core.relations.encoder import NO_ENCODER
from relsim_gui import preferences, theme
from relsim_gui.encoder_loading import PERCENT_RIGHT, SIZES
from relsim_gui.widgets.labels import Label, Paragraph, button
from relsim_gui.widgets.layouts import Card, row
from relsim_gui.workspace import Workspace

_WAS_OFFERED = "solve/encoder-offered"


class EncoderOffer(Card):
    def __init__(self, workspace: Workspace) -> None:
        self._workspace, size = workspace, SIZES[0]
        self._is_due = not preferences.recall(_WAS_OFFERED, False)
        self.message = Paragraph(
            f"With the encoder, the app gets {PERCENT_RIGHT[size]}% of a real test right, "
            f"up from {PERCENT_RIGHT[NO_ENCODER]}%. It is a download of "
            f"{CHECKPOINTS[size].megabytes:,} MB.",
            theme.NOTE,
        )
        self.accept = button("Choose it…", "quiet", "Nothing is downloaded until you say so")
        self.decline = button("No thanks", "quiet", "It stays at hand in the top bar")
        title = Label("Better answers", bold=True)
        super().__init__(title, self.message, row(self.accept, self.decline, None))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.hide()
        self.accept.clicked.connect(workspace.offer_encoder)
        self.decline.clicked.connect(self._withdraw)
        workspace.encoder_offered.connect(self._withdraw)

    def consider(self) -> None:
        """Is called after each verdict. The paper preset would make no use of an encoder."""
        if self._workspace.encoder_loading.choice != NO_ENCODER:
            self._withdraw()
        self.setVisible(self._is_due and self._workspace.preset == "default")
        if not self.isHidden():
            preferences.remember(_WAS_OFFERED, True)

    def _withdraw(self) -> None:
        self._is_due = False
        preferences.remember(_WAS_OFFERED, True)
        self.hide()
