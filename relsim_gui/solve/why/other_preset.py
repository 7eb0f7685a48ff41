"""The paper's method beside the default, and the cause where they disagree."""

from relsim_core import Solver, Verdict
from relsim_core.analogy.explain.preset_comparison import cause_of_disagreement, outcome
from relsim_core.tasks.progress import Progress
from relsim_gui import theme
from relsim_gui.solve.solution import Solution
from relsim_gui.tasks import Tasks
from relsim_gui.widgets.labels import ElidedLabel, Paragraph, button
from relsim_gui.widgets.layouts import Card, row


class OtherPreset(Card):
    def __init__(self, tasks: Tasks) -> None:
        self._tasks = tasks
        self.outcomes = ElidedLabel(bold=True)
        self.cause = Paragraph(size=theme.NOTE, tone="muted")
        self.ask = button("Ask it too", "quiet", "This sends further queries to the source")
        top = row(self.outcomes, self.ask)
        top.setStretch(0, 1)
        super().__init__(top, self.cause)
        self.ask.clicked.connect(self._ask)

    def show_solution(self, solution: Solution) -> None:
        """A remote source is not sent a second round of queries unbidden."""
        self._solution = solution
        if solution.verdict.source.hosts:
            self._tasks.drop(self)
            self._say("The other preset may answer differently.")
            self.ask.show()
        else:
            self._ask()

    def _ask(self) -> None:
        solution = self._solution
        is_default = solution.verdict.settings.extended
        other, name = ("paper", "the paper's method") if is_default else ("default", "the default")

        def solve(progress: Progress) -> Verdict:
            solver = Solver(solution.engine.source, other)
            return solver.solve(solution.verdict.question, progress=progress)

        def show(verdict: Verdict) -> None:
            paper, default = (
                (verdict, solution.verdict) if is_default else (solution.verdict, verdict)
            )
            if cause := cause_of_disagreement(paper, default):
                self._say(
                    f"The paper's method: {outcome(paper)}.   The default: {outcome(default)}.",
                    cause,
                )
            else:
                self._say(f"The paper's method and the default agree: {outcome(paper)}.")

        self._say(f"Asking {name} too…")
        self._tasks.start(
            self,
            f"Asking {name}",
            solve,
            show,
            lambda error: self._say(f"No answer from {name}.", str(error)),
        )

    def _say(self, outcomes: str, cause: str = "") -> None:
        self.outcomes.setText(outcomes)
        self.cause.say(cause)
        self.ask.hide()
