"""How often the right word fills a gap, by the solver or by arithmetic on a user's vectors."""

from collections.abc import Iterator, Sequence

import numpy as np

from relsim_core.analogy.solver import Solver
from relsim_core.errors import SourceError
from relsim_core.evaluation.completion_score import CompletionScore, score_completions
from relsim_core.evaluation.coverage import unknown_to_solver
from relsim_core.evaluation.vector_completion import question_scores
from relsim_core.storage.formats import Array
from relsim_core.symmetric.arithmetic import ARITHMETIC, Arithmetic
from relsim_core.symmetric.imported import ImportedModel
from relsim_core.tasks.progress import Progress
from relsim_core.text.gaps import GapQuestion

SOLVER = "solver"


def evaluate_completion(
    solver: Solver, questions: Sequence[GapQuestion], progress: Progress, notes: Sequence[str] = ()
) -> CompletionScore:
    def results() -> Iterator[tuple[str | None, int | None]]:
        for done, question in enumerate(questions):
            progress.report("Completing", done, len(questions))
            completion = solver.complete(question)
            if completion.searches.failed:
                raise SourceError(completion.searches.failures[0])
            first = completion.candidates[0].word if completion.candidates else None
            yield first, completion.answer_rank

    def unknown(terms: set[str]) -> set[str]:
        """A server would be asked about every word."""
        return set() if solver.source.info.hosts else unknown_to_solver(solver, terms)

    return score_completions(SOLVER, questions, results(), unknown, notes)


def evaluate_vectors(
    model: ImportedModel,
    questions: Sequence[GapQuestion],
    method: Arithmetic,
    progress: Progress,
    notes: Sequence[str] = (),
) -> CompletionScore:
    """An answer is right in any letter case. No word is filtered out."""

    def results() -> Iterator[tuple[str | None, int | None]]:
        for done, scores in enumerate(question_scores(model, questions, method)):
            if done % 100 == 0:
                progress.report(f"Completing by {ARITHMETIC[method]}", done, len(questions))
            if scores is None or scores[first := int(scores.argmax())] == -np.inf:
                yield None, None
            else:
                right = [row for a in questions[done].answers for row in model.rows_in_any_case(a)]
                yield model.words[first], 1 if first in right else _rank(scores, right)

    def unknown(terms: set[str]) -> set[str]:
        return {term for term in terms if model.row(term) is None}

    return score_completions(ARITHMETIC[method], questions, results(), unknown, notes)


def _rank(scores: Array, right: list[int]) -> int | None:
    """Of the best of the right rows, none of which came first."""
    own = max((scores[row] for row in right), default=-np.inf)
    return None if own == -np.inf else max(2, int(np.count_nonzero(scores >= own)))
