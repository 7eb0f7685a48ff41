"""Why this choice and not that one: in words, as a waterfall, and in their patterns."""

from PySide6.QtWidgets import QWidget

from relsim_core.analogy.explain.contrast import Contrast, marking, rivals
from relsim_core.analogy.verdict import ChoiceVerdict
from relsim_core.documents.bar_charts import margin_waterfall
from relsim_core.text.pairs import choice_letter
from relsim_gui import theme
from relsim_gui.solve.choice_box import ChoiceBox
from relsim_gui.solve.solution import Solution
from relsim_gui.solve.why.other_preset import OtherPreset
from relsim_gui.solve.why.shared_patterns import Phrases, SharedPatterns
from relsim_gui.solve.why.stem_pattern import StemPatternTable
from relsim_gui.widgets.empty_state import EmptyState
from relsim_gui.widgets.figure_caption import describe_figure
from relsim_gui.widgets.labels import ElidedLabel, Label, Paragraph, set_tone
from relsim_gui.widgets.layouts import ACROSS, DOWN, Card, Splitter, column, row
from relsim_gui.widgets.waterfall import Waterfall
from relsim_gui.workspace import Workspace


class WhyView(QWidget):
    _solution: Solution

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._tasks = workspace.tasks
        self.this, self.that = ChoiceBox("This choice"), ChoiceBox("That choice")
        self.sentence = Paragraph()
        self.bridge_scores = Paragraph(size=theme.NOTE, tone="muted")
        self.marking = Paragraph(size=theme.NOTE)
        self.stem_pattern = StemPatternTable()
        self.chart = Waterfall("What makes up the margin")
        self.chart_state = EmptyState(self.chart)
        self._directions = ElidedLabel(size=theme.SMALL, tone="muted")
        self.patterns = (
            SharedPatterns("This choice's patterns"),
            SharedPatterns("That choice's patterns"),
        )
        self.other_preset = OtherPreset(self._tasks)
        why, and_not = (Label(text, theme.TITLE, bold=True) for text in ("Why", "and not"))
        top = Card(
            row(why, self.this, and_not, self.that, None),
            self.sentence,
            self.bridge_scores,
            self.marking,
        )
        heading = row(Label("What makes up the margin", bold=True), self._directions)
        heading.setStretch(1, 1)
        above = Splitter(
            "why/above", ACROSS, {self.stem_pattern: 54, Card(heading, self.chart_state): 46}
        )
        below = Splitter("why/below", ACROSS, dict(zip(self.patterns, (54, 46), strict=True)))
        middle = Splitter("why", DOWN, {above: 52, below: 48})
        layout = column(top, middle, self.other_preset, gap=theme.GAP)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        for box in (self.this, self.that):
            box.chosen.connect(self._compare)

    def show_solution(self, solution: Solution) -> None:
        self._solution = solution
        self.other_preset.show_solution(solution)

    def mark(self, own_answer: int | None) -> None:
        """Compares the two choices that the marks make most worth comparing."""
        verdict = self._solution.verdict
        has_rivals = len(verdict.choices) > 1
        places = rivals(verdict, own_answer) if has_rivals else (0, 0)
        for box, place in zip((self.this, self.that), places, strict=True):
            box.offer(verdict.question, place)
            box.setEnabled(has_rivals)
        marked = {verdict.pick, *({own_answer, verdict.question.answer} - {None})}
        is_news = has_rivals and (own_answer is not None or len(marked) > 1)
        self.marking.say(marking(verdict, own_answer) if is_news else "")
        set_tone(self.marking, "good" if len(marked) == 1 else "bad")
        self._compare()

    def _compare(self) -> None:
        places = self.this.place or 0, self.that.place or 0
        this, that = choices = [self._solution.verdict.choices[place] for place in places]
        self.stem_pattern.show_solution(self._solution, *places)
        self._directions.setText("")
        self.bridge_scores.say(_bridge_scores(this, that))
        if this is that:
            advice = "Choose two different choices" if self.that.isEnabled() else "Add a choice"
            self.sentence.setText(f"{advice}, to see why one leads the other.")
            self.chart_state.say("A margin takes two choices.")
        elif contrast := Contrast.of(this, that):
            self._show_margin(contrast, *map(choice_letter, places))
        else:
            self.sentence.setText("A search failed, so there is no margin between these two.")
            self.chart_state.say("Solve again to retry.")

        def show(found: list[Phrases]) -> None:
            for view, choice, patterns in zip(self.patterns, choices, found, strict=True):
                view.show_patterns(choice.pair, patterns)
            self.patterns[1].setVisible(this is not that)

        def explain(error: Exception) -> None:
            for view in self.patterns:
                view.state.say(f"{error} Choose again to retry.")

        self._tasks.start(
            self, "Listing patterns", lambda _: [*map(Phrases.of, choices)], show, explain
        )

    def _show_margin(self, contrast: Contrast, this: str, that: str) -> None:
        self.sentence.setText(contrast.sentence)
        self._directions.setText(f"+ speaks for {this}, − for {that}")
        self.chart.show_chart(margin_waterfall(contrast))
        sides = f"+ speaks for {contrast.this.pair}, and − for {contrast.that.pair}"
        describe_figure(self.chart, f"In decision value: {sides}.")
        self.chart_state.say("")


def _bridge_scores(this: ChoiceVerdict, that: ChoiceVerdict) -> str:
    if this is that or this.bridge_score is None or that.bridge_score is None:
        return ""
    return (
        f"On the stem's bridges, {this.pair} scores {this.bridge_score:.2f} "
        f"and {that.pair} scores {that.bridge_score:.2f}."
    )
