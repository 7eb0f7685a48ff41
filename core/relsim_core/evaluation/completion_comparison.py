"""The solver beside a user's vectors on the same gaps, as plain data that a deck can store."""

from dataclasses import dataclass
from typing import Any

import msgspec

from relsim_core.analogy.solver import Solver
from relsim_core.errors import InputError
from relsim_core.evaluation.benchmark.answers import refuse_made_up
from relsim_core.evaluation.benchmark.findings import solver_setup
from relsim_core.evaluation.benchmark.scorecard import restored_results
from relsim_core.evaluation.completion import evaluate_completion, evaluate_vectors
from relsim_core.evaluation.completion_score import GapTally
from relsim_core.evaluation.completion_sets import CompletionSet
from relsim_core.symmetric.arithmetic import ARITHMETIC
from relsim_core.symmetric.imported import ImportedModel
from relsim_core.tasks.progress import Progress
from relsim_core.text.file_reports import counted

ALL_SECTIONS = "All"
_VERSION = 1


@dataclass(frozen=True)
class ComparedSection:
    name: str
    tallies: tuple[GapTally, ...]
    """One for each method."""


@dataclass(frozen=True)
class ComparedMiss:
    question: str
    answer: str
    firsts: tuple[tuple[str | None, bool], ...]
    """Each method's first word, and whether it is right."""


@dataclass(frozen=True)
class CompletionComparison:
    methods: tuple[str, ...]
    """The solver first."""
    sections: tuple[ComparedSection, ...]
    """The whole file first."""
    misses: tuple[ComparedMiss, ...]
    """The questions that any method missed."""
    notes: tuple[str, ...]
    warnings: tuple[str, ...]

    def __post_init__(self) -> None:
        widths = {len(each.tallies) for each in self.sections}
        widths |= {len(each.firsts) for each in self.misses}
        if not (self.sections and self.methods and widths == {len(self.methods)}):
            raise InputError("Some of the benchmark's figures are missing.")

    @property
    def headline(self) -> str:
        own = self.sections[0].tallies[0]
        if own.accuracy is None:
            return "No figure for the solver"
        return f"{own.accuracy:.1%} of {counted(own.questions, 'gap')} filled right first time"

    def stored(self) -> dict[str, Any]:
        return {"version": _VERSION, **msgspec.json.decode(msgspec.json.encode(self))}

    @staticmethod
    def restored(stored: object) -> "CompletionComparison":
        return restored_results(stored, CompletionComparison, _VERSION)


def compare_completion(
    solver: Solver, vectors: ImportedModel | None, asked: CompletionSet, progress: Progress
) -> CompletionComparison:
    refuse_made_up(solver)
    scores = [evaluate_completion(solver, asked.questions, progress)]
    setup = solver_setup(solver.settings.preset, solver.source.info.name, solver.svm.encoder)
    notes, warnings = [setup, *asked.notes], [scores[0].warning]
    if vectors:
        scores += [evaluate_vectors(vectors, asked.questions, way, progress) for way in ARITHMETIC]
        notes.append(f"{' and '.join(ARITHMETIC.values())} use your vectors, {vectors.name}.")
        warnings.append(scores[-1].warning and f"For {vectors.name}: {scores[-1].warning}")
    sections = [ComparedSection(ALL_SECTIONS, tuple(score.total for score in scores))]
    sections += [
        ComparedSection(name, tuple(score.groups[name] for score in scores))
        for name in scores[0].groups
    ]
    misses = [
        ComparedMiss(
            str(outcomes[0].question),
            "/".join(outcomes[0].question.answers),
            tuple((each.first, each.rank == 1) for each in outcomes),
        )
        for outcomes in zip(*(score.outcomes for score in scores), strict=True)
        if any(each.rank != 1 for each in outcomes)
    ]
    methods = tuple(score.method for score in scores)
    return CompletionComparison(
        methods, tuple(sections), tuple(misses), tuple(notes), tuple(filter(None, warnings))
    )
