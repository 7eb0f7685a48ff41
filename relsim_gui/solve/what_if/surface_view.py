"""The decision surface, and the choice of its two features."""

from PySide6.QtWidgets import QComboBox, QWidget

from relsim_core.analogy.explain.decision_surface import (
    place_of,
    surface_through,
    weightiest_features,
)
from relsim_core.analogy.explain.what_if import WhatIfResult
from relsim_core.tasks.progress import Progress
from relsim_core.text.pairs import choice_letter
from relsim_gui import theme
from relsim_gui.solve.solution import Solution
from relsim_gui.solve.what_if.surface_picture import Slice, SurfacePicture
from relsim_gui.tasks import Tasks
from relsim_gui.widgets.empty_state import EmptyState
from relsim_gui.widgets.figure_caption import choices_in_words, describe_figure
from relsim_gui.widgets.labels import Label, Paragraph, explained
from relsim_gui.widgets.layouts import column, row


class SurfaceView(QWidget):
    _shown: tuple[Solution, WhatIfResult, int]

    def __init__(self, tasks: Tasks) -> None:
        super().__init__()
        self._tasks = tasks
        self._features: list[str] = []
        self.across, self.up = (self._box(f"Feature {way}") for way in ("across", "upwards"))
        self.picture = SurfacePicture()
        self.state = EmptyState(self.picture)
        self.caption = Paragraph(size=theme.SMALL, tone="muted")
        top = row(Label("→"), self.across, Label("↑"), self.up, gap=4)
        top.setStretch(1, 1)
        top.setStretch(3, 1)
        self.setLayout(column(top, self.state, self.caption))

    def show_outcome(self, solution: Solution, outcome: WhatIfResult, place: int) -> None:
        self._shown, svm = (solution, outcome, place), solution.solver.svm
        if svm.features != self._features:
            self._features = svm.features
            first = weightiest_features(outcome.choices, place, svm)
            for box, name in zip((self.across, self.up), first, strict=True):
                box.clear()
                box.addItems(svm.features)
                box.setCurrentText(name)
        self._draw()

    def _box(self, name: str) -> QComboBox:
        box = explained(QComboBox(minimumContentsLength=8), "feature")
        box.setAccessibleName(name)
        box.setSizeAdjustPolicy(box.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        box.activated.connect(lambda: self._draw())
        return box

    def _draw(self) -> None:
        solution, outcome, place = self._shown
        features = self.across.currentText(), self.up.currentText()
        svm, pinned = solution.solver.svm, solution.verdict.choices[place]
        if outcome.failures:
            self._say("A search failed, so the choices have no place on the surface.")
            return
        if features[0] == features[1]:
            self._say("Choose two different features.")
            return

        def compute(_: Progress) -> Slice:
            extended, covered = solution.verdict.settings.extended, (pinned, *outcome.choices)
            surface = surface_through(outcome.choices[place], features, svm, extended, covered)
            was, *places = (place_of(choice, features, svm) for choice in covered)
            decisions = [choice.decision or 0.0 for choice in outcome.choices]
            return Slice(surface, places, decisions, place, was)

        def show(shown: Slice) -> None:
            letter = choice_letter(place)
            has_moved = shown.pinned_place != shown.places[place]
            self.picture.show_slice(shown)
            self.state.say("")
            self.caption.say(
                "Blue is analogous and orange is not. The ground holds all other features as "
                f"{letter} has them; each dot has its own decision's colour."
                + (f" The dotted ring is {letter} as pinned." if has_moved else "")
            )
            names = choices_in_words(solution.verdict.question)
            describe_figure(self.picture, f"{names} {self.caption.text()}")

        self._tasks.start(
            self, "Drawing the surface", compute, show, lambda why: self._say(str(why))
        )

    def _say(self, message: str) -> None:
        self._tasks.drop(self)
        self.caption.say("")
        self.state.say(message)
