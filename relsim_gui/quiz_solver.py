"""The solver that explains practice questions and quizzes."""

from functools import cache

from relsim_core import Solver
from relsim_gui.workspace import Engine


def quiz_solver(engine: Engine | None) -> Solver:
    """The window's own, unless that has no bridges or would ask a server. Call it on a worker."""
    if engine and engine.solver.scorer.models.bridges and not engine.source.info.hosts:
        return engine.solver
    return _bundled_solver()


@cache
def _bundled_solver() -> Solver:
    return Solver()
