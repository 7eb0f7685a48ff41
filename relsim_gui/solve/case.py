"""A solved question, with all that its views need to look further into it."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from relsim_core import Question, Solver, Verdict
from relsim_core.analogy.explain.stem_pattern import StemPattern, best_stem_pattern
from relsim_core.tasks.progress import Progress
from relsim_gui.workspace import Engine


@dataclass(frozen=True)
class Case:
    verdict: Verdict
    lesson: StemPattern | None
    engine: Engine
    """Views search with this, even if another has since been chosen."""
    solver: Solver
    """The engine's solver that gave the verdict."""

    @staticmethod
    def solve(
        question: Question,
        engine: Engine,
        solver: Solver,
        so_far: "Callable[[Case], None]",
        progress: Progress,
    ) -> "Case":
        """`so_far` is told, on the worker's thread, of the choices that a server has answered."""

        def tell(part: Verdict) -> None:
            so_far(Case(part, None, engine, solver))

        is_slow = solver is engine.corpus_solver and engine.source.info.hosts
        verdict = solver.solve(question, progress=progress, so_far=tell if is_slow else None)
        return Case(verdict, best_stem_pattern(verdict), engine, solver)

    @property
    def is_provisional(self) -> bool:
        return self.solver is not self.engine.solver

    def asks_the_same_as(self, other: "Case") -> bool:
        """Whatever the key."""
        return self.keyed(None).verdict.question == other.keyed(None).verdict.question

    def keyed(self, key: int | None) -> "Case":
        question = replace(self.verdict.question, answer=key)
        return replace(self, verdict=replace(self.verdict, question=question))
