"""A solved question, with all that its views need to look further into it."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from relsim_core import Question, Solver, Verdict
from relsim_core.analogy.explain.stem_pattern import StemPattern, best_stem_pattern
from relsim_core.tasks.progress import Progress
from relsim_gui.workspace import Engine


@dataclass(frozen=True)
class Solution:
    verdict: Verdict
    stem_pattern: StemPattern | None
    engine: Engine
    """Views search with this, even if another has since been chosen."""
    solver: Solver
    """The engine's solver that gave the verdict."""

    @staticmethod
    def solve(
        question: Question,
        engine: Engine,
        solver: Solver,
        so_far: "Callable[[Solution], None]",
        progress: Progress,
    ) -> "Solution":
        """`so_far` is told, on the worker's thread, of the choices that a server has answered."""

        def tell(part: Verdict) -> None:
            so_far(Solution(part, None, engine, solver))

        is_slow = solver is engine.corpus_solver and engine.source.info.hosts
        verdict = solver.solve(question, progress=progress, so_far=tell if is_slow else None)
        return Solution(verdict, best_stem_pattern(verdict), engine, solver)

    @property
    def is_provisional(self) -> bool:
        return self.solver is not self.engine.solver

    @property
    def why_no_bridges(self) -> str:
        """For a verdict that has none."""
        if not self.verdict.settings.extended:
            return "The paper's method uses no bridges. Switch to the default preset to see them."
        if not self.solver.scorer.models.bridges:
            return "The SVM in use was trained without bridges. Use the bundled SVM to see them."
        stem = self.verdict.question.stem
        return f"The model finds no bridge for {stem}. Check its spelling, or choose an encoder."

    def has_same_question(self, other: "Solution") -> bool:
        """Whatever the key."""
        return self.with_key(None).verdict.question == other.with_key(None).verdict.question

    def with_key(self, key: int | None) -> "Solution":
        question = replace(self.verdict.question, answer=key)
        return replace(self, verdict=replace(self.verdict, question=question))
