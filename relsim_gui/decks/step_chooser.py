"""The choice of the steps that a slide goes through."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QCheckBox, QSizePolicy, QWidget

from relsim_core.documents.decks import SlideStep
from relsim_gui import theme
from relsim_gui.deck_draft import Draft
from relsim_gui.widgets.labels import Label, button
from relsim_gui.widgets.layouts import row

_MOST_STEPS = 8


class StepChooser(QWidget):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft
        self._steps: tuple[SlideStep, ...] = ()
        self.boxes = [QCheckBox("Step") for _ in range(_MOST_STEPS)]
        self.for_all = button("For all", "quiet", "Give these steps to every slide of this kind")
        self.setLayout(row(Label("Steps", bold=True), *self.boxes, self.for_all, None, gap=6))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        for place, box in enumerate(self.boxes):
            box.setFont(theme.font(theme.NOTE))
            box.clicked.connect(partial(self._toggle, place))
        self.for_all.clicked.connect(draft.share_steps)

    def refresh(self) -> None:
        if not (slide := self._draft.slide):
            return
        self._steps = slide.possible_steps
        self.setVisible(len(self._steps) > 1)
        for place, box in enumerate(self.boxes):
            box.setVisible(place < len(self._steps))
        for box, step in zip(self.boxes, self._steps, strict=False):
            box.setText(step)
            box.setChecked(step in slide.steps)
            box.setEnabled(slide.steps != (step,))

    def _toggle(self, place: int, _: bool = False) -> None:
        if slide := self._draft.slide:
            skipped = ({*slide.skipped} - {*slide.steps}) ^ {self._steps[place]}
            in_order = tuple(step for step in slide.STEPS if step in skipped)
            self._draft.change(replace(slide, skipped=in_order))
