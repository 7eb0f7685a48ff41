"""The source that a completion or a pair was recorded from, as a deck's file names it."""

from msgspec import Struct

from relsim_core.analogy.solver import Solver


class RecordedSource(Struct, frozen=True):
    kind: str
    name: str

    @staticmethod
    def of(solver: Solver) -> "RecordedSource":
        return RecordedSource(solver.source.info.kind, solver.source.info.name)
