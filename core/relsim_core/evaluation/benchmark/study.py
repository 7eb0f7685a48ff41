"""Sections 4.2 and 4.5: the paper's experiments, on any file of questions and any source.

Every question is answered by an SVM that was tuned and fitted without its stem.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from relsim_core.analogy.features.rows import pattern_share
from relsim_core.analogy.solver import Solver
from relsim_core.analogy.svm.fitting import Examples, GridPoint
from relsim_core.analogy.svm.model import Svm
from relsim_core.errors import InputError
from relsim_core.evaluation.benchmark import tuning
from relsim_core.evaluation.benchmark.answers import (
    AnsweredQuestion,
    ScoredQuestion,
    best_of,
    check_measurable,
    group_columns,
)
from relsim_core.evaluation.benchmark.baselines import baseline_scores
from relsim_core.evaluation.benchmark.own_vectors import check_vectors
from relsim_core.evaluation.benchmark.paper_differences import differences_from_paper
from relsim_core.evaluation.benchmark.scorecard import PAPER_FOLDS, SVM, QuestionResult, Study
from relsim_core.evaluation.benchmark.scoring import file_settings, score_together, stop_on_failure
from relsim_core.evaluation.benchmark.summary import Evaluation, forced_rates, make_scorecard
from relsim_core.evaluation.benchmark.versions import VERSIONS, versions_of
from relsim_core.evidence.searches import Searches
from relsim_core.storage.formats import Array
from relsim_core.symmetric.imported import ImportedModel
from relsim_core.tasks.progress import Progress
from relsim_core.text.pairs import Question


def run_study(
    solver: Solver,
    questions: Sequence[Question],
    progress: Progress | None = None,
    *,
    folds: int = PAPER_FOLDS,
    seed: int = 0,
    vectors: ImportedModel | None = None,
) -> Evaluation:
    """Uses the solver's source, settings and feature groups, but not its SVM."""
    check_measurable(solver, questions)
    check_vectors(vectors, questions)
    tuning.check_size(questions)
    fold_of = assign_folds(questions, folds, seed)
    progress = progress or Progress()
    versions, baselines = _score(solver, questions, progress, vectors)
    validation = _CrossValidation(solver, questions, fold_of, progress)
    points = validation.search(versions[0])
    answers = validation.answers(versions[0], baselines, points)
    decisions = [[answer.decisions for answer in answers]]
    for name, scored in zip(VERSIONS[1:], versions[1:], strict=True):
        features = [each.features for each in scored]
        decisions.append(validation.decisions(features, points, f"Fitting version {name}"))
    decided = [list(zip(*both, strict=True)) for both in zip(versions, decisions, strict=True)]
    study = Study(
        folds=folds,
        seed=seed,
        costs=tuple(point.cost for point in points),
        gammas=tuple(point.gamma for point in points),
        versions={
            name: forced_rates(scored, [{SVM: values, **each.rankings} for each, values in both])
            for name, scored, both in zip(VERSIONS, versions, decided, strict=True)
        },
        departures=differences_from_paper(solver, versions[0], folds),
    )
    return Evaluation(
        make_scorecard(answers, solver, study, vectors=vectors),
        solver.svm.features,
        answers,
        decided[1:],
    )


