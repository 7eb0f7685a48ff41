"""From each question's answer to the figures of the whole file."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from relsim_core.analogy.solver import Solver
from relsim_core.errors import InputError
from relsim_core.evaluation.benchmark.answers import AnsweredQuestion, ScoredQuestion, best_of
from relsim_core.evaluation.benchmark.own_vectors import pairs_of, vector_caution, vector_coverage
from relsim_core.evaluation.benchmark.rates import fisher_tests, rate_of, reliability_of
from relsim_core.evaluation.benchmark.scorecard import (
    CHANCE,
    MEAN,
    SVM,
    PatternEvidence,
    Rate,
    Scorecard,
    Study,
)
from relsim_core.evaluation.coverage import unknown_to_solver, unknown_warning
from relsim_core.storage.formats import Array
from relsim_core.symmetric.imported import ImportedModel


@dataclass(frozen=True)
class Evaluation:
    """A scorecard, and the numbers that it was made from."""

    scorecard: Scorecard
    features: Sequence[str]
    answers: Sequence[AnsweredQuestion]
    transformed: Sequence[Sequence[tuple[ScoredQuestion, Array]]] = ()
    """A study's questions and decisions in versions 2 to 4 of Table 4."""


def method_scores(answer: AnsweredQuestion) -> dict[str, Array]:
    all_tied = np.zeros(len(answer.decisions))
    return {SVM: answer.decisions, **answer.scored.rankings, **answer.baselines, CHANCE: all_tied}


def forced_rates(
    scored: Sequence[ScoredQuestion], scores: Sequence[Mapping[str, Array]]
) -> dict[str, Rate]:
    """The forced accuracy of each named way to score the questions' choices."""
    return {name: rate_of(credits) for name, credits in _credits(scored, scores).items()}


def make_scorecard(
    answers: Sequence[AnsweredQuestion],
    solver: Solver,
    study: Study | None = None,
    failures: Sequence[str] = (),
    vectors: ImportedModel | None = None,
) -> Scorecard:
    scored = [answer.scored for answer in answers]
    outcomes = tuple(answer.outcome for answer in answers)
    methods = [method_scores(answer) for answer in answers]
    questions = [each.question for each in scored]
    cautions = [
        _solver_caution(answers, solver),
        vector_caution(vectors, questions) if vectors else "",
    ]
    return Scorecard(
        source=solver.source.info.name,
        preset=solver.settings.preset,
        encoder=solver.svm.encoder,
        accuracy=rate_of([outcome.is_right for outcome in outcomes]),
        methods=forced_rates(scored, methods),
        fisher=fisher_tests(_credits(scored, methods)),
        without_group=forced_rates(scored, [answer.without_group for answer in answers]),
        group_alone=forced_rates(scored, [answer.group_alone for answer in answers]),
        pattern_evidence=_pattern_evidence(answers),
        reliability=reliability_of(outcomes),
        study=study,
        failures=tuple(failures),
        outcomes=outcomes,
        vectors=vector_coverage(vectors, questions) if vectors else None,
        cautions=tuple(filter(None, cautions)),
    )


def _solver_caution(answers: Sequence[AnsweredQuestion], solver: Solver) -> str:
    """A server is not asked again, and an encoder reads any word."""
    if solver.source.info.hosts or solver.encoder:
        return ""
    pairs = [pair for answer in answers for pair in pairs_of(answer.scored.question)]
    words = {term for pair in pairs for term in pair.terms}
    unknown = unknown_to_solver(solver, words)
    warning = unknown_warning(unknown, len(words))
    if len(unknown) == len(words):
        raise InputError(warning)
    return warning


def _credits(
    scored: Sequence[ScoredQuestion], scores: Sequence[Mapping[str, Array]]
) -> dict[str, list[float]]:
    return {
        name: [each.credit(values[name]) for each, values in zip(scored, scores, strict=True)]
        for name in scores[0]
    }


def _pattern_evidence(answers: Sequence[AnsweredQuestion]) -> PatternEvidence:
    picks = shared = favoured = ranked_first = 0
    for answer in answers:
        if (pick := answer.outcome.pick) is None:
            continue
        runner_up = np.argsort(answer.decisions)[-2]
        picks += 1
        shared += bool(answer.scored.symmetries[pick].any())
        favoured += best_of(answer.from_patterns[[pick, runner_up]]) == [0]
        ranked_first += best_of(answer.scored.rankings[MEAN]) == [pick]
    return PatternEvidence(picks, shared, favoured, ranked_first)
