"""When a file of questions is shared among other cores, and how each opens its solver.

A single question needs no workers, so this module imports them on first use.
"""

from functools import partial
from typing import TYPE_CHECKING

from relsim_core.analogy.solver import Solver
from relsim_core.cli.options import Arguments, set_values
from relsim_core.evidence.opening import local_part

if TYPE_CHECKING:
    from relsim_core.tasks.workers import Workers

_QUESTIONS_A_WORKER = 30
"""Fewer are solved before a worker would have started."""
_MOST_PROCESSES = 8
"""Each takes about 300 MB."""


def solver_workers(
    arguments: Arguments, solver: Solver, questions: int
) -> "Workers[Solver] | None":
    """None for a server, whose limits one process must keep, and for an encoder, which uses every
    core by itself."""
    if solver.source is not local_part(solver.source) or solver.encoder:
        return None
    processes = min(arguments.workers or _worthwhile_processes(questions), questions)
    if processes < 2:
        return None
    from relsim_core.tasks.workers import Workers

    open_solver = partial(
        Solver,
        arguments.source,
        arguments.preset,
        encoder=None if solver.settings.extended else arguments.encoder,
        svm=arguments.svm,
        parameters=set_values(arguments),
    )
    return Workers(processes - 1, open_solver)


def _worthwhile_processes(questions: int) -> int:
    if questions < _QUESTIONS_A_WORKER:
        return 1
    import joblib

    return min(joblib.cpu_count(), _MOST_PROCESSES, 1 + questions // _QUESTIONS_A_WORKER)