def assign_folds(questions: Sequence[Question], folds: int, seed: int) -> Array:
    """Each question's fold, from 0. The stems are shuffled and dealt out."""
    if folds < 2 or seed < 0:
        raise InputError("A study needs at least 2 folds, and a seed of 0 or more.")
    stems = tuning.stem_numbers(questions)
    count = int(stems.max()) + 1
    needed = max(folds, -(-tuning.FEWEST_STEMS * folds // (folds - 1)))
    if count < needed:
        other_folds = f"Use {'fewer' if folds > count else 'more'} folds"
        remedy = other_folds if count > tuning.FEWEST_STEMS else "Add questions"
        raise InputError(
            f"A study with {folds:,} folds needs at least {needed:,} different stems, and the file "
            f"has {count:,}. {remedy}, or evaluate without the study."
        )
    return (np.random.default_rng(seed).permutation(count) % folds)[stems]


def _score(
    solver: Solver, questions: Sequence[Question], progress: Progress, vectors: ImportedModel | None
) -> tuple[list[Sequence[ScoredQuestion]], list[dict[str, Array]]]:
    """The four versions of the file, and each question's baselines."""
    settings = file_settings(solver, questions, progress)
    scored, baselines = [], []
    for done, question in enumerate(questions):
        progress.report("Scoring the questions", done, len(questions))
        searches = Searches(solver.source, progress.quiet())
        scored.append(score_together(versions_of(question), solver, settings, searches))
        baselines.append(baseline_scores(scored[-1][0], solver, searches, vectors))
        stop_on_failure(searches, question.stem)
    return list(zip(*scored, strict=True)), baselines


@dataclass(frozen=True)
class _CrossValidation:
    solver: Solver
    questions: Sequence[Question]
    fold_of: Array
    progress: Progress

    def search(self, scored: Sequence[ScoredQuestion]) -> list[GridPoint]:
        features, folds = [each.features for each in scored], int(self.fold_of.max()) + 1
        return [
            tuning.best_point(
                self._training(features, fold),
                self.progress,
                f"Searching for C and γ in fold {fold + 1} of {folds}",
            )
            for fold in range(folds)
        ]

    def decisions(
        self, features: Sequence[Array], points: Sequence[GridPoint], label: str
    ) -> list[Array]:
        svms = self._svms(features, points, label)
        return [svm.values(rows) for svm, rows in zip(svms, features, strict=True)]

    def answers(
        self,
        scored: Sequence[ScoredQuestion],
        baselines: Sequence[dict[str, Array]],
        points: Sequence[GridPoint],
    ) -> list[AnsweredQuestion]:
        def refit(kept: Array, label: str) -> list[Array]:
            features = [np.where(kept, each.features, np.nan) for each in scored]
            return self.decisions(features, points, label)

        without, alone = {}, {}
        for group, columns in group_columns(self.solver).items():
            label = f"Fitting without {group}, and with it alone"
            without[group], alone[group] = refit(~columns, label), refit(columns, label)
        svms = self._svms([each.features for each in scored], points, "Fitting the SVM")
        answers = []
        for number, (each, svm) in enumerate(zip(scored, svms, strict=True)):
            self.progress.check()
            decisions = svm.values(each.features)
            best = best_of(decisions)
            pick = best[0] if len(best) == 1 and each.has_evidence else None
            confidence = None if pick is None else svm.confidence(decisions.tolist())
            shares = [pattern_share(svm.decide(row[None]).contributions) for row in each.features]
            answers.append(
                AnsweredQuestion(
                    scored=each,
                    outcome=QuestionResult(
                        each.question, pick, confidence, int(self.fold_of[number]) + 1
                    ),
                    decisions=decisions,
                    from_patterns=np.array(shares),
                    baselines=baselines[number],
                    without_group={group: values[number] for group, values in without.items()},
                    group_alone={group: values[number] for group, values in alone.items()},
                )
            )
        return answers

    def _svms(
        self, features: Sequence[Array], points: Sequence[GridPoint], label: str
    ) -> list[Svm]:
        """For each question, the SVM that was fitted to the other folds."""
        svms = []
        for fold, point in enumerate(points):
            self.progress.report(label, fold, len(points))
            svms.append(tuning.fitted(self._training(features, fold), point, self.solver))
        return [svms[fold] for fold in self.fold_of]

    def _training(self, features: Sequence[Array], fold: int) -> Examples:
        kept = np.flatnonzero(self.fold_of != fold).tolist()
        return tuning.examples_of([self.questions[n] for n in kept], [features[n] for n in kept])
