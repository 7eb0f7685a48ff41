"""The pinned original beside the outcome: every choice's decision, and one choice's scores."""

from collections.abc import Sequence
from functools import partial

from relsim_core import Verdict
from relsim_core.analogy.explain.what_if import WhatIfResult
from relsim_core.analogy.method.symmetries import SYMMETRIES, score_text
from relsim_core.analogy.verdict import TIE, ChoiceVerdict
from relsim_core.documents import figures
from relsim_core.documents.heat_scale import HeatScale
from relsim_core.text.pairs import choice_letter
from relsim_gui import theme
from relsim_gui.solve.choice_table import decision_bar
from relsim_gui.widgets.figure_caption import describe_figure
from relsim_gui.widgets.heat import heat_colours
from relsim_gui.widgets.rows import CENTRE, RIGHT, Cell, Column
from relsim_gui.widgets.table import Table

_ROW_HEIGHT = 23


class Decisions(Table[int]):
    def __init__(self) -> None:
        columns: list[Column[int]] = [
            Column(self._name, "Choice", share=40),
            Column(partial(self._bar, 0), "Pinned", share=27, align=CENTRE),
            Column(partial(self._bar, 1), "Now", share=27, align=CENTRE),
            Column(self._change, "Change", share=14, align=RIGHT),
        ]
        super().__init__("Decision values, pinned and now", columns, _ROW_HEIGHT)

    def show_outcome(self, pinned: Verdict, now: WhatIfResult) -> None:
        self._pinned, self._now = pinned, now
        self.show_rows(range(len(pinned.choices)))

    def _name(self, place: int) -> Cell:
        question, scenario = self._pinned.question, self._now.scenario
        stem, choice = scenario.pairs(question.stem, question.choices[place])
        pair = stem if "swap" in scenario.turns else choice
        text = f"{choice_letter(place)}  {pair}"
        return Cell(text, tip=f"{stem} :: {choice}", bold=place == self._now.pick, about=pair)

    def _bar(self, side: int, place: int) -> Cell:
        values = [each.decision for each in (*self._pinned.choices, *self._now.choices)]
        shown = self._now if side else self._pinned
        return decision_bar(shown.choices[place].decision, values, place == shown.pick)

    def _change(self, place: int) -> Cell:
        before, after = (each.choices[place].decision for each in (self._pinned, self._now))
        change = None if before is None or after is None else after - before
        ink = theme.MUTED if change is not None and abs(change) <= TIE else theme.INK
        return Cell(figures.signed(change), ink=ink, size=theme.NOTE, value=change)


class ScoreChanges(Table[int]):
    def __init__(self) -> None:
        super().__init__("Symmetry scores, pinned and now", self._columns(""), _ROW_HEIGHT - 2)
        self.setSelectionMode(self.SelectionMode.NoSelection)

    def show_outcome(self, pinned: Verdict, now: WhatIfResult, place: int) -> None:
        self._sides: Sequence[ChoiceVerdict] = pinned.choices[place], now.choices[place]
        self._scale = HeatScale.of(pinned)
        self._pairs = pinned.question.stem, pinned.choices[place].pair
        describe_figure(self, f"For {self._pairs[1]}.", self._scale)
        self.show_rows(range(len(SYMMETRIES)), self._columns(f" of {choice_letter(place)}"))

    def _columns(self, owner: str) -> list[Column[int]]:
        return [
            Column(self._name, f"Scores{owner}", share=64),
            Column(partial(self._score, 0), "Pinned", share=18, align=CENTRE),
            Column(partial(self._score, 1), "Now", share=18, align=CENTRE),
            Column(self._change, "Change", share=16, align=RIGHT),
        ]

    def _name(self, place: int) -> Cell:
        symmetry = SYMMETRIES[place]
        text = f"{symmetry.name}  {symmetry.describe(*self._pairs)}"
        return Cell(text, tip=f"{text}\n{symmetry.explanation}", size=theme.SMALL)

    def _score(self, side: int, place: int) -> Cell:
        choice = self._sides[side]
        score = choice.scores[place]
        if choice.decision is not None and choice.features[score.symmetry.name] is None:
            tip = f"The score is {score}, but the SVM takes its training mean."
            return Cell("off", tip=tip, ink=theme.MUTED, size=theme.SMALL)
        fill, ink = heat_colours(self._scale, score.value)
        return Cell(str(score), ink=ink, fill=fill, size=theme.SMALL, value=score.value)

    def _change(self, place: int) -> Cell:
        before, after = (choice.symmetries[place] for choice in self._sides)
        if before is None or after is None:
            return Cell(figures.FAILED, ink=theme.ERROR, size=theme.NOTE)
        change = after - before
        if abs(change) <= TIE * before:
            return Cell("0", ink=theme.MUTED, size=theme.NOTE)
        sign = "+" if change > 0 else "−"
        return Cell(sign + score_text(abs(change)), size=theme.NOTE, value=change)
